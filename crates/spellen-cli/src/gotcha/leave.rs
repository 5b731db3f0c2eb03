//! `spellen gotcha leave`

use std::collections::HashSet;
use std::time::SystemTime;

use anyhow::Result;
use spellen::gotcha::Game;

use super::arguments::{GameArg, moment};
use super::sentences::{self, EventsJson};
use crate::output::{Answer, Output, say, warn_all};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  spellen gotcha leave spring.gotcha \"An Peeters\" \"Bert Claes\"\n  spellen gotcha leave spring.gotcha --idle-since 2026-03-09"
)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
    /// The players who leave
    #[arg(value_name = "NAME", required_unless_present = "idle_since")]
    names: Vec<String>,
    /// Take out everyone without a kill since this date, except those who joined since
    #[arg(long, value_name = "DATE", value_parser = moment, conflicts_with = "names")]
    idle_since: Option<SystemTime>,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let now = SystemTime::now();
        let ((events, clashed_before), game) = self.game.update(|game| {
            let clashed: HashSet<_> = clashes(game).collect();
            let events = match self.idle_since {
                Some(since) => game.leave_idle(since, now)?,
                None => game.leave(&self.names, now)?,
            };
            Ok((events, clashed))
        })?;

        let new_clashes = clashes(&game).filter(|clash| !clashed_before.contains(clash));
        warn_all(new_clashes.map(|(hunter, target)| {
            format!(
                "{hunter} now hunts {target}, though the two were to be kept apart; \
                 `shuffle` draws a new ring"
            )
        }));
        out.answer(&EventsJson::of(&events), |text| {
            if events.is_empty() {
                say!(text, "Nobody is idle, so nobody was taken out.");
            }
            for event in &events {
                text.line(sentences::event(event));
            }
            self.game.say_next(text, &game);
        })
    }
}

fn clashes(game: &Game) -> impl Iterator<Item = (String, String)> {
    game.clashes().into_iter().map(|(hunter, target)| (hunter.into(), target.into()))
}
