//! `spellen gotcha kill`

use std::time::SystemTime;

use anyhow::Result;
use spellen::gotcha::Claim;

use super::GameArg;
use crate::output::{Answer, Output, say};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  spellen gotcha kill spring.gotcha --by \"An Peeters\"")]
#[command(group = clap::ArgGroup::new("claim").required(true).multiple(true))]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
    /// The killer
    #[arg(long, value_name = "NAME", group = "claim")]
    by: Option<String>,
    /// The victim
    #[arg(long, value_name = "NAME", group = "claim")]
    victim: Option<String>,
    /// The code that the victim handed over
    #[arg(long, group = "claim")]
    code: Option<String>,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let [by, victim, code] = [self.by, self.victim, self.code].map(Option::unwrap_or_default);
        let claim = Claim::new().by(by).victim(victim).code(code);
        let (kill, _) = self.game.update(|game| Ok(game.kill(&claim, SystemTime::now())?))?;
        out.answer(&kill, |text| {
            say!(text, "{} killed {}, and now hunts {}.", kill.killer, kill.victim, kill.target)
        })
    }
}
