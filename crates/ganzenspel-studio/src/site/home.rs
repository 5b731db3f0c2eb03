//! The main page: the board, its figures, and the form for whatever was tapped.

use std::time::Instant;

use ganzenspel_core::Board;
use maud::{Markup, html};
use spellen_text::grouped;
use spellen_web::form::{Form, FormError, Values, hidden};
use spellen_web::{Fields, Response};

use super::desk::{Scene, Table};
use super::edit::{self, Editor};
use super::form::{number, posting};
use super::layout::{Page, back_to_the_board, drawing, split};
use super::outlook::{MAX_PLAYERS, Outlooks};
use crate::drawing::{MAX_SQUARES, can_draw};

pub(super) fn page(
    scene: &Scene,
    query: &Fields,
    outlooks: &Outlooks,
    deadline: Instant,
) -> Response {
    let Some(board) = scene.board.as_ref().filter(|_| query.get("edit") != edit::BEGIN) else {
        let buttons = html! { @if scene.board.is_some() { (back_to_the_board()) } };
        return Page { scene, buttons, main: edit::beginnings(scene), reloads: false }.response();
    };

    let editor = Editor::of(query.get("edit"), query, board);
    let stage = match drawing(board) {
        Some(drawing) => html! {
            (drawing.draw(drawing.links(|it| Editor::Square(it).link(), editor.as_ref().and_then(Editor::square))))
            (drawing.long_names())
        },
        None => html! {
            div.notice.bad role="alert" {
                "This board is too large to draw or to work out here. The studio takes up to " (grouped(MAX_SQUARES)) " squares."
            }
        },
    };
    let panel = match &editor {
        Some(editor) => {
            html! { section.card #edit { (editor.form(scene, board)) a.button href="./" { "Cancel" } } }
        }
        None => {
            html! { @if can_draw(board) { (figures(scene, board, outlooks, deadline)) } (menu(scene, board)) }
        }
    };
    Page { scene, buttons: buttons(scene), main: split(stage, panel), reloads: false }.response()
}

/// The players and the pace that a form asks for.
pub(super) fn read_table(typed: &Fields) -> Result<Table, FormError> {
    Ok(Table {
        players: number(typed, "players", 1..=MAX_PLAYERS)?,
        seconds: number(typed, "seconds", 1.0..=600.0)?,
    })
}

fn buttons(scene: &Scene) -> Markup {
    html! {
        form method="post" action="./" {
            (hidden("do", "undo")) (hidden("version", &scene.version))
            button disabled[scene.previous.is_none()] { "Undo" }
        }
        a.button href="tune" { "Tune" }
        a.button href="play" { "Play" }
        a.button href="sheet" { "Print" }
    }
}

fn figures(scene: &Scene, board: &Board, outlooks: &Outlooks, deadline: Instant) -> Markup {
    let Table { players, seconds } = scene.table;
    let before = scene.previous.as_ref().and_then(|previous| outlooks.known(previous, players));
    let mut values = Values::default();
    values.set("players", players).set("seconds", seconds);
    let refusal = scene.refusal_of("table");
    let form = Form::new(refusal).showing(&values);

    html! {
        section.card {
            h2 { "How it plays" }
            @match outlooks.of(board, players, deadline) {
                Some(outlook) if outlook.forecast.mean_turns().is_none() => {
                    div.notice.bad role="alert" { "Nobody wins on this board. Look for a jump on the finish, or a row of squares that nobody gets past." }
                },
                Some(outlook) => (outlook.table(before.as_deref(), scene.table)),
                None => p { "Games on this board are too slow to work out in a moment." },
            }
            details open[refusal.is_some()] {
                summary { "For " (players) @if players == 1 { " player" } @else { " players" } ", at " (seconds) " seconds a turn" }
                (posting("table", "", "Show the figures", html! {
                    div.pair { (form.number("players", "Players")) (form.number("seconds", "Seconds a turn")) }
                }))
            }
        }
    }
}

fn menu(scene: &Scene, board: &Board) -> Markup {
    let lists = board.chances().map(|(list, _)| Editor::Chances(list.into()));
    let editors = [Editor::Track, Editor::Throwing, Editor::Rules].into_iter().chain(lists);
    html! {
        section.card {
            h2 { "Change it" }
            p { "Tap a square to say what it does." }
            @for editor in editors { a.button href=(editor.link()) { (editor.title()) } }
            a.button href={ "./?edit=" (edit::BEGIN) } { "Begin with another board" }
            p.note { "Each change is saved in " (scene.path.display()) "." }
        }
    }
}
