//! Drawing a ring that keeps teams and pairs apart.
//!
//! A "player" here is whatever stands in the ring. Where teams hunt together that is a team, which avoids
//! whomever one of its members must avoid.
//!
//! Plain shuffles go first: the first that keeps the rules is exactly uniform among the rings that
//! do. A small game is then settled by trying all paths. A large one starts from a ring with its
//! teams apart, which exists unless one holds over half the players. That ring is mixed and
//! repaired by changes that never add a clash.
//!
//! A shuffle also forbids the hunts of the old ring. If the plain shuffles and the paths find no such
//! ring, it draws one without that rule, and then swaps players to end the old hunts that it can.

use std::cmp::Reverse;

use foldhash::fast::RandomState;
use foldhash::{HashMap, HashSet};
use indexmap::IndexMap;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};
use spellen_text::name_key;

use super::saved::Saved;
use super::team_ring::TeamRing;
use crate::ring::Links;
use crate::{NoRing, Player, PlayerId};

/// Up to this many players, every path can be tried.
const MAX_EXHAUSTIVE: usize = 16;
/// The steps of repairing before giving up: about a second.
const REPAIR_STEPS: usize = 100_000_000;

/// How often a shuffle goes through the old hunts that are left, and the swaps that it tries for each.
const RENEWAL_ROUNDS: usize = 30;
const RENEWAL_SWAPS: usize = 30;

/// Who may not hunt whom.
#[derive(Clone)]
pub(super) struct Rules<'a> {
    saved: &'a Saved,
    /// By id: the first player of their team, if teams are kept apart.
    teams: Vec<Option<PlayerId>>,
    /// Each hunter with a target that they may not have. A pair to avoid is here in both orders.
    pairs: HashSet<[PlayerId; 2]>,
}

impl<'a> Rules<'a> {
    pub(super) fn new(saved: &'a Saved, ring: &TeamRing) -> Self {
        let mut first_members = HashMap::default();
        let teams = saved.players.iter().enumerate().map(|(index, entry)| {
            let team = entry.player.team.as_deref().filter(|_| saved.apart)?;
            Some(*first_members.entry(name_key(team)).or_insert(PlayerId::at(index)))
        });
        let pairs = saved.avoid.iter().flat_map(|&[a, b]| [[a, b], [b, a]]);
        let pairs = pairs.chain(saved.avoid_targets.iter().copied());
        let between_teams = pairs.map(|pair| pair.map(|player| ring.team_of(player)));
        let pairs = between_teams.filter(|[hunter, target]| hunter != target).collect();
        Self { saved, teams: teams.collect(), pairs }
    }

    pub(super) fn clash(&self, a: PlayerId, b: PlayerId) -> bool {
        let team = self.teams[a.index()];
        (team.is_some() && team == self.teams[b.index()]) || self.pairs.contains(&[a, b])
    }

    /// The clashes that a newcomer would have as the target of this hunter.
    pub(super) fn clashes_behind(&self, hunter: PlayerId, newcomer: PlayerId, ring: &Links) -> u8 {
        let target = ring.of(hunter).target;
        u8::from(self.clash(hunter, newcomer)) + u8::from(self.clash(newcomer, target))
    }

    /// Puts `ring` in a random order with as few clashes as can be found. An error says why some
    /// remain.
    pub(super) fn draw(&self, ring: &mut Vec<PlayerId>, rng: &mut impl Rng) -> Result<(), NoRing> {
        let size = ring.len();
        if self.shuffle_plainly(ring, rng) {
            return Ok(());
        }

        let teams = self.by_team(ring);
        let mut obstacle = self.obstacle(ring, &teams);
        if obstacle.is_none() && size <= MAX_EXHAUSTIVE {
            if let Some(found) = self.try_all_paths(ring, rng) {
                *ring = found;
                return Ok(());
            }
            obstacle = Some(NoRing::Exhausted);
        }

        // The even places fill first, so that team-mates stand two apart.
        let places = (0..size).step_by(2).chain((1..size).step_by(2));
        for (place, player) in places.zip(teams.concat()) {
            ring[place] = player;
        }
        self.mix(ring, rng);

        let unavoidable = (2 * teams[0].len()).saturating_sub(size);
        let steps = if obstacle.is_some() { REPAIR_STEPS / 100 } else { REPAIR_STEPS };
        let is_repaired = self.repair(ring, unavoidable, steps, rng);
        ring.rotate_left(rng.random_range(0..size));

        match obstacle {
            Some(obstacle) => Err(obstacle),
            None if is_repaired => Ok(()),
            None => Err(NoRing::GaveUp),
        }
    }

