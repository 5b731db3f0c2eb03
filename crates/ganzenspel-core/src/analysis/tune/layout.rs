//! Where the special squares may go, so that the board still looks designed.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{Board, BoardError, Cup, Effect};

/// The fewest squares that a changed jump spans.
const SHORTEST_JUMP: u32 = 3;

/// A special square that a tuning moved, or whose jump it changed. [`Tuned`](crate::Tuned) has an
/// example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Change {
    /// Where it was.
    pub old_square: u32,
    /// Where it is.
    pub new_square: u32,
    /// Where it led, if it is a jump.
    pub old_destination: Option<u32>,
    /// Where it leads.
    pub new_destination: Option<u32>,
}

/// Where one special square is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Spot {
    square: u32,
    destination: Option<u32>,
}

/// A spot for each square that may move, in the order of [`Track::original`].
pub(super) type Layout = Vec<Spot>;

/// A board as the parts that stay, and the special squares that may move.
pub(super) struct Track<'a> {
    board: &'a Board,
    pub(super) original: Layout,
    /// The squares with an effect, a name or a picture that stay.
    fixed: BTreeSet<u32>,
    /// The squares onto which nothing moves. Those of the original are among them, so that any
    /// change can be put back.
    closed: BTreeSet<u32>,
}

impl Spot {
    fn span(self) -> u32 {
        self.destination.map_or(0, |to| to.abs_diff(self.square))
    }

    fn direction(self) -> Option<std::cmp::Ordering> {
        self.destination.map(|to| to.cmp(&self.square))
    }
}

impl<'a> Track<'a> {
    pub(super) fn new(board: &'a Board, keep: &BTreeSet<u32>) -> Self {
        // A card that says "go to the lollipop" must still find it there.
        let mut pinned: BTreeSet<u32> = board.named_destinations().collect();
        pinned.extend(keep.iter().chain(&[board.start(), board.finish()]));

        let (staying, original): (Layout, Layout) = board
            .effects()
            .map(|(square, effect)| Spot { square, destination: effect.destination() })
            .partition(|spot| {
                pinned.contains(&spot.square) || spot.destination == Some(spot.square)
            });

        let marked = board.square_names().chain(board.square_pictures());
        let only_named = marked.filter(|&(square, _)| board.effect(square).is_none());
        let fixed: BTreeSet<u32> =
            staying.iter().map(|spot| spot.square).chain(only_named.map(|it| it.0)).collect();
        let mut closed = pinned;
        closed.extend(&fixed);
        closed.extend(original.iter().map(|spot| spot.square));
        closed.extend(staying.iter().filter_map(|spot| spot.destination));

        Self { board, original, fixed, closed }
    }

    /// The places in the layout of the squares that are not as they were.
    pub(super) fn changed<'b>(&'b self, layout: &'b Layout) -> impl Iterator<Item = usize> + 'b {
        (0..layout.len()).filter(|&piece| layout[piece] != self.original[piece])
    }

    /// How far a layout is from the designer's: 1 for each changed square, and up to 3 more as its
    /// ends are moved further along the track. Crowding next to another special square adds 3.
    pub(super) fn distance(&self, layout: &Layout) -> f64 {
        let length = f64::from(self.board.finish() - self.board.start());
        let is_special = |at| self.fixed.contains(&at) || layout.iter().any(|it| it.square == at);
        let of_piece = |piece: usize| {
            let (spot, was) = (layout[piece], self.original[piece]);
            let ends = spot.destination.zip(was.destination);
            let moved = spot.square.abs_diff(was.square) + ends.map_or(0, |(a, b)| a.abs_diff(b));
            let is_crowded = spot.square != was.square
                && [spot.square - 1, spot.square + 1].into_iter().any(is_special);
            1.0 + 1.5 * f64::from(moved) / length + 3.0 * f64::from(is_crowded)
        };
        self.changed(layout).map(of_piece).sum()
    }

