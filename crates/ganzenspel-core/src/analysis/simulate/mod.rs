//! Odds from a sample of games, and the ways to ask for them.

mod batches;
mod drama;
mod lanes;
mod moments;
mod places;
mod question;
mod scalar;
mod tally;
mod thrower;

use std::ops::ControlFlow;

pub use self::drama::Drama;
pub use self::places::Places;
use self::question::Question;
pub use self::question::SimulateOptions;
#[cfg(feature = "odds")]
pub(crate) use self::tally::MOSTLY_FINISHED;
pub use self::tally::Simulation;
use crate::analysis::{Cancelled, Meter, Watch};
use crate::deck::Deck;
use crate::{Board, Game, Progress, SetupError};

/// Why there is no [`Simulation`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SimulateError {
    /// There are no players or too many, or they cannot start from these squares.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// No games were asked for, or more than 10^12.
    #[error("cannot play {0} games; ask for 1 to 10^12")]
    Games(u64),
    /// The most turns are 0, or more than 10^12.
    #[error("cannot stop games after {0} turns; allow 1 to 10^12")]
    MaxTurns(u64),
    /// The watcher asked to stop.
    #[error("the simulation was cancelled")]
    Cancelled,
    /// Drama or places were asked of a lone player.
    #[error("a lone player has no drama and no places; ask for two players or more")]
    Alone,
    /// Drama was asked of games that may be too long to remember round by round.
    #[error("cannot follow the drama for {0} turns; stop games after at most 10^6")]
    DramaTurns(u64),
    /// The game to play on from has been won.
    #[error("the game has been won, so there is nothing to play on")]
    Over,
}

impl Board {
    /// Plays this many `games` from a `seed`. It ends on every board.
    ///
    /// ```
    /// use ganzenspel_core::Board;
    ///
    /// let board = Board::builtin("ganzenbord")?;
    /// let sample = board.simulate(8, 1000, 1)?;
    /// assert_eq!(sample.win.len(), 8);
    /// assert_eq!(sample, board.simulate(8, 1000, 1)?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there are no players or games, or too many.
    pub fn simulate(
        &self,
        players: usize,
        games: u64,
        seed: u64,
    ) -> Result<Simulation, SimulateError> {
        let options = SimulateOptions::new().games(games).seed(seed);
        self.simulate_with(players, &options, |_| ControlFlow::Continue(()))
    }

    /// As [`simulate`](Self::simulate), with options. `watch` is called every few milliseconds, on
    /// the calling thread, and can cancel.
    ///
    /// # Errors
    /// As for `simulate`, and if `watch` breaks.
    pub fn simulate_with(
        &self,
        players: usize,
        options: &SimulateOptions,
        mut watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Simulation, SimulateError> {
        let start = self.starting_position(players, options.squares.as_deref())?;
        let deck = Deck::of(self);
        answer(&Question { board: self, start: &start, deck: deck.as_ref(), options }, &mut watch)
    }
}

impl Game {
    /// Plays games on from here, with the turns that are still to skip and the cards that are left.
    /// The seats are the game's own. Turns and rounds count from the next turn, and
    /// `starting_from` is not used.
    ///
    /// ```
    /// use std::ops::ControlFlow::Continue;
    ///
    /// use ganzenspel_core::{Board, Draw, Face, Game, SimulateOptions, Throw};
    ///
    /// // Jan draws the one bad card, so An is sure to get the good one.
    /// let board = Board::builder(9).faces([Face::Walk(0), Face::To(8)]).draw(Draw::Deck).build()?;
    /// let mut game = Game::new(&board, ["Jan", "An"])?;
    /// game.play(Throw::new([1])?)?;
    /// let sample = game.simulate_with(&SimulateOptions::new().games(100), |_| Continue(()))?;
    /// assert_eq!(sample.win, [0.0, 1.0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Board::simulate_with`], and if the game has been won.
    pub fn simulate_with(
        &self,
        options: &SimulateOptions,
        mut watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Simulation, SimulateError> {
        let mover = self.next_seat().ok_or(SimulateError::Over)?;
        let start = self.current_position().with_mover_first();
        let question =
            Question { board: self.board(), start: &start, deck: self.current_deck(), options };

        let mut sample = answer(&question, &mut watch)?;
        sample.win.rotate_right(mover);
        sample.std_error.rotate_right(mover);
        if let Some(places) = &mut sample.places {
            places.by_seat.rotate_right(mover);
            places.std_error.rotate_right(mover);
        }
        Ok(sample)
    }
}

/// About what a simulated turn costs on this board, in the steps of a [`Meter`].
#[cfg(feature = "odds")]
pub(super) fn steps_a_turn(board: &Board) -> u64 {
    let throws = u128::from(board.size()) * board.dice().throws();
    if lanes::takes(board) && throws < 1 << 14 { 2 } else { scalar::STEPS_A_TURN as u64 }
}

fn answer(question: &Question<'_>, watch: Watch<'_>) -> Result<Simulation, SimulateError> {
    let options = question.options;
    let allowed = 1..=1_000_000_000_000;
    if !allowed.contains(&options.games) {
        return Err(SimulateError::Games(options.games));
    }
    if !allowed.contains(&options.max_turns) {
        return Err(SimulateError::MaxTurns(options.max_turns));
    }
    if (options.drama || options.places) && question.start.players() < 2 {
        return Err(SimulateError::Alone);
    }
    if options.drama && options.max_turns > 1_000_000 {
        return Err(SimulateError::DramaTurns(options.max_turns));
    }

    let tally = batches::play(question, watch);
    let simulation = tally.and_then(|tally| tally.finish(question.board, &mut Meter::new(watch)));
    simulation.map_err(|Cancelled| SimulateError::Cancelled)
}