    /// As [`draw`](Self::draw), for players who stand in a ring already. It gives each a new target
    /// where that adds no clash.
    pub(super) fn redraw(&self, ring: &mut Vec<PlayerId>, rng: &mut impl Rng) {
        let size = ring.len();
        if size < 3 {
            return;
        }
        let old_hunts: HashSet<[PlayerId; 2]> =
            (0..size).map(|place| hunt_at(ring, place)).collect();

        let mut strict = self.clone();
        strict.pairs.extend(&old_hunts);
        if strict.shuffle_plainly(ring, rng) {
            return;
        }
        if size <= MAX_EXHAUSTIVE
            && let Some(found) = strict.try_all_paths(ring, rng)
        {
            *ring = found;
            return;
        }

        // A game under way goes on with the best ring there is.
        _ = self.draw(ring, rng);
        let is_old = |ring: &[PlayerId], place| old_hunts.contains(&hunt_at(ring, place));
        // A swap changes at most four hunts, so one clash outweighs all the old hunts among them.
        let cost = |ring: &[PlayerId], place| {
            5 * u32::from(self.clash_at(ring, place)) + u32::from(is_old(ring, place))
        };
        for place in (0..size).cycle().take(RENEWAL_ROUNDS * size) {
            for _ in 0..RENEWAL_SWAPS {
                if !is_old(ring, place) {
                    break;
                }
                let hunter_or_target = (place + rng.random_range(0..2)) % size;
                swap_unless_worse(ring, [hunter_or_target, rng.random_range(0..size)], cost);
            }
        }
    }

    /// Whether some plain shuffle has kept all the rules.
    fn shuffle_plainly(&self, ring: &mut [PlayerId], rng: &mut impl Rng) -> bool {
        let size = ring.len();
        (0..(100_000 / size).clamp(1, 1000)).any(|_| {
            ring.shuffle(rng);
            (0..size).all(|place| !self.clash_at(ring, place))
        })
    }

    /// The largest team first. A player without one is a team of their own.
    fn by_team(&self, ring: &[PlayerId]) -> Vec<Vec<PlayerId>> {
        let mut teams = IndexMap::<PlayerId, Vec<PlayerId>, RandomState>::default();
        for &id in ring {
            teams.entry(self.teams[id.index()].unwrap_or(id)).or_default().push(id);
        }

        let mut teams: Vec<Vec<PlayerId>> = teams.into_values().collect();
        teams.sort_by_key(|team| Reverse(team.len()));
        teams
    }

    /// A reason for no ring that an organiser can act on.
    fn obstacle(&self, ring: &[PlayerId], teams: &[Vec<PlayerId>]) -> Option<NoRing> {
        let players = ring.len();
        let largest = &teams[0];
        if 2 * largest.len() > players {
            let team = self.player(self.teams[largest[0].index()]?).team.clone()?;
            return Some(NoRing::TeamTooLarge { team, members: largest.len(), players });
        }

        // By player: how many others may stand next to them, on one side at least.
        let mut neighbours = HashMap::default();
        for team in teams {
            neighbours.extend(team.iter().map(|&id| (id, players - team.len())));
        }
        let team_of = |id: PlayerId| self.teams[id.index()].unwrap_or(id);
        for &[a, b] in &self.pairs {
            if team_of(a) != team_of(b)
                && self.pairs.contains(&[b, a])
                && neighbours.contains_key(&b)
                && let Some(count) = neighbours.get_mut(&a)
            {
                *count -= 1;
            }
        }

        let needed = 2.min(players - 1);
        let isolated = ring.iter().filter(|id| neighbours[id] < needed).min()?;
        Some(NoRing::Isolated { name: self.player(*isolated).name.clone() })
    }

