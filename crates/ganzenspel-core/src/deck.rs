//! The cards that can still be drawn, on a board that does not put them back.

use crate::{Board, Cup, Draw};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Deck {
    /// The place of every card among the board's faces. The first `left` can be drawn.
    places: Vec<u16>,
    left: usize,
}

impl Deck {
    /// A full deck, if the board has one.
    pub(crate) fn of(board: &Board) -> Option<Self> {
        let cards = board.faces().len();
        let full = || Self { places: (1..=cards as u16).collect(), left: cards };
        (board.draw() == Draw::Deck).then(full)
    }

    /// The places of the cards that can be drawn. There is always one.
    pub(crate) fn left(&self) -> &[u16] {
        &self.places[..self.left]
    }

    pub(crate) fn has(&self, place: u32) -> bool {
        self.left().contains(&(place as u16))
    }

    /// The place of a random card, which stays in the deck.
    pub(crate) fn peek(&self, cup: &mut Cup) -> u32 {
        self.places[cup.below(self.left as u32) as usize].into()
    }

    /// Takes out the card with this place, if it is there.
    pub(crate) fn take(&mut self, place: u32) {
        if let Some(index) = self.left().iter().position(|&it| u32::from(it) == place) {
            self.take_at(index);
        }
    }

    /// Takes out a random card, and gives its place.
    #[cfg(feature = "simulate")]
    #[inline]
    pub(crate) fn draw(&mut self, cup: &mut Cup) -> u32 {
        self.take_at(cup.below(self.left as u32) as usize)
    }

    /// Becomes `other`, which is of the same board, without allocating.
    #[cfg(feature = "simulate")]
    pub(crate) fn reset_to(&mut self, other: &Self) {
        self.places.copy_from_slice(&other.places);
        self.left = other.left;
    }

    /// Every draw is a random one, so putting all back is as good as a shuffle.
    #[inline]
    fn take_at(&mut self, index: usize) -> u32 {
        let last = self.left - 1;
        self.places.swap(index, last);
        self.left = if last == 0 { self.places.len() } else { last };
        self.places[last].into()
    }
}
