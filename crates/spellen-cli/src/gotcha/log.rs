//! `spellen gotcha log`

use anyhow::Result;
use serde::Serialize;
use spellen::gotcha::{Event, EventKind};

use super::{GameArg, local};
use crate::output::{Answer, Output};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  spellen gotcha log spring.gotcha")]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
}

#[derive(Serialize)]
pub(super) struct Events<'a> {
    events: Vec<Json<'a>>,
}

#[derive(Serialize)]
pub(super) struct Json<'a> {
    id: usize,
    kind: &'static str,
    player: Option<&'a str>,
    killer: Option<&'a str>,
    time: String,
    undone: bool,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let events: Vec<Event> = self.game.read()?.events().collect();
        let row = |event: &Event| {
            let (time, undone) = (
                local(event.time).strftime("%Y-%m-%d %H:%M"),
                if event.undone { " (undone)" } else { "" },
            );
            [event.id.to_string(), time.to_string(), words(&event.kind) + undone]
        };
        out.answer(&Events::of(&events), |text| match &events[..] {
            [] => text.line("Nothing has happened since the draw."),
            events => text.table("><<", events.iter().map(row)),
        })
    }
}

impl<'a> Events<'a> {
    pub(super) fn of(events: &'a [Event]) -> Self {
        Self { events: events.iter().map(Json::of).collect() }
    }
}

impl<'a> Json<'a> {
    pub(super) fn of(event: &'a Event) -> Self {
        let (kind, player, killer) = match &event.kind {
            EventKind::Kill { killer, victim } => ("kill", Some(&**victim), Some(&**killer)),
            EventKind::Leave { player } => ("leave", Some(&**player), None),
            EventKind::Join { player } => ("join", Some(&**player), None),
            EventKind::Shuffle => ("shuffle", None, None),
            EventKind::End => ("end", None, None),
            _ => ("other", None, None),
        };
        let time = jiff::Timestamp::try_from(event.time).unwrap_or_default().to_string();
        Self { id: event.id, kind, player, killer, time, undone: event.undone }
    }
}

pub(super) fn sentence(event: &Event) -> String {
    format!("Event {}: {}.", event.id, words(&event.kind))
}

pub(super) fn words(kind: &EventKind) -> String {
    match kind {
        EventKind::Kill { killer, victim } => format!("{killer} killed {victim}"),
        EventKind::Leave { player } => format!("{player} left"),
        EventKind::Join { player } => format!("{player} joined"),
        EventKind::Shuffle => "the ring was shuffled".into(),
        EventKind::End => "the game was ended".into(),
        other => format!("{other:?}"),
    }
}
