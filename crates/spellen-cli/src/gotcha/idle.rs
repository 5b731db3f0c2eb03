//! `spellen gotcha idle`

use anyhow::{Context, Result};
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::GameArg;
use crate::output::{Answer, Output, counted, say, typed};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  spellen gotcha idle spring.gotcha --since 2026-03-09")]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
    /// A local date, as year-month-day
    #[arg(long, value_name = "DATE", value_parser = date)]
    since: Date,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let (game, date) = (self.game.read()?, self.since);
        let idle = game.idle(date.to_zoned_datetime(TimeZone::system())?.timestamp().try_into()?);
        out.answer(&serde_json::json!({"idle": idle}), |text| {
            if idle.is_empty() {
                return say!(text, "Every living player has made a kill since {date}.");
            }
            say!(text, "{} made no kill since {date}:", counted(idle.len(), "living player"));
            idle.iter().for_each(|name| say!(text, "  {name}"));
            say!(
                text,
                "To take someone out, run: spellen gotcha leave {} NAME",
                typed(&self.game.game)
            );
        })
    }
}

/// Any other order could mean two days.
fn date(typed: &str) -> Result<Date> {
    let date = Date::strptime("%Y-%m-%d", typed.trim())
        .ok()
        .filter(|date| (1970..9999).contains(&date.year()));
    date.context("write a date as year-month-day, such as 2026-03-09")
}
