//! The turn rule, laid out for the loops over a [plane](super::plane).

use std::collections::BTreeMap;
use std::ops::Range;

use super::flow::Flow;
use super::scope::Layout;
use super::tile::tiling;
use crate::Rival;
use crate::analysis::odds::double_double::Real;
use crate::analysis::odds::question::Stop;
use crate::analysis::odds::table::{Contact, Table};
use crate::position::{Pawn, Run};

/// What all turns need to know of a [`Table`].
pub(super) struct Kernel {
    /// The number of resting states, and that padded to whole tiles: the length of a row.
    pub(super) resting: usize,
    pub(super) width: usize,
    pub(super) tile: usize,
    /// For every state, also those in a run.
    pub(super) rows: Vec<Row>,
    /// Stretches of ones with a gap of zeros. Each row's mask is a part of one.
    pub(super) masks: Vec<f64>,
}

/// What is known of one state.
pub(super) struct Row {
    pub(super) square: u32,
    /// The chance to win from it.
    pub(super) wins: f64,
    /// The lanes on its square, if the mover cannot simply join a player there.
    pub(super) rivals: Range<usize>,
    /// Where a row begins in [`Kernel::masks`] that is 0 in those lanes and 1 in the others.
    pub(super) mask: usize,
    pub(super) trap: Option<Trap>,
}

/// Of a state in which the mover passes, unless another player stands on the square.
pub(super) struct Trap {
    /// The resting state of the same pawn.
    pub(super) resting: usize,
    pub(super) company: Range<usize>,
}

/// A turn from some of the resting states, with its extra turns.
pub(super) struct Moves {
    pub(super) from: Range<usize>,
    /// For each extra turn that is followed, the outcomes that lead to it.
    pub(super) followed: Vec<Flow>,
    /// The outcomes that lead to one more, if those are carried.
    pub(super) carried: Option<Flow>,
    /// The outcomes after which play passes on.
    pub(super) passing: Flow,
    /// By resting state, the outcomes that displace a player in it. It is empty if none does.
    pub(super) displacements: Vec<Vec<Displacement>>,
    pub(super) exchanges: Vec<Exchange>,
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

/// The outcome of a swap card.
pub(super) struct Exchange {
    /// What happens if the mover finds nobody to swap with, but for where the other is `sent`.
    pub(super) staying: Displacement,
    pub(super) rival: Rival,
    /// By the other player's resting state, the state in which the mover ends.
    pub(super) ends: Vec<usize>,
}

impl Kernel {
    pub(super) fn new(table: &Table) -> Self {
        let (tile, width) = tiling(table.resting);
        let mut is_contested = vec![false; table.resting];
        for outcome in table.outcomes() {
            if let (Some(to), Contact::Blocked(_) | Contact::Displaces(_)) =
                (outcome.to, outcome.contact)
            {
                is_contested[table.rivals(to.state)].fill(true);
            }
        }

        let mut gaps_by_length = BTreeMap::new();
        let mut masks = Vec::new();
        let mut rows = Vec::new();
        for (number, state) in table.states.iter().enumerate() {
            let rivals = Some(table.rivals(number));
            let rivals =
                rivals.filter(|it| is_contested[it.clone()].contains(&true)).unwrap_or(0..0);
            let gap = *gaps_by_length.entry(rivals.len()).or_insert_with(|| {
                let gap = masks.len() + width;
                masks.resize(gap + width, 1.0);
                masks[gap..][..rivals.len()].fill(0.0);
                gap
            });

            let winning = state.outcomes.iter().filter(|outcome| outcome.to.is_none());
            rows.push(Row {
                square: state.pawn.square,
                wins: winning.map(|outcome| outcome.chance.value()).sum(),
                mask: gap - rivals.start,
                rivals,
                trap: state.is_held_alone.then(|| Trap {
                    resting: table.number(state.pawn, Run::NEW),
                    company: table.on_square(state.pawn.square),
                }),
            });
        }
        Self { resting: table.resting, width, tile, rows, masks }
    }

    /// The entries of a plane that has a row for every state.
    pub(super) fn tall_plane(&self) -> usize {
        self.rows.len() * self.width
    }
}

impl Moves {
    /// Only a turn from all resting states can have extra turns.
    pub(super) fn new(
        table: &Table,
        kernel: &Kernel,
        layout: &Layout,
        from: Range<usize>,
    ) -> Result<Self, Stop> {
        let all = 0..table.states.len();
        let throwing: Vec<usize> =
            if from.len() == table.resting { all.clone() } else { from.clone() }.collect();
        let is_carried = layout.extra_turns.is_carried();

        let mut followed = Vec::new();
        let mut sources: Vec<usize> = if is_carried { all.clone() } else { from.clone() }.collect();
        for _ in 0..layout.extra_turns.followed() {
            let flow = Flow::repeating(table, kernel, &sources, 0..0)?;
            sources = flow.rows.iter().map(|inflow| inflow.to).collect();
            followed.push(flow);
        }

        let mut moves = Self {
            followed,
            carried: is_carried
                .then(|| Flow::repeating(table, kernel, &sources, all))
                .transpose()?,
            passing: Flow::passing(table, kernel, &throwing, from.clone())?,
            from,
            displacements: Vec::new(),
            exchanges: Vec::new(),
        };
        moves.add_those_that_move_others(table, &throwing);
        Ok(moves)
    }

    fn add_those_that_move_others(&mut self, table: &Table, throwing: &[usize]) {
        for &from in throwing {
            for outcome in &table.states[from].outcomes {
                let Some(to) = outcome.to else { continue };
                let chance = outcome.chance.value();
                let sending =
                    |sent| Displacement { from, to: to.state, sent, again: to.again, chance };
                match outcome.contact {
                    Contact::None | Contact::Blocked(_) => {}
                    Contact::Displaces(sent) => {
                        self.displacements.resize_with(table.resting, Vec::new);
                        for other in table.rivals(to.state) {
                            self.displacements[other].push(sending(sent));
                        }
                    }
                    Contact::Exchanges(rival) => {
                        let own = &table.states[to.state];
                        let others = table.states[..table.resting].iter();
                        let ends = others.map(|it| table.number(Pawn::on(it.pawn.square), own.run));
                        let staying = sending(table.number(own.pawn, Run::NEW));
                        self.exchanges.push(Exchange { staying, rival, ends: ends.collect() });
                    }
                }
            }
        }
    }
}
