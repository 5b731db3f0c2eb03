//! How near a board is to the targets, and how fair it is.
//!
//! A board whose exact odds take a few milliseconds is judged by those. Any other is judged by samples
//! of growing size, most of which end at the first and smallest.
//!
//! Such a sample is too small to count a small gap between seats: it takes a million games to tell it
//! to a tenth of a point. But the first seat gains just when two players would finish in one round.
//! So if a game that is still on ends in round `r` with chance `h`, each of `n` players finishes in
//! it with about `h / n`, and the first seat wins a share `h (n - 1) / n²` more of those games than
//! the last. The sum over the rounds follows from the lengths, which a few thousand games give to some
//! percent.
//!
//! That leaves out what players do to each other, which multiplies the gap by some ratio. The ratio is
//! taken to be that of the best board so far, and is pulled towards the counted one as far as the
//! sample can tell. All this only guides the search, and is never reported.

use std::ops::ControlFlow;

use super::question::{LATE, NEGLIGIBLE, TOLERANCE, TuneOptions, USUAL_LONGEST};
use crate::analysis::forecast::{gap, turns_a_game};
use crate::analysis::progress::REPORT_EVERY;
use crate::analysis::simulate::steps_a_turn;
use crate::analysis::{Cancelled, Meter, Progress, Watch};
use crate::position::Position;
use crate::{AnalyseOptions, Board, Lengths, SimulateOptions, Simulation};

/// The steps of the largest sample, and the games that it has at least and at most.
const LARGEST_SAMPLE: f64 = 2e7;
const GAMES: std::ops::RangeInclusive<f64> = 16_384.0..=131_072.0;
/// Small enough to give the larger samples to several threads.
const BATCH: u64 = 4096;
/// The spread of the length of a game, as a share of its mean, on a board with long chutes.
const SPREAD: f64 = 0.6;
/// The search aims this many standard errors inside each target, so that other games agree.
const MARGIN: f64 = 3.5;
/// The share by which one change to a board is expected to change the ratio above.
const RATIO_SPREAD: f64 = 0.1;
/// Each late game past the usual share counts as so much of a gap between the seats.
const GAP_OF_DRAGGING: f64 = 10.0;
/// What building a board and its tables costs, for each square.
const STEPS_A_SQUARE: u64 = 600;

/// How closely a board is looked at.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Look {
    Glance,
    Brief,
    /// Enough to go on from.
    Close,
    /// Enough to trust that the targets hold.
    Final,
}

#[derive(Clone, Copy)]
pub(super) struct Marks {
    /// By how much the targets are missed, about as a share of the length. It is 0 if they hold.
    pub(super) miss: f64,
    /// With a penalty for games that drag, if no longest was asked for.
    pub(super) gap: f64,
    /// Of that gap to the one that the lengths give.
    pub(super) ratio: f64,
    /// The share by which a board may seem worse than it is, and still get a closer look.
    pub(super) doubt: f64,
}

pub(super) struct Judge<'a> {
    options: &'a TuneOptions,
    start: &'a Position,
    is_exact: bool,
    /// The games of a [`Look::Final`].
    most_games: f64,
    max_turns: u64,
    /// That of the best board so far. Before there is one, the counted ratio is taken as it is.
    ratio: Option<f64>,
    /// Each sample has a seed of its own.
    samples: u64,
    pub(super) spent: u64,
    watch: Watch<'a>,
    /// Once the watcher has asked to stop, it is only told of the progress.
    pub(super) is_stopped: bool,
}

impl Look {
    /// Its part of the largest sample, and its doubt in standard errors.
    fn size_and_doubt(self) -> (f64, f64) {
        match self {
            Self::Glance => (1.0 / 512.0, 3.0),
            Self::Brief => (1.0 / 32.0, 0.5),
            Self::Close => (1.0 / 4.0, 0.0),
            Self::Final => (1.0, 0.0),
        }
    }
}

