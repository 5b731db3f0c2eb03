//! Puts the steps of a bill together by the name of their offers, so that a player who stands at the
//! furnace does all the smelting that can be done by then.
//!
//! A step moves up to an earlier run of its name, but never past a step that yields or borrows one of
//! its ingredients. So when a good is taken, all that was made of it before that point in the old order
//! has been made, and no more has been taken than there. The new order can thus be paid from the same hand.

use std::collections::BTreeMap;

use super::step::{Step, combined};

pub(super) fn by_station(steps: &[Step]) -> Vec<Step> {
    let mut runs: Vec<Vec<Step>> = Vec::new();
    // By name, the places of its runs in rising order.
    let mut runs_of: BTreeMap<Option<&str>, Vec<usize>> = BTreeMap::new();
    // By good, the last run in which some of it comes into the hand.
    let mut yielded_in: BTreeMap<&str, usize> = BTreeMap::new();

    for step in steps {
        let lines = combined(std::slice::from_ref(step));
        let ingredients = lines.iter().filter(|(_, line)| line.give > 0);
        let earliest = ingredients.filter_map(|(good, _)| yielded_in.get(good).copied()).max();

        let own_runs = runs_of.entry(station(step)).or_default();
        let place = own_runs.partition_point(|&run| Some(run) < earliest);
        if place == own_runs.len() {
            own_runs.push(runs.len());
            runs.push(Vec::new());
        }
        let run = own_runs[place];
        runs[run].push(step.clone());

        for (&good, _) in lines.iter().filter(|(_, line)| line.get > 0) {
            let last = yielded_in.entry(good).or_default();
            *last = run.max(*last);
        }
    }
    runs.into_iter().flatten().collect()
}

fn station(step: &Step) -> Option<&str> {
    match step {
        Step::Trade { name, .. } => name.as_deref(),
        Step::Block { .. } => None,
    }
}
