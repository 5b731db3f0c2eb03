//! `spellen gotcha idle`

use std::collections::HashSet;

use anyhow::Result;
use gotcha_host::time::TypedTime;
use gotcha_host::zone::Zone;

use super::arguments::{GameArg, moment};
use super::sentences;
use crate::output::{Answer, Output, counted, say, typed};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  spellen gotcha idle spring.gotcha --since 2026-03-09")]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
    /// A date, as year-month-day
    #[arg(long, value_name = "DATE")]
    since: TypedTime,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let game = self.game.read_drawn()?;
        let since = moment(self.since, &game)?;
        let idle = game.idle(since);
        let late = game.late(since);
        let date = sentences::as_typed(since, &Zone::of(&game));

        out.answer(&serde_json::json!({"idle": idle, "late": late}), |text| {
            if idle.is_empty() {
                return say!(text, "Every living player has made a kill since {date}.");
            }

            say!(text, "{} made no kill since {date}:", counted(idle.len(), "living player"));
            let late: HashSet<&&str> = late.iter().collect();
            for name in &idle {
                say!(text, "  {name}{}", if late.contains(name) { " (joined since)" } else { "" });
            }

            if late.len() < idle.len() {
                let whom = if late.is_empty() { "them" } else { "the others" };
                let command = format!("leave {} --idle-since {}", self.game.typed(), typed(&date));
                say!(text, "To take {whom} out, run: spellen gotcha {command}");
            }
        })
    }
}