impl<'a> Judge<'a> {
    pub(super) fn new(
        board: &Board,
        start: &'a Position,
        options: &'a TuneOptions,
        watch: Watch<'a>,
    ) -> Self {
        let steps_a_game = options.turns * steps_a_turn(board) as f64;
        // Long enough for the slowest games of the target, and for a board that is far from it.
        let max_turns =
            50.0 * options.turns + 10.0 * f64::from(board.size()) * start.players() as f64;
        let mut judge = Self {
            options,
            start,
            is_exact: false,
            most_games: (LARGEST_SAMPLE / steps_a_game).clamp(*GAMES.start(), *GAMES.end()),
            max_turns: max_turns as u64,
            ratio: None,
            samples: 0,
            spent: 0,
            watch,
            is_stopped: false,
        };
        judge.is_exact = judge.exactly(board, 0).is_some();
        judge
    }

    /// Takes the next boards to be like the one with these marks.
    pub(super) fn expect_like(&mut self, marks: Marks) {
        self.ratio = Some(marks.ratio);
    }

    /// How much lenience a search can afford. A close look at a sample is dear, and lenient by chance.
    pub(super) fn lenience(&self) -> f64 {
        f64::from(self.is_exact)
    }

    /// The board's marks after ever closer looks up to `last`. `None` once it is not `hopeful`.
    pub(super) fn marks(
        &mut self,
        board: &Board,
        last: Look,
        is_hopeful: impl Fn(Marks) -> bool,
    ) -> Result<Option<Marks>, Cancelled> {
        self.report()?;
        if self.is_exact {
            return Ok(self.exactly(board, 4).filter(|&marks| is_hopeful(marks)));
        }

        let mut marks = None;
        let mut turns = self.options.turns;
        for look in [Look::Glance, Look::Brief, Look::Close, Look::Final] {
            if look <= last {
                marks = Some(self.sampled(board, look, &mut turns)?).filter(|&it| is_hopeful(it));
            }
            if marks.is_none() {
                break;
            }
        }
        Ok(marks)
    }

    /// Tells the watcher how far the search is. It fails the first time that the watcher breaks.
    fn report(&mut self) -> Result<(), Cancelled> {
        // Tidying and the figures follow the search.
        let fraction = (self.spent as f64 / (1.25 * self.options.steps as f64)).min(1.0);
        if (self.watch)(Progress { fraction }).is_break() && !self.is_stopped {
            self.is_stopped = true;
            return Err(Cancelled);
        }
        Ok(())
    }

