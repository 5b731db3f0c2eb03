//! The boards to begin with, and those in the folder.

use ganzenspel_core::{Board, Overshoot};
use maud::{Markup, html};
use spellen_web::form::{FormError, hidden};
use spellen_web::unique;

use crate::known::{Named, with_known_title};
use crate::site::desk::Scene;
use crate::site::form::{Typed, posting};
use crate::site::layout::drawing;
use crate::site::store::boards_beside;
use crate::words::Language;

/// The action of its form, and the page that shows it.
pub(in crate::site) const BEGIN: &str = "begin";
const EMPTY: &str = "empty";

/// Each built-in that can be won, after an empty track, with its title.
fn choices(say: Language) -> [(&'static str, String); 4] {
    [
        (EMPTY, say.empty_track()),
        ("ganzenbord", say.game_of_the_goose()),
        ("chutes-and-ladders", say.chutes_and_ladders()),
        ("oca", say.spanish_goose()),
    ]
}

pub(in crate::site) fn beginnings(scene: &Scene) -> Markup {
    let (say, path) = (scene.say, scene.path.display());
    let own = boards_beside(&scene.path);
    html! {
        main {
            p.lead { (say.which_board()) }
            form.choices method="post" action="./" {
                (hidden("do", BEGIN)) (hidden("once", unique()))
                @for (name, title) in choices(say) {
                    button name="board" value=(name) {
                        @if let Some(drawing) = board(name, say).as_ref().and_then(|it| drawing(it, say)) {
                            span aria-hidden="true" { (drawing.draw(html! {})) }
                        }
                        (title)
                    }
                }
            }
            p.note { @if scene.board.is_some() { (say.gets_a_new_file(path)) } @else { (say.will_be_saved_in(path)) } }
            @if !own.is_empty() {
                p.lead { (say.or_open()) }
                (posting("open", "", html! { div.choices { @for (path, board) in &own {
                    @let file = path.file_name().unwrap_or_default().to_string_lossy();
                    button name="file" value=(file) {
                        @if let Some(title) = Named::new(board, say).title() { bdi { (title) } br; }
                        bdi { (file) }
                    }
                } } }))
            }
        }
    }
}

/// The board that was chosen, after the stem of a file for it.
pub(in crate::site) fn beginning(typed: Typed<'_>) -> Result<(&'static str, Board), FormError> {
    let say = typed.say;
    let name =
        choices(say).into_iter().map(|(name, _)| name).find(|&name| name == typed.get("board"));
    let chosen = name.and_then(|name| {
        let stem = if name == EMPTY { say.pick(["my-board", "mijn-bord"]) } else { name };
        Some((stem, board(name, say)?))
    });
    chosen.ok_or_else(|| FormError::general(say.choose_a_board()))
}

fn board(name: &str, say: Language) -> Option<Board> {
    match name {
        EMPTY => Board::builder(42).overshoot(Overshoot::Finish).build().ok(),
        name => Board::builtin(name).ok().map(|board| with_known_title(&board, say)),
    }
}
