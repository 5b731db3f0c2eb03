//! What the organiser's pages are made from.

use axum::http::{HeaderMap, header};
use gotcha_core::{Event, EventKind, Game};
use maud::{Markup, html};

use super::wording;
use crate::site::fields::{Fields, query};
use crate::site::player_link;
use crate::words::Words;

/// One request for a page.
pub(super) struct Context<'a> {
    pub(super) game: &'a Game,
    pub(super) fields: &'a Fields,
    pub(super) words: Words,
    /// For this page's forms; see [`Receipts`](crate::site::receipts::Receipts).
    key: String,
    /// Where the organiser has reached the site.
    host: &'a str,
}

impl<'a> Context<'a> {
    pub(super) fn new(
        game: &'a Game,
        fields: &'a Fields,
        key: String,
        headers: &'a HeaderMap,
    ) -> Self {
        let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or("");
        Self { game, fields, words: Words::of(game), key, host }
    }

    /// On the game's `url`, or else on the address that works for the organiser.
    pub(super) fn player_link(&self, token: &str) -> String {
        match self.game.url() {
            Some(_) => player_link(self.game, token),
            None => format!("http://{}/p/{token}", self.host),
        }
    }

    /// What was typed in a form that has just been refused.
    pub(super) fn typed(&self, action: &str, field: &str) -> &str {
        if self.fields.get("action") == action { self.fields.get(field) } else { "" }
    }

    /// A form that changes the game.
    pub(super) fn post_form(&self, content: Markup) -> Markup {
        html! { form method="post" action="?" { (hidden("key", &self.key)) (content) } }
    }

    pub(super) fn search_form(&self) -> Markup {
        let label = self.words.pick("Find a player", "Zoek een speler");
        html! {
            form role="search" {
                (hidden("view", "players"))
                label { (label) input type="search" name="q" value=(self.fields.get("q")); }
                button { (self.words.pick("Search", "Zoeken")) }
            }
        }
    }

    /// It leads to a question, which says who would be credited.
    pub(super) fn kill_form(&self, victim: &str) -> Markup {
        let words = self.words;
        let killer =
            words.pick("Killer (leave empty for their hunter)", "Moordenaar (leeg voor de jager)");
        html! {
            form {
                (hidden("action", "kill"))
                label { (words.pick("Victim", "Slachtoffer")) input name="name" value=(victim) required; }
                label { (killer) input name="killer" value=(self.typed("kill", "killer")); }
                label.check {
                    input type="checkbox" name="outside" checked[!self.typed("kill", "outside").is_empty()];
                    (words.pick(
                        "Outside the ring: self-defence, a bounty or a late report",
                        "Buiten de ring: zelfverdediging, een premie of een late melding",
                    ))
                }
                button { (words.pick("Next", "Verder")) }
            }
        }
    }

    /// These events, each with a way to take it back if there is one.
    pub(super) fn log(&self, events: impl Iterator<Item = Event>) -> Markup {
        let words = self.words;
        let last_standing = self.game.events().rfind(|event| !event.undone).map(|event| event.id);
        let can_undo = |event: &Event| {
            matches!(event.kind, EventKind::Kill { .. } | EventKind::Leave { .. })
                || Some(event.id) == last_standing
        };
        html! {
            ul.rows {
                @for event in events {
                    @let what = wording::event(&event.kind, words);
                    li {
                        span { @if event.undone { s { (what) } } @else { (what) } br; time.note { (words.minute(event.time)) } }
                        @if event.undone {
                            span.note.tap { (words.pick("undone", "teruggedraaid")) }
                        } @else if can_undo(&event) {
                            a.tap href=(query(&[("action", "undo"), ("event", &event.id.to_string())])) {
                                (words.pick("Undo", "Draai terug"))
                            }
                        }
                    }
                }
            }
        }
    }
}

pub(super) fn hidden(name: &str, value: &str) -> Markup {
    html! { input type="hidden" name=(name) value=(value); }
}

pub(super) fn button_to(fields: &[(&str, &str)], label: &str) -> Markup {
    html! { a.button href=(query(fields)) { (label) } }
}

pub(super) fn link_to_player(name: &str) -> Markup {
    html! { a href=(query(&[("view", "player"), ("name", name)])) { bdi { (name) } } }
}
