//! Exact or sampled odds, in plain words. The terminal and the page say the same.

use serde::Serialize;
use spellen::ganzenspel::{Board, Effect, Lengths, Occupied, Odds, Simulation};

use crate::output::{Text, counted, grouped, listed, say};

pub(super) struct Figures<'a> {
    pub(super) board: &'a Board,
    pub(super) title: String,
    /// How the figures were found, and how far they can be off.
    pub(super) method: String,
    pub(super) win: &'a [f64],
    never: f64,
    mean_turns: Option<f64>,
    pub(super) lengths: Option<&'a Lengths>,
    pub(super) landings: Option<&'a [f64]>,
    sample: Option<&'a Simulation>,
    /// Whether the game begins on the start.
    is_new_game: bool,
}

/// One way in which a game ends.
pub(super) struct Outcome {
    pub(super) label: String,
    pub(super) chance: f64,
    pub(super) figure: String,
}

/// The `lengths` of the JSON.
#[derive(Serialize)]
pub(super) struct LengthsJson<'a> {
    shortest: u64,
    median: u64,
    p95: u64,
    by_turn: &'a [f64],
}

impl<'a> Figures<'a> {
    pub(super) fn exact(name: &str, board: &'a Board, odds: &'a Odds) -> Self {
        Self {
            board,
            title: format!("{name}, {}", counted(odds.win.len(), "player")),
            method: "These odds are exact: no chance is off by more than one in a billion.".into(),
            win: &odds.win,
            never: odds.never,
            mean_turns: odds.mean_turns,
            lengths: odds.lengths.as_ref(),
            landings: odds.landings.as_deref(),
            sample: None,
            is_new_game: true,
        }
    }

    pub(super) fn sampled(name: &str, board: &'a Board, sample: &'a Simulation, seed: u64) -> Self {
        let games = counted(sample.games, "game");
        Self {
            board,
            title: format!("{name}, {}", counted(sample.win.len(), "player")),
            method: format!(
                "These are estimates from {games} (seed {seed}); ± is one standard error."
            ),
            win: &sample.win,
            never: sample.never,
            mean_turns: sample.mean_turns,
            lengths: sample.lengths.as_ref(),
            landings: sample.landings.as_deref(),
            sample: Some(sample),
            is_new_game: true,
        }
    }

    pub(super) fn starting_from(self, squares: Option<Vec<u32>>) -> Self {
        let Some(squares) = squares else { return self };
        let title = format!("{}, from {}", self.title, listed(squares, 8));
        Self { title, is_new_game: false, ..self }
    }