    /// Held and Karp's method. For each set of players, as a bit mask, it finds where a path from
    /// the first player through the whole set can end. A ring is then read off backwards.
    fn try_all_paths(&self, players: &[PlayerId], rng: &mut impl Rng) -> Option<Vec<PlayerId>> {
        let members = |set: usize| (0..players.len()).filter(move |index| set >> index & 1 == 1);
        let everyone = (1 << players.len()) - 1;
        let neighbours_of = |&a: &PlayerId| {
            members(everyone).filter(|&b| !self.clash(a, players[b])).map(|b| 1 << b).sum()
        };
        let neighbours: Vec<usize> = players.iter().map(neighbours_of).collect();

        let mut ends = vec![0; everyone + 1];
        ends[1] = 1;
        for set in (3..=everyone).step_by(2) {
            ends[set] = members(set & !1)
                .filter(|&last| ends[set ^ 1 << last] & neighbours[last] != 0)
                .map(|last| 1 << last)
                .sum();
        }

        let mut ring = Vec::new();
        let mut unplaced = everyone;
        let mut last = 0;
        while unplaced != 0 {
            let choices: Vec<usize> = members(ends[unplaced] & neighbours[last]).collect();
            last = *choices.choose(rng)?;
            ring.push(players[last]);
            unplaced ^= 1 << last;
        }
        Some(ring)
    }

    /// Swaps random players wherever that adds no clash.
    fn mix(&self, ring: &mut [PlayerId], rng: &mut impl Rng) {
        let size = ring.len();
        for one in (0..size).cycle().take(12 * size) {
            let clash = |ring: &[PlayerId], place| self.clash_at(ring, place).into();
            swap_unless_worse(ring, [one, rng.random_range(0..size)], clash);
        }
    }

    /// Works on the clashes for at most this many steps. True if only the unavoidable remain.
    fn repair(
        &self,
        ring: &mut [PlayerId],
        unavoidable: usize,
        max_steps: usize,
        rng: &mut impl Rng,
    ) -> bool {
        let size = ring.len();
        let mut steps = 0;
        while steps < max_steps {
            let mut clashes: Vec<usize> =
                (0..size).filter(|&place| self.clash_at(ring, place)).collect();
            if clashes.len() <= unavoidable {
                return true;
            }
            steps += size;

            clashes.shuffle(rng);
            for clash in clashes.into_iter().take(100 + size / 100) {
                if self.saved.avoid_targets.is_empty() {
                    steps += self.reverse_a_stretch(ring, clash, rng);
                } else {
                    // A hunt that is turned round may be forbidden, so here players are swapped instead.
                    let places =
                        [(clash + rng.random_range(0..2)) % size, rng.random_range(0..size)];
                    swap_unless_worse(ring, places, |ring, place| {
                        self.clash_at(ring, place).into()
                    });
                    steps += 10;
                }
            }
        }
        false
    }

    /// A 2-opt move: reversing the stretch between a clash and another hunt replaces just those
    /// two. That removes the clash, or moves it to where it may be removed. Gives the steps taken.
    fn reverse_a_stretch(&self, ring: &mut [PlayerId], clash: usize, rng: &mut impl Rng) -> usize {
        let size = ring.len();
        let mut steps = 0;
        for _ in 0..size.min(30) {
            let other = rng.random_range(0..size);
            let first = clash.min(other);
            let last = clash.max(other);
            steps += 5;

            let before = u8::from(self.clash_at(ring, first)) + u8::from(self.clash_at(ring, last));
            let after = u8::from(self.clash(ring[first], ring[last]))
                + u8::from(self.clash(ring[(first + 1) % size], ring[(last + 1) % size]));
            if first < last && after <= before {
                ring[first + 1..=last].reverse();
                return steps + (last - first) / 16;
            }
        }
        steps
    }

    /// Whether the player at this place clashes with their target.
    fn clash_at(&self, ring: &[PlayerId], place: usize) -> bool {
        let [hunter, target] = hunt_at(ring, place);
        self.clash(hunter, target)
    }

    fn player(&self, id: PlayerId) -> &Player {
        &self.saved.players[id.index()].player
    }
}

/// The player at this place, and their target.
fn hunt_at(ring: &[PlayerId], place: usize) -> [PlayerId; 2] {
    [ring[place], ring[(place + 1) % ring.len()]]
}

/// Swaps the players at two places, unless that raises the cost of the hunts that it changes.
fn swap_unless_worse(
    ring: &mut [PlayerId],
    [one, other]: [usize; 2],
    cost: impl Fn(&[PlayerId], usize) -> u32,
) {
    let size = ring.len();
    let mut hunts = [one, other, (one + size - 1) % size, (other + size - 1) % size];
    hunts.sort_unstable();
    let total = |ring: &[PlayerId]| -> u32 {
        hunts.chunk_by(|a, b| a == b).map(|same| cost(ring, same[0])).sum()
    };

    let before = total(ring);
    ring.swap(one, other);
    if total(ring) > before {
        ring.swap(one, other);
    }
}
