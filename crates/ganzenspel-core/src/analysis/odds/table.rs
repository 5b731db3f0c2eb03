//! The turn rule as a table: the states that one player can reach, and where each outcome leads.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::double_double::{DoubleDouble, Real};
use super::question::Stop;
use crate::analysis::{Meter, ThrowCounts};
use crate::position::{Pawn, Position, Run};
use crate::rolls::Rolls;
use crate::turn::{Meeting, Step};
use crate::{Board, Rival};

pub(super) struct Table {
    /// By run, and then by pawn.
    pub(super) states: Vec<State>,
    /// The number of states with a new run. Only in those can a player wait for a turn.
    pub(super) resting: usize,
}

pub(super) struct State {
    pub(super) pawn: Pawn,
    pub(super) run: Run,
    /// Whether a player who is alone on its square passes, in place of these outcomes.
    pub(super) is_held_alone: bool,
    /// Whether whoever arrives on its square ends the wait of the others there.
    is_on_relief: bool,
    pub(super) outcomes: Vec<Outcome>,
}

pub(super) struct Outcome {
    pub(super) chance: DoubleDouble,
    /// `None` is the win.
    pub(super) to: Option<Target>,
    /// What the other players make of it, which is mostly only by standing on that square.
    pub(super) contact: Contact,
}

#[derive(Clone, Copy)]
pub(super) struct Target {
    pub(super) state: usize,
    /// Whether the mover has the next turn too.
    pub(super) again: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Contact {
    None,
    /// The mover ends here instead.
    Blocked(Target),
    /// The other player goes to this state.
    Displaces(usize),
    /// Wherever they stand, the mover changes places with this player. Without one, the mover stays.
    Exchanges(Rival),
}

/// A state's run and pawn.
type Key = (Run, Pawn);

impl Table {
    /// A bound on the number of resting states that needs no search.
    pub(super) fn most_states(board: &Board) -> f64 {
        board.resting_squares().iter().map(|pawn| 1.0 + f64::from(pawn.skips)).sum()
    }

    /// A bound on the bytes that the table and a solver's copy of it take.
    pub(super) fn most_bytes(board: &Board) -> f64 {
        let size = board.size() as usize;
        let outcomes = board.dice().sums().count().min(size) * board.resting_squares().len();
        // A chance turn is followed by another or not, which makes two states of each square.
        let of_chance = |(square, _)| Some(2 * board.chance_pile(square)?.cards.len());
        let outcomes = outcomes + board.effects().filter_map(of_chance).sum::<usize>();

        let resting = Self::most_states(board) * 200.0 + outcomes as f64 * 96.0;
        resting * board.most_runs()
    }

