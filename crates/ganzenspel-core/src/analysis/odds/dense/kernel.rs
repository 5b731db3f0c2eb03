//! The turn rule, laid out for the loops over a [plane](super::plane).

use std::ops::Range;

use crate::analysis::odds::double_double::Real;
use crate::analysis::odds::question::Stop;
use crate::analysis::odds::table::{Contact, Table};
use crate::analysis::odds::vector::Vector;
use crate::position::Run;

/// A [`Table`], laid out for the loops over a plane.
pub(super) struct Kernel {
    /// The number of resting states, and that padded to whole tiles: the length of a row.
    pub(super) states: usize,
    pub(super) width: usize,
    pub(super) tile: usize,
    /// The outcomes after which play passes on, and those after which the mover goes on.
    pub(super) passing: Flow,
    pub(super) repeating: Flow,
    /// Each state that can win, with that chance.
    pub(super) wins: Vec<(usize, f64)>,
    pub(super) traps: Vec<Trap>,
    /// By resting state, the outcomes that displace a player in it.
    pub(super) displacements: Vec<Vec<Displacement>>,
    /// By state, the lanes on its square if the mover cannot simply join a player there.
    pub(super) rivals: Vec<Range<usize>>,
}

/// What flows into each row.
pub(super) struct Flow {
    pub(super) rows: Vec<Inflow>,
    /// Rows of chances: in each lane, that a player in that state blocks a step.
    pub(super) blocked: Vector,
}

#[derive(Clone, Default)]
pub(super) struct Inflow {
    /// The first tile of each row that arrives here unless somebody is in the way, with its chance.
    pub(super) arrivals: Vec<(usize, f64)>,
    /// The rows that come here even if somebody is, with their chances.
    pub(super) unhindered: Vec<(usize, f64)>,
    /// The rows that end here if they are blocked, each with its row of `blocked`.
    pub(super) rebounds: Vec<(usize, usize)>,
}

/// A state in which the mover passes, unless another player stands on the square.
pub(super) struct Trap {
    pub(super) row: usize,
    /// The resting state of the same pawn.
    pub(super) resting: usize,
    pub(super) company: Range<usize>,
}

pub(super) struct Displacement {
    pub(super) from: usize,
    pub(super) to: usize,
    /// The state in which the other player ends.
    pub(super) sent: usize,
    /// Whether the mover goes on.
    pub(super) again: bool,
    pub(super) chance: f64,
}

impl Kernel {
    /// The widest tile that pads a row least, and the length of that row.
    pub(super) fn tiling(states: usize) -> (usize, usize) {
        let tilings = [48, 32, 16].map(|tile| (tile, states.next_multiple_of(tile)));
        tilings.into_iter().min_by_key(|&(_, width)| width).unwrap_or(tilings[0])
    }

    pub(super) fn new(table: &Table) -> Result<Self, Stop> {
        let (tile, width) = Self::tiling(table.resting);
        let square_of = |state: usize| table.on_square(table.states[state].pawn.square);

        let mut is_contested = vec![false; table.resting];
        let mut displacements: Vec<Vec<_>> = (0..table.resting).map(|_| Vec::new()).collect();
        let mut wins = Vec::new();
        let mut traps = Vec::new();
        for (from, state) in table.states.iter().enumerate() {
            if state.is_held_alone {
                traps.push(Trap {
                    row: from,
                    resting: table.number(state.pawn, Run::NEW),
                    company: square_of(from),
                });
            }
            for outcome in &state.outcomes {
                let chance = outcome.chance.value();
                let Some(to) = outcome.to else {
                    wins.push((from, chance));
                    continue;
                };
                for other in square_of(to.state) {
                    is_contested[other] |= !matches!(outcome.contact, Contact::None);
                    if let Contact::Displaces(sent) = outcome.contact {
                        displacements[other].push(Displacement {
                            from,
                            to: to.state,
                            sent,
                            again: to.again,
                            chance,
                        });
                    }
                }
            }
        }

        let rivals = (0..table.states.len()).map(square_of);
        let rivals: Vec<_> =
            rivals.map(|lanes| if is_contested[lanes.start] { lanes } else { 0..0 }).collect();
        Ok(Self {
            states: table.resting,
            width,
            tile,
            passing: Flow::new(table, &rivals, false)?,
            repeating: Flow::new(table, &rivals, true)?,
            wins,
            traps,
            displacements,
            rivals,
        })
    }

    /// The entries of a plane that has a row for every state, also those in a run.
    pub(super) fn tall_plane(&self) -> usize {
        self.rivals.len() * self.width
    }
}

impl Flow {
    /// Of the outcomes after which the mover goes on, if `again`, and else of the others.
    fn new(table: &Table, rivals: &[Range<usize>], again: bool) -> Result<Self, Stop> {
        let (tile, width) = Kernel::tiling(table.resting);
        let mut rows =
            vec![Inflow::default(); if again { table.states.len() } else { table.resting }];
        let mut blocked = Vec::new();
        for (from, state) in table.states.iter().enumerate() {
            for outcome in &state.outcomes {
                let Some(to) = outcome.to else { continue };
                let chance = outcome.chance.value();
                if to.again == again {
                    let inflow = &mut rows[to.state];
                    match outcome.contact {
                        Contact::None if !rivals[to.state].is_empty() => {
                            inflow.unhindered.push((from, chance))
                        }
                        _ => inflow.arrivals.push((from * width / tile, chance)),
                    }
                }

                let Contact::Blocked(back) = outcome.contact else { continue };
                if back.again == again {
                    let rebounds = &mut rows[back.state].rebounds;
                    if rebounds.last().is_none_or(|&(last, _)| last != from) {
                        rebounds.push((from, blocked.len() / width));
                        blocked.resize(blocked.len() + width, 0.0);
                    }
                    let row = rebounds[rebounds.len() - 1].1;
                    for lane in rivals[to.state].clone() {
                        blocked[row * width + lane] += chance;
                    }
                }
            }
        }
        Ok(Self { rows, blocked: Vector::copy_of(&blocked, 1)? })
    }
}
