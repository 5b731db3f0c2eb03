//! Tries every order of a small cyclic group, one trade at a time.

use foldhash::HashSet;

use super::cyclic_group::CyclicGroup;
use crate::meter::{Meter, Stopped};
use crate::plan::model::moves::{Move, joined};

/// The most numbers that the search remembers.
const MAX_STORED: usize = 800_000;

/// `Ok(None)` is a proof that there is no order.
pub(super) fn search(
    mut group: CyclicGroup,
    meter: &mut Meter<'_>,
) -> Result<Option<Vec<Move>>, Stopped> {
    let size = group.trades.len();
    let mut seen = HashSet::default();
    let mut path = Vec::new();

    // The trades are tried from the last one made, so that equal trades end up side by side.
    // `offset` counts from there, and `offsets` has that count for each trade on the path.
    let mut offsets = Vec::new();
    let mut offset = 0;
    while !group.is_done() {
        meter.spend(2 * size)?;
        if seen.len() * size > MAX_STORED {
            return Err(Stopped);
        }

        if offset == size {
            let (Some(trade), Some(tried)) = (path.pop(), offsets.pop()) else { return Ok(None) };
            group.make(trade, -1);
            offset = tried + 1;
            continue;
        }

        let trade = (path.last().unwrap_or(&0) + offset) % size;
        if group.possible(trade) > 0 {
            group.make(trade, 1);
            if seen.insert(group.left.clone()) && group.stuck(meter)?.is_empty() {
                path.push(trade);
                offsets.push(std::mem::take(&mut offset));
                continue;
            }
            group.make(trade, -1);
        }
        offset += 1;
    }
    Ok(Some(joined(&path)))
}
