//! Which squares lead to the finish, and when it is certain that nobody will win.

use crate::turn::{Pawn, Roll};
use crate::{Board, Effect, Occupied};

/// The most steps spent on proving squares dead. Past it, none is taken to be.
const PATIENCE: usize = 20_000_000;

impl Board {
    /// The squares, in order, on which a turn can begin but from which no throws lead to the
    /// finish, even through traps. If square 0 is one, nobody can win.
    ///
    /// Each is proven. On a board where that takes over 20 million steps, none is listed.
    pub fn dead_ends(&self) -> impl Iterator<Item = u32> {
        (0..self.size()).filter(|&square| self.is_dead(square))
    }

    /// Whether it is proven that no throws lead from here to the finish, even through traps.
    pub(crate) fn is_dead(&self, square: u32) -> bool {
        let dead = self.0.dead.get_or_init(|| self.find_dead().unwrap_or_default());
        dead.get(square as usize).is_some_and(|&dead| dead)
    }

    /// Whether each player is alone on a trap or on a dead square, for good.
    ///
    /// Whatever a player on a dead square reaches is dead too, so they free nobody who could win.
    /// The one way out is to be sent home by another such player.
    pub(crate) fn is_hopeless(&self, pawns: &[Pawn]) -> bool {
        let dead = |pawn: &Pawn| self.is_dead(pawn.square);
        let stuck = (0..pawns.len()).all(|seat| dead(&pawns[seat]) || self.is_held(pawns, seat));
        stuck
            && match self.occupied() {
                Occupied::Share | Occupied::Return | Occupied::Swap => true,
                Occupied::Home => self.is_dead(0) || pawns.iter().filter(|p| dead(p)).count() < 2,
            }
    }

    /// Sweeps down from the finish. That settles most squares at their first roll, and leaves a
    /// backward search over the moves of the others.
    fn find_dead(&self) -> Option<Vec<bool>> {
        let mut dead = vec![false; self.size() as usize];
        let (mut moves, mut live, mut steps) = (Vec::new(), Vec::new(), 0);
        let from_start = self.rolls(true).into_iter().map(|(roll, _)| roll).collect::<Vec<_>>();
        let from_elsewhere: Vec<Roll> = self.dice().sums().map(Roll::plain).collect();
        for from in self.resting_squares().into_iter().rev() {
            let mut rolls = if from == 0 { &from_start } else { &from_elsewhere }.iter().rev();
            let leads_on = rolls.any(|&roll| match self.travel(from, roll, |_| steps += 1) {
                _ if steps > PATIENCE => true,
                Some(to) if to == self.finish() || (to > from && !dead[to as usize]) => true,
                to => {
                    moves.extend(to.map(|to| (to, from)));
                    false
                }
            });
            if steps > PATIENCE {
                return None;
            }
            dead[from as usize] = !leads_on;
            live.extend(leads_on.then_some(from));
        }
        moves.sort_unstable();
        while let Some(square) = live.pop() {
            let first = moves.partition_point(|&(to, _)| to < square);
            for &(_, from) in moves[first..].iter().take_while(|&&(to, _)| to == square) {
                live.extend(std::mem::take(&mut dead[from as usize]).then_some(from));
            }
        }
        Some(dead)
    }

    /// The squares on which a turn might begin, in order.
    pub(crate) fn resting_squares(&self) -> Vec<u32> {
        let mut rests = vec![true; self.size() as usize];
        let mut targets: Vec<u32> = self.openings().map(|(_, to)| to).collect();
        for (square, effect) in self.effects() {
            rests[square as usize] = matches!(effect, Effect::Skip(_) | Effect::Trap);
            if let Effect::Jump(to) = effect {
                targets.push(to);
            }
        }
        for to in targets.into_iter().chain([0]) {
            rests[to as usize] = true;
        }
        (0..self.finish().max(1)).filter(|&square| rests[square as usize]).collect()
    }
}
