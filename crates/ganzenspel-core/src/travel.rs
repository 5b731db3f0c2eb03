//! Where a roll takes a player on an empty board: the walk, the geese and the jumps.

use crate::board::Landing;
use crate::event::Event;
use crate::position::Pawn;
use crate::{Board, Effect, Face, Overshoot};

impl Board {
    /// Where a throw leads, or `None` if it is ignored. `opening` is where it leads from the start,
    /// if it is one.
    pub(crate) fn travel(
        &self,
        from: u32,
        sum: u32,
        opening: Option<u32>,
        mut tell: impl FnMut(Event),
    ) -> Option<Landing> {
        let must_stay = self.until(from).is_some_and(|sums| !sums.contains(&sum));
        let face = self.faces().get(sum as usize - 1);
        if must_stay || face == Some(&Face::Walk(0)) {
            tell(Event::Stayed);
            return None;
        }

        if let Some(to) = opening.filter(|_| from == self.start()) {
            tell(Event::Opened { to });
            return Some(self.come_to_rest(Landing::on(to)));
        }

        let square = match face {
            None => self.walk(from, sum.into(), &mut tell)?,
            Some(&Face::Walk(squares)) => self.walk(from, squares.into(), &mut tell)?,
            Some(&Face::To(to)) => moved_to(to, &mut tell),
            Some(Face::Next { colour, times }) => {
                moved_to(self.next_of(colour, *times, from), &mut tell)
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

        let named_by_faces = self
            .faces()
            .iter()
            .filter_map(|face| if let Face::To(to) = face { Some(*to) } else { None });
        let coloured = self.colours().flat_map(|(_, squares)| squares.iter().copied());
        let without_a_walk = self
            .openings()
            .map(|(_, to)| to)
            .chain(named_by_faces)
            .chain(coloured)
            .chain([self.start()]);
        let special = self.effects().flat_map(|(square, effect)| {
            let own = matches!(effect, Effect::Skip(_)).then(|| Landing::on(square));
            [own, effect.destination().map(Landing::on), self.jump_from(square)]
        });
        for landing in without_a_walk.map(Landing::on).chain(special.flatten()) {
            let most = &mut skips[landing.square as usize];
            *most = (*most).max(Some(self.come_to_rest(landing).skips));
        }

        let squares = self.start()..self.finish().max(self.start() + 1);
        squares.filter_map(|square| Some(Pawn { square, skips: skips[square as usize]? })).collect()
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
    fn next_of(&self, colour: &str, times: u32, from: u32) -> u32 {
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
            Some(Effect::Skip(turns)) => Landing { skips: landing.skips.max(turns), ..landing },
            Some(Effect::Again) => Landing { earns_turn: true, ..landing },
            _ => landing,
        }
    }
}

fn moved_to(to: u32, mut tell: impl FnMut(Event)) -> u32 {
    tell(Event::Moved { to });
    to
}
