//! What a tuning did, in plain words.

use ganzenspel_core::{Change, Effect, Forecast, Target, Tuned};
use spellen_text::{grouped, mean_figure, points};

use crate::known::Named;
use crate::words::Language;

/// A tuned board with its targets, ready to be told.
///
/// ```
/// use ganzenspel_core::Board;
/// use ganzenspel_studio::report::{Aim, Tuning};
/// use ganzenspel_studio::sheet::Language;
///
/// let tuned = &Board::builder(9).build()?.tune(2, 50.0, 1)?;
/// let tuning = Tuning { tuned, aim: Aim::Turns(50.0), longest: None, seconds: None, language: Language::English };
/// assert!(tuning.verdict().starts_with("The targets are not met"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Tuning<'a> {
    /// What came of it.
    pub tuned: &'a Tuned,
    /// The mean length that was asked for.
    pub aim: Aim,
    /// The length within which 95% of the games were to end.
    pub longest: Option<Aim>,
    /// The time that a throw takes.
    pub seconds: Option<f64>,
    /// The language to tell it in.
    pub language: Language,
}

/// The length of a game, in the unit in which it was asked for. [`Tuning`] has an example.
#[derive(Clone, Copy, Debug)]
pub enum Aim {
    /// Of all players together.
    Turns(f64),
    /// Of all throws together.
    Minutes(f64),
}

impl Aim {
    fn amount(self) -> f64 {
        let (Self::Turns(amount) | Self::Minutes(amount)) = self;
        amount
    }

    fn words(self, say: Language) -> String {
        match self {
            Self::Turns(turns) if turns.fract() == 0.0 => say.turns(say.figure(grouped(turns))),
            Self::Turns(turns) => say.turns(say.figure(mean_figure(turns))),
            Self::Minutes(minutes) => say.duration(60.0 * minutes),
        }
    }
}