    /// The states that the players can reach from a position.
    pub(super) fn new(
        board: &Board,
        start: &Position,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stop> {
        let rolls = board.rolls();
        let mut steps_by_key: BTreeMap<Key, Vec<(Step, DoubleDouble)>> = BTreeMap::new();
        let mut pending: Vec<Key> = start.pawns.iter().map(|&pawn| (Run::NEW, pawn)).collect();
        pending.push((start.run, start.mover()));

        // After a swap card, the mover can be on any square with the run that follows the card.
        let mut squares = BTreeSet::new();
        let mut runs_after_a_swap = BTreeSet::new();

        while let Some(key @ (run, pawn)) = pending.pop() {
            if steps_by_key.contains_key(&key) {
                continue;
            }
            let waiting = &rolls.lists[Rolls::WAITING];
            let list = if pawn.skips > 0 { waiting } else { rolls.of(pawn.square, run) };
            let mut steps = BTreeMap::<Step, u128>::new();
            for &(roll, ways) in &list.rolls {
                let mut events = 0;
                *steps.entry(board.step(pawn, run, roll, |_| events += 1)).or_default() += ways;
                meter.spend(100 + 20 * events)?;
            }

            pending.push((Run::NEW, pawn));
            if squares.insert(pawn.square) {
                pending.extend(runs_after_a_swap.iter().map(|&run| (run, Pawn::on(pawn.square))));
            }
            for step in steps.keys() {
                let next = step.next.unwrap_or(Run::NEW);
                if step.swaps.is_some() && runs_after_a_swap.insert(next) {
                    pending.extend(squares.iter().map(|&square| (next, Pawn::on(square))));
                }
                pending.extend(step.to.map(|to| (next, to)));
                pending.extend(contact_key(board, pawn, step));
            }
            let with_chance = |(step, ways)| (step, DoubleDouble::ratio(ways, list.throws));
            steps_by_key.insert(key, steps.into_iter().map(with_chance).collect());
        }

        let keys: Vec<Key> = steps_by_key.keys().copied().collect();
        let number = |key: Key| keys.partition_point(|&other| other < key);
        let state = |((run, pawn), steps): (Key, Vec<(Step, DoubleDouble)>)| {
            let outcome = |(step, chance): (Step, DoubleDouble)| Outcome {
                chance,
                to: step.to.map(|to| Target {
                    state: number((step.next.unwrap_or(Run::NEW), to)),
                    again: step.next.is_some(),
                }),
                contact: match contact_key(board, pawn, &step).map(number) {
                    None => step.swaps.map_or(Contact::None, Contact::Exchanges),
                    Some(state) if step.meeting == Some(Meeting::Block) => {
                        Contact::Blocked(Target { state, again: step.kept.is_some() })
                    }
                    Some(state) => Contact::Displaces(state),
                },
            };
            let is_held_alone = pawn.skips == 0 && board.holds(pawn.square);
            let is_on_relief = board.meeting(pawn.square) == Meeting::Relieve;
            let outcomes = steps.into_iter().map(outcome).collect();
            State { pawn, run, is_held_alone, is_on_relief, outcomes }
        };
        Ok(Self {
            resting: keys.partition_point(|&(run, _)| run == Run::NEW),
            states: steps_by_key.into_iter().map(state).collect(),
        })
    }

    /// The number of a state that is in the table.
    pub(super) fn number(&self, pawn: Pawn, run: Run) -> usize {
        self.states.partition_point(|state| (state.run, state.pawn) < (run, pawn))
    }

    /// The resting states in which another player is met by whoever arrives in this state. On a
    /// relief square those are only the ones that wait.
    pub(super) fn rivals(&self, state: usize) -> Range<usize> {
        let state = &self.states[state];
        let all = self.on_square(state.pawn.square);
        let is_met = |&other: &usize| !state.is_on_relief || self.states[other].pawn.skips > 0;
        all.clone().find(is_met).unwrap_or(all.end)..all.end
    }

    /// The resting states on a square.
    pub(super) fn on_square(&self, square: u32) -> Range<usize> {
        self.number(Pawn::on(square), Run::NEW)..self.number(Pawn::on(square + 1), Run::NEW)
    }

    pub(super) fn outcomes(&self) -> impl Iterator<Item = &Outcome> {
        self.states.iter().flat_map(|state| &state.outcomes)
    }

    /// Whether a player can ever have two turns in a row.
    pub(super) fn has_extra_turns(&self) -> bool {
        self.outcomes().any(|outcome| outcome.to.is_some_and(|to| to.again))
    }

    /// The most outcomes that lead to one state, or to the win. Rounding errors grow with it.
    pub(super) fn fan_in(&self) -> f64 {
        let mut counts = vec![0u32; self.states.len() + 1];
        for outcome in self.outcomes() {
            counts[outcome.to.map_or(0, |to| to.state + 1)] += 1;
        }
        counts.into_iter().max().unwrap_or(0).into()
    }

    /// The most ways in which moving one other player leads to the same states of both.
    pub(super) fn fan_in_by_others(&self) -> f64 {
        let most_on_a_square = self.states.iter().map(|it| 1 + it.pawn.skips).max().unwrap_or(1);
        let mut by_target = BTreeMap::<_, u32>::new();
        for outcome in self.outcomes() {
            // A swap card ends on any square, so those count together.
            let target = match outcome.contact {
                Contact::None | Contact::Blocked(_) => continue,
                Contact::Displaces(_) => outcome.to.map(|to| to.state),
                Contact::Exchanges(_) => None,
            };
            *by_target.entry(target).or_default() += 1;
        }
        let exchanges = by_target.remove(&None).unwrap_or(0);
        f64::from(most_on_a_square)
            * f64::from(exchanges + by_target.into_values().max().unwrap_or(0))
    }

    /// By state, whether a player who meets nobody can come to have such an outcome.
    pub(super) fn can_reach(&self, is_goal: impl Fn(&Outcome) -> bool) -> Vec<bool> {
        let mut edges = Vec::new();
        let mut pending = Vec::new();
        for (from, state) in self.states.iter().enumerate() {
            if state.outcomes.iter().any(&is_goal) {
                pending.push(from);
            } else {
                edges.extend(
                    state.outcomes.iter().filter_map(|outcome| Some((outcome.to?.state, from))),
                );
            }
        }
        edges.sort_unstable();

        let mut reaches = vec![false; self.states.len()];
        while let Some(state) = pending.pop() {
            if !std::mem::replace(&mut reaches[state], true) {
                let first = edges.partition_point(|&(to, _)| to < state);
                pending.extend(
                    edges[first..]
                        .iter()
                        .take_while(|&&(to, _)| to == state)
                        .map(|&(_, from)| from),
                );
            }
        }
        reaches
    }

    /// The fewest turns in a row, up to `most`, after which a player still has the turn with a chance
    /// of at most `aim`, wherever all stand. Also gives that chance. Only the `counted` states count.
    pub(super) fn turns_in_a_row(
        &self,
        counted: impl Fn(usize) -> bool,
        aim: f64,
        most: usize,
        meter: &mut Meter<'_>,
    ) -> Result<(usize, f64), Stop> {
        let mut goes_on: Vec<f64> =
            (0..self.states.len()).map(|state| f64::from(counted(state))).collect();
        for turns in 1..=most {
            let after = |target: Target| if target.again { goes_on[target.state] } else { 0.0 };
            let worst = |outcome: &Outcome| {
                let blocked = if let Contact::Blocked(target) = outcome.contact {
                    after(target)
                } else {
                    0.0
                };
                outcome.chance.value() * outcome.to.map_or(0.0, after).max(blocked)
            };
            goes_on =
                self.states.iter().map(|state| state.outcomes.iter().map(worst).sum()).collect();
            meter.spend(20 * self.states.len())?;

            let chance = goes_on.iter().copied().fold(0.0, f64::max);
            if chance <= aim {
                return Ok((turns, chance));
            }
        }
        Err(Stop::Unsuited)
    }

    /// The throws from each square, given the turns by state that were not passed.
    pub(super) fn throws(&self, board: &Board, turns: &[f64]) -> ThrowCounts<f64> {
        let mut throws = ThrowCounts::new(board);
        for (state, &turns) in
            self.states.iter().zip(turns).filter(|(state, _)| state.pawn.skips == 0)
        {
            throws.add(state.pawn.square, state.run, turns);
        }
        throws
    }
}

/// The state that a step's meeting leads to: the mover's if it is blocked, and else the other's.
fn contact_key(board: &Board, pawn: Pawn, step: &Step) -> Option<Key> {
    match step.meeting? {
        Meeting::Share => None,
        Meeting::Relieve => Some((Run::NEW, Pawn::on(step.to?.square))),
        Meeting::Block => Some((step.kept.unwrap_or(Run::NEW), pawn)),
        Meeting::Swap => Some((Run::NEW, Pawn::on(pawn.square))),
        Meeting::SendHome => Some((Run::NEW, Pawn::on(board.start()))),
    }
}
