//! The figures that a tuning reports, from games that its search never saw.

use std::ops::ControlFlow;

use crate::{Board, Forecast, ForecastOptions, SimulateError, SimulateOptions};

pub(super) struct Figures {
    pub(super) players: usize,
    /// The samples of the search all have other seeds.
    pub(super) seed: u64,
    pub(super) max_turns: u64,
    /// Once the exact odds have proved too slow, they are not tried again.
    pub(super) may_be_exact: bool,
    /// Exact odds can come without lengths, which will not do if those are a target.
    pub(super) needs_lengths: bool,
}

impl Figures {
    /// Of a game from the start, or from these squares.
    pub(super) fn of(
        &mut self,
        board: &Board,
        squares: Option<&[u32]>,
        steps: u64,
    ) -> Result<Forecast, SimulateError> {
        let mut sample = SimulateOptions::new().seed(self.seed).max_turns(self.max_turns);
        sample = match squares {
            Some(squares) => sample.starting_from(squares.iter().copied()),
            None => sample.lengths(true),
        };
        let exact_steps = if self.may_be_exact { steps } else { 0 };
        let options = ForecastOptions { exact_steps, sample_steps: steps, sample };

        let forecast =
            board.forecast_with(self.players, &options, |_| ControlFlow::Continue(()))?;
        if squares.is_some() {
            return Ok(forecast);
        }

        let lacks_lengths = self.needs_lengths && forecast.lengths().is_none();
        self.may_be_exact &= forecast.is_exact() && !lacks_lengths;
        if forecast.is_exact() && lacks_lengths {
            return self.of(board, None, steps);
        }
        Ok(forecast)
    }
}
