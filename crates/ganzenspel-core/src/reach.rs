//! Which squares lead to the finish, and when it is certain that nobody will win.

use crate::Board;
use crate::board::Proven;
use crate::position::{Pawn, Position};
use crate::turn::{Meeting, Step};

/// The most events spent on one proof about the squares. Past it, nothing is taken to be proven.
const PATIENCE: usize = 20_000_000;

impl Board {
    /// The squares, in order, on which a turn can begin but from which no throws lead to the
    /// finish, even through traps. If the start is one, nobody can win.
    ///
    /// Each is proven. On a board where that takes over 20 million steps, none is listed.
    pub fn dead_ends(&self) -> impl Iterator<Item = u32> {
        (0..self.size()).filter(|&square| self.is_dead(square))
    }

    /// Whether it is proven that no throws lead from here to the finish, even through traps.
    pub(crate) fn is_dead(&self, square: u32) -> bool {
        self.proven().is_dead.get(square as usize) == Some(&true)
    }

    /// Whether the mover will never pass the turn on, or each player is alone on a trap or on a dead
    /// square for good.
    ///
    /// Whatever a player on a dead square reaches is dead too, so they free nobody who could win.
    /// A swap leaves the same squares taken. The one way out is to be sent home by another such
    /// player.
    pub(crate) fn is_hopeless(&self, position: &Position) -> bool {
        // A streak that is cancelled takes the mover back from a dead square.
        if position.run.began.is_some_and(|square| !self.is_dead(square)) {
            return false;
        }

        let proven = self.proven();
        let is_endless = proven.is_endless.get(position.mover().square as usize) == Some(&true);
        if is_endless && position.run.chance.is_none() && self.must_throw(position, position.seat())
        {
            return true;
        }

        let mut on_dead_squares = 0;
        for (seat, pawn) in position.pawns.iter().enumerate() {
            if self.is_dead(pawn.square) {
                on_dead_squares += 1;
            } else if !self.is_held(position, seat) {
                return false;
            }
        }
        !proven.sends_home || on_dead_squares < 2 || self.is_dead(self.start())
    }

    fn proven(&self) -> &Proven {
        self.0.proven.get_or_init(|| {
            let squares: Vec<u32> = self.resting_squares().iter().map(|pawn| pawn.square).collect();
            let is_dead = self.cannot_reach(&squares, |step| step.to.is_none());

            // Only a player who cannot win can be stuck with the turn.
            let dead: Vec<u32> = squares
                .iter()
                .copied()
                .filter(|&square| is_dead.get(square as usize) == Some(&true))
                .collect();
            let is_endless = self.cannot_reach(&dead, |step| self.may_pass_on(step));

            let sends_home =
                squares.iter().any(|&square| self.meeting(square) == Meeting::SendHome);
            Proven { is_dead, is_endless, sends_home }
        })
    }

    /// Whether play can pass on with this step, or with the turn that follows it.
    fn may_pass_on(&self, step: &Step) -> bool {
        let surest = if step.meeting == Some(Meeting::Block) { step.kept } else { step.next };
        let is_plain = step.swaps.is_none() && step.next.is_none_or(|run| run.chance.is_none());
        surest.is_none()
            || !is_plain
            || step.to.is_none_or(|pawn| pawn.skips > 0 || self.holds(pawn.square))
    }

    /// By square, whether it is one of `squares` from which no steps lead to a goal. Those squares
    /// are in order, and lead only to each other. The result is empty if that takes too long.
    ///
    /// From a chance square it follows both the dice and the cards, which can only make it list less.
    ///
    /// It sweeps down from the finish. That settles most squares at their first roll, and leaves a
    /// backward search over the steps of the others.
    fn cannot_reach(&self, squares: &[u32], is_goal: impl Fn(&Step) -> bool) -> Vec<bool> {
        if squares.is_empty() {
            return Vec::new();
        }
        let rolls = self.rolls();
        let runs = self.kinds_of_run();
        let mut is_cut_off = vec![false; self.size() as usize];
        let mut edges = Vec::new();
        let mut reaching = Vec::new();
        let mut events = 0;

        for &from in squares.iter().rev() {
            let mut throws = runs.iter().flat_map(|&run| {
                rolls.of(from, run).rolls.iter().rev().map(move |&(roll, _)| (run, roll))
            });
            let reaches = throws.any(|(run, roll)| {
                let step = self.step(Pawn::on(from), run, roll, |_| events += 1);
                let to = step.to.map_or(from, |pawn| pawn.square);
                let reaches = is_goal(&step) || (to > from && !is_cut_off[to as usize]);
                if !reaches {
                    edges.push((to, from));
                }
                reaches || events > PATIENCE
            });

            if events > PATIENCE {
                return Vec::new();
            }
            if reaches {
                reaching.push(from);
            } else {
                is_cut_off[from as usize] = true;
            }
        }

        edges.sort_unstable();
        while let Some(square) = reaching.pop() {
            let first = edges.partition_point(|&(to, _)| to < square);
            for &(_, from) in edges[first..].iter().take_while(|&&(to, _)| to == square) {
                if std::mem::take(&mut is_cut_off[from as usize]) {
                    reaching.push(from);
                }
            }
        }
        is_cut_off
    }
}
