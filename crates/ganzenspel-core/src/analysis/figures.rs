//! Exact or sampled odds, in plain words. The terminal and the page say the same.

use std::fmt::{self, Display, Formatter};

use spellen_text::{counted, grouped, listed, mean_figure, minutes, plus_or_minus, points};

use crate::{Board, Effect, Forecast, Lengths, Occupied, Simulation};

/// A board's odds in English. `Display` gives the whole text, and the methods its parts.
///
/// ```
/// use ganzenspel_core::{Board, Figures, Forecast};
///
/// let board = Board::builtin("oca")?;
/// let odds = Forecast::Exact(board.analyse(2)?);
/// assert!(Figures::new("Oca", &board, &odds, 0).to_string().contains("Seat 1 is favoured"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Figures<'a> {
    /// The board.
    pub board: &'a Board,
    /// The board, its players and where they start.
    pub title: String,
    /// How the figures were found, and how far they can be off.
    pub method: String,
    win: &'a [f64],
    never: f64,
    mean_turns: Option<f64>,
    mean_throws: Option<f64>,
    /// If they were found, and can be trusted.
    pub lengths: Option<&'a Lengths>,
    /// By square, the mean landings in a game, if they were found.
    pub landings: Option<&'a [f64]>,
    sample: Option<&'a Simulation>,
    /// Whether the game begins on the start.
    is_new_game: bool,
    /// The time that a throw takes.
    seconds: Option<f64>,
}

impl<'a> Figures<'a> {
    /// `seed` is that of a sample.
    pub fn new(name: &str, board: &'a Board, forecast: &'a Forecast, seed: u64) -> Self {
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
            mean_throws: forecast.mean_throws(),
            lengths: forecast.lengths().filter(|_| !forecast.is_cut_short()),
            landings: landings.as_deref(),
            sample,
            is_new_game: true,
            seconds: None,
        }
    }

    /// Also gives lengths in minutes, if a throw takes so many seconds.
    #[must_use]
    pub fn timed(self, seconds: Option<f64>) -> Self {
        Self { seconds, ..self }
    }

    /// Says that the seats began on these squares, if any.
    #[must_use]
    pub fn starting_from(self, squares: Option<Vec<u32>>) -> Self {
        let Some(squares) = squares else { return self };
        let title = format!("{}, from {}", self.title, listed(squares, 8));
        Self { title, is_new_game: false, ..self }
    }

    /// Each way in which a game ends, with its chance.
    pub fn odds(&self) -> Vec<[String; 2]> {
        self.outcomes().into_iter().map(|(row, _)| row).collect()
    }

    /// If the places were found: a heading, a row for each seat, and how long they take.
    pub fn places(&self) -> Option<(String, Vec<[String; 2]>, String)> {
        let places = self.sample?.places.as_ref().filter(|_| !self.is_cut_short())?;
        let error = points(places.std_error.iter().flatten().copied().fold(0.0, f64::max));
        let heading =
            format!("If all play on, each seat comes first, second and so on (± {error}):");

        let row = |(seat, shares): (usize, &Vec<f64>)| {
            let shares = shares.iter().map(|&share| format!("{:>6}%", points(share)));
            [format!("seat {seat}"), shares.collect::<Vec<_>>().join(" ")]
        };
        let length = places.mean_turns.map_or("No game filled all places.".into(), |mean| {
            let (error, time) = (plus_or_minus(places.mean_turns_std_error), self.time(mean));
            format!("Filling all places takes {}{error} turns{time} on average.", mean_figure(mean))
        });
        Some((heading, (1..).zip(&places.by_seat).map(row).collect(), length))
    }

    /// Each square with its mean landings in a game and its name, if the landings were found.
    pub fn landing_rows(&self) -> impl Iterator<Item = [String; 3]> {
        let row = |(square, mean): (u32, &f64)| {
            let name = self.board.square_name(square).unwrap_or_default();
            [square.to_string(), format!("{mean:.3}"), name.to_owned()]
        };
        let landings = (0..).zip(self.landings.unwrap_or_default());
        landings.skip(self.board.start() as usize).map(row)
    }

    /// The number of players.
    pub fn players(&self) -> usize {
        self.win.len()
    }

    /// The rows of [`odds`](Self::odds), each with its chance as a number.
    pub fn outcomes(&self) -> Vec<([String; 2], f64)> {
        let seats =
            (1..).zip(self.win).map(|(seat, &chance)| (format!("seat {seat} wins"), chance));
        let unfinished = self.sample.map_or(0.0, |sample| sample.unfinished);
        let rest =
            [("nobody wins".to_owned(), self.never), ("too long to finish".to_owned(), unfinished)];
        let outcome = |(label, chance): (String, f64)| {
            let error =
                self.error_of(chance * (1.0 - chance)).map(|error| format!(" ± {}", points(error)));
            ([label, format!("{}%{}", points(chance), error.unwrap_or_default())], chance)
        };
        let seats = seats.filter(|_| !self.is_cut_short());
        seats.chain(rest.into_iter().filter(|&(_, chance)| chance > 0.0)).map(outcome).collect()
    }

    /// Who is favoured, how long a game takes, how it can get stuck, and how exciting it is.
    pub fn findings(&self) -> Vec<String> {
        if self.is_cut_short() {
            let too_many = "So many games were cut off that the others say nothing true of who wins, or how soon.";
            return [too_many.to_owned()].into_iter().chain(self.stuck()).collect();
        }
        let findings = [self.favourite(), self.mean(), self.spread(), self.stuck(), self.drama()];
        findings.into_iter().flatten().collect()
    }

    fn is_cut_short(&self) -> bool {
        self.sample.is_some_and(Simulation::is_cut_short)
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
        let time = self.seconds.zip(self.mean_throws);
        let time =
            time.map(|(each, throws)| format!(" ({})", minutes(throws * each))).unwrap_or_default();
        let each = if players > 1 {
            format!(", about {} for each player", mean_figure(mean / players as f64))
        } else {
            String::new()
        };
        Some(format!(
            "A game that is won takes {}{error} turns{time} on average{each}.",
            mean_figure(mean)
        ))
    }

    fn spread(&self) -> Option<String> {
        let Lengths { shortest, median, p95, .. } = self.lengths?;
        let timed = |words: String, turns: u64| words + &self.time(turns as f64);
        let shortest = counted(shortest, "turn");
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

    /// ` (about 15 minutes)`, if the time of a throw is known. So many turns are taken to have as many
    /// throws among them as a game has on average.
    fn time(&self, turns: f64) -> String {
        let time = || Some(turns * self.mean_throws? / self.mean_turns? * self.seconds?);
        time().map(|seconds| format!(" (about {})", minutes(seconds))).unwrap_or_default()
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
                Some(sample) if sample.unfinished > 0.0 => {
                    Some("None of these games got stuck before it was cut off.".into())
                }
                Some(_) => Some("None of these games got stuck.".into()),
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

impl Display for Figures<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.title)?;
        for [label, figure] in self.odds() {
            writeln!(f, "  {label}  {figure}")?;
        }
        for finding in self.findings() {
            writeln!(f, "{finding}")?;
        }
        if let Some((heading, rows, length)) = self.places() {
            writeln!(f, "{heading}")?;
            for [seat, shares] in rows {
                writeln!(f, "  {seat}  {shares}")?;
            }
            writeln!(f, "{length}")?;
        }
        f.write_str(&self.method)
    }
}
