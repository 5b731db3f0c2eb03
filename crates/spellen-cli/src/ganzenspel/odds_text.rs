//! Exact or sampled odds, on a terminal.

use spellen::ganzenspel::Figures;

use crate::output::{Text, say};

pub(super) fn tell(text: &mut Text, figures: &Figures<'_>, with_landings: bool) {
    text.line(&figures.title);
    text.table("<>", figures.odds().into_iter().map(indented));
    for finding in figures.findings() {
        text.line(finding);
    }

    if let Some((heading, rows, length)) = figures.places() {
        text.line(heading);
        text.table("<<", rows.into_iter().map(indented));
        text.line(length);
    }
    if with_landings {
        say!(text, "Landings in a game, by square:");
        text.table(">><", figures.landing_rows().map(indented));
    }
    text.line(&figures.method);
}

pub(super) fn indented<const N: usize>(mut row: [String; N]) -> [String; N] {
    row[0].insert_str(0, "  ");
    row
}
