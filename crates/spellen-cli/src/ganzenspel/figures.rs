//! Exact or sampled odds, in plain words. The terminal and the page say the same.

use spellen::ganzenspel::{Board, Effect, Forecast, Lengths, Occupied, Simulation};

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
    /// The time that a turn takes.
    seconds: Option<f64>,
}

/// One way in which a game ends.
pub(super) struct Outcome {
    pub(super) label: String,
    pub(super) chance: f64,
    pub(super) figure: String,
}

impl<'a> Figures<'a> {
    /// `seed` is that of a sample.
    pub(super) fn new(name: &str, board: &'a Board, forecast: &'a Forecast, seed: u64) -> Self {
        let (never, landings, sample) = match forecast {
            Forecast::Exact(odds) => (odds.never, &odds.landings, None),
            Forecast::Sample(sample) => (sample.never, &sample.landings, Some(sample)),
        };
        let method = match sample {
            None => "These odds are exact: no chance is off by more than one in a billion.".into(),
            Some(sample) => format!(
                "These are estimates from {} (seed {seed}); ± is one standard error.",
                counted(sample.games, "game")
            ),
        };
        Self {
            board,
            title: format!("{name}, {}", counted(forecast.win().len(), "player")),
            method,
            win: forecast.win(),
            never,
            mean_turns: forecast.mean_turns(),
            lengths: forecast.lengths(),
            landings: landings.as_deref(),
            sample,
            is_new_game: true,
            seconds: None,
        }
    }

    /// Also gives lengths in minutes, if a turn takes so many seconds.
    pub(super) fn timed(self, seconds: Option<f64>) -> Self {
        Self { seconds, ..self }
    }

    pub(super) fn starting_from(self, squares: Option<Vec<u32>>) -> Self {
        let Some(squares) = squares else { return self };
        let title = format!("{}, from {}", self.title, listed(squares, 8));
        Self { title, is_new_game: false, ..self }
    }

    pub(super) fn tell(&self, text: &mut Text, with_landings: bool) {
        say!(text, "{}", self.title);
        text.table(
            "<>",
            self.outcomes().into_iter().map(|it| [format!("  {}", it.label), it.figure]),
        );
        for finding in self.findings() {
            text.line(finding);
        }
        self.tell_places(text);
        if with_landings {
            self.tell_landings(text);
        }
        say!(text, "{}", self.method);
    }

    fn tell_places(&self, text: &mut Text) {
        let Some(places) = self.sample.and_then(|sample| sample.places.as_ref()) else { return };
        let error = places.std_error.iter().flatten().copied().fold(0.0, f64::max);
        say!(
            text,
            "If all play on, each seat comes first, second and so on (± {}):",
            points(error)
        );
        let row = |(seat, shares): (usize, &Vec<f64>)| {
            let shares = shares.iter().map(|&share| format!("{:>6}%", points(share)));
            [format!("  seat {seat}"), shares.collect::<Vec<_>>().join(" ")]
        };
        text.table("<<", (1..).zip(&places.by_seat).map(row));

        let Some(mean) = places.mean_turns else { return say!(text, "No game filled all places.") };
        let error = plus_or_minus(places.mean_turns_std_error);
        let time = self.time(mean);
        say!(text, "Filling all places takes {}{error} turns{time} on average.", turns(mean));
    }

    fn tell_landings(&self, text: &mut Text) {
        let landings = (0u32..).zip(self.landings.unwrap_or_default());
        let row = |(square, mean): (u32, &f64)| {
            let name = self.board.square_name(square).unwrap_or_default();
            [format!("  {square}"), format!("{mean:.3}"), name.to_owned()]
        };
        say!(text, "Landings in a game, by square:");
        text.table(">><", landings.skip(self.board.start() as usize).map(row));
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

    /// Who is favoured, how long a game takes, how it can get stuck, and how exciting it is.
    pub(super) fn findings(&self) -> Vec<String> {
        let findings = [self.favourite(), self.mean(), self.spread(), self.stuck(), self.drama()];
        findings.into_iter().flatten().collect()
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
        let error = plus_or_minus(self.sample.and_then(|sample| sample.mean_turns_std_error));
        let time = self.time(mean);
        let each = if players > 1 {
            format!(", about {} for each player", turns(mean / players as f64))
        } else {
            String::new()
        };
        Some(format!(
            "A game that is won takes {}{error} turns{time} on average{each}.",
            turns(mean)
        ))
    }

    fn spread(&self) -> Option<String> {
        let Lengths { shortest, median, p95, .. } = self.lengths?;
        let timed = |words: String, turns: u64| words + &self.time(turns as f64);
        let shortest = timed(counted(shortest, "turn"), *shortest);
        let [median, p95] = [median, p95].map(|&turns| timed(grouped(turns), turns));
        let seen = if self.sample.is_some() { " seen" } else { "" };
        Some(format!(
            "The shortest{seen} takes {shortest}; half end within {median}, and 95% within {p95}."
        ))
    }

    fn drama(&self) -> Option<String> {
        let drama = self.sample?.drama.as_ref()?;
        let error = drama.comebacks_std_error.map(|error| format!(" ± {}", points(error)));
        Some(format!(
            "The lead changes {:.2}{} times a game, and {}%{} of the winners were last at half time.",
            drama.lead_changes,
            plus_or_minus(drama.lead_changes_std_error),
            points(drama.comebacks),
            error.unwrap_or_default()
        ))
    }

    /// ` (15 minutes)`, if the time of a turn is known.
    fn time(&self, turns: f64) -> String {
        self.seconds.map(|seconds| format!(" ({})", minutes(turns * seconds))).unwrap_or_default()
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

/// `45 minutes`, `7.5 minutes`
pub(super) fn minutes(seconds: f64) -> String {
    match (seconds / 6.0).round() / 10.0 {
        minutes if minutes < 100.0 && minutes.fract() != 0.0 => format!("{minutes:.1} minutes"),
        minutes => counted(format_args!("{minutes:.0}"), "minute"),
    }
}

fn plus_or_minus(error: Option<f64>) -> String {
    match error {
        Some(small) if (0.0005..0.005).contains(&small) => format!(" ± {small:.3}"),
        Some(error) => format!(" ± {error:.2}"),
        None => String::new(),
    }
}

pub(super) fn turns(mean: f64) -> String {
    if mean < 1000.0 { format!("{mean:.2}") } else { grouped(format_args!("{mean:.0}")) }
}
