//! `spellen gotcha status`

use anyhow::Result;

use super::arguments::GameArg;
use super::sentences;
use crate::output::{Answer, Output};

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
            text.line(sentences::outcome(&status));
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
