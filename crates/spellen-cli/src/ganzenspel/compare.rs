//! `spellen ganzenspel compare`

use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Context, Result};
use serde::Serialize;
use spellen::ganzenspel::{Board, CompareOptions, Summary};
use spellen_text::points;

use super::arguments::BoardArg;
use crate::output::{Answer, Output, Text, say};
use crate::progress::Bar;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  spellen ganzenspel compare ganzenbord oca --players 2-4
  spellen ganzenspel compare chutes-and-ladders --players 2 --each-square")]
pub(crate) struct Args {
    /// Files or built-in boards
    #[arg(value_name = "BOARD", required = true)]
    boards: Vec<PathBuf>,
    /// A number of players, or a range such as 2-4
    #[arg(long, value_name = "RANGE", value_parser = player_counts)]
    players: RangeInclusive<usize>,
    /// Add a row for the board without each special square, the largest change in turns first
    #[arg(long)]
    each_square: bool,
    /// Give the same simulated rows as another run with this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

#[derive(Serialize)]
struct Json {
    rows: Vec<Row>,
    seed: u64,
}

#[derive(Serialize)]
struct Row {
    board: String,
    players: usize,
    #[serde(flatten)]
    summary: Summary,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let seed = crate::seed_or_random(self.seed)?;
        let options = CompareOptions::new().each_square(self.each_square).seed(seed);

        // A slip in the last file is told before the first is solved.
        let load = |board: PathBuf| Ok((board.display().to_string(), BoardArg { board }.load()?));
        let boards = self.boards.into_iter().map(load).collect::<Result<Vec<_>>>()?;

        let mut rows = Vec::new();
        for (name, board) in &boards {
            for players in self.players.clone() {
                let mut bar = Bar::new("Comparing");
                let summaries = board
                    .compare_with(players, &options, move |progress| bar.show(progress.fraction))
                    .context("--players")?;
                let row = |summary| Row { board: name.clone(), players, summary };
                rows.extend(summaries.into_iter().map(row));
            }
        }

        let json = Json { rows, seed };
        out.answer(&json, |text| json.tell(text))
    }
}

impl Json {
    fn tell(&self, text: &mut Text) {
        let heading = ["board", "players", "gap", "no winner", "turns", ""].map(String::from);
        text.table("<>>>><", [heading].into_iter().chain(self.rows.iter().map(Row::cells)));

        say!(text, "The gap is between the best and the worst seat, in percentage points.");
        if self.rows.iter().any(|row| !row.summary.exact) {
            say!(text, "Simulated rows are from seed {}; ± is one standard error.", self.seed);
        }
    }
}

impl Row {
    fn cells(&self) -> [String; 6] {
        let summary = &self.summary;
        let without = summary.without.map(|square| format!(" without {square}"));
        let turns = summary.mean_turns.filter(|_| !summary.is_cut_short());
        let turns = turns.map_or("-".into(), |turns| format!("{turns:.2}"));
        let gap = if summary.is_cut_short() { "-".into() } else { points(summary.gap()) };

        let mut note = String::new();
        if !summary.exact {
            note = format!("simulated: a seat ± {}", points(summary.std_error));
            note.extend(summary.mean_turns_std_error.map(|error| format!(", turns ± {error:.2}")));
        }
        if summary.unfinished > 0.0 {
            note += &format!(", {}% too long to finish", points(summary.unfinished));
        }

        [
            format!("{}{}", self.board, without.unwrap_or_default()),
            self.players.to_string(),
            gap,
            format!("{}%", points(summary.never)),
            turns,
            note,
        ]
    }
}

fn player_counts(text: &str) -> Result<RangeInclusive<usize>, String> {
    let (fewest, most) = text.split_once('-').unwrap_or((text, text));
    match (fewest.trim().parse(), most.trim().parse()) {
        (Ok(fewest @ 1..), Ok(most @ ..=Board::MAX_PLAYERS)) if fewest <= most => Ok(fewest..=most),
        _ => Err(format!("give 1 to {} players, as in 3 or 2-4", Board::MAX_PLAYERS)),
    }
}
