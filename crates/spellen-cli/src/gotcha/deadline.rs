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
  spellen gotcha deadline spring.gotcha \"2027-03-11 20:00\" --wanted out
  spellen gotcha deadline spring.gotcha \"2027-03-08 20:00\" --cancel

The idle are the living without a kill since the last deadline with --idle, or else since the start.")]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
    /// When, in the game's zone or with an offset
    time: TypedTime,
    /// What becomes of the idle
    #[arg(long, value_parser = ["out", "wanted"], required_unless_present_any = ["wanted", "shuffle", "cancel"])]
    idle: Option<String>,
    /// What becomes of those whom an earlier deadline made wanted, and who still are
    #[arg(long, value_parser = ["out"], conflicts_with = "idle")]
    wanted: Option<String>,
    /// Then draw a new ring
    #[arg(long)]
    shuffle: bool,
    /// Remove the deadline at this time
    #[arg(long, conflicts_with_all = ["idle", "wanted", "shuffle"])]
    cancel: bool,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let idle = match (self.idle.as_deref(), self.wanted) {
            (Some("out"), _) => Some(Penalty::Out),
            (Some(_), _) => Some(Penalty::Wanted),
            (None, Some(_)) => Some(Penalty::OutIfWanted),
            (None, None) => None,
        };
        let ((), game) = self.game.update(|game, now| {
            let time = moment(self.time, game)?;
            if self.cancel {
                return Ok(game.cancel_deadline(time, now)?);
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
    let json = |deadline: &Deadline| {
        let (idle, wanted) = sentences::penalty_flags(deadline.idle);
        json!({"time": sentences::stamp(deadline.time), "idle": idle, "wanted": wanted, "shuffle": deadline.shuffle})
    };
    deadlines.iter().map(json).collect()
}
