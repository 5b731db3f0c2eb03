//! `spellen gotcha status`

use anyhow::Result;
use spellen::gotcha::Status;

use super::GameArg;
use crate::output::{Answer, Output, counted, grouped};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  spellen gotcha status spring.gotcha")]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let status = self.game.read()?.status();
        out.answer(&status, |text| {
            text.line(outcome(&status));
            let state = |alive| if alive { "alive" } else { "out" }.to_owned();
            let scores = status
                .players
                .iter()
                .map(|score| [score.kills.to_string(), state(score.alive), score.name.clone()]);
            text.table(
                "><<",
                [["kills", "state", "player"].map(String::from)].into_iter().chain(scores),
            );
        })
    }
}

pub(super) fn outcome(status: &Status) -> String {
    match &status.winner {
        Some(winner) if status.alive == 1 => format!("{winner} is the last one left, and wins."),
        Some(winner) => format!("{winner} has the most kills among the living, and wins."),
        None if status.ended => {
            "The game has ended in a tie: no living player has the most kills alone.".into()
        }
        None => format!(
            "{} of {} are alive.",
            grouped(status.alive),
            counted(status.players.len(), "player")
        ),
    }
}
