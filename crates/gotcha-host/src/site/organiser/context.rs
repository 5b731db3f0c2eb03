//! What the organiser's pages are made from: one request, and the forms and links that it can offer.

use std::time::SystemTime;

use gotcha_core::Game;
use maud::{Markup, Render, html};
use spellen_web::form::{Form, Refused, hidden};
use spellen_web::{Fields, digest};

use crate::text::{Phrase, Words};

/// One request for a page.
pub(super) struct Context<'a> {
    pub(super) game: &'a Game,
    pub(super) words: &'a Words,
    pub(super) now: SystemTime,
    /// The start of the links that the page shows.
    pub(super) site: String,
    /// For this page's forms; see [`Receipts`](super::receipts::Receipts).
    pub(super) key: String,
    /// The query of the page that is being made.
    pub(super) view: Fields,
    pub(super) refused: Option<&'a Refused>,
}

/// The form of one action.
#[derive(Clone, Copy)]
pub(super) struct ActionForm<'a> {
    pub(super) inputs: Form<'a>,
    action: &'static str,
    context: &'a Context<'a>,
}

impl Context<'_> {
    pub(super) fn form(&self, action: &'static str) -> ActionForm<'_> {
        let refused = self.refused.filter(|refused| refused.typed.get("action") == action);
        ActionForm { inputs: Form::new(refused), action, context: self }
    }

    /// A link to the question of an action, from which "No" leads back here.
    pub(super) fn link_to_action(&self, fields: Fields) -> String {
        match self.view.to_string() {
            here if here.is_empty() => fields.link(),
            here => fields.with("back", here).link(),
        }
    }

    /// Such a link as a button.
    pub(super) fn offer(&self, fields: &[(&str, &str)], label: Phrase) -> Markup {
        html! { a.button href=(self.link_to_action(Fields::new(fields))) { (label) } }
    }

    /// The hidden field by which a form's question or refusal finds this page again.
    pub(super) fn back_field(&self) -> Markup {
        hidden("back", &self.view)
    }
}

impl ActionForm<'_> {
    /// A form that leads to the action's question.
    pub(super) fn asking(self, fields: Markup) -> Markup {
        html! {
            form {
                (hidden("action", self.action)) (self.context.back_field())
                (fields)
                button { (self.context.words.next()) }
            }
        }
    }

    /// A form that shows all that its action does, and so needs no question.
    pub(super) fn acting(self, fields: Markup, button: Phrase) -> Markup {
        html! {
            form method="post" action="?" {
                (hidden("key", &self.context.key))
                (hidden("action", self.action)) (self.context.back_field())
                (fields)
                button { (button) }
            }
        }
    }

    /// A form with a file, which leads to the action's question.
    pub(super) fn uploading(self, fields: Markup) -> Markup {
        html! {
            form method="post" action="?" enctype="multipart/form-data" {
                (hidden("key", &self.context.key))
                (hidden("action", self.action)) (self.context.back_field())
                (fields)
                button { (self.context.words.next()) }
            }
        }
    }

    /// As [`folded`](Self::folded), within a card.
    pub(super) fn tucked(self, summary: Phrase, form: Markup) -> Markup {
        html! { details open[self.inputs.is_refused()] { summary { (summary) } (form) } }
    }

    /// A card that opens on a tap, and by itself if its form was refused.
    pub(super) fn folded(self, summary: Phrase, form: Markup) -> Markup {
        html! { details.card open[self.inputs.is_refused()] { summary { (summary) } (form) } }
    }
}

/// The query of the page from which this form came.
pub(super) fn way_back(form: &Fields) -> Fields {
    Fields::parse(form.get("back")).without(&["action"])
}

/// The query of the organiser's page about one player.
pub(super) fn player_view(name: &str) -> Fields {
    Fields::new(&[("view", "player"), ("name", name)])
}

/// Stands for the player with this token in a form, since their name can change.
pub(super) fn mark_of(token: &str) -> String {
    digest(token)
}

pub(super) fn button_to(view: &str, label: impl Render) -> Markup {
    html! { a.button href=(Fields::new(&[("view", view)]).link()) { (label) } }
}

pub(super) fn link_to_player(name: &str) -> Markup {
    html! { a href=(player_view(name).link()) { bdi { (name) } } }
}
