//! What happened in a game, in words and in JSON.

use std::time::SystemTime;

use gotcha_host::zone::Zone;
use serde::Serialize;
use serde_json::{Value, json};
use spellen::gotcha::{
    Deadline, Due, Event, EventKind, Game, Kill, Penalty, Phase, Status, WinnerRule,
};

use crate::output::{counted, grouped, listed, note};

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
                json!({"players": players, "idle": idle, "shuffled": shuffled})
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

/// Says what this command has found due and carried out, since that is no part of its answer.
#[warn(clippy::wildcard_enum_match_arm)]
pub(super) fn note_due(due: &[Due], game: &Game) {
    for due in due {
        note(match due {
            Due::Recorded(event) => {
                let (time, what) = (Zone::of(game).minute(event.time), what_happened(&event.kind));
                format!("event {} fell due at {time}: {what}", event.id)
            }
            Due::Lapsed(time) => {
                let time = Zone::of(game).minute(*time);
                format!(
                    "what was planned for {time} has lapsed, as the game was not drawn, or over"
                )
            }
            Due::Started => "the game has started".into(),
            other => format!("{other:?}"),
        });
    }
}

pub(super) fn event(event: &Event) -> String {
    format!("Event {}: {}.", event.id, what_happened(&event.kind))
}

#[warn(clippy::wildcard_enum_match_arm)]
pub(super) fn what_happened(kind: &EventKind) -> String {
    let names = |players: &[String]| listed(players, 10);
    match kind {
        EventKind::Kill { killer, victim } => format!("{killer} killed {victim}"),
        EventKind::Leave { player } => format!("{player} was taken out"),
        EventKind::Join { player } => format!("{player} joined"),
        EventKind::Shuffle => "the ring was shuffled".into(),
        EventKind::End => "the game was ended".into(),
        EventKind::Pause => "the game was paused".into(),
        EventKind::Resume => "the game was resumed".into(),
        EventKind::Deadline { idle, players, shuffled } => {
            let what = match idle {
                _ if players.is_empty() => "a deadline passed".into(),
                Some(Penalty::Out) => format!("a deadline put out {}", names(players)),
                _ => format!("a deadline made {} wanted", names(players)),
            };
            if *shuffled { what + ", and the ring was shuffled" } else { what }
        }
        EventKind::Wanted { players, lifted } => match (players.is_empty(), lifted) {
            (true, false) => "open season began".into(),
            (true, true) => "everyone stopped being wanted".into(),
            (false, false) => format!("{} became wanted", names(players)),
            (false, true) => format!("{} stopped being wanted", names(players)),
        },
        EventKind::Revive { players } => format!("{} came back into the ring", names(players)),
        EventKind::Award { player, points, reason } => {
            let verb = if *points < 0 { "lost" } else { "got" };
            let points = counted(points.unsigned_abs() as usize, "point");
            let reason = reason.as_ref().map(|reason| format!(" ({reason})")).unwrap_or_default();
            format!("{player} {verb} {points}{reason}")
        }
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
    let is_on_points = status.winner_rule == WinnerRule::Points;
    match &status.winner {
        _ if status.phase == Phase::SignUp => {
            format!("The game takes sign-ups, and has {}.", counted(status.alive, "player"))
        }
        Some(winner) if is_on_points => format!("{winner} has the most points, and wins."),
        None if status.ended && is_on_points => {
            "The game has ended in a tie: nobody has the most points alone.".into()
        }
        Some(winner) if status.alive == 1 => format!("{winner} is the last one left, and wins."),
        Some(winner) => format!("{winner} has the most kills among the living, and wins."),
        None if status.ended => {
            "The game has ended in a tie: no living player has the most kills alone.".into()
        }
        None => {
            let players = counted(status.players.len(), "player");
            let phase = match status.phase {
                Phase::Waiting => " The game has not started yet.",
                Phase::Paused => " The game is paused.",
                _ => "",
            };
            format!("{} of {players} are alive.{phase}", grouped(status.alive))
        }
    }
}

/// What a deadline that waits will do.
pub(super) fn deadline(deadline: &Deadline, zone: &Zone) -> String {
    let idle = deadline.idle.map(|penalty| match penalty {
        Penalty::Out => "the idle are out",
        _ => "the idle become wanted",
    });
    let what = idle.into_iter().chain(deadline.shuffle.then_some("the ring is shuffled"));
    format!("Deadline at {}: {}.", as_typed(deadline.time, zone), listed(what, 2))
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
