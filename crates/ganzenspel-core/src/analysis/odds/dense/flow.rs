//! Outcomes by the state that they lead to, so that each row of a plane is written once.

use std::collections::BTreeMap;
use std::ops::Range;

use super::kernel::{Kernel, Row};
use crate::analysis::odds::double_double::Real;
use crate::analysis::odds::question::Stop;
use crate::analysis::odds::table::{Contact, Table};
use crate::analysis::odds::vector::Vector;

pub(super) struct Flow {
    /// In the order of their states.
    pub(super) rows: Vec<Inflow>,
    /// Rows of chances: in each lane, that a player in that state blocks a step.
    pub(super) blocked: Vector,
}

/// What flows into one row. Each row that it comes from is given by its first tile.
#[derive(Default)]
pub(super) struct Inflow {
    pub(super) to: usize,
    /// Whether it adds to what is in the row, and does not replace that.
    pub(super) adds: bool,
    /// The first lane in which a player keeps arrivals out, if there is one.
    pub(super) rival: Option<usize>,
    /// Where the row's mask begins in [`Kernel::masks`].
    pub(super) mask: usize,
    /// The rows that arrive here unless somebody is in the way, with their chances.
    pub(super) arrivals: Vec<(usize, f64)>,
    /// The rows that come here even if somebody is, with their chances.
    pub(super) unhindered: Vec<(usize, f64)>,
    /// The rows that end here if they are blocked, each with its row of `blocked`.
    pub(super) rebounds: Vec<(usize, usize)>,
}

impl Flow {
    /// The outcomes of these states after which play passes on. The `lifted` rows are replaced, but
    /// for what a trap holds.
    pub(super) fn passing(
        table: &Table,
        kernel: &Kernel,
        sources: &[usize],
        lifted: Range<usize>,
    ) -> Result<Self, Stop> {
        let mut flow = Self::new(table, kernel, sources, lifted.clone(), false)?;
        for inflow in &mut flow.rows {
            inflow.adds = !lifted.contains(&inflow.to) || kernel.rows[inflow.to].trap.is_some();
        }
        Ok(flow)
    }

    /// The outcomes of these states after which the mover goes on. The `written` rows are replaced
    /// even if nothing flows into them.
    pub(super) fn repeating(
        table: &Table,
        kernel: &Kernel,
        sources: &[usize],
        written: Range<usize>,
    ) -> Result<Self, Stop> {
        Self::new(table, kernel, sources, written, true)
    }

    fn new(
        table: &Table,
        kernel: &Kernel,
        sources: &[usize],
        written: Range<usize>,
        again: bool,
    ) -> Result<Self, Stop> {
        let (width, tiles) = (kernel.width, kernel.width / kernel.tile);
        let mut rows: BTreeMap<usize, Inflow> = written.map(|to| (to, Inflow::default())).collect();
        let mut blocked = Vec::new();
        for &source in sources {
            let from = source * tiles;
            for outcome in &table.states[source].outcomes {
                let Some(to) = outcome.to else { continue };
                let chance = outcome.chance.value();
                let rivals = kernel.rows[to.state].rivals.clone();
                if to.again == again && !matches!(outcome.contact, Contact::Exchanges(_)) {
                    let inflow = rows.entry(to.state).or_default();
                    if matches!(outcome.contact, Contact::None) && !rivals.is_empty() {
                        inflow.unhindered.push((from, chance));
                    } else {
                        inflow.arrivals.push((from, chance));
                    }
                }

                let Contact::Blocked(back) = outcome.contact else { continue };
                if back.again == again {
                    let rebounds = &mut rows.entry(back.state).or_default().rebounds;
                    if rebounds.last().is_none_or(|&(last, _)| last != from) {
                        rebounds.push((from, blocked.len() / kernel.tile));
                        blocked.resize(blocked.len() + width, 0.0);
                    }
                    let first = rebounds[rebounds.len() - 1].1 * kernel.tile;
                    rivals.for_each(|lane| blocked[first + lane] += chance);
                }
            }
        }

        let with_target = |(to, inflow): (usize, Inflow)| {
            let Row { rivals, mask, .. } = &kernel.rows[to];
            Inflow { to, rival: rivals.clone().next(), mask: *mask, ..inflow }
        };
        Ok(Self {
            rows: rows.into_iter().map(with_target).collect(),
            blocked: Vector::copy_of(&blocked, 1)?,
        })
    }
}
