//! `spellen gotcha teams`

use anyhow::Result;
use serde_json::json;
use spellen::gotcha::{Game, TeamRule};

use super::arguments::GameArg;
use crate::output::{Answer, Output, say};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  spellen gotcha teams spring.gotcha")]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let game = self.game.read()?;
        let (teams, pairs) = (game.teams(), game.kept_apart());
        out.answer(
            &json!({"rule": game.team_rule(), "teams": teams, "kept_apart": pairs}),
            |text| {
                text.line(rule(&game));
                for team in &teams {
                    say!(text, "  {}: {}", team.name, team.members.join(", "));
                }
                if !pairs.is_empty() {
                    say!(text, "Pairs that a draw or a shuffle keeps apart:");
                    pairs.iter().for_each(|pair| say!(text, "  {pair}"));
                }
            },
        )
    }
}

pub(super) fn rule(game: &Game) -> String {
    match (game.team_rule(), game.team_size()) {
        (TeamRule::Together, Some(size)) => format!("Teams of up to {size} hunt together."),
        (TeamRule::Together, None) => "Teams hunt together.".into(),
        (TeamRule::Apart, _) => "Teams are kept apart.".into(),
        _ => "There are no teams.".into(),
    }
}