    /// `None` if the exact odds take more than so many reports of progress.
    fn exactly(&mut self, board: &Board, most_reports: usize) -> Option<Marks> {
        let mut reports = 0;
        let mut count = |_| {
            reports += 1;
            if reports > most_reports { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let mut meter = Meter::new(&mut count);
        let asked = AnalyseOptions::new().lengths(true).memory(1 << 24);
        let odds = board.analyse_from(self.start, &asked, &mut meter);
        let steps = meter.unreported() + reports * REPORT_EVERY;
        self.spent += steps as u64 + STEPS_A_SQUARE * u64::from(board.size());

        let odds = odds.ok()?;
        let (means, lengths) =
            ([odds.mean_turns?, odds.mean_throws?], Some(odds.lengths.as_ref()?));
        let miss = self.miss(means, lengths, odds.never, 1e-6);
        Some(Marks {
            miss,
            gap: gap(&odds.win) + self.dragging(means[0], lengths, 1e-6),
            ratio: 1.0,
            doubt: 0.0,
        })
    }

    /// `turns` is how long a game is thought to take, which this puts right.
    fn sampled(&mut self, board: &Board, look: Look, turns: &mut f64) -> Result<Marks, Cancelled> {
        // A board that is far too slow shows that in fewer games.
        let (size, doubt) = look.size_and_doubt();
        let games =
            (size * self.most_games * (1.5 * self.options.turns / *turns).min(1.0)).max(64.0);

        self.samples += 1;
        let asked = SimulateOptions::new()
            .games(games as u64)
            .seed(self.options.seed.wrapping_add(self.samples << 32))
            .max_turns(self.max_turns)
            .lengths(true);
        let asked = SimulateOptions { batch: Some(BATCH), ..asked };
        let players = self.start.players();
        let go_on = |_| self.report().map_or(ControlFlow::Break(()), ControlFlow::Continue);
        let sample = board.simulate_with(players, &asked, go_on).map_err(|_| Cancelled)?;

        *turns = turns_a_game(&sample, self.max_turns);
        self.spent += (games * *turns) as u64 * steps_a_turn(board);
        self.spent += STEPS_A_SQUARE * u64::from(board.size());

        let lengths = sample.lengths.as_ref();
        let stuck = sample.never + sample.unfinished;
        let by_lengths = lengths.map_or(1.0, |it| gap_by_lengths(it, players, games));
        let ratio = self.ratio_in(&sample, by_lengths);
        let throws_a_turn = sample.mean_throws.zip(sample.mean_turns).map_or(1.0, |(a, b)| a / b);
        let margin = MARGIN / self.most_games.sqrt();
        // A small sample must not be dropped for late games that are only chance.
        let lenience = doubt / games.sqrt();
        Ok(Marks {
            miss: self.miss([*turns, *turns * throws_a_turn], lengths, stuck, margin),
            gap: ratio * by_lengths + self.dragging(*turns, lengths, margin - lenience),
            ratio,
            doubt: lenience,
        })
    }

    /// The mean of the expected ratio and the counted one, each weighted by how sure it is.
    fn ratio_in(&self, sample: &Simulation, by_lengths: f64) -> f64 {
        if by_lengths <= 0.0 {
            return 1.0;
        }
        let counted = gap(&sample.win) / by_lengths;
        let variance_of_gap = 2.0 / (sample.win.len() as f64 * sample.games as f64);
        let of_counted = variance_of_gap / (by_lengths * by_lengths);

        let expected = self.ratio.unwrap_or(counted);
        let of_expected = (RATIO_SPREAD * expected) * (RATIO_SPREAD * expected);
        expected + (counted - expected) * of_expected / (of_expected + of_counted)
    }

    /// `margin` is how far inside a target to stay, for a figure whose spread is 1.
    fn miss(
        &self,
        [turns, throws]: [f64; 2],
        lengths: Option<&Lengths>,
        stuck: f64,
        margin: f64,
    ) -> f64 {
        let mean = self.options.mean_of(turns, throws);
        let off = (mean / self.options.turns - 1.0).abs() - (TOLERANCE - SPREAD * margin);
        let longest = self.options.longest_turns(turns, throws);
        let too_late = longest.map_or(0.0, |longest| too_late(lengths, longest as f64, margin));

        // Near its target, a percent more of late games goes with about three of length. Any stuck
        // game counts as a clear miss, and more of them as a larger one.
        let stuck = if stuck > NEGLIGIBLE { 0.05 + 5.0 * stuck } else { 0.0 };
        off.max(0.0) + 3.0 * too_late + stuck
    }

    /// What the slowest games add to the gap, where they are no target.
    fn dragging(&self, turns: f64, lengths: Option<&Lengths>, margin: f64) -> f64 {
        match self.options.longest {
            Some(_) => 0.0,
            None => GAP_OF_DRAGGING * too_late(lengths, USUAL_LONGEST * turns, margin),
        }
    }
}

/// The share of the games that take over `longest` turns, as far as it is more than is allowed.
fn too_late(lengths: Option<&Lengths>, longest: f64, margin: f64) -> f64 {
    let in_time: f64 = lengths.map_or(0.0, |it| it.by_turn.iter().take(longest as usize).sum());
    (1.0 - in_time - (LATE - (LATE * (1.0 - LATE)).sqrt() * margin)).max(0.0)
}

/// The estimate at the head of this file.
fn gap_by_lengths(lengths: &Lengths, players: usize, games: f64) -> f64 {
    let mut still_on = 1.0;
    let mut sum = 0.0;
    for round in lengths.by_turn.chunks(players) {
        let ends: f64 = round.iter().sum();
        // Without the game itself, or a small sample would seem less fair than a large one.
        let hazard = ((ends - 1.0 / games) / still_on).clamp(0.0, 1.0);
        // Those who come later in the round play in fewer games.
        sum += ends * hazard / (1.0 - hazard / 2.0);
        still_on -= ends;
    }
    sum * (players - 1) as f64 / (players * players) as f64
}