    pub(super) fn changes(&self, layout: &Layout) -> Vec<Change> {
        let change = |piece: usize| Change {
            old_square: self.original[piece].square,
            new_square: layout[piece].square,
            old_destination: self.original[piece].destination,
            new_destination: layout[piece].destination,
        };
        self.changed(layout).map(change).collect()
    }

    /// The layout with one special square somewhere else. It may not [look designed](Self::allows).
    pub(super) fn varied(&self, layout: &Layout, cup: &mut Cup) -> Layout {
        let piece = cup.below(layout.len() as u32) as usize;
        let Spot { square, destination } = layout[piece];

        // Small moves trim the length, and large ones find other kinds of board.
        let length = self.board.finish() - self.board.start();
        let reach = [2, 6, length / 3, length][cup.below(4) as usize];
        let distance = 1 + cup.below(reach);
        let is_forward = cup.below(2) == 0;
        let shifted = |at: u32| {
            let aim = if is_forward { at + distance } else { at.saturating_sub(distance) };
            aim.clamp(self.board.start(), self.board.finish())
        };

        let mut varied = layout.clone();
        varied[piece] = match cup.below(7) {
            0 if layout[piece] != self.original[piece] => self.original[piece],
            1 | 2 => Spot { square: shifted(square), destination: destination.map(shifted) },
            3 | 4 if destination.is_some() => {
                Spot { square, destination: destination.map(shifted) }
            }
            _ => Spot { square: shifted(square), destination },
        };
        varied
    }

    pub(super) fn allows(&self, layout: &Layout) -> bool {
        let taken: BTreeSet<u32> = layout.iter().map(|spot| spot.square).collect();
        let is_special = |square: u32| taken.contains(&square) || self.fixed.contains(&square);
        let is_in_a_row = |square: u32| {
            (square.saturating_sub(2)..=square).any(|first| (first..first + 3).all(is_special))
        };
        let destinations: BTreeSet<u32> = layout.iter().filter_map(|it| it.destination).collect();

        let is_allowed = |piece: usize| {
            let (spot, was) = (layout[piece], self.original[piece]);
            let stands_well = spot.square == was.square
                || !(self.closed.contains(&spot.square)
                    || destinations.contains(&spot.square)
                    || is_in_a_row(spot.square));
            let jumps_well = spot.destination.is_none_or(|to| {
                let ends_plainly = !is_special(to) && to != self.board.finish();
                ends_plainly && spot.span() >= SHORTEST_JUMP && spot.direction() == was.direction()
            });
            stands_well && jumps_well
        };
        taken.len() == layout.len() && self.changed(layout).all(is_allowed)
    }

    /// No layout that is [allowed](Self::allows) breaks a rule of the format.
    pub(super) fn board(&self, layout: &Layout) -> Result<Board, BoardError> {
        let mut board = self.board.to_builder();
        for piece in self.changed(layout) {
            let (was, Spot { square, destination }) = (self.original[piece].square, layout[piece]);
            let effect = self.board.effect(was).map(|effect| match (effect, destination) {
                (Effect::Jump(_), Some(to)) => Effect::Jump(to),
                (Effect::JumpAndAgain(_), Some(to)) => Effect::JumpAndAgain(to),
                (Effect::JumpAndSkip { turns, .. }, Some(to)) => Effect::JumpAndSkip { to, turns },
                _ => effect,
            });

            board = board.clear(was).square(square, effect);
            if let Some(sums) = self.board.until(was) {
                board = board.until(square, sums.iter().copied());
            }
            if let Some(list) = self.board.chance(was) {
                board = board.chance(square, list);
            }
            if let Some(name) = self.board.square_name(was) {
                board = board.square_name(square, name);
            }
            if let Some(picture) = self.board.square_picture(was) {
                board = board.square_picture(square, picture);
            }
        }
        board.build()
    }
}
