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
        self.may_be_exact &= forecast.is_exact() || squares.is_some();
        Ok(forecast)
    }
}
