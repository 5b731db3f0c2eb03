//! The forms that stand in several views.

use gotcha_core::TeamRule;
use maud::{Markup, html};
use spellen_web::form::hidden;

use crate::site::fields::asked;
use crate::site::organiser::context::Context;
use crate::text::{Part, Phrase};

pub(super) fn search(context: &Context<'_>) -> Markup {
    let words = context.words;
    html! {
        section.card {
            form role="search" {
                (hidden("view", "players"))
                label {
                    (words.find_a_player())
                    input type="search" name="q" value=(context.view.get("q"));
                }
                button { (words.search()) }
            }
        }
    }
}

/// It leads to a question, which says who would be credited.
pub(super) fn kill(context: &Context<'_>, summary: Phrase, victim: &str) -> Markup {
    let words = context.words;
    let form = context.form("kill");
    let fields = html! {
        p.note { @if context.game.has_teams() { (words.name_the_victim_and_killer()) } @else { (words.one_is_enough()) } }
        (form.inputs.text("name", words.victim()).value(victim))
        (form.inputs.text("killer", words.killer()))
        (form.inputs.text("code", words.victims_code()))
        (form.inputs.text("at", words.when_if_not_now()).kind("datetime-local"))
        (form.inputs.checkbox("outside", words.outside_the_ring()))
    };
    form.folded(summary, form.asking(fields))
}

/// For a late player, or before the draw for one more sign-up.
pub(super) fn join(context: &Context<'_>) -> Markup {
    let Context { game, words, .. } = *context;
    let form = context.form("join");
    let fields = html! {
        (form.inputs.text("name", words.name()).required())
        (form.inputs.text("email", words.address_optional()).kind("email"))
        @if game.team_rule() != TeamRule::None { (form.inputs.text("team", words.team_optional()).hint(words.team_hint())) }
        @for (place, column) in game.shown().iter().enumerate() {
            (form.inputs.text(asked(place), Part::from(column)))
        }
    };
    form.acting(fields, words.do_join())
}

pub(super) fn announce(context: &Context<'_>) -> Markup {
    let Context { game, words, .. } = *context;
    let form = context.form("announce");
    let field = form.inputs.text("text", words.announcement()).hint(words.announcement_hint());
    let fields = html! { (field.lines(4).editing(game.announcement().unwrap_or(""))) };
    let summary = match game.announcement() {
        Some(_) => words.change_the_announcement(),
        None => words.announce_something(),
    };
    form.folded(summary, form.asking(fields))
}
