//! `spellen gotcha kill`

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Result, anyhow};
use serde::Serialize;
use spellen::gotcha::{Claim, Kill};

use super::{GameArg, sheet};
use crate::output::{Answer, Output, counted, say, warn_all};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  spellen gotcha kill spring.gotcha --by \"An Peeters\"\n  spellen gotcha kill spring.gotcha --from kills.csv"
)]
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
    /// A sheet of kills, with columns for victim or code, and perhaps killer; it can be fed again
    #[arg(long, value_name = "SHEET", group = "claim", conflicts_with_all = ["by", "victim", "code"])]
    from: Option<PathBuf>,
}

#[derive(Serialize)]
struct Fed<'a> {
    kills: &'a [&'a Kill],
    skipped: usize,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        if let Some(sheet) = &self.from {
            return self.feed(sheet, out);
        }
        let [by, victim, code] = [self.by, self.victim, self.code].map(Option::unwrap_or_default);
        let claim = Claim::new().by(by).victim(victim).code(code);
        let (kill, game) = self.game.update(|game| Ok(game.kill(&claim, SystemTime::now())?))?;
        out.answer(&kill, |text| {
            text.line(sentence(&kill));
            self.game.say_next(text, &game);
        })
    }

    fn feed(&self, path: &Path, out: Output) -> Result<Answer> {
        let (rows, claims): (Vec<u32>, Vec<Claim>) = sheet::claims(path)?.into_iter().unzip();
        let (fed, game) = self.game.update(|game| {
            game.kill_all(&claims, SystemTime::now()).map_err(|wrong| {
                anyhow!(
                    "{}: no kill was recorded, because of row {}: {}",
                    path.display(),
                    rows[wrong.index],
                    wrong.error
                )
            })
        })?;
        let skipped =
            rows.iter().zip(&fed).filter_map(|(row, fed)| Some((row, fed.as_ref().err()?)));
        warn_all(skipped.map(|(row, skip)| format!("row {row} is skipped: {skip}")));
        let kills: Vec<&Kill> = fed.iter().flatten().collect();
        let skipped = fed.len() - kills.len();
        out.answer(&Fed { kills: &kills, skipped }, |text| {
            kills.iter().for_each(|kill| text.line(sentence(kill)));
            say!(
                text,
                "Recorded {} and skipped {}.",
                counted(kills.len(), "kill"),
                counted(skipped, "row")
            );
            self.game.say_next(text, &game);
        })
    }
}

fn sentence(Kill { event, killer, victim, target, .. }: &Kill) -> String {
    let next = if target == killer { String::new() } else { format!(", and now hunts {target}") };
    format!("Event {event}: {killer} killed {victim}{next}.")
}
