//! A link as a QR code.

use std::fmt::Write;

use maud::{Markup, html};
use qrcode::{Color, QrCode};

use crate::text::Phrase;

/// The white modules that a reader needs on each side.
const QUIET_ZONE: usize = 4;

/// Black on white in either theme. A game's links are short enough to fit.
pub(crate) fn qr_code(link: &str, label: &Phrase) -> Markup {
    let Ok(code) = QrCode::new(link) else { return html! {} };
    let side = code.width() + 2 * QUIET_ZONE;

    let mut path = String::new();
    for (y, row) in (QUIET_ZONE..).zip(code.to_colors().chunks(code.width())) {
        let mut x = QUIET_ZONE;
        for run in row.chunk_by(|a, b| a == b) {
            if run[0] == Color::Dark {
                _ = write!(path, "M{x} {y}h{0}v1h-{0}z", run.len());
            }
            x += run.len();
        }
    }

    html! {
        svg.qr viewBox={ "0 0 " (side) " " (side) } role="img" aria-label=(label) shape-rendering="crispEdges" {
            rect width=(side) height=(side) fill="#fff" {}
            path d=(path) {}
        }
    }
}
