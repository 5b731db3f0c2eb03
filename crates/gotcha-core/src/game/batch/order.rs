//! Finding an order in which reported kills can all have happened.
//!
//! A kill can have happened if everyone between the killer and the victim can have died, and
//! nothing else in the ring matters to it. So the ring is cut open at a survivor, and swept from
//! the last player to the first, with a stack of those who are still standing ahead. Each player
//! takes victims off the stack for as long as a report lets them, and then goes on it. A kill
//! never stands in the way of another, since its victim has had their own turn already.
//!
//! The reports that pass are then recorded in the order of the list, except that a kill waits
//! until its killer has reached the victim, and the victim has made their own kills. Both steps
//! take time in line with the players and reports, apart from a heap.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use foldhash::HashMap;

use crate::PlayerId;
use crate::ring::Links;

/// A report about living players.
#[derive(Clone, Copy)]
pub(super) struct Report {
    /// Who must have hunted the victim, if the report says so.
    pub(super) hunter: Option<PlayerId>,
    pub(super) victim: PlayerId,
}

/// Which reports may decide how a victim died. Each is tried only where the one before it failed.
#[derive(Clone, Copy)]
enum Trust {
    /// The first that names a hunter, or if none does, the first.
    FirstChoice,
    AnyNamed,
    Any,
}

/// The places in `reports` of those that count, in the order in which to record them.
pub(super) fn order(ring: &Links, reports: &[Report]) -> Vec<usize> {
    let mut ring = ring.clone();
    let mut order = Vec::new();
    // Reports that kill everyone are cut at one of them, which may still count once the others have.
    loop {
        let deaths = deaths(&ring, &Index::new(&ring, reports));
        if deaths.is_empty() {
            return order;
        }
        order.extend(schedule(&mut ring, reports, &deaths));
    }
}

fn deaths(ring: &Links, index: &Index<'_>) -> Deaths {
    let line = line_from_a_survivor(ring, index);
    let mut deaths = Deaths::default();
    for trust in [Trust::FirstChoice, Trust::AnyNamed, Trust::Any] {
        sweep(&line, |hunter, victim| {
            let report = match deaths.get(&victim) {
                Some(&settled) => Some(settled).filter(|&report| index.allows(report, hunter)),
                None => index.find(hunter, victim, trust),
            };
            deaths.extend(report.map(|report| (victim, report)));
            report.is_some()
        });
    }
    deaths
}

/// By victim: the report of their death.
type Deaths = HashMap<PlayerId, usize>;

/// The reports about those who are still in the ring.
struct Index<'a> {
    reports: &'a [Report],
    /// The first report of each hunter, or none, and victim.
    first: HashMap<(Option<PlayerId>, PlayerId), usize>,
    /// By victim; see [`Trust::FirstChoice`].
    first_choice: Deaths,
}

impl<'a> Index<'a> {
    fn new(ring: &Links, reports: &'a [Report]) -> Self {
        let mut index =
            Self { reports, first: HashMap::default(), first_choice: Deaths::default() };
        let is_living = |id| ring.get(id).is_some();
        for (place, report) in reports.iter().enumerate() {
            if !is_living(report.victim) || !report.hunter.is_none_or(is_living) {
                continue;
            }
            index.first.entry((report.hunter, report.victim)).or_insert(place);

            let choice = index.first_choice.entry(report.victim).or_insert(place);
            if reports[*choice].hunter.is_none() && report.hunter.is_some() {
                *choice = place;
            }
        }
        index
    }

    /// A report that lets this hunter kill this victim.
    fn find(&self, hunter: PlayerId, victim: PlayerId, trust: Trust) -> Option<usize> {
        let first = |hunter| self.first.get(&(hunter, victim)).copied();
        match trust {
            Trust::FirstChoice => {
                self.first_choice.get(&victim).copied().filter(|&it| self.allows(it, hunter))
            }
            Trust::AnyNamed => first(Some(hunter)),
            Trust::Any => first(Some(hunter)).or_else(|| first(None)),
        }
    }

    fn allows(&self, report: usize, hunter: PlayerId) -> bool {
        self.reports[report].hunter.is_none_or(|named| named == hunter)
    }
}

/// Lets each player of a line, from the last to the first, kill those ahead for as long as `kills`
/// agrees. Gives the places of those who are left.
fn sweep(line: &[PlayerId], mut kills: impl FnMut(PlayerId, PlayerId) -> bool) -> Vec<usize> {
    let mut standing: Vec<usize> = Vec::new();
    for (place, &hunter) in line.iter().enumerate().rev() {
        while standing.last().is_some_and(|&next| kills(hunter, line[next])) {
            standing.pop();
        }
        standing.push(place);
    }
    standing
}

/// The ring, starting at a player whom no order of the reports can kill. If there is none, the
/// reports contradict each other, and the victim who was reported last survives.
fn line_from_a_survivor(ring: &Links, index: &Index<'_>) -> Vec<PlayerId> {
    let mut line: Vec<PlayerId> = ring.iter().collect();

    // In the second lap, each player has all the others behind them.
    let two_laps = line.repeat(2);
    let left = sweep(&two_laps, |hunter, victim| index.find(hunter, victim, Trust::Any).is_some());
    let survivor = left.into_iter().find_map(|place| place.checked_sub(line.len()));
    let reported_last = || (0..line.len()).max_by_key(|&at| index.first_choice.get(&line[at]));

    let start = survivor.or_else(reported_last).unwrap_or(0);
    line.rotate_left(start);
    line
}

/// Plays the deaths out on the ring, always taking the first report that is ready.
fn schedule(ring: &mut Links, reports: &[Report], deaths: &Deaths) -> Vec<usize> {
    let mut kills_to_make = HashMap::<PlayerId, usize>::default();
    for hunter in deaths.values().filter_map(|&report| reports[report].hunter) {
        *kills_to_make.entry(hunter).or_default() += 1;
    }

    // A report that is not ready is dropped, and comes back when a kill beside it is made.
    let mut candidates: BinaryHeap<_> = deaths.values().copied().map(Reverse).collect();
    let mut order = Vec::new();
    while let Some(Reverse(report)) = candidates.pop() {
        let Report { hunter, victim } = reports[report];
        let Some(link) = ring.get(victim) else { continue };
        let is_reached = hunter.is_none_or(|hunter| hunter == link.hunter);
        let has_finished = kills_to_make.get(&victim).is_none_or(|&kills| kills == 0);
        if !is_reached || !has_finished {
            continue;
        }

        order.push(report);
        ring.remove(victim);
        if let Some(kills) = hunter.and_then(|hunter| kills_to_make.get_mut(&hunter)) {
            *kills -= 1;
        }
        for neighbour in [link.hunter, link.target] {
            candidates.extend(deaths.get(&neighbour).copied().map(Reverse));
        }
    }
    order
}
