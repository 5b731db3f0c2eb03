//! A game's texts and settings.

use gotcha_core::{Phase, WinnerRule};
use maud::{Markup, html};

use super::view::View;
use crate::site::fields::languages;
use crate::site::layout::rules_of;
use crate::site::organiser::context::Context;

pub(super) fn settings(context: &Context<'_>) -> View {
    let Context { game, words, .. } = *context;
    let body = html! {
        section.card { (about(context)) }
        (columns(context))
        (missions(context))
        (winner(context))
        @if game.phase() == Phase::SignUp {
            (context.offer(&[("action", "new-sign-up-link")], words.offer_new_sign_up_link()))
        }
        (context.offer(&[("action", "new-organiser-link")], words.offer_new_organiser_link()))
        (context.offer(&[("action", "delete")], words.offer_delete()))
    };
    View::new(words.settings(), body)
}

fn about(context: &Context<'_>) -> Markup {
    let Context { game, words, .. } = *context;
    let form = context.form("about");
    let fields = html! {
        (form.inputs.text("title", words.game_title()).editing(game.title().unwrap_or("")))
        (form.inputs.text("lang", words.language()).one_of(languages()).editing(words.tag()))
        (form.inputs.text("rules", words.rules()).lines(9).editing(&rules_of(game, words)))
    };
    form.acting(fields, words.save())
}

fn columns(context: &Context<'_>) -> Markup {
    let Context { game, words, .. } = *context;
    let form = context.form("columns");
    let field = form.inputs.text("columns", words.one_a_line()).hint(words.columns_hint());
    let fields = html! { (field.lines(4).editing(&game.shown().join("\n"))) };
    form.folded(words.questions_for_players(game.shown().len()), form.asking(fields))
}

fn missions(context: &Context<'_>) -> Markup {
    let Context { game, words, .. } = *context;
    let form = context.form("missions");
    let field = form.inputs.text("missions", words.one_a_line()).hint(words.missions_hint());
    let fields = html! { (field.lines(8).editing(&game.missions().join("\n"))) };
    form.folded(words.missions_count(game.missions().len()), form.acting(fields, words.save()))
}

fn winner(context: &Context<'_>) -> Markup {
    let Context { game, words, .. } = *context;
    let form = context.form("winner");
    let stored = if game.winner_rule() == WinnerRule::Points { "points" } else { "alive" };
    let rules = [("alive", words.winner_is_alive()), ("points", words.winner_has_points())];
    let points = |field, label, stored: i64| {
        form.inputs.text(field, label).kind("number").editing(&stored.to_string())
    };
    let fields = html! {
        (form.inputs.text("winner", words.winner_is()).one_of(rules).value(stored))
        (points("kill-points", words.points_for_a_kill(), game.scoring().kill))
        (points("death-points", words.points_for_a_death(), game.scoring().death).hint(words.points_hint()))
    };
    form.folded(words.who_wins(), form.asking(fields))
}
