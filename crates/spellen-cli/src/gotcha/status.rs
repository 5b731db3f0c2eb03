//! `spellen gotcha status`

use anyhow::Result;
use serde::Serialize;
use spellen::gotcha::{Phase, Score, Status, WinnerRule};

use super::arguments::GameArg;
use super::sentences;
use crate::output::{Answer, Output, Text, say};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  spellen gotcha status spring.gotcha")]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    status: &'a Status,
    held: Vec<String>,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let game = self.game.read()?;
        let status = game.status();
        let held = game.schedule().held.into_iter().map(sentences::stamp).collect();
        out.answer(&Json { status: &status, held }, |text| {
            text.line(status.headline());
            if game.is_held() {
                self.game.say_held(text, &game);
            }
            if status.phase == Phase::SignUp {
                return status.players.iter().for_each(|score| say!(text, "  {}", score.name));
            }
            if game.has_teams() {
                return say_teams(text, &status);
            }
            say_scores(text, &status);
        })
    }
}

fn say_teams(text: &mut Text, status: &Status) {
    for (rank, team, members) in status.team_ranking() {
        say!(text, "{rank}. {team}");
        members.iter().for_each(|member| say!(text, "   {member}"));
    }
}

/// Points have a column only in a game that has them.
fn say_scores(text: &mut Text, status: &Status) {
    let row = |score: &Score| {
        let state = match (score.alive, score.wanted) {
            (true, true) => "wanted",
            (true, false) => "alive",
            (false, _) if score.left && status.winner_rule == WinnerRule::Points => {
                "out, cannot win"
            }
            (false, _) => "out",
        };
        [score.points.to_string(), score.kills.to_string(), state.into(), score.name.clone()]
    };
    let header = ["points", "kills", "state", "player"].map(String::from);

    if status.winner_rule == WinnerRule::Points {
        let ranked = status.ranking().into_iter().map(|(_, score)| row(score));
        return text.table(">><<", [header].into_iter().chain(ranked));
    }
    let rows = [header].into_iter().chain(status.players.iter().map(row));
    if status.players.iter().any(|score| score.points != score.kills as i64) {
        text.table(">><<", rows);
    } else {
        text.table("><<", rows.map(|[_, kills, state, name]| [kills, state, name]));
    }
}
