//! The three steps from an empty game to its draw.

use gotcha_core::TeamRule;
use maud::{Markup, html};
use spellen_web::form::bad_news;

use super::{files, forms};
use crate::pages::bulletin;
use crate::pages::qr::qr_code;
use crate::site::fields::{team_rule_value, team_rules};
use crate::site::layout::link_to_copy;
use crate::site::organiser::context::{Context, button_to};
use crate::site::problem::MAX_SHEET_MIB;

const LATEST_SIGN_UPS: usize = 5;

pub(super) fn steps(context: &Context<'_>) -> Markup {
    let Context { game, words, .. } = *context;
    let link = format!("{}/s/{}", context.site, game.sign_up_token());
    let latest = game.sign_ups().rev().take(LATEST_SIGN_UPS).map(|player| &player.name);
    let schedule = game.schedule();

    html! {
        @if let Some(start) = schedule.lapsed_start { (bad_news(words.start_has_lapsed(words.moment(start)))) }
        section.card {
            h2 { (words.step_set_up()) }
            p.note { (words.keep_organiser_link()) }
            div.menu { (button_to("settings", words.settings())) (button_to("clock", words.times())) }
            (button_to("teams", words.teams()))
        }
        section.card {
            h2 { (words.step_invite()) }
            (qr_code(&link, &words.sign_up_link()))
            (link_to_copy(&link, words.sign_up_link(), words))
            (files::download("poster", words.poster_to_print()))
            @if game.alive() > 0 {
                h2 { (words.latest_sign_ups()) }
                p { (words.list(latest)) }
                (button_to("players", words.all_players()))
            }
            (context.form("import").tucked(words.upload_a_sheet(), upload_form(context)))
            (context.form("join").tucked(words.add_a_player(), forms::join(context)))
        }
        section.card {
            h2 { (words.step_draw()) }
            (bulletin::times(game, words))
            p { @if schedule.start.is_some() { (words.drawn_at_the_start()) } @else { (words.draw_or_set_a_start()) } }
            @if game.has_teams() && game.teams().len() < 2 { p.note { (words.draw_needs_two_teams()) } }
            @else if game.alive() >= 2 { (context.offer(&[("action", "draw")], words.offer_draw())) }
            @else { p.note { (words.draw_needs_two()) } }
        }
        (forms::announce(context))
    }
}

fn upload_form(context: &Context<'_>) -> Markup {
    let Context { game, words, .. } = *context;
    let form = context.form("import");
    let rule = game.team_rule();
    let team_column = if rule == TeamRule::None { String::new() } else { words.team().to_string() };
    let rules = team_rules(words).filter(|&(value, _)| value != team_rule_value(TeamRule::None));
    let sheet = form.inputs.text("sheet", words.the_sheet()).hint(words.sheet_hint(MAX_SHEET_MIB));
    form.uploading(html! {
        (sheet.kind("file").required())
        (form.inputs.text("column", words.name_column()).hint(words.name_column_hint()))
        (form.inputs.text("team-column", words.team_column()).value(&team_column))
        (form.inputs.text("rule", words.players_in_a_team()).one_of(rules).value(team_rule_value(rule)))
    })
}
