//! `spellen ganzenspel tune`

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, bail};
use ganzenspel_studio::file::text_for;
use ganzenspel_studio::report::{Aim, Tuning};
use ganzenspel_studio::sheet::Language;
use serde::Serialize;
use spellen::ganzenspel::{Change, Target, TuneError, TuneOptions};

use super::arguments::{BoardArg, positive, squares};
use super::json::{Asked, OddsJson};
use super::odds_text::indented;
use crate::output::{Answer, Output, say, typed};
use crate::progress::Bar;
use crate::save::{Audience, Destination};

/// The part of a time limit that the search gets. Tidying the board and measuring it take the rest.
const SEARCHING: f64 = 0.6;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  spellen ganzenspel tune oca --players 4 --turns 90 --longest 150 -o longer.toml
  spellen ganzenspel tune mine.toml --players 3 --minutes 15 --seconds 10 --keep 5,9 -o tuned.toml")]
pub(crate) struct Args {
    #[command(flatten)]
    board: BoardArg,
    /// The number of players
    #[arg(long, value_name = "N")]
    players: usize,
    /// The turns of all players together that a game should take on average, to within 3%
    #[arg(long, value_name = "N", value_parser = positive, required_unless_present = "minutes")]
    turns: Option<f64>,
    /// The minutes that it should take, in place of --turns
    #[arg(long, value_name = "N", value_parser = positive, requires = "seconds", conflicts_with = "turns")]
    minutes: Option<f64>,
    /// The time that a throw takes; a skipped turn takes none
    #[arg(long, value_name = "SECONDS", value_parser = positive)]
    seconds: Option<f64>,
    /// The turns within which 95% of the games must end; by default it tries for twice the mean
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    longest: Option<u64>,
    /// Squares that stay as they are, such as 5,9
    #[arg(long, value_name = "SQUARES")]
    keep: Option<String>,
    /// Give the same board as another run with this seed, on any machine
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Give the best board so far within this time; it takes some seconds without
    #[arg(long, value_name = "SECONDS", value_parser = positive)]
    time_limit: Option<f64>,
    /// The file for the new board: TOML, or JSON if it ends in .json
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

#[derive(Serialize)]
struct Json<'a> {
    met: bool,
    missed: &'a [Target],
    changes: &'a [Change],
    before: OddsJson<'a>,
    after: OddsJson<'a>,
    head_starts: Option<HeadStartsJson<'a>>,
    stopped: bool,
    seed: u64,
}

#[derive(Serialize)]
struct HeadStartsJson<'a> {
    squares: &'a [u32],
    #[serde(flatten)]
    odds: OddsJson<'a>,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let began = Instant::now();
        let board = self.board.load()?;
        let file = Destination::new(&self.output, &self.board.board)?;
        let seed = crate::seed_or_random(self.seed)?;
        let (aim, options) = match (self.turns, self.minutes.zip(self.seconds)) {
            (Some(turns), _) => (Aim::Turns(turns), TuneOptions::new(turns)),
            (_, Some((all, each))) => (Aim::Minutes(all), TuneOptions::throws(60.0 * all / each)),
            _ => bail!("give --turns, or --minutes and --seconds"),
        };
        let keep = squares("--keep", self.keep.as_deref().unwrap_or(""))?;
        let options = options.longest(self.longest).keep(keep).seed(seed);

        let mut bar = Bar::new("Tuning");
        let is_up = move |limit| began.elapsed().as_secs_f64() > SEARCHING * limit;
        let tuned = board.tune_with(self.players, &options, move |progress| {
            bar.show(progress.fraction)?;
            if self.time_limit.is_some_and(is_up) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        let tuned = tuned.map_err(|error| {
            let flag = self.flag_to_blame(&error);
            anyhow::Error::new(error).context(flag)
        })?;

        file.write(text_for(&self.output, &tuned.board).as_bytes(), Audience::Anyone)?;

        let asked = Asked { lengths: true, seconds: self.seconds, seed, ..Asked::default() };
        let json = Json {
            met: tuned.is_met(),
            missed: &tuned.missed,
            changes: &tuned.changes,
            before: OddsJson::new(&tuned.before, asked),
            after: OddsJson::new(&tuned.after, asked),
            head_starts: tuned.head_starts.as_ref().map(|it| HeadStartsJson {
                squares: &it.squares,
                odds: OddsJson::new(
                    &it.odds,
                    Asked { seed: seed.wrapping_add(1), ..Asked::default() },
                ),
            }),
            stopped: tuned.was_stopped,
            seed,
        };
        let tuning = Tuning {
            tuned: &tuned,
            aim,
            longest: self.longest.map(|turns| Aim::Turns(turns as f64)),
            seconds: self.seconds,
            language: Language::English,
        };
        let answer = out.answer(&json, |text| {
            say!(text, "{}", tuning.verdict());
            text.table("<<", tuning.changes().into_iter().map(indented));
            text.table("<>>", tuning.figures());
            for note in tuning.notes() {
                text.line(note);
            }
            let file = typed(&self.output);
            say!(text, "The board is in {file} (seed {seed}).");
            say!(text, "To print it, run: spellen ganzenspel show {file} --html board.html");
        })?;
        Ok(answer.yes_if(tuned.is_met()))
    }

    fn flag_to_blame(&self, error: &TuneError) -> &'static str {
        match error {
            TuneError::Turns(_) if self.minutes.is_some() => "--minutes and --seconds",
            TuneError::Turns(_) => "--turns",
            TuneError::Keep { .. } => "--keep",
            _ => "--players",
        }
    }
}
