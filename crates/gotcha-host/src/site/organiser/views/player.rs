//! The organiser's page about one player.

use gotcha_core::{Event, Phase, PlayError, Player, TeamRule};
use maud::{Markup, html};
use spellen_web::form::hidden;

use super::forms;
use super::view::View;
use crate::pages::qr::qr_code;
use crate::site::fields::asked;
use crate::site::layout::link_to_copy;
use crate::site::organiser::context::{Context, mark_of};
use crate::site::organiser::log::{self, Line};
use crate::text::Part;

/// Their link comes first: it is what a late player, or one who has lost theirs, is waiting for.
pub(super) fn player(context: &Context<'_>) -> Result<View, PlayError> {
    let Context { game, words, .. } = *context;
    let player = game.player(context.view.get("name"))?;
    let name = &*player.name;
    let token = game.token(name)?;
    let link = format!("{}/p/{token}", context.site);
    let offer = |action, label| context.offer(&[("action", action), ("name", name)], label);

    let history = game.history(name)?;
    let team = game.team_of(name).ok();
    let is_drawn = game.phase() != Phase::SignUp;
    let is_alive = history.out.is_none();
    let (kills, points, is_wanted) = (history.kills.len(), history.points, history.is_wanted);
    let mut events: Vec<Event> = history.joined.into_iter().chain(history.out).collect();
    events.extend(history.kills.into_iter().chain(history.awards));
    events.sort_by_key(|event| event.id);
    let lines: Vec<Line> = log::lines(events.into_iter().rev()).collect();

    if history.is_erased {
        return Ok(View::new(
            name,
            html! { p { (words.was_erased()) } section.card { (log::render(context, &lines)) } },
        ));
    }
    let body = html! {
        @if is_drawn {
            p.lead {
                (words.state(is_alive)) " · " (words.kill_count(kills))
                @if points != kills as i64 { " · " (words.point_count(points)) }
                @if is_wanted { " · " b { (words.wanted()) } }
            }
        }
        @if let Some(team) = &team { p { (words.team()) ": " bdi { (team.name) } } }
        section.card {
            h2 { (words.their_link()) }
            p.note { (words.link_shows_target()) }
            (qr_code(&link, &words.their_link()))
            (link_to_copy(&link, words.to_copy(), words))
            (offer("new-link", words.offer_new_link()))
        }
        (edit_form(context, player, &token))
        @if let Some(team) = &team { (rename_form(context, name, &team.name)) }
        @if !is_drawn {
            (offer("withdraw", words.offer_withdraw()))
        } @else if game.ended().is_none() {
            (award_form(context, name))
            @if !is_alive { (offer("revive", words.offer_revive())) }
        }
        @if is_drawn && is_alive && !game.is_over() {
            (forms::kill(context, words.record_as_killed(), name))
            @if !is_wanted { (offer("wanted", words.offer_wanted())) }
            @else if !game.is_open_season() { (offer("lift", words.offer_lift())) }
            (offer("leave", words.offer_leave()))
            (offer("new-code", words.offer_new_code()))
        }
        (offer("erase", words.offer_erase()))
        @if !lines.is_empty() { section.card { (log::render(context, &lines)) } }
    };
    Ok(View::new(name, body))
}

fn edit_form(context: &Context<'_>, player: &Player, token: &str) -> Markup {
    let Context { game, words, .. } = *context;
    let form = context.form("edit");
    let address = player.email.as_deref().unwrap_or("");
    let team = player.team.as_deref().unwrap_or("");
    let can_change_teams =
        game.team_rule() == TeamRule::Apart || (game.has_teams() && game.phase() == Phase::SignUp);
    let fields = html! {
        (hidden("name", &player.name)) (hidden("mark", mark_of(token)))
        (form.inputs.text("new-name", words.name()).editing(&player.name).required())
        (form.inputs.text("email", words.address()).editing(address).kind("email"))
        @if can_change_teams {
            (form.inputs.text("team", words.team_optional()).hint(words.team_hint()).editing(team))
        }
        @for (place, column) in game.shown().iter().enumerate() {
            @let stored = player.about.get(column).map_or("", String::as_str);
            (form.inputs.text(asked(place), Part::from(column)).editing(stored))
        }
    };
    form.folded(words.change_details(), form.acting(fields, words.save()))
}

fn rename_form(context: &Context<'_>, member: &str, team: &str) -> Markup {
    let words = context.words;
    let form = context.form("rename-team");
    let fields = html! {
        (hidden("name", member))
        (form.inputs.text("team", words.name_of_the_team()).editing(team).required())
    };
    form.folded(words.rename_the_team(), form.acting(fields, words.save()))
}

fn award_form(context: &Context<'_>, name: &str) -> Markup {
    let words = context.words;
    let form = context.form("award");
    let points = form.inputs.text("points", words.points()).hint(words.points_hint());
    let fields = html! {
        (hidden("name", name))
        (points.kind("number").required())
        (form.inputs.text("reason", words.reason_optional()))
    };
    form.folded(words.give_points(), form.asking(fields))
}
