//! The organiser's first page.

use maud::{Markup, html};

use super::forms;
use super::view::View;
use crate::site::inputs::asked;
use crate::site::organiser::context::{Context, button_to};
use crate::site::organiser::log::{self, Line};

const LATEST_LINES: usize = 8;

pub(crate) fn home(context: &Context<'_>) -> View {
    let Context { game, words, .. } = *context;
    let body = html! {
        p.lead {
            @if game.is_over() { (words.outcome(game.winner())) }
            @else { (words.players_alive(game.alive())) }
        }
        (forms::search(context))
        @if !game.is_over() {
            (forms::kill(context, words.record_a_kill(), ""))
            (join_form(context))
        }
        (latest_events(context))

        a.button href="../" { (words.scoreboard()) }
        @if !game.is_over() {
            (button_to("idle", words.who_is_idle()))
            (button_to("ring", words.ring_shows_targets()))
            @if game.alive() > 2 { (context.offer(&[("action", "shuffle")], words.offer_shuffle())) }
            (context.offer(&[("action", "end")], words.offer_end()))
        }
    };
    View::home(words.organiser(), body)
}

fn latest_events(context: &Context<'_>) -> Markup {
    let Context { game, words, .. } = *context;
    let mut lines = log::lines(game.events().rev());
    let latest: Vec<Line> = lines.by_ref().take(LATEST_LINES).collect();
    html! {
        section.card {
            h2 { (words.what_happened()) }
            @if latest.is_empty() { p { (words.nothing_yet()) } }
            (log::render(context, &latest))
            @if lines.next().is_some() { (button_to("log", words.whole_log())) }
        }
    }
}

fn join_form(context: &Context<'_>) -> Markup {
    let Context { game, words, .. } = *context;
    let form = context.form("join");
    let fields = html! {
        (form.inputs.text("name", words.name()).required())
        (form.inputs.text("email", words.address_optional()).kind("email"))
        @if game.keeps_teams_apart() { (form.inputs.text("team", words.team_optional())) }
        @for (place, column) in game.shown().iter().enumerate() {
            (form.inputs.text(asked(place), column))
        }
    };
    form.folded(words.add_a_late_player(), form.acting(fields, words.do_join()))
}
