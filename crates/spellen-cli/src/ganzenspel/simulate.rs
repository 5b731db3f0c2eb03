//! `spellen ganzenspel simulate`

use anyhow::Result;
use serde::Serialize;
use spellen::ganzenspel::SimulateOptions;

use super::figures::{Figures, LengthsJson, points};
use super::{BoardArg, ExtrasArg, FromArg, page};
use crate::output::{Answer, Output, counted, warn};
use crate::progress::Bar;
use crate::save::Audience;

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  spellen ganzenspel simulate ganzenbord --players 6 --games 1000000 --seed 1"
)]
pub(crate) struct Args {
    #[command(flatten)]
    board: BoardArg,
    /// The number of players
    #[arg(long, value_name = "N")]
    players: usize,
    #[command(flatten)]
    from: FromArg,
    /// The number of games
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    games: u64,
    /// Give the same result as another run with this seed, on any machine
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Count a game as unfinished after this many turns
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    max_turns: u64,
    #[command(flatten)]
    extras: ExtrasArg,
}

#[derive(Serialize)]
struct Json<'a> {
    win: &'a [f64],
    never: f64,
    unfinished: f64,
    mean_turns: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lengths: Option<Option<LengthsJson<'a>>>,
    games: u64,
    std_error: &'a [f64],
    mean_turns_std_error: Option<f64>,
    seed: u64,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let board = self.board.load()?;
        let seed = crate::seed_or_random(self.seed)?;
        let html = self.extras.destination(&self.board)?;
        let lengths = self.extras.needs_lengths();
        let from = self.from.squares()?;

        let mut options = SimulateOptions::new()
            .games(self.games)
            .seed(seed)
            .max_turns(self.max_turns)
            .lengths(lengths)
            .landings(html.is_some());
        if let Some(squares) = from.clone() {
            options = options.starting_from(squares);
        }

        let mut bar = Bar::new("Playing");
        let sample = board
            .simulate_with(self.players, &options, move |progress| bar.show(progress.fraction))?;
        if sample.unfinished > 0.0 {
            let share = points(sample.unfinished);
            let turns = counted(self.max_turns, "turn");
            warn(format_args!(
                "{share}% of the games had not ended after {turns}, so the wins and the mean are too low; raise --max-turns"
            ));
        }

        let figures =
            Figures::sampled(&self.board.title(&board), &board, &sample, seed).starting_from(from);
        if let Some(html) = html {
            html.write(page::render(&figures).as_bytes(), Audience::Anyone)?;
        }

        let json = Json {
            win: &sample.win,
            never: sample.never,
            unfinished: sample.unfinished,
            mean_turns: sample.mean_turns,
            lengths: lengths.then(|| figures.lengths_json()),
            games: sample.games,
            std_error: &sample.std_error,
            mean_turns_std_error: sample.mean_turns_std_error,
            seed,
        };
        out.answer(&json, |text| figures.tell(text))
    }
}
