//! `spellen gotcha target`

use std::collections::BTreeMap;

use anyhow::Result;
use serde::Serialize;
use spellen::gotcha::Message;

use super::arguments::{GameArg, with_suggestions};
use crate::output::{Answer, Output, Text, say};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  spellen gotcha target spring.gotcha \"An Peeters\"")]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
    /// The player
    name: String,
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    message: &'a Message,
    /// The living members of the target team.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    targets: Vec<&'a str>,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let game = self.game.read_drawn()?;
        let message = game.message(&self.name).map_err(|error| with_suggestions(error, &game))?;

        let targets = message.target_members.iter().map(|member| &*member.name).collect();
        out.answer(&Json { message: &message, targets }, |text| {
            let name = &message.name;
            if game.is_over() {
                say!(text, "The game is over, so {name} hunts nobody.");
                return text.line(game.status().headline());
            }
            say!(text, "{name} hunts {}.", message.target);
            say_details(text, "", &message.about, message.mission.as_deref());
            for member in &message.target_members {
                say!(text, "- {}", member.name);
                say_details(text, "  ", &member.about, member.mission.as_deref());
            }
            say!(text, "The code that {name} hands over when killed is {}.", message.code);
        })
    }
}

fn say_details(
    text: &mut Text,
    indent: &str,
    about: &BTreeMap<String, String>,
    mission: Option<&str>,
) {
    for (column, cell) in about.iter().filter(|(_, cell)| !cell.is_empty()) {
        say!(text, "{indent}{column}: {cell}");
    }
    if let Some(mission) = mission {
        say!(text, "{indent}Mission: {mission}");
    }
}
