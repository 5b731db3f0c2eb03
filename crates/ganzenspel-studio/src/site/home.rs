//! The main page: the board, its figures, and the form for whatever was tapped.

use std::time::Instant;

use ganzenspel_core::Board;
use maud::{Markup, html};
use spellen_text::grouped;
use spellen_web::form::bad_news;
use spellen_web::{Fields, Response};

use super::desk::{Note, Scene};
use super::edit::{self, Editor};
use super::form::posting;
use super::layout::{Page, back_to_the_board, drawing, language_switch, split};
use super::outlook::Outlooks;
use super::pace::{self, pace_of};
use crate::drawing::{Drawing, MAX_SQUARES, can_draw};

pub(super) fn page(
    scene: &Scene,
    query: &Fields,
    outlooks: &Outlooks,
    deadline: Instant,
) -> Response {
    let say = scene.say;
    let Some(board) = scene.board.as_ref().filter(|_| query.get("edit") != edit::BEGIN) else {
        let buttons =
            html! { @if scene.board.is_some() { (back_to_the_board(say)) } (language_switch(say)) };
        return Page { scene, buttons, main: edit::beginnings(scene), reloads: false }.response();
    };

    // A form that has come back is still about the board that it showed.
    let shown = scene.base.as_ref().unwrap_or(board);
    let Some(editor) = Editor::of(query.get("edit"), query, shown) else {
        let stage =
            stage(scene, board, |it| it.links(|square| Editor::Square(square).link(), None));
        let panel = html! { @if can_draw(board) { (figures(scene, board, outlooks, deadline)) } (menu(scene, board)) };
        return Page { scene, buttons: buttons(scene), main: split(stage, panel), reloads: false }
            .response();
    };

    // While a form is open, nothing but Cancel leaves it unsaved.
    let stage = html! {
        button.default-button form=(edit::FORM) tabindex="-1" aria-hidden="true" {}
        @if scene.is_conflict() { (editor.as_it_is_now(board, say)) }
        @else { (stage(scene, board, |it| it.buttons(edit::FORM, editor.square()))) }
    };
    let panel = html! { section.card #edit { (editor.form(scene, shown)) a.button href="./" { (say.cancel()) } } };
    Page { scene, buttons: html! {}, main: split(stage, panel), reloads: false }.response()
}

fn stage(scene: &Scene, board: &Board, on_top: impl FnOnce(&Drawing<'_>) -> Markup) -> Markup {
    match drawing(board, scene.say) {
        Some(drawing) => html! { (drawing.draw(on_top(&drawing))) (drawing.long_names()) },
        None => bad_news(scene.say.too_large(scene.say.figure(grouped(MAX_SQUARES)))),
    }
}

fn buttons(scene: &Scene) -> Markup {
    let say = scene.say;
    // The next page can come between the two halves of a double tap, so there the button waits a moment.
    let step = |action, label: String, is_possible: bool, done: String| {
        let is_just_done = matches!(&scene.note, Some(Note::Done(said)) if said.starts_with(&done));
        html! { div.just-done[is_just_done] { (posting(action, &scene.version, html! { button disabled[!is_possible] { (label) } })) } }
    };
    html! {
        (step("undo", say.undo(), scene.previous.is_some(), say.undone()))
        (step("redo", say.redo(), scene.can_redo, say.redone()))
        a.button href="tune" { (say.tune()) }
        a.button href="play" { (say.play()) }
        a.button href="sheet" { (say.print()) }
        (language_switch(say))
    }
}

fn figures(scene: &Scene, board: &Board, outlooks: &Outlooks, deadline: Instant) -> Markup {
    let (say, pace) = (scene.say, pace_of(board));
    let previous = scene.previous.as_ref().filter(|previous| pace_of(previous) == pace);
    let before = previous.and_then(|previous| outlooks.known(previous, pace.players));
    html! {
        section.card {
            h2 { (say.how_it_plays()) }
            @match outlooks.of(board, pace.players, deadline) {
                Some(outlook) if outlook.forecast.mean_turns().is_none() && !outlook.forecast.is_cut_short() => (bad_news(say.nobody_wins())),
                Some(outlook) => (outlook.table(before.as_deref(), pace.seconds, say)),
                None => p { (say.too_slow()) },
            }
            (pace::folded(scene, board, "", &say.show_the_figures()))
        }
    }
}

fn menu(scene: &Scene, board: &Board) -> Markup {
    let say = scene.say;
    let piles = board.chances().map(|(list, _)| Editor::of_pile(board, list));
    let editors = [Editor::Track, Editor::Throwing, Editor::Rules].into_iter().chain(piles);
    html! {
        section.card {
            h2 { (say.change_it()) }
            p { (say.tap_a_square()) }
            @for editor in editors { a.button href=(editor.link()) { (editor.title(say)) } }
            a.button href={ "./?edit=" (edit::BEGIN) } { (say.another_board()) }
            p.note { (say.each_change_is_saved(scene.path.display())) }
        }
    }
}
