//! The organiser's page about one player.

use gotcha_core::{Event, PlayError, Player};
use maud::{Markup, html};

use super::forms;
use super::view::View;
use crate::pages::qr::qr_code;
use crate::site::inputs::{asked, hidden};
use crate::site::organiser::context::{Context, mark_of};
use crate::site::organiser::log::{self, Line};

/// Their link comes first: it is what a late player, or one who has lost theirs, is waiting for.
pub(super) fn player(context: &Context<'_>) -> Result<View, PlayError> {
    let Context { game, words, .. } = *context;
    let player = game.player(context.view.get("name"))?;
    let name = &*player.name;
    let token = game.token(name)?;
    let link = format!("{}/p/{token}", context.site);
    let offer = |action, label| context.offer(&[("action", action), ("name", name)], label);

    let history = game.history(name)?;
    let is_alive = history.out.is_none();
    let kills = history.kills.len();
    let mut events: Vec<Event> =
        history.joined.into_iter().chain(history.kills).chain(history.out).collect();
    events.sort_by_key(|event| event.id);
    let lines: Vec<Line> = log::lines(events.into_iter().rev()).collect();

    let body = html! {
        p.lead { (words.state(is_alive)) " · " (words.kill_count(kills)) }
        section.card {
            h2 { (words.their_link()) }
            p.note { (words.link_shows_target()) }
            (qr_code(&link, &words.their_link()))
            label { (words.to_copy()) input readonly value=(link); }
            (offer("new-link", words.offer_new_link()))
        }
        (edit_form(context, player, &token))
        @if is_alive && !game.is_over() {
            (forms::kill(context, words.record_as_killed(), name))
            (offer("leave", words.offer_leave()))
            (offer("new-code", words.offer_new_code()))
        }
        @if !lines.is_empty() { section.card { (log::render(context, &lines)) } }
    };
    Ok(View::new(name, body))
}

fn edit_form(context: &Context<'_>, player: &Player, token: &str) -> Markup {
    let Context { game, words, .. } = *context;
    let form = context.form("edit");
    let address = player.email.as_deref().unwrap_or("");
    let fields = html! {
        (hidden("name", &player.name)) (hidden("mark", &mark_of(token)))
        (form.inputs.text("new-name", words.name()).editing(&player.name).required())
        (form.inputs.text("email", words.address()).editing(address).kind("email"))
        @for (place, column) in game.shown().iter().enumerate() {
            @let stored = player.about.get(column).map_or("", String::as_str);
            (form.inputs.text(asked(place), column).editing(stored))
        }
    };
    form.folded(words.change_details(), form.acting(fields, words.save()))
}
