//! What happened in a game, in JSON, and times as the command line shows them.

use std::time::SystemTime;

use gotcha_host::zone::Zone;
use serde::Serialize;
use serde_json::{Value, json};
use spellen::gotcha::{Deadline, Due, Event, EventKind, Game, Penalty};

use crate::output::note;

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
    #[serde(flatten)]
    details: Value,
}

impl<'a> EventsJson<'a> {
    pub(super) fn of(events: &'a [Event]) -> Self {
        Self { events: events.iter().map(EventJson::of).collect() }
    }
}

impl<'a> EventJson<'a> {
    #[warn(clippy::wildcard_enum_match_arm)]
    pub(super) fn of(event: &'a Event) -> Self {
        let (kind, player, killer) = match &event.kind {
            EventKind::Kill { killer, victim } => ("kill", Some(&**victim), Some(&**killer)),
            EventKind::Leave { player } => ("leave", Some(&**player), None),
            EventKind::Join { player } => ("join", Some(&**player), None),
            EventKind::Shuffle => ("shuffle", None, None),
            EventKind::End => ("end", None, None),
            EventKind::Pause => ("pause", None, None),
            EventKind::Resume => ("resume", None, None),
            EventKind::Deadline { .. } => ("deadline", None, None),
            EventKind::Wanted { .. } => ("wanted", None, None),
            EventKind::Revive { .. } => ("revive", None, None),
            EventKind::Award { player, .. } => ("award", Some(&**player), None),
            _ => ("other", None, None),
        };
        let details = match &event.kind {
            EventKind::Deadline { idle, players, shuffled } => {
                let (idle, wanted) = penalty_flags(*idle);
                json!({"players": players, "idle": idle, "wanted": wanted, "shuffled": shuffled})
            }
            EventKind::Wanted { players, lifted } => {
                json!({"players": players, "all": players.is_empty(), "lifted": lifted})
            }
            EventKind::Revive { players } => json!({"players": players}),
            EventKind::Award { points, reason, .. } => json!({"points": points, "reason": reason}),
            EventKind::Kill { .. }
            | EventKind::Leave { .. }
            | EventKind::Join { .. }
            | EventKind::Shuffle
            | EventKind::End
            | EventKind::Pause
            | EventKind::Resume
            | _ => json!({}),
        };
        let time = stamp(event.time);
        Self { id: event.id, kind, player, killer, time, undone: event.undone, details }
    }
}

/// A penalty as the values of `--idle` and `--wanted`.
pub(super) fn penalty_flags(penalty: Option<Penalty>) -> (Option<Penalty>, Option<Penalty>) {
    if penalty == Some(Penalty::OutIfWanted) { (None, Some(Penalty::Out)) } else { (penalty, None) }
}

/// Says what this command has found due and carried out, since that is no part of its answer.
#[warn(clippy::wildcard_enum_match_arm)]
pub(super) fn note_due(due: &[Due], game: &Game) {
    let zone = Zone::of(game);
    for due in due {
        match *due {
            Due::Recorded(Event { time, .. })
            | Due::Lapsed(time)
            | Due::Held(time)
            | Due::Released(time) => {
                note(format_args!("due at {}: {due}", zone.minute(time)));
            }
            Due::Started | _ => note(due),
        }
    }
}

/// A deadline that waits, and what it will do.
pub(super) fn deadline(deadline: &Deadline, zone: &Zone) -> String {
    format!("Deadline at {}: {deadline}.", confirmed(deadline.time, zone))
}

/// A time with its zone and how far off it is, so that a wrong zone shows.
pub(super) fn confirmed(time: SystemTime, zone: &Zone) -> String {
    format!("{} ({})", zone.minute(time), zone.confirmation(time, SystemTime::now()))
}

/// As it can be typed again: with seconds only if it has any, and midnight as just the date.
pub(super) fn as_typed(time: SystemTime, zone: &Zone) -> String {
    let full = zone.local(time).strftime("%Y-%m-%d %H:%M:%S").to_string();
    let minute = full.strip_suffix(":00").unwrap_or(&full);
    minute.strip_suffix(" 00:00").unwrap_or(minute).to_owned()
}

/// For JSON: in UTC.
pub(super) fn stamp(time: SystemTime) -> String {
    Zone::system().local(time).timestamp().to_string()
}
