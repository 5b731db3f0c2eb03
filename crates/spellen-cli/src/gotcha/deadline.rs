//! `spellen gotcha deadline`

use anyhow::Result;
use gotcha_host::time::TypedTime;
use gotcha_host::zone::Zone;
use serde_json::{Value, json};
use spellen::gotcha::{Deadline, Penalty};

use super::arguments::{GameArg, moment};
use super::sentences;
use crate::output::{Answer, Output};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  spellen gotcha deadline spring.gotcha \"2027-03-08 20:00\" --idle wanted --shuffle
  spellen gotcha deadline spring.gotcha \"2027-03-08 20:00\" --cancel

The idle are the living without a kill since the last deadline, or else since the start.")]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
    /// When, in the game's zone or with an offset
    time: TypedTime,
    /// What becomes of the idle
    #[arg(long, value_parser = ["out", "wanted"], required_unless_present_any = ["shuffle", "cancel"])]
    idle: Option<String>,
    /// Then draw a new ring
    #[arg(long)]
    shuffle: bool,
    /// Remove the deadline at this time
    #[arg(long, conflicts_with_all = ["idle", "shuffle"])]
    cancel: bool,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let idle = self.idle.as_deref();
        let idle = idle.map(|idle| if idle == "out" { Penalty::Out } else { Penalty::Wanted });
        let ((), game) = self.game.update(|game, now| {
            let time = moment(self.time, game)?;
            if self.cancel {
                return Ok(game.cancel_deadline(time)?);
            }
            Ok(game.add_deadline(Deadline::at(time).idle(idle).shuffle(self.shuffle), now)?)
        })?;

        let deadlines = game.schedule().deadlines;
        out.answer(&json!({"deadlines": deadlines_json(&deadlines)}), |text| {
            if deadlines.is_empty() {
                text.line("No deadline waits.");
            }
            for deadline in &deadlines {
                text.line(sentences::deadline(deadline, &Zone::of(&game)));
            }
        })
    }
}

pub(super) fn deadlines_json(deadlines: &[Deadline]) -> Vec<Value> {
    let json = |it: &Deadline| json!({"time": sentences::stamp(it.time), "idle": it.idle, "shuffle": it.shuffle});
    deadlines.iter().map(json).collect()
}
