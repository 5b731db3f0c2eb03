//! `spellen ganzenspel simulate`

use anyhow::Result;
use ganzenspel_studio::report::page;
use spellen::ganzenspel::Figures;
use spellen::ganzenspel::{Forecast, SimulateOptions};
use spellen_text::points;

use super::arguments::{BoardArg, ExtrasArg, FromArg};
use super::json::{Asked, OddsJson};
use super::odds_text;
use crate::output::{Answer, Output, counted, warn};
use crate::progress::Bar;
use crate::save::Audience;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  spellen ganzenspel simulate ganzenbord --players 6 --games 1000000 --seed 1
  spellen ganzenspel simulate oca --players 4 --drama --places --seconds 10")]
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
    /// Also count the changes of leader, and the winners who were last at half time
    #[arg(long)]
    drama: bool,
    /// Also play on after the win, to see who comes second, third and last
    #[arg(long)]
    places: bool,
    #[command(flatten)]
    extras: ExtrasArg,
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
            .landings(self.extras.needs_landings())
            .drama(self.drama)
            .places(self.places);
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

        let sample = Forecast::Sample(sample);
        let figures = Figures::new(&self.board.title(&board), &board, &sample, seed)
            .starting_from(from)
            .timed(self.extras.seconds);
        if let Some(html) = html {
            html.write(page(&figures).as_bytes(), Audience::Anyone)?;
        }

        let json = OddsJson::new(&sample, Asked { drama: self.drama, seed, ..self.extras.asked() });
        out.answer(&json, |text| odds_text::tell(text, &figures, self.extras.landings))
    }
}
