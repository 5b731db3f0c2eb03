//! What the organiser can do. Each action is one call of the core.

use std::time::SystemTime;

use gotcha_core::{Claim, Event, EventKind, Game, PlayError, Player};

use crate::address::split_from_name;
use crate::site::fields::Fields;
use crate::time::parse_year_first;

/// The fields that an action can have.
pub(super) const FIELDS: [&str; 6] = ["action", "name", "killer", "outside", "event", "since"];

pub(super) enum Action {
    Kill(Claim),
    Leave { name: String },
    LeaveIdle { since: SystemTime },
    Join(Player),
    Edit { name: String, new_name: String, email: Option<String> },
    Undo { event: usize },
    Shuffle,
    End,
    NewLink { name: String },
    NewCode { name: String },
}

/// What an action did.
pub(super) enum Effect {
    Happened(Vec<EventKind>),
    Undone(EventKind),
    Edited { name: String },
    NewLink { name: String },
    NewCode { name: String },
}

impl Action {
    pub(super) fn parse(fields: &Fields) -> Option<Self> {
        let name = fields.get("name").to_owned();
        Some(match fields.get("action") {
            // Without a victim there is no killer either, so that nobody falls by a slip.
            "kill" if name.is_empty() => Self::Kill(Claim::new()),
            "kill" => {
                let is_outside = !fields.get("outside").is_empty();
                Self::Kill(Claim::new().victim(name).by(fields.get("killer")).outside(is_outside))
            }
            "leave" => Self::Leave { name },
            "leave-idle" => Self::LeaveIdle { since: parse_year_first(fields.get("since"))? },
            "join" => {
                let (name, email) = name_and_address(&name, fields);
                let mut player = Player::new(name).team(fields.get("team"));
                player.email = email;
                Self::Join(player)
            }
            "edit" => {
                let (new_name, email) = name_and_address(fields.get("new-name"), fields);
                Self::Edit { name, new_name, email }
            }
            "undo" => Self::Undo { event: fields.get("event").parse().ok()? },
            "shuffle" => Self::Shuffle,
            "end" => Self::End,
            "new-link" => Self::NewLink { name },
            "new-code" => Self::NewCode { name },
            _ => return None,
        })
    }

    pub(super) fn apply(&self, game: &mut Game, now: SystemTime) -> Result<Effect, PlayError> {
        let happened = |events: Vec<Event>| {
            Effect::Happened(events.into_iter().map(|event| event.kind).collect())
        };
        let spelled = |game: &Game, name: &str| game.player(name).map(|player| player.name.clone());

        Ok(match self {
            Self::Kill(claim) => {
                let kill = game.kill(claim, now)?;
                Effect::Happened(vec![EventKind::Kill { killer: kill.killer, victim: kill.victim }])
            }
            Self::Leave { name } => happened(game.leave([name], now)?),
            Self::LeaveIdle { since } => happened(game.leave_idle(*since, now)?),
            Self::Join(player) => happened(vec![game.join(player.clone(), None, now)?]),
            Self::Shuffle => happened(vec![game.shuffle(None, now)?]),
            Self::End => happened(vec![game.end(now)?]),
            Self::Undo { event } => Effect::Undone(game.undo_event(*event)?.kind),
            Self::Edit { name, new_name, email } => {
                let mut player = game.player(name)?.clone();
                player.name = new_name.clone();
                player.email = email.clone();
                game.edit(name, player)?;
                Effect::Edited { name: spelled(game, new_name)? }
            }
            Self::NewLink { name } => {
                game.renew_token(name)?;
                Effect::NewLink { name: spelled(game, name)? }
            }
            Self::NewCode { name } => {
                game.renew_code(name)?;
                Effect::NewCode { name: spelled(game, name)? }
            }
        })
    }
}

/// An address in the name counts if the field for it is empty.
fn name_and_address(typed: &str, fields: &Fields) -> (String, Option<String>) {
    let (name, in_name) = split_from_name(typed);
    let email = Some(fields.get("email")).filter(|email| !email.is_empty());
    (name, email.map(String::from).or(in_name))
}