    pub(super) fn lengths_json(&self) -> Option<LengthsJson<'a>> {
        self.lengths.map(|lengths| LengthsJson {
            shortest: lengths.shortest,
            median: lengths.median,
            p95: lengths.p95,
            by_turn: &lengths.by_turn,
        })
    }

    pub(super) fn tell(&self, text: &mut Text) {
        say!(text, "{}", self.title);
        text.table(
            "<>",
            self.outcomes().into_iter().map(|it| [format!("  {}", it.label), it.figure]),
        );
        for finding in self.findings() {
            text.line(finding);
        }
        say!(text, "{}", self.method);
    }

    pub(super) fn outcomes(&self) -> Vec<Outcome> {
        let seats =
            (1..).zip(self.win).map(|(seat, &chance)| (format!("seat {seat} wins"), chance));
        let unfinished = self.sample.map_or(0.0, |sample| sample.unfinished);
        let rest = [("nobody wins".to_owned(), self.never), ("unfinished".to_owned(), unfinished)];
        let outcome = |(label, chance): (String, f64)| {
            let error =
                self.error_of(chance * (1.0 - chance)).map(|error| format!(" ± {}", points(error)));
            Outcome {
                label,
                chance,
                figure: format!("{}%{}", points(chance), error.unwrap_or_default()),
            }
        };
        seats.chain(rest.into_iter().filter(|&(_, chance)| chance > 0.0)).map(outcome).collect()
    }

    /// Who is favoured, how long a game takes, and how it can get stuck.
    pub(super) fn findings(&self) -> Vec<String> {
        [self.favourite(), self.mean(), self.spread(), self.stuck()].into_iter().flatten().collect()
    }

    fn favourite(&self) -> Option<String> {
        let seats = || (1..).zip(self.win.iter().copied());
        let (first, most) = seats().min_by(|a, b| b.1.total_cmp(&a.1))?;
        let (last, least) = seats().min_by(|a, b| a.1.total_cmp(&b.1))?;
        let lead = most - least;
        if self.win.len() == 1 || self.mean_turns.is_none() {
            return None;
        }

        Some(match self.error_of(most + least - lead * lead) {
            None if lead <= 1e-9 => "No seat is favoured.".into(),
            None => format!(
                "Seat {first} is favoured, by {} percentage points over seat {last}.",
                points(lead)
            ),
            // The widest of many gaps is wider by chance alone, hence so many standard errors.
            Some(error)
                if lead <= 4.0 * error || self.sample.is_some_and(|sample| sample.games < 30) =>
            {
                "The seats differ by no more than chance would make them; more games may tell."
                    .into()
            }
            Some(error) => {
                format!(
                    "Seat {first} won most, by {} ± {} percentage points over seat {last}.",
                    points(lead),
                    points(error)
                )
            }
        })
    }

    fn mean(&self) -> Option<String> {
        let mean = self.mean_turns?;
        let players = self.win.len();
        let error = self.sample.and_then(|sample| sample.mean_turns_std_error);
        let error = error.map(|error| format!(" ± {error:.2}")).unwrap_or_default();
        let each = if players > 1 {
            format!(", about {} for each player", turns(mean / players as f64))
        } else {
            String::new()
        };
        Some(format!("A game that is won takes {}{error} turns on average{each}.", turns(mean)))
    }

    fn spread(&self) -> Option<String> {
        let Lengths { shortest, median, p95, .. } = self.lengths?;
        let [shortest, median, p95] = [counted(shortest, "turn"), grouped(median), grouped(p95)];
        let seen = if self.sample.is_some() { " seen" } else { "" };
        Some(format!(
            "The shortest{seen} takes {shortest}; half end within {median}, and 95% within {p95}."
        ))
    }

    fn stuck(&self) -> Option<String> {
        let dead: Vec<u32> = self.board.dead_ends().collect();
        let traps = self.board.effects().filter(|&(_, effect)| effect == Effect::Trap);
        let traps: Vec<u32> = traps.map(|(square, _)| square).collect();

        if self.is_new_game && dead.first() == Some(&self.board.start()) {
            return Some("Nobody can win: no throws lead from the start to the finish.".into());
        }
        if self.never == 0.0 {
            return match self.sample {
                None => Some("The game does not get stuck.".into()),
                Some(sample) => {
                    (sample.unfinished == 0.0).then(|| "None of these games got stuck.".into())
                }
            };
        }

        let mut ways = Vec::new();
        if !traps.is_empty() && (traps.len() >= self.win.len() || !dead.is_empty()) {
            ways.push(format!("alone on a trap ({})", listed(traps, 8)));
        }
        if !dead.is_empty() {
            ways.push(format!(
                "on a square from which no throws lead to the finish ({})",
                listed(dead, 8)
            ));
        }

        let start = if self.mean_turns.is_none() && self.sample.is_none() {
            "Nobody can win. "
        } else {
            ""
        };
        Some(match (ways.is_empty(), self.board.occupied()) {
            (true, Occupied::Share) => {
                format!("{start}It gets stuck when no player can reach the finish any more.")
            }
            (true, _) => format!(
                "{start}It gets stuck when the players keep each other from the finish for good."
            ),
            (false, _) => {
                format!("{start}It gets stuck when every player is {}.", ways.join(", or "))
            }
        })
    }

    /// The standard error of a mean over the sample's games, from the variance of one.
    fn error_of(&self, variance: f64) -> Option<f64> {
        self.sample.map(|sample| (variance.max(0.0) / sample.games as f64).sqrt())
    }
}

/// A chance as a percentage, which never rounds to nothing or to everything.
pub(super) fn points(chance: f64) -> String {
    match 100.0 * chance {
        tiny if tiny > 0.0 && tiny < 1e-6 => "<0.000001".into(),
        small if small > 0.0 && small < 0.01 => {
            format!("{small:.0$}", (1.0 - small.log10().floor()) as usize)
        }
        nearly if nearly > 99.99 && nearly < 100.0 - 1e-7 => ">99.99".into(),
        points => format!("{points:.2}"),
    }
}

fn turns(mean: f64) -> String {
    if mean < 1000.0 { format!("{mean:.2}") } else { grouped(format_args!("{mean:.0}")) }
}
