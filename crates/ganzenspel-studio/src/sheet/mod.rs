//! A page to print and play on.

mod rules;

use ganzenspel_core::Board;
use maud::html;
use spellen_repr::page::page;

use crate::report::heat_map as drawing;

/// The most squares on a sheet.
pub const MAX_SQUARES: u32 = drawing::MAX_CELLS;

/// The board takes the height that the rules leave, so that all fits on one sheet.
const STYLE: &str = "
@page{size:A4;margin:12mm}
.rules{columns:2 16rem;margin:.8rem 0 0;padding-left:1.1rem;font-size:.85rem;overflow-wrap:anywhere}
.rules li{break-inside:avoid}.board rect{stroke:#8a94a3;stroke-width:.8}
@media print{body{display:flex;flex-direction:column;height:272mm;padding:0}
.board{flex:1 1 0;min-height:90mm}.rules{font-size:8.5pt;line-height:1.3}}
";

/// The board and its rules.
pub fn sheet(title: &str, board: &Board) -> String {
    let body = html! {
        h1 { (title) }
        (drawing::to_play_on(board))
        ul.rules { @for rule in rules::in_words(board) { li { (rule) } } }
    };
    page("en", title, &[drawing::STYLE, STYLE].concat(), body)
}
