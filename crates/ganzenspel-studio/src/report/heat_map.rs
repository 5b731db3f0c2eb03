//! A board of any size as a grid that is shaded by its landings, and crossed by its jumps.

use std::cmp::Reverse;

use ganzenspel_core::{Board, Effect};
use maud::{Markup, html};
use spellen_text::grouped;

pub(super) const STYLE: &str = "
.board{display:block;width:100%;font-family:inherit;text-anchor:middle}
.board text{font-size:15px;font-weight:600;pointer-events:none;paint-order:stroke;stroke:#fffc;stroke-width:2.5px}
.board .kind{font-size:11px;font-weight:400}.board .small-print{font-size:7px;font-weight:400;stroke-width:1.5px}
.board rect{stroke:#fff;stroke-width:2}
.board .jump{fill:none;stroke-width:2.5;opacity:.75;pointer-events:none}
";

/// Up to this many squares, one drawing suits a phone and a desktop.
pub(super) const SMALL: u32 = 121;
/// Past this, a cell stands for several squares.
const MAX_CELLS: u32 = 2000;
/// Past this, only the longest jumps get an arrow.
const MAX_ARROWS: usize = 150;
/// The letters of small print that fit in a cell.
const CELL_LETTERS: usize = 12;
const CELL: u32 = 48;
const COLOURS: [(&str, &str); 2] = [("back", "#8e1b4f"), ("on", "#0b6b8a")];

struct Grid<'a> {
    board: &'a Board,
    squares_a_cell: u32,
    cells: u32,
    /// By cell, the mean landings on one of its squares.
    heat: Vec<f64>,
    hottest: f64,
    arrows: Vec<(u32, u32)>,
    /// The jumps from one cell to another, with or without an arrow.
    jumps: usize,
}

/// The board shaded by its `landings`, which are by square.
pub(super) fn board(board: &Board, landings: &[f64]) -> Markup {
    let grid = Grid::new(board, landings);
    let Grid { squares_a_cell, jumps, .. } = grid;
    let columns = grid.columns_for_a_square().max(6);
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
            @if jumps > MAX_ARROWS { "Of " (grouped(jumps)) " jumps, the " (MAX_ARROWS) " longest have one. " }
            @if squares_a_cell > 1 { "Each cell stands for " (squares_a_cell) " squares. " }
            @for (throw, to) in board.openings().take(12) { "From the start, " (throw) " leads to " (to) ". " }
        }
    }
}

impl<'a> Grid<'a> {
    fn new(board: &'a Board, landings: &[f64]) -> Self {
        let squares = board.size() - board.start();
        let squares_a_cell = squares.div_ceil(MAX_CELLS);
        let heat: Vec<f64> = landings
            .get(board.start() as usize..)
            .unwrap_or_default()
            .chunks(squares_a_cell as usize)
            .map(|cell| cell.iter().sum::<f64>() / cell.len() as f64)
            .collect();

        let cell = |square| (square - board.start()) / squares_a_cell;
        let jump = |(from, effect): (u32, Effect)| Some((cell(from), cell(effect.destination()?)));
        let mut arrows: Vec<(u32, u32)> =
            board.effects().filter_map(jump).filter(|(from, to)| from != to).collect();
        let jumps = arrows.len();
        arrows.sort_by_key(|&(from, to)| Reverse(from.abs_diff(to)));
        arrows.truncate(MAX_ARROWS);

        let hottest = heat.iter().copied().fold(0.0, f64::max);
        let cells = squares.div_ceil(squares_a_cell);
        Self { board, squares_a_cell, cells, heat, hottest, arrows, jumps }
    }

    fn columns_for_a_square(&self) -> u32 {
        (f64::from(self.cells).sqrt().round() as u32).max(1)
    }

    fn first_square(&self, cell: u32) -> u32 {
        self.board.start() + cell * self.squares_a_cell
    }

