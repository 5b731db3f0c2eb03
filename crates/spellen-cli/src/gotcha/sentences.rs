//! What happened in a game, in words and in JSON.

use std::time::SystemTime;

use gotcha_host::time::local;
use serde::Serialize;
use spellen::gotcha::{Event, EventKind, Kill, Status};

use crate::output::{counted, grouped};

#[derive(Serialize)]
pub(super) struct EventsJson<'a> {
    events: Vec<EventJson<'a>>,
}

#[derive(Serialize)]
pub(super) struct EventJson<'a> {
    id: usize,
    kind: &'static str,
    player: Option<&'a str>,
    killer: Option<&'a str>,
    time: String,
    undone: bool,
}

impl<'a> EventsJson<'a> {
    pub(super) fn of(events: &'a [Event]) -> Self {
        Self { events: events.iter().map(EventJson::of).collect() }
    }
}

impl<'a> EventJson<'a> {
    pub(super) fn of(event: &'a Event) -> Self {
        let (kind, player, killer) = match &event.kind {
            EventKind::Kill { killer, victim } => ("kill", Some(&**victim), Some(&**killer)),
            EventKind::Leave { player } => ("leave", Some(&**player), None),
            EventKind::Join { player } => ("join", Some(&**player), None),
            EventKind::Shuffle => ("shuffle", None, None),
            EventKind::End => ("end", None, None),
            _ => ("other", None, None),
        };
        let time = local(event.time).timestamp().to_string();
        Self { id: event.id, kind, player, killer, time, undone: event.undone }
    }
}

pub(super) fn event(event: &Event) -> String {
    format!("Event {}: {}.", event.id, what_happened(&event.kind))
}

pub(super) fn what_happened(kind: &EventKind) -> String {
    match kind {
        EventKind::Kill { killer, victim } => format!("{killer} killed {victim}"),
        EventKind::Leave { player } => format!("{player} was taken out"),
        EventKind::Join { player } => format!("{player} joined"),
        EventKind::Shuffle => "the ring was shuffled".into(),
        EventKind::End => "the game was ended".into(),
        other => format!("{other:?}"),
    }
}

pub(super) fn kill(Kill { event, killer, victim, target, hunter, .. }: &Kill) -> String {
    let next = if target == hunter {
        String::new()
    } else if hunter == killer {
        format!(", and now hunts {target}")
    } else {
        format!(", and {hunter} now hunts {target}")
    };
    format!("Event {event}: {killer} killed {victim}{next}.")
}

/// Who has won, or else how many are left.
pub(super) fn outcome(status: &Status) -> String {
    match &status.winner {
        Some(winner) if status.alive == 1 => format!("{winner} is the last one left, and wins."),
        Some(winner) => format!("{winner} has the most kills among the living, and wins."),
        None if status.ended => {
            "The game has ended in a tie: no living player has the most kills alone.".into()
        }
        None => {
            let players = counted(status.players.len(), "player");
            format!("{} of {players} are alive.", grouped(status.alive))
        }
    }
}

/// In local time, as `--at` reads it.
pub(super) fn minute(time: SystemTime) -> String {
    local(time).strftime("%Y-%m-%d %H:%M").to_string()
}

/// As [`minute`], but midnight is just the date.
pub(super) fn date(time: SystemTime) -> String {
    minute(time).trim_end_matches(" 00:00").to_owned()
}
