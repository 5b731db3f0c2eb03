//! The outcomes of some games, and the figures that follow from them.

use serde::{Deserialize, Serialize};

use super::drama::{Drama, DramaTally};
use super::moments::{Moments, add_counts, error_of_share};
use super::places::{Places, PlacesTally};
use super::question::{Question, SimulateOptions};
use crate::Board;
use crate::analysis::{Cancelled, Lengths, Meter, ThrowCounts};

/// The odds in a sample of games, from [`Board::simulate`]. The wins, `never` and `unfinished` add
/// up to 1.
///
/// ```
/// use ganzenspel_core::Board;
///
/// // The exact chance is 0.3936.
/// let sample = Board::builtin("ganzenbord")?.simulate(2, 10_000, 1)?;
/// assert!((sample.win[0] - 0.3936).abs() < 4.0 * sample.std_error[0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Simulation {
    /// The number of games that were played.
    pub games: u64,
    /// By seat, the share of the games won.
    pub win: Vec<f64>,
    /// By seat, the standard error of that share.
    pub std_error: Vec<f64>,
    /// The share in which it became [certain](crate::Game::is_stuck) that nobody would win.
    pub never: f64,
    /// The share that was still running after [the most turns](SimulateOptions::max_turns).
    pub unfinished: f64,
    /// The turns of all players together, in the games that were won. `None` if none was.
    pub mean_turns: Option<f64>,
    /// The standard error of that mean. `None` if fewer than two games were won.
    pub mean_turns_std_error: Option<f64>,
    /// Of those turns, the ones in which somebody threw or drew. Only these take time.
    #[serde(default)]
    pub mean_throws: Option<f64>,
    /// The standard error of that mean.
    #[serde(default)]
    pub mean_throws_std_error: Option<f64>,
    /// Of the games that were won. `None` if it was not [asked for](SimulateOptions::lengths), if
    /// none was won, or if more than 5% took over ten million turns.
    pub lengths: Option<Lengths>,
    /// By square, the mean number of landings in a game, while it can still be won. A goose and
    /// both ends of a jump count. `None` if it was not [asked for](SimulateOptions::landings).
    pub landings: Option<Vec<f64>>,
    /// `None` if it was not [asked for](SimulateOptions::drama), or if no game was won.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub drama: Option<Drama>,
    /// `None` if they were not [asked for](SimulateOptions::places). All other figures are of the
    /// games up to their first win.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub places: Option<Places>,
}

impl Simulation {
    /// Whether over 1% of the games were [`unfinished`](Self::unfinished). The wins and the means are
    /// then those of the quick games only, and no estimate of the true ones.
    pub fn is_cut_short(&self) -> bool {
        self.unfinished > MOSTLY_FINISHED
    }
}

/// The share of unfinished games up to which a sample stands for all games.
pub(crate) const MOSTLY_FINISHED: f64 = 0.01;

/// All are whole numbers, so they add up the same in any order.
pub(super) struct Tally<'a> {
    pub(super) options: &'a SimulateOptions,
    /// By seat.
    pub(super) wins: Vec<u64>,
    pub(super) never: u64,
    pub(super) unfinished: u64,
    /// The lengths of the won games.
    turns: Moments,
    thrown: Moments,
    /// The wins on turn 1, 2, 3 and so on, if lengths were asked for.
    by_turn: Vec<u64>,
    /// Empty unless landings were asked for.
    pub(super) throws: ThrowCounts<u64>,
    pub(super) drama: DramaTally,
    pub(super) places: PlacesTally,
}

impl<'a> Tally<'a> {
    pub(super) fn new(question: &Question<'a>) -> Self {
        let Question { board, start, options, .. } = *question;
        let players = start.players();
        let throws =
            if options.landings { ThrowCounts::new(board) } else { ThrowCounts::default() };
        Self {
            options,
            wins: vec![0; players],
            never: 0,
            unfinished: 0,
            turns: Moments::default(),
            thrown: Moments::default(),
            by_turn: Vec::new(),
            throws,
            drama: DramaTally::default(),
            places: PlacesTally::new(players),
        }
    }

    #[inline]
    pub(super) fn win(&mut self, seat: usize, turn: u64, throws: u64) {
        self.wins[seat] += 1;
        self.turns.add(turn);
        self.thrown.add(throws);
        if self.options.lengths && turn <= Lengths::MAX_TURNS as u64 {
            self.by_turn.resize(self.by_turn.len().max(turn as usize), 0);
            self.by_turn[turn as usize - 1] += 1;
        }
    }

    pub(super) fn merge(mut self, other: Self) -> Self {
        add_counts(&mut self.wins, &other.wins);
        add_counts(&mut self.by_turn, &other.by_turn);
        add_counts(&mut self.throws.counts, &other.throws.counts);
        self.never += other.never;
        self.unfinished += other.unfinished;
        self.turns.merge(other.turns);
        self.thrown.merge(other.thrown);
        self.drama.merge(other.drama);
        self.places.merge(&other.places);
        self
    }

    pub(super) fn finish(
        self,
        board: &Board,
        meter: &mut Meter<'_>,
    ) -> Result<Simulation, Cancelled> {
        let games = self.options.games;
        let share = |&count: &u64| count as f64 / games as f64;
        let win: Vec<f64> = self.wins.iter().map(share).collect();
        let std_error = win.iter().map(|&share| error_of_share(share, games)).collect();

        let won = self.wins.iter().sum::<u64>() as f64;
        let first_win = self.by_turn.iter().position(|&wins| wins > 0);
        let by_turn = self.by_turn.iter().map(|&wins| wins as f64).collect();
        let lengths = first_win.and_then(|before| Lengths::new(before as u64 + 1, by_turn, won));

        meter.fraction = 1.0;
        let throws_from: Vec<f64> = self.throws.counts.iter().map(share).collect();
        let landings = self.options.landings.then(|| board.landings(&throws_from, meter));
        Ok(Simulation {
            games,
            win,
            std_error,
            never: share(&self.never),
            unfinished: share(&self.unfinished),
            mean_turns: self.turns.mean(),
            mean_turns_std_error: self.turns.std_error(),
            mean_throws: self.thrown.mean(),
            mean_throws_std_error: self.thrown.std_error(),
            lengths,
            landings: landings.transpose()?,
            drama: self.drama.finish(),
            places: self.options.places.then(|| self.places.finish(games)),
        })
    }
}
