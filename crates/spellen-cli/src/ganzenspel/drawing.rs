//! A board as a winding grid, shaded by its landings and crossed by its jumps.

use std::cmp::Reverse;

use maud::{Markup, html};
use spellen::ganzenspel::{Board, Effect};

use crate::output::grouped;

/// Up to this many squares, one drawing suits a phone and a desktop.
pub(super) const SMALL: u32 = 121;
/// Past this, a cell stands for several squares.
const MOST_CELLS: u32 = 2000;
/// Past this, only the longest jumps get an arrow.
const MOST_ARROWS: usize = 150;
const CELL: u32 = 48;
const COLOURS: [(&str, &str); 2] = [("back", "#8e1b4f"), ("on", "#0b6b8a")];

struct Grid<'a> {
    board: &'a Board,
    squares_a_cell: u32,
    /// By cell, the mean landings on one of its squares.
    heat: Vec<f64>,
    hottest: f64,
    arrows: Vec<(u32, u32)>,
}

pub(super) fn board(board: &Board, landings: &[f64]) -> Markup {
    let squares_a_cell = board.size().div_ceil(MOST_CELLS);
    let heat: Vec<f64> = landings
        .chunks(squares_a_cell as usize)
        .map(|cell| cell.iter().sum::<f64>() / cell.len() as f64)
        .collect();
    let jump = |(from, effect)| match effect {
        Effect::Jump(to) if from / squares_a_cell != to / squares_a_cell => Some((from, to)),
        _ => None,
    };
    let mut arrows: Vec<(u32, u32)> = board.effects().filter_map(jump).collect();
    let jumps = arrows.len();
    arrows.sort_by_key(|&(from, to)| Reverse(from.abs_diff(to)));
    arrows.truncate(MOST_ARROWS);
    let grid = Grid {
        board,
        squares_a_cell,
        hottest: heat.iter().copied().fold(0.0, f64::max),
        heat,
        arrows,
    };
    let columns = (f64::from(grid.heat.len() as u32).sqrt().round() as u32).clamp(6, 20);
    html! {
        p.note {
            @if grid.hottest > 0.0 {
                "Landings in a game: 0" span.scale {} (format!("{:.2}", grid.hottest))
            } @else { "Nobody can win, so no landings are counted." }
        }
        @if board.size() > SMALL { (grid.draw(10, "narrow")) }
        (grid.draw(if board.size() > SMALL { 20 } else { columns }, "wide"))
        p.note {
            @if jumps > 0 { "Blue arrows jump on, and purple ones back. " }
            @if jumps > MOST_ARROWS { "Of " (grouped(jumps)) " jumps, the " (MOST_ARROWS) " longest have one. " }
            @if squares_a_cell > 1 { "Each cell stands for " (squares_a_cell) " squares. " }
            @for (throw, to) in board.openings().take(12) { "From the start, " (throw) " leads to " (to) ". " }
        }
    }
}

impl Grid<'_> {
    fn draw(&self, columns: u32, class: &str) -> Markup {
        let cells = self.heat.len() as u32;
        let centre = |cell: u32| {
            let (row, along) = (cell / columns, cell % columns);
            let column = if row % 2 == 0 { along } else { columns - 1 - along };
            (column * CELL + CELL / 2, row * CELL + CELL / 2)
        };
        html! {
            svg.board.(class) viewBox={ "0 0 " (columns * CELL) " " (cells.div_ceil(columns) * CELL) }
                role="img" aria-label="The board, shaded by how often each square is landed on" {
                @for (way, colour) in COLOURS {
                    marker id={ (class) (way) } viewBox="0 0 6 6" refX="4" refY="3" markerWidth="4" markerHeight="4" orient="auto" {
                        path d="M0 0L6 3L0 6Z" fill=(colour) {}
                    }
                }
                @for (cell, &heat) in (0..).zip(&self.heat) {
                    @let (x, y) = centre(cell);
                    rect x=(x - CELL / 2) y=(y - CELL / 2) width=(CELL) height=(CELL) rx="5" fill=(self.shade(heat)) {
                        title { (format!("{}: {heat:.3} landings a game", cell * self.squares_a_cell)) }
                    }
                }
                @for &(from, to) in &self.arrows {
                    @let (way, colour) = COLOURS[usize::from(to > from)];
                    path.jump d=(arrow(centre(from / self.squares_a_cell), centre(to / self.squares_a_cell)))
                        stroke=(colour) marker-end={ "url(#" (class) (way) ")" } {}
                }
                @for cell in 0..cells {
                    @let ((x, y), square) = (centre(cell), cell * self.squares_a_cell);
                    text.kind[square > 9999] x=(x) y=(y - 5) { (square) }
                    @if let Some(kind) = self.kind(square) { text.kind x=(x) y=(y + 18) { (kind) } }
                }
            }
        }
    }

    fn kind(&self, square: u32) -> Option<String> {
        Some(match self.board.effect(square) {
            _ if self.squares_a_cell > 1 => return None,
            Some(Effect::Jump(to)) => format!("to {to}"),
            Some(Effect::Goose) => "goose".into(),
            Some(Effect::Skip(turns)) => format!("skip {turns}"),
            Some(Effect::Trap) => "trap".into(),
            _ if square == self.board.finish() => "finish".into(),
            _ if square == 0 => "start".into(),
            _ => return None,
        })
    }

    /// Between the two ends of the legend's scale.
    fn shade(&self, heat: f64) -> String {
        let share = if self.hottest > 0.0 { heat / self.hottest } else { 0.0 };
        let [r, g, b] = [(0xfd, 0xee), (0xf6, 0x8a), (0xe7, 0x2b)]
            .map(|(cold, hot)| (f64::from(cold) + share * f64::from(hot - cold)) as u8);
        format!("#{r:02x}{g:02x}{b:02x}")
    }
}

/// A slight curve, so that arrows along one row or column do not hide each other.
fn arrow(from: (u32, u32), to: (u32, u32)) -> String {
    let [x1, y1, x2, y2] = [from.0, from.1 + 3, to.0, to.1 + 3].map(f64::from);
    let bend = (14.0 / (x2 - x1).hypot(y2 - y1)).min(0.2);
    let (x, y) = ((x1 + x2) / 2.0 + bend * (y2 - y1), (y1 + y2) / 2.0 - bend * (x2 - x1));
    format!("M{x1} {y1}Q{x:.0} {y:.0} {x2} {y2}")
}
