//! Where a roll takes a player on an empty board: the walk, the geese and the jumps.

use std::collections::BTreeMap;

use crate::board::Landing;
use crate::event::Event;
use crate::position::Pawn;
use crate::{Board, Card, Effect, Face, Overshoot, Penalty};

/// How a throw moves a player.
#[derive(Clone, Copy)]
pub(crate) enum Way {
    /// So many squares, or backwards if it is negative.
    Walk(i64),
    /// Straight to a square, and on by its jump.
    To(u32),
    /// Straight to a square, and no further.
    Opening(u32),
}

impl Board {
    /// Where a way leads, or `None` if it is ignored for passing the finish.
    pub(crate) fn travel(
        &self,
        from: u32,
        way: Way,
        mut tell: impl FnMut(Event),
    ) -> Option<Landing> {
        let square = match way {
            Way::Walk(squares) => self.walk(from, squares, &mut tell)?,
            Way::To(to) => {
                tell(Event::Moved { to });
                to
            }
            Way::Opening(to) => {
                tell(Event::Opened { to });
                return Some(self.come_to_rest(Landing::on(to)));
            }
        };

        let Some(jump) = self.jump_from(square) else {
            return Some(self.come_to_rest(Landing::on(square)));
        };
        tell(Event::Jumped { to: jump.square });
        Some(self.come_to_rest(jump))
    }

    /// The squares on which a turn might begin in a game from the start, in order, each with the most
    /// turns that a player there can have to skip.
    pub(crate) fn resting_squares(&self) -> Vec<Pawn> {
        // A walk ends on any square but a goose or a jump. Those can be reached in other ways.
        let mut skips = vec![Some(0); self.size() as usize];
        for (square, effect) in self.effects() {
            if effect.destination().is_some() || matches!(effect, Effect::Goose | Effect::Back) {
                skips[square as usize] = None;
            }
        }

        let coloured = self.colours().flat_map(|(_, squares)| squares.iter().copied());
        let without_a_walk = self.named_destinations().chain(coloured).chain([self.start()]);
        let special = self.effects().flat_map(|(square, effect)| {
            let own =
                matches!(effect, Effect::Skip(_) | Effect::Relief(_)).then(|| Landing::on(square));
            [own, effect.destination().map(Landing::on), self.jump_from(square)]
        });
        for landing in without_a_walk.map(Landing::on).chain(special.flatten()) {
            let most = &mut skips[landing.square as usize];
            *most = (*most).max(Some(self.come_to_rest(landing).skips));
        }

        // A card can give skips wherever it is drawn.
        let by_list: BTreeMap<&str, u32> =
            self.chances().map(|(list, cards)| (list, most_skips(cards))).collect();
        let anywhere = most_skips(self.cards());
        let by_card = |square| self.chance(square).map_or(0, |list| by_list[list]).max(anywhere);

        let squares = self.start()..self.finish().max(self.start() + 1);
        let pawn =
            |square| Some(Pawn { square, skips: skips[square as usize]?.max(by_card(square)) });
        squares.filter_map(pawn).collect()
    }

    /// The squares that an opening, a card or the end of a streak names.
    pub(crate) fn named_destinations(&self) -> impl Iterator<Item = u32> {
        let cards = self.cards().iter().chain(self.chances().flat_map(|(_, cards)| cards));
        let of_cards =
            cards.filter_map(|card| if let Face::To(to) = card.face { Some(to) } else { None });
        let of_streak = if let Some(Penalty::To(to)) = self.penalty() { Some(to) } else { None };
        self.openings().map(|(_, to)| to).chain(of_cards).chain(of_streak)
    }

    /// Whether it is the start, or a move can end on it.
    #[cfg(any(feature = "odds", feature = "simulate"))]
    pub(crate) fn can_stand_on(&self, square: u32) -> bool {
        let is_jump = self.jump_from(square).is_some();
        let walks_on = matches!(self.effect(square), Some(Effect::Goose | Effect::Back));
        if square == self.start() || !(is_jump || walks_on) {
            return true;
        }

        let card_leads_here = |card: &Card| match &card.face {
            Face::To(to) => *to == square,
            Face::Next { colour, .. } => self.0.rules.colours[colour].contains(&square),
            _ => false,
        };
        let mut cards = self.cards().iter().chain(self.chances().flat_map(|(_, cards)| cards));
        self.openings().any(|(_, to)| to == square)
            || self.penalty() == Some(Penalty::To(square))
            || self
                .effects()
                .filter_map(|(from, _)| self.jump_from(from))
                .any(|to| to.square == square)
            || (walks_on && cards.any(card_leads_here))
    }

    /// Walks, and walks on from each goose. A negative distance is backwards.
    fn walk(&self, from: u32, mut distance: i64, mut tell: impl FnMut(Event)) -> Option<u32> {
        let start = i64::from(self.start());
        let finish = i64::from(self.finish());
        let mut square = from;

        // Nothing turns a walk forwards again, and the start holds no goose, so this ends.
        loop {
            let aim = i64::from(square) + distance;
            match self.overshoot() {
                Overshoot::Stay if aim > finish => {
                    tell(Event::Overshot);
                    return None;
                }
                Overshoot::Bounce if aim > finish => {
                    square = (2 * finish - aim).max(start) as u32;
                    distance = -distance;
                    tell(Event::Bounced { to: square });
                }
                Overshoot::Stay | Overshoot::Bounce | Overshoot::Finish => {
                    square = aim.clamp(start, finish) as u32;
                    tell(Event::Walked { to: square });
                }
            }

            match self.effect(square) {
                Some(Effect::Goose) => {}
                Some(Effect::Back) => distance = -distance.abs(),
                _ => return Some(square),
            }
        }
    }

    /// The square of this colour that is `times` ahead, or else the finish.
    pub(crate) fn next_of(&self, colour: &str, times: u32, from: u32) -> u32 {
        let squares = &self.0.rules.colours[colour];
        let ahead = &squares[squares.partition_point(|&square| square <= from)..];
        ahead.get(times as usize - 1).copied().unwrap_or(self.finish())
    }

    /// Where the jump on this square leads, or the whole chain from it.
    fn jump_from(&self, square: u32) -> Option<Landing> {
        let first = Landing::by_jump(self.effect(square)?)?;
        Some(self.0.chain_ends.get(&square).copied().unwrap_or(first))
    }

    /// Adds what the last square itself asks. A jump there is not taken, so it asks nothing.
    fn come_to_rest(&self, landing: Landing) -> Landing {
        match self.effect(landing.square) {
            Some(Effect::Skip(turns) | Effect::Relief(turns)) => {
                Landing { skips: landing.skips.max(turns), ..landing }
            }
            Some(Effect::Again) => Landing { earns_turn: true, ..landing },
            _ => landing,
        }
    }
}

/// The most turns that one of these cards makes a player skip.
pub(crate) fn most_skips(cards: &[Card]) -> u32 {
    let skips = |card: &Card| if let Face::Skip(turns) = card.face { turns } else { 0 };
    cards.iter().map(skips).max().unwrap_or(0)
}