    fn draw(&self, columns: u32, class: &str) -> Markup {
        // Where the other cells fill whole rows, as on Chutes and Ladders, the start stands beside them.
        let beside = u32::from(self.cells > columns && self.cells % columns == 1);
        let rows = (self.cells - beside).div_ceil(columns);
        let centre = |cell: u32| {
            let (row, column) = cell.checked_sub(beside).map_or((0, 0), |place| {
                let row = place / columns;
                let along = place % columns;
                (row, beside + if row.is_multiple_of(2) { along } else { columns - 1 - along })
            });
            (column * CELL + CELL / 2, (rows - 1 - row) * CELL + CELL / 2)
        };
        let label = "The board, shaded by how often each square is landed on";
        html! {
            svg.board.(class) viewBox={ "0 0 " ((columns + beside) * CELL) " " (rows * CELL) }
                role="img" aria-label=(label) {
                @for (way, colour) in COLOURS {
                    marker id={ (class) (way) } viewBox="0 0 6 6" refX="4" refY="3" markerWidth="4" markerHeight="4" orient="auto" {
                        path d="M0 0L6 3L0 6Z" fill=(colour) {}
                    }
                }
                @for cell in 0..self.cells {
                    @let (x, y) = centre(cell);
                    rect x=(x - CELL / 2) y=(y - CELL / 2) width=(CELL) height=(CELL) rx="5" fill=(self.shade(self.heat.get(cell as usize).copied().unwrap_or(0.0))) {
                        @if let Some(heat) = self.heat.get(cell as usize) {
                            title { (format!("{}: {heat:.3} landings a game", self.first_square(cell))) }
                        }
                    }
                }
                @for &(from, to) in &self.arrows {
                    @let (way, colour) = COLOURS[usize::from(to > from)];
                    path.jump d=(arrow(centre(from), centre(to)))
                        stroke=(colour) marker-end={ "url(#" (class) (way) ")" } {}
                }
                @for cell in 0..self.cells {
                    @let (x, y) = centre(cell);
                    @let square = self.first_square(cell);
                    text.kind[square > 9999] x=(x) y=(y - 5) { (square) }
                    @if self.squares_a_cell == 1 {
                        @if let Some(name) = self.name(square) { text.small-print x=(x) y=(y + 7) { (name) } }
                        @if let Some(kind) = self.kind(square) {
                            @let size = if kind.len() > 8 { "small-print" } else { "kind" };
                            text.(size) x=(x) y=(y + 18) { (kind) }
                        }
                    }
                }
            }
        }
    }

    /// The square's name or else its colour, if that fits the cell.
    fn name(&self, square: u32) -> Option<&str> {
        let colour = || self.board.colours().find(|(_, squares)| squares.contains(&square));
        let name = self.board.square_name(square).or_else(|| Some(colour()?.0))?;
        (name.chars().count() <= CELL_LETTERS).then_some(name)
    }

    fn kind(&self, square: u32) -> Option<String> {
        Some(match self.board.effect(square) {
            Some(Effect::Jump(to)) => format!("to {to}"),
            Some(Effect::JumpAndSkip { to, turns }) => format!("to {to}, skip {turns}"),
            Some(Effect::JumpAndAgain(to)) => format!("to {to}, again"),
            Some(Effect::Goose) => "goose".into(),
            Some(Effect::Back) => "back".into(),
            Some(Effect::Chance) => "chance".into(),
            Some(Effect::Skip(turns) | Effect::Relief(turns)) => format!("skip {turns}"),
            Some(Effect::Trap) => "trap".into(),
            Some(Effect::Again) => "again".into(),
            _ if square == self.board.finish() => "finish".into(),
            _ if square == self.board.start() => "start".into(),
            Some(Effect::Until) => "wait".into(),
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
    let x = (x1 + x2) / 2.0 + bend * (y2 - y1);
    let y = (y1 + y2) / 2.0 - bend * (x2 - x1);
    format!("M{x1} {y1}Q{x:.0} {y:.0} {x2} {y2}")
}
