//! What a tuning did, in plain words.

use ganzenspel_core::{Change, Effect, Forecast, Target, Tuned};
use spellen_text::{counted, grouped, listed};

use super::numbers::{minutes, points, turns};

/// A tuned board with its targets, ready to be told.
///
/// ```
/// use ganzenspel_core::Board;
/// use ganzenspel_studio::report::Tuning;
///
/// let tuned = Board::builder(9).build()?.tune(2, 50.0, 1)?;
/// let tuning = Tuning { tuned: &tuned, turns: 50.0, longest: None, seconds: None };
/// assert!(tuning.verdict().starts_with("The targets are not met"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Tuning<'a> {
    /// What came of it.
    pub tuned: &'a Tuned,
    /// The mean length that was asked for.
    pub turns: f64,
    /// The turns within which 95% of the games were to end.
    pub longest: Option<u64>,
    /// The time that a turn takes.
    pub seconds: Option<f64>,
}

impl Tuning<'_> {
    /// Whether the targets are met, in a sentence that leads to the changes.
    pub fn verdict(&self) -> String {
        let changed = counted(self.tuned.changes.len(), "square");
        match (self.tuned.is_met(), self.tuned.changes.is_empty()) {
            (true, true) => {
                "The board meets the targets as it is, and no change makes it much fairer.".into()
            }
            (true, false) => format!("The targets are met, by changing {changed}:"),
            (false, true) => "The targets are not met, and no change brings them nearer.".into(),
            (false, false) => {
                format!("The targets are not met. The nearest board changes {changed}:")
            }
        }
    }

    /// Each changed square, and what became of it.
    pub fn changes(&self) -> Vec<[String; 2]> {
        self.tuned.changes.iter().map(|change| [self.name(change), what_changed(change)]).collect()
    }

    /// A table of the figures before and after, under its heading.
    pub fn figures(&self) -> Vec<[String; 3]> {
        let row = |label: &str, figure: &dyn Fn(&Forecast) -> Option<String>| {
            let [before, after] = [&self.tuned.before, &self.tuned.after].map(figure);
            [Some(label.to_owned()), before, after].map(|cell| cell.unwrap_or("-".into()))
        };
        let p95 = |it: &Forecast| it.lengths().map(|lengths| lengths.p95);

        let mut rows = vec![["", "before", "after"].map(String::from)];
        rows.push(row("turns in a game", &|it| it.mean_turns().map(turns)));
        rows.push(row("95% end within", &|it| p95(it).map(grouped)));
        if let Some(seconds) = self.seconds {
            rows.push(row("time of a game", &|it| Some(minutes(it.mean_turns()? * seconds))));
        }
        rows.push(row("no winner", &|it| Some(format!("{}%", points(it.no_winner())))));
        for seat in 0..self.tuned.after.win().len() {
            let label = format!("seat {} wins", seat + 1);
            rows.push(row(&label, &|it| Some(format!("{}%", points(it.win()[seat])))));
        }
        rows.push(row("gap, in points", &|it| Some(points(it.gap()))));
        rows
    }

    /// How sure the figures are, what is missed, and what else would help.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = vec![self.precision()];
        notes.extend(self.tuned.missed.iter().map(|&target| self.missed(target)));
        if self.tuned.was_stopped {
            notes.push(format!(
                "The search was stopped after {}.",
                counted(self.tuned.tries, "board")
            ));
        }
        notes.extend(self.head_starts());
        notes
    }

    fn precision(&self) -> String {
        let samples =
            [&self.tuned.before, &self.tuned.after].into_iter().filter_map(|it| match it {
                Forecast::Exact(_) => None,
                Forecast::Sample(sample) => Some(sample),
            });
        let Some(sample) = samples.min_by_key(|sample| sample.games) else {
            return "These figures are exact.".into();
        };
        let of_a_seat = points(sample.std_error.iter().copied().fold(0.0, f64::max));
        format!(
            "These are estimates from {} that the search never saw: a seat ± {of_a_seat}, the turns ± {:.2}.",
            counted(sample.games, "game"),
            sample.mean_turns_std_error.unwrap_or(0.0)
        )
    }

    fn missed(&self, target: Target) -> String {
        let after = &self.tuned.after;
        match (target, after.mean_turns(), after.lengths().zip(self.longest)) {
            (Target::Turns, Some(mean), _) => {
                let advice = if mean > self.turns {
                    "Make the track shorter, or add a jump forward"
                } else {
                    "Make the track longer, or add a jump back"
                };
                format!(
                    "Missed: a game takes {} turns, not {}. {advice}.",
                    turns(mean),
                    turns(self.turns)
                )
            }
            (Target::Longest, _, Some((lengths, longest))) => format!(
                "Missed: 95% of the games end within {} turns, not {}. Allow more, or drop a jump back.",
                grouped(lengths.p95),
                grouped(longest)
            ),
            (Target::NoneStuck, ..) => format!(
                "Missed: {}% of the games have no winner. Use fewer traps than players, and see that \
                 every square leads to the finish.",
                points(after.no_winner())
            ),
            _ => "Missed: too few games are won to tell their length.".into(),
        }
    }

    fn head_starts(&self) -> Option<String> {
        let head_starts = self.tuned.head_starts.as_ref()?;
        let seats = (1..).zip(&head_starts.squares);
        let ahead = seats.filter(|&(_, &square)| square != self.tuned.board.start());
        let odds = head_starts.odds.win().iter().map(|&chance| format!("{}%", points(chance)));
        Some(format!(
            "Head starts would even it out: put {}. The seats then win {}{}.",
            listed(ahead.map(|(seat, square)| format!("seat {seat} on {square}")), usize::MAX),
            if head_starts.odds.is_exact() { "" } else { "about " },
            listed(odds, usize::MAX)
        ))
    }

    fn name(&self, change: &Change) -> String {
        let board = &self.tuned.board;
        let kind = match (board.effect(change.new_square), change.new_destination) {
            (_, Some(to)) if to > change.new_square => "a ladder",
            (_, Some(_)) => "a chute",
            (Some(Effect::Goose), _) => "a goose",
            (Some(Effect::Back), _) => "a walk back",
            (Some(Effect::Trap), _) => "a trap",
            (Some(Effect::Again), _) => "an extra throw",
            (Some(Effect::Chance), _) => "a chance square",
            _ => "a wait",
        };
        board.square_name(change.new_square).unwrap_or(kind).to_owned()
    }
}

fn what_changed(change: &Change) -> String {
    let Change { old_square, new_square, .. } = change;
    match change.old_destination.zip(change.new_destination) {
        Some((old, new)) => {
            format!("went from {old_square} to {old}, and now from {new_square} to {new}")
        }
        None => format!("was on {old_square}, and is now on {new_square}"),
    }
}
