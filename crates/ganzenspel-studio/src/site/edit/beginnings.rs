//! The boards to begin with.

use ganzenspel_core::{Board, Overshoot};
use maud::{Markup, html};
use spellen_web::Fields;
use spellen_web::form::{FormError, hidden};

use crate::known::with_known_names;
use crate::site::desk::Scene;
use crate::site::layout::drawing;

/// The action of its form, and the page that shows it.
pub(in crate::site) const BEGIN: &str = "begin";

/// Each built-in that can be won, after an empty track.
const CHOICES: [(&str, &str); 4] = [
    ("empty", "An empty track"),
    ("ganzenbord", "The Game of the Goose"),
    ("chutes-and-ladders", "Chutes and Ladders"),
    ("oca", "The Spanish goose"),
];

pub(in crate::site) fn beginnings(scene: &Scene) -> Markup {
    html! {
        main {
            p.lead { "Which board would you like to begin with?" }
            form.choices method="post" action="./" {
                (hidden("do", BEGIN)) (hidden("version", &scene.version))
                @for (name, title) in CHOICES {
                    button name="board" value=(name) {
                        @if let Some(drawing) = board(name).as_ref().and_then(drawing) {
                            span aria-hidden="true" { (drawing.draw(html! {})) }
                        }
                        (title)
                    }
                }
            }
            p.note {
                "It is saved in " (scene.path.display()) "."
                @if scene.board.is_some() { " Undo brings back the board that you have now." }
            }
        }
    }
}

pub(in crate::site) fn beginning(typed: &Fields) -> Result<Board, FormError> {
    board(typed.get("board")).ok_or_else(|| FormError::general("Choose one of the boards."))
}

fn board(name: &str) -> Option<Board> {
    match name {
        "empty" => Board::builder(42).overshoot(Overshoot::Finish).build().ok(),
        name => Board::builtin(name).ok().as_ref().map(with_known_names),
    }
}
