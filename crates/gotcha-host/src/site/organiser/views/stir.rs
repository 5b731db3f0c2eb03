//! What an organiser can do when a game stalls.

use maud::{Markup, html};

use super::view::View;
use crate::site::organiser::context::{Context, button_to, link_to_player};
use crate::text::Phrase;

/// The search finds the others.
const MAX_LISTED: usize = 100;

pub(super) fn stir(context: &Context<'_>) -> View {
    let Context { game, words, .. } = *context;
    let body = html! {
        section.card { h2 { (words.wanted()) } (wanted(context)) }
        (button_to("idle", words.who_is_idle()))
        @if game.ring().len() > 2 { (context.offer(&[("action", "shuffle")], words.offer_shuffle())) }
        (offer_revive_all(context, words.offer_revive_all()))
        p.note { (words.one_player_at_a_time()) }
    };
    View::new(words.keep_it_moving(), body)
}

/// Unless that would be refused.
pub(super) fn offer_revive_all(context: &Context<'_>, label: Phrase) -> Markup {
    let can_revive = context.game.clone().revive_all(None, context.now).is_ok();
    html! { @if can_revive { (context.offer(&[("action", "revive-all")], label)) } }
}

fn wanted(context: &Context<'_>) -> Markup {
    let Context { game, words, .. } = *context;
    let lift_all = context.offer(&[("action", "lift-all")], words.offer_lift_all());
    if game.is_open_season() {
        return html! { p { (words.it_is_open_season()) } (lift_all) };
    }

    let wanted = game.wanted();
    let form = context.form("wanted");
    let fields = html! { (form.inputs.text("name", words.name()).required()) };
    html! {
        p.note { @if wanted.is_empty() { (words.nobody_is_wanted()) } @else { (words.anyone_may_get_them()) } }
        ul.rows { @for name in wanted.iter().take(MAX_LISTED) { li { (link_to_player(name)) } } }
        @if !wanted.is_empty() { (lift_all) }
        (context.offer(&[("action", "open-season")], words.offer_open_season()))
        (form.tucked(words.make_someone_wanted(), form.asking(fields)))
    }
}
