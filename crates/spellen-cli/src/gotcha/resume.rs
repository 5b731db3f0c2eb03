//! `spellen gotcha resume`

use anyhow::Result;
use spellen::gotcha::{Due, Event, Game, Held};

use super::arguments::GameArg;
use super::sentences::EventsJson;
use crate::output::{Answer, Output};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  spellen gotcha resume spring.gotcha
  spellen gotcha resume spring.gotcha --held run

A deadline or the end is held if players may have been unable to report before it.")]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
    /// Carry out all that is held, at its scheduled times, or drop it
    #[arg(long, value_parser = ["run", "drop"])]
    held: Option<String>,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let choice = match self.held.as_deref() {
            None => return self.game.record(out, Game::resume),
            Some("run") => Held::Run,
            Some(_) => Held::Drop,
        };
        let (done, game) = self.game.update(|game, now| Ok(game.resume_held(choice, now)?))?;

        let event =
            |due: &Due| if let Due::Recorded(event) = due { Some(event.clone()) } else { None };
        let events: Vec<Event> = done.iter().filter_map(event).collect();
        out.answer(&EventsJson::of(&events), |text| {
            if choice == Held::Drop {
                text.line("What was held is dropped.");
            }
            for due in &done {
                text.line(due);
            }
            self.game.say_next(text, &game);
        })
    }
}