impl Tuning<'_> {
    /// Whether the targets are met, in a sentence that leads to the changes.
    pub fn verdict(&self) -> String {
        let (say, count) = (self.language, self.tuned.changes.len());
        let changed = if count == 1 { say.one_square() } else { say.squares(count) };
        match (self.tuned.is_met(), count) {
            (true, 0) => say.met_as_it_is(),
            (true, _) => say.met_by_changing(changed),
            (false, 0) => say.not_met(),
            (false, _) => say.nearest_changes(changed),
        }
    }

    /// Each changed square, and what became of it.
    pub fn changes(&self) -> Vec<[String; 2]> {
        let how = |change: &Change| match change.old_destination.zip(change.new_destination) {
            Some((old, new)) => {
                self.language.jump_moved(change.old_square, old, change.new_square, new)
            }
            None => self.language.square_moved(change.old_square, change.new_square),
        };
        self.tuned.changes.iter().map(|change| [self.name(change), how(change)]).collect()
    }

    /// A table of the figures before and after, under its heading.
    pub fn figures(&self) -> Vec<[String; 3]> {
        let say = self.language;
        let row = |label: String, figure: &dyn Fn(&Forecast) -> Option<String>| {
            let cell =
                |it: &Forecast| figure(it).filter(|_| !it.is_cut_short()).unwrap_or("-".into());
            [label, cell(&self.tuned.before), cell(&self.tuned.after)]
        };
        let percentage = |chance| Some(format!("{}%", say.figure(points(chance))));
        let time = |it: &Forecast| Some(say.duration(it.mean_throws()? * self.seconds?));

        let mut rows = vec![[String::new(), say.before(), say.after()]];
        if let Aim::Turns(_) = self.aim {
            rows.push(row(say.turns_in_a_game(), &|it| {
                Some(say.figure(mean_figure(it.mean_turns()?)))
            }));
        }
        rows.extend(self.seconds.map(|_| row(say.time_of_a_game(), &time)));
        let unit = self.longest.unwrap_or(self.aim);
        rows.push(row(say.most_end_within(), &|it| Some(self.slowest(unit, it)?.words(say))));
        rows.push(row(say.no_winner(), &|it| percentage(it.no_winner())));
        for seat in 0..self.tuned.after.win().len() {
            rows.push(row(say.seat_wins(seat + 1), &|it| percentage(it.win()[seat])));
        }
        rows.push(row(say.gap_in_points(), &|it| Some(say.figure(points(it.gap())))));
        rows
    }

    /// How sure the figures are, what is missed, and what else would help.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = vec![self.precision()];
        notes.extend(self.tuned.missed.iter().map(|&target| self.missed(target)));
        notes.dedup();
        if self.tuned.was_stopped {
            notes.push(self.language.stopped_after(self.tuned.tries));
        }
        notes.extend(self.head_starts());
        notes
    }

    /// So many turns of these games, in the unit of `like`.
    fn length(&self, like: Aim, turns: f64, figures: &Forecast) -> Option<Aim> {
        Some(match like {
            Aim::Turns(_) => Aim::Turns(turns),
            Aim::Minutes(_) => Aim::Minutes(
                turns * figures.mean_throws()? / figures.mean_turns()? * self.seconds? / 60.0,
            ),
        })
    }

    /// The length within which 95% of the games end.
    fn slowest(&self, like: Aim, figures: &Forecast) -> Option<Aim> {
        self.length(like, figures.lengths()?.p95 as f64, figures)
    }

    fn precision(&self) -> String {
        let say = self.language;
        let samples =
            [&self.tuned.before, &self.tuned.after].into_iter().filter_map(|it| match it {
                Forecast::Exact(_) => None,
                Forecast::Sample(sample) => Some(sample),
            });
        let Some(sample) = samples.min_by_key(|sample| sample.games) else { return say.exact() };
        let of_a_seat = sample.std_error.iter().copied().fold(0.0, f64::max);
        let of_the_length = sample
            .mean_turns_std_error
            .zip(sample.mean_turns)
            .map_or(0.0, |(error, mean)| error / mean);
        say.estimates(
            say.figure(grouped(sample.games)),
            say.figure(points(of_a_seat)),
            say.figure(points(of_the_length)),
        )
    }

    fn missed(&self, target: Target) -> String {
        let (say, after) = (self.language, &self.tuned.after);
        let mean = after.mean_turns().and_then(|turns| self.length(self.aim, turns, after));
        let slowest =
            self.longest.and_then(|longest| Some((self.slowest(longest, after)?, longest)));
        match (target, mean, slowest) {
            _ if after.is_cut_short() => say.missed_cut_off(),
            (Target::Turns, Some(mean), _) if mean.amount() > self.aim.amount() => {
                say.missed_too_long(mean.words(say), self.aim.words(say))
            }
            (Target::Turns, Some(mean), _) => {
                say.missed_too_short(mean.words(say), self.aim.words(say))
            }
            (Target::Longest, _, Some((slowest, longest))) => {
                say.missed_longest(slowest.words(say), longest.words(say))
            }
            (Target::NoneStuck, ..) => say.missed_stuck(say.figure(points(after.no_winner()))),
            _ => say.missed_unknown(),
        }
    }

    fn head_starts(&self) -> Option<String> {
        let (say, head_starts) = (self.language, self.tuned.head_starts.as_ref()?);
        let seats = (1..).zip(&head_starts.squares);
        let ahead = seats.filter(|&(_, &square)| square != self.tuned.board.start());
        let ahead = say.all_of(ahead.map(|(seat, square)| say.seat_on(seat, square)), usize::MAX);
        let odds =
            head_starts.odds.win().iter().map(|&chance| format!("{}%", say.figure(points(chance))));
        let odds = say.all_of(odds, usize::MAX);
        Some(
            say.head_starts(
                ahead,
                if head_starts.odds.is_exact() { odds } else { say.about(odds) },
            ),
        )
    }

    fn name(&self, change: &Change) -> String {
        let (say, board) = (self.language, &self.tuned.board);
        let kind = match (board.effect(change.new_square), change.new_destination) {
            (_, Some(to)) if to > change.new_square => say.a_ladder(),
            (_, Some(_)) => say.a_chute(),
            (Some(Effect::Goose), _) => say.a_goose(),
            (Some(Effect::Back), _) => say.a_walk_back(),
            (Some(Effect::Trap), _) => say.a_trap(),
            (Some(Effect::Again), _) => say.an_extra_throw(),
            (Some(Effect::Chance), _) => say.a_chance_square(),
            _ => say.a_wait(),
        };
        Named::new(board, say).square(change.new_square).map_or(kind, String::from)
    }
}
