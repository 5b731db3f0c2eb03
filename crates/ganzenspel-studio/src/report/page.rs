//! A board's odds as a page.

use ganzenspel_core::{Figures, Lengths};
use maud::{Markup, html};
use spellen_text::{counted, grouped, points};
use spellen_web::{Chart, page};

use super::heat_map;

const STYLE: &str = "
.odds td{white-space:nowrap;padding-left:0}.odds .bar{width:100%}.bar div{height:1.1rem;background:#5b8fc7}
.board.narrow{display:none}
.scale{display:inline-block;width:7rem;height:.8rem;margin:0 .4rem;background:linear-gradient(90deg,#fdf6e7,#ee8a2b)}
@media screen and (max-width:40rem){.board.narrow{display:block}.board.narrow+.board{display:none}}
@media screen and (min-width:56rem){.small{display:grid;grid-template-columns:4fr 3fr;gap:2rem}}
@media print{.board{max-height:22cm}section{break-inside:avoid}}
";

/// A page with the board shaded by its landings, the odds by seat and the spread of lengths.
pub fn page(figures: &Figures<'_>) -> String {
    let outcomes = figures.outcomes();
    let most = outcomes.iter().map(|&(_, chance)| chance).fold(f64::MIN_POSITIVE, f64::max);
    let odds = html! {
        section {
            h2 { "Odds by seat" }
            table.odds {
                @for ([label, figure], chance) in &outcomes {
                    tr {
                        td { (label) }
                        td.bar { div style=(format!("width:{:.1}%", 100.0 * chance / most)) {} }
                        td.number { (figure) }
                    }
                }
            }
            h2 { "Length of a game" }
            @match figures.lengths {
                Some(lengths) => (spread(lengths, figures.players())),
                None => p.note { "No game is won, or games are too long to follow turn by turn." },
            }
        }
    };
    let board = html! { section { h2 { "The board" } (heat_map::board(figures.board, figures.landings.unwrap_or(&[]))) } };
    let body = html! {
        h1 { (figures.title) }
        @for finding in figures.findings() { p { (finding) } }
        p.note { (figures.method) }
        // A long board goes last, so that it hides nothing.
        @if figures.board.size() <= heat_map::SMALL { div.small { (board) (odds) } } @else { (odds) (board) }
    };
    page::page("en", &figures.title, &[heat_map::STYLE, STYLE].concat(), body)
}

fn spread(lengths: &Lengths, players: usize) -> Markup {
    // Whole rounds, or the seats' different odds would show as teeth.
    let width = lengths.by_turn.len().div_ceil(120).next_multiple_of(players);
    let bars: Vec<f64> = lengths.by_turn.chunks(width).map(|bar| bar.iter().sum()).collect();
    let most = bars.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
    let turns = (bars.len() * width).next_multiple_of(2);

    let place = |turn: f64| turn / turns as f64;
    let heights = bars.iter().map(|bar| bar / most).chain([0.0]);
    let chart = Chart {
        title: "The share of the won games, by their number of turns",
        steps: heights
            .enumerate()
            .map(|(at, height)| (place((at * width) as f64), height))
            .collect(),
        marks: [lengths.median, lengths.p95].map(|turn| place(turn as f64)).into(),
        top: format!("{}%", points(most)),
        along: vec!["0".into(), grouped(turns / 2), counted(turns, "turn")],
    };
    html! {
        (chart.draw())
        p.note {
            "The share of the won games that ends in each " @if width > 1 { "span of " (counted(width, "turn")) } @else { "turn" }
            ". The dashed lines are where half (" (grouped(lengths.median)) ") and 95% (" (grouped(lengths.p95)) ") have ended."
        }
    }
}
