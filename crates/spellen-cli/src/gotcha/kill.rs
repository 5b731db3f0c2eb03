//! `spellen gotcha kill`

use std::path::PathBuf;

use anyhow::Result;
use gotcha_host::time::TypedTime;
use gotcha_host::zone::Zone;
use spellen::gotcha::Claim;

use super::arguments::{GameArg, moment, not_empty};
use super::{kill_sheet, sentences};
use crate::output::{Answer, Output, say};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  spellen gotcha kill spring.gotcha --by \"An Peeters\"
  spellen gotcha kill spring.gotcha --by Bert --victim An --outside --at \"2026-03-02 21:15\"
  spellen gotcha kill spring.gotcha --from kills.csv.zip --keep-going")]
#[command(group = clap::ArgGroup::new("claim").required(true).multiple(true))]
#[command(group = clap::ArgGroup::new("single")
    .args(["by", "victim", "code", "outside", "at"])
    .multiple(true)
    .conflicts_with_all(["from", "keep_going", "column", "dates", "tab", "encoding"]))]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
    /// The killer
    #[arg(long, value_name = "NAME", group = "claim", value_parser = not_empty)]
    by: Option<String>,
    /// The victim
    #[arg(long, value_name = "NAME", group = "claim", value_parser = not_empty)]
    victim: Option<String>,
    /// The code that the victim handed over
    #[arg(long, group = "claim", value_parser = not_empty)]
    code: Option<String>,
    /// Credit any other player, living or out: for self-defence, a bounty or a late report
    #[arg(long)]
    outside: bool,
    /// When it happened, in the game's zone or with an offset; after the end, a time before it
    #[arg(long, value_name = "TIME")]
    at: Option<TypedTime>,
    /// A form's export, with a kill a row in any order; it can be fed again as it grows
    #[arg(long, value_name = "SHEET", group = "claim")]
    from: Option<PathBuf>,
    #[command(flatten)]
    sheet: kill_sheet::SheetArgs,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        if let Some(path) = &self.from {
            return self.sheet.run(&self.game, path, out);
        }

        let mut claim = Claim::new()
            .by(self.by.unwrap_or_default())
            .victim(self.victim.unwrap_or_default())
            .outside(self.outside);
        if let Some(code) = &self.code {
            claim = claim.code(code);
        }
        let ((kill, time), game) = self.game.update(|game, now| {
            let time = self.at.map(|typed| moment(typed, game)).transpose()?;
            Ok((game.kill(&claim.at(time), now)?, time))
        })?;
        out.answer(&kill, |text| {
            text.line(&kill);
            if let Some(time) = time {
                say!(text, "It is dated {}.", sentences::confirmed(time, &Zone::of(&game)));
            }
            self.game.say_next(text, &game);
        })
    }
}
