//! `spellen gotcha leave`

use std::collections::HashSet;

use anyhow::Result;
use gotcha_host::time::TypedTime;
use spellen::gotcha::{Game, Phase};

use super::arguments::{GameArg, moment};
use super::sentences::EventsJson;
use crate::output::{Answer, Output, counted, say, warn_all};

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
    #[arg(long, value_name = "DATE", conflicts_with = "names")]
    idle_since: Option<TypedTime>,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let ((events, clashed_before), game) = self.game.update(|game, now| {
            let clashed: HashSet<_> = clashes(game).collect();
            let events = match self.idle_since {
                Some(since) => game.leave_idle(moment(since, game)?, now)?,
                None if game.phase() == Phase::SignUp => {
                    game.withdraw(&self.names, now).map(|()| Vec::new())?
                }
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
            if game.phase() == Phase::SignUp {
                say!(text, "Removed {}.", counted(self.names.len(), "sign-up"));
            } else if events.is_empty() {
                say!(text, "Nobody is idle, so nobody was taken out.");
            }
            for event in &events {
                text.line(event);
            }
            self.game.say_next(text, &game);
        })
    }
}

fn clashes(game: &Game) -> impl Iterator<Item = (String, String)> {
    game.clashes().into_iter().map(|(hunter, target)| (hunter.into(), target.into()))
}
