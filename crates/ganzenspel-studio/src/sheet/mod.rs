//! A4 pages to print and play on: the board, its rules, and any cards to cut out.

mod cards;
mod rules;

use ganzenspel_core::Board;
use maud::{Markup, html};
use spellen_text::grouped;
use spellen_web::page::page;

use self::rules::Rules;
use crate::drawing::{self, Drawing, can_draw};
pub use crate::drawing::{MAX_SQUARES, Shape};
use crate::known::Named;
pub use crate::words::Language;
use crate::words::{Label, words};

/// What is left of A4 between the margins and below the title, in millimetres.
const WIDTH: f64 = 190.0;
const HEIGHT: f64 = 258.0;
/// Rules that take more than this leave too little for the board, and get a page of their own.
const MAX_RULES_HEIGHT: f64 = 88.0;

const STYLE: &str = "
@page{size:A4;margin:10mm}
body{max-width:190mm;padding:0;font-family:Arial,Helvetica,sans-serif}
h1{font-size:22pt;line-height:1.15;text-align:center;margin:0 0 3mm}h2{font-size:11pt;margin:3mm 0 1.5mm}
.track{width:100%}.own-page{break-before:page}
.rules{columns:2 70mm;column-gap:7mm;margin:0;padding-left:4mm;font-size:9pt;line-height:1.25;overflow-wrap:anywhere}
.rules li{break-inside:avoid;margin-bottom:.8mm}.own-page .rules{font-size:11pt}
.alarm{border:2px solid #8f1d1d;border-radius:2mm;padding:2mm;margin:0 0 3mm;font-weight:700;text-align:center}
nav{display:none;flex-wrap:wrap;column-gap:1.5rem;margin-bottom:1rem;border-bottom:1px solid #8a94a3}nav b{width:100%}nav a{padding:.7rem 0}
@media screen{nav{display:flex}body{padding:1rem;max-width:198mm}.cut{margin-top:10mm}}
";

/// A board to print.
///
/// ```
/// use ganzenspel_core::Board;
/// use ganzenspel_studio::sheet::{Language, Sheet};
///
/// let sheet = Sheet::new(&Board::builtin("ganzenbord")?, Language::Dutch, None)?;
/// assert!(sheet.html.contains("Op 19 (herberg): sla 1 beurt over."));
/// assert_eq!(sheet.warning, None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sheet {
    /// One file that loads nothing.
    pub html: String,
    /// What to tell before anyone prints it. It is on the page too.
    pub warning: Option<String>,
}

/// The board has more than [`MAX_SQUARES`] squares.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("a page to play on holds {} squares at most; make the board smaller", grouped(MAX_SQUARES))]
pub struct TooLarge;

impl Sheet {
    /// Draws the board in this shape, or else in its usual one.
    ///
    /// # Errors
    /// If it has too many squares.
    pub fn new(board: &Board, language: Language, shape: Option<Shape>) -> Result<Self, TooLarge> {
        if !can_draw(board) {
            return Err(TooLarge);
        }
        Ok(Self::under(html! {}, board, language, shape.unwrap_or_else(|| Shape::usual_for(board))))
    }

    /// Of a board that can be drawn, below a `nav` that is not printed.
    pub(crate) fn under(bar: Markup, board: &Board, language: Language, shape: Shape) -> Self {
        let named = Named::new(board, language);
        let words = words(language);
        let title =
            named.title().map_or_else(|| words.label(Label::RaceTo(board.finish())), String::from);
        let Rules { warning, sentences, packs } = Rules::of(named);
        let summaries = packs.iter().map(|pack| (pack.heading(), pack.summary()));
        let summaries: Vec<_> = summaries.filter(|(_, lines)| !lines.is_empty()).collect();

        let of_cards: f64 = summaries.iter().map(|(_, lines)| height_of(lines)).sum();
        let in_any_size = Drawing::new(named, shape, 1.0);
        let starred = Vec::from_iter(
            in_any_size.starred().iter().map(|(square, name)| format!("{square} {name}")),
        );
        let of_names = if starred.is_empty() { 0.0 } else { height_of(&starred) };
        let of_rules = height_of(&sentences) + of_cards + of_names;
        let fit_below = of_rules <= MAX_RULES_HEIGHT;
        let of_heading =
            10.0 * (title.chars().count() / 40) as f64 + if warning.is_some() { 14.0 } else { 0.0 };
        let height = HEIGHT - of_heading - if fit_below { of_rules } else { 0.0 };
        let drawing = Drawing::new(named, shape, height / WIDTH);

        let body = html! {
            (bar)
            h1 { bdi { (title) } }
            @if let Some(warning) = &warning { p.alarm role="alert" { (warning) } }
            (drawing.draw(html! {}))
            section.own-page[!fit_below] {
                h2 { (words.label(Label::Rules)) }
                ul.rules { @for sentence in &sentences { li { (sentence) } } }
                @for (heading, lines) in &summaries {
                    h2 { (heading) }
                    ul.rules { @for line in lines { li { (line) } } }
                }
                (drawing.long_names())
            }
            @for pack in &packs { (pack.to_cut_out()) }
        };
        let of_board = format!(".track{{max-height:{height:.0}mm}}");
        let style = [drawing::STYLE, STYLE, cards::STYLE, &of_board].concat();
        Self { html: page(language.tag(), &title, &style, body), warning }
    }
}

/// About the millimetres that a list takes with its heading, in two columns of 58 letters.
fn height_of(items: &[String]) -> f64 {
    let of_item = |item: &String| 0.8 + 4.0 * item.chars().count().div_ceil(58) as f64;
    let tallest = items.iter().map(of_item).fold(0.0, f64::max);
    10.0 + (items.iter().map(of_item).sum::<f64>() + tallest) / 2.0
}
