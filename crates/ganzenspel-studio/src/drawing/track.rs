//! Where each square lies on the page.

use ganzenspel_core::{Board, Effect};

/// From the middle of one square to that of the next, in the drawing's units.
pub(super) const PITCH: f64 = 112.0;

/// How the track is laid out.
///
/// ```
/// use ganzenspel_core::Board;
/// use ganzenspel_studio::sheet::Shape;
///
/// assert_eq!(Shape::usual_for(&Board::builtin("ganzenbord")?), Shape::Spiral);
/// assert_eq!(Shape::usual_for(&Board::builtin("chutes-and-ladders")?), Shape::Rows);
/// # Ok::<(), ganzenspel_core::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// It winds up from the bottom left, to and fro.
    Rows,
    /// It winds inwards from the bottom left, against the clock.
    Spiral,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Point {
    pub(super) x: f64,
    pub(super) y: f64,
}

pub(super) struct Track {
    start: u32,
    /// The column and the row of each square from the start on, counted from the top left.
    places: Vec<(u32, u32)>,
    columns: u32,
    rows: u32,
}

impl Shape {
    /// A spiral for a game of the goose, and rows for any other.
    pub fn usual_for(board: &Board) -> Self {
        let is_goose = |&(square, effect): &(u32, Effect)| {
            effect == Effect::Goose || board.square_name(square) == Some("goose")
        };
        if board.effects().filter(is_goose).count() >= 6 { Self::Spiral } else { Self::Rows }
    }

    /// The one that is called `rows` or `spiral`.
    pub fn from_name(name: &str) -> Option<Self> {
        match &*name.trim().to_lowercase() {
            "rows" => Some(Self::Rows),
            "spiral" => Some(Self::Spiral),
            _ => None,
        }
    }
}

impl Track {
    /// The layout with the largest squares in an area that is `aspect` times as high as it is wide.
    pub(super) fn new(board: &Board, shape: Shape, aspect: f64) -> Self {
        let squares = board.size() - board.start();
        let width_needed =
            |columns: &u32| f64::from(*columns).max(f64::from(squares.div_ceil(*columns)) / aspect);
        let best = (1..=squares).min_by(|a, b| width_needed(a).total_cmp(&width_needed(b)));
        // People know a hundred squares as ten rows of ten.
        let is_hundred = shape == Shape::Rows && board.finish() == 100 && board.start() <= 1;
        let columns = if is_hundred { 10 } else { best.unwrap_or(1) };

        let rows = squares.div_ceil(columns);
        let places = match shape {
            Shape::Rows => winding(squares, columns, rows),
            Shape::Spiral => spiral(squares, columns, rows),
        };
        Self { start: board.start(), places, columns, rows }
    }

    pub(super) fn size(&self) -> Point {
        Point { x: f64::from(self.columns) * PITCH, y: f64::from(self.rows) * PITCH }
    }

    pub(super) fn centre(&self, square: u32) -> Point {
        let (column, row) = self.places[(square - self.start) as usize];
        Point { x: (f64::from(column) + 0.5) * PITCH, y: (f64::from(row) + 0.5) * PITCH }
    }

    /// The centres of each square and the next.
    pub(super) fn steps(&self) -> impl Iterator<Item = (Point, Point)> {
        let finish = self.start + self.places.len() as u32 - 1;
        (self.start..finish).map(|square| (self.centre(square), self.centre(square + 1)))
    }
}

fn winding(squares: u32, columns: u32, rows: u32) -> Vec<(u32, u32)> {
    // Where all other squares fill whole rows, the start has one of its own, below the first.
    let skipped = if squares % columns == 1 { columns - 1 } else { 0 };
    let place = |square: u32| {
        let (row, along) = ((square + skipped) / columns, (square + skipped) % columns);
        let goes_right = row.is_multiple_of(2) == (skipped == 0);
        (if goes_right { along } else { columns - 1 - along }, rows - 1 - row)
    };
    (0..squares).map(place).collect()
}

fn spiral(squares: u32, columns: u32, rows: u32) -> Vec<(u32, u32)> {
    // Right, up, left and down. Each side is one shorter than the last that ran the same way.
    const WAYS: [(i32, i32); 4] = [(1, 0), (0, -1), (-1, 0), (0, 1)];
    let mut sides = [columns, rows - 1];
    let mut at = (-1, rows as i32 - 1);
    let mut places = Vec::new();
    for (turn, way) in WAYS.iter().cycle().enumerate() {
        for _ in 0..sides[turn % 2].min(squares - places.len() as u32) {
            at = (at.0 + way.0, at.1 + way.1);
            places.push((at.0 as u32, at.1 as u32));
        }
        if places.len() as u32 == squares {
            break;
        }
        sides[turn % 2] -= 1;
    }
    places
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_square_has_its_own_place_beside_the_one_before() {
        for (size, shape) in (1..150).flat_map(|size| [(size, Shape::Rows), (size, Shape::Spiral)])
        {
            let track = Track::new(&Board::builder(size).build().unwrap(), shape, 1.2);
            let places = std::collections::BTreeSet::from_iter(&track.places);
            assert_eq!(places.len(), size as usize);
            assert!(
                places.iter().all(|&&(column, row)| column < track.columns && row < track.rows)
            );
            assert!(track.steps().all(|(a, b)| (a.x - b.x).abs() + (a.y - b.y).abs() == PITCH));
        }
    }
}
