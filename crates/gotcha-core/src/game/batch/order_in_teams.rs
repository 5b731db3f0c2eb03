//! Finding an order for reported kills, where a team can outlive a kill.
//!
//! The sweep of `order.rs` cuts the ring open at someone who survives. A team that survives can still lose
//! members, so there is no such place here. Instead each kill is made as soon as it is possible, but waits
//! until its victim has made their own. If all that are possible wait, the first in the list goes ahead.
//! That finds an order if the reports are all true. A false report can cost a true one its turn, which is
//! then rejected for the organiser to see.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use foldhash::{HashMap, HashSet};

use super::review::SoundClaim;
use crate::PlayerId;
use crate::game::team_ring::TeamRing;

/// The places of the claims that count, in the order in which to record them.
pub(super) fn order(mut ring: TeamRing, claims: &[SoundClaim]) -> Vec<usize> {
    let mut about: HashMap<PlayerId, Vec<usize>> = HashMap::default();
    let mut victims_of: HashMap<PlayerId, HashSet<PlayerId>> = HashMap::default();
    for (place, claim) in
        claims.iter().enumerate().filter(|(_, it)| ring.is_alive(it.report.victim))
    {
        about.entry(claim.report.victim).or_default().push(place);
        if let Some(killer) = claim.killer {
            victims_of.entry(killer).or_default().insert(claim.report.victim);
        }
    }

    // A claim that names its killer goes before one that does not, since it says more.
    let turn = |place: usize| Reverse((claims[place].killer.is_none(), place));
    let mut candidates: BinaryHeap<_> = (0..claims.len()).map(turn).collect();
    let mut waiting = BinaryHeap::new();
    let mut order = Vec::new();
    loop {
        let is_stalled = candidates.is_empty();
        let Some(Reverse((_, place))) = candidates.pop().or_else(|| waiting.pop()) else {
            return order;
        };
        let (claim, victim) = (claims[place], claims[place].report.victim);
        // A claim that is dropped here comes back when a kill nearby is made.
        if !claim.fits(&ring) || claim.kill_in(&ring).is_none() {
            continue;
        }
        if !is_stalled && victims_of.get(&victim).is_some_and(|victims| !victims.is_empty()) {
            waiting.push(turn(place));
            continue;
        }

        order.push(place);
        let mut affected: Vec<PlayerId> = ring.living(ring.link(victim).target).collect();
        ring.take_out(victim);
        for killer in about[&victim].iter().filter_map(|&place| claims[place].killer) {
            if victims_of
                .get_mut(&killer)
                .is_some_and(|victims| victims.remove(&victim) && victims.is_empty())
            {
                affected.push(killer);
            }
        }
        let again = affected.iter().filter_map(|player| about.get(player)).flatten();
        candidates.extend(again.copied().map(turn));
    }
}
