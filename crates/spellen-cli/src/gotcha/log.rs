//! `spellen gotcha log`

use anyhow::Result;
use gotcha_host::zone::Zone;
use spellen::gotcha::{Event, Phase};

use super::arguments::GameArg;
use super::sentences::EventsJson;
use crate::output::{Answer, Output};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  spellen gotcha log spring.gotcha")]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let game = self.game.read()?;
        let zone = Zone::of(&game);
        let events: Vec<Event> = game.events().collect();
        let row = |event: &Event| {
            let what = event.kind.to_string();
            let undone = if event.undone { " (undone)" } else { "" };
            [event.id.to_string(), zone.minute(event.time), what + undone]
        };

        out.answer(&EventsJson::of(&events), |text| match &events[..] {
            [] if game.phase() == Phase::SignUp => text.line("The log begins at the draw."),
            [] => text.line("Nothing has happened since the draw."),
            events => text.table("><<", events.iter().map(row)),
        })
    }
}
