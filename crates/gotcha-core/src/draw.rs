//! Drawing a ring that keeps teams and pairs apart.
//!
//! Plain shuffles go first: the first that keeps the rules is exactly uniform among the rings that
//! do. A small game is then settled by trying all paths. A large one starts from a ring with its
//! teams apart, which exists unless one holds over half the players. It is mixed and mended by
//! changes that never add a clash.

use foldhash::{HashMap, HashSet};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};
use spellen_repr::fold;

use crate::saved::Saved;
use crate::{NoRing, PlayerId};

/// Up to this many players, every path can be tried.
const SMALL: usize = 16;
/// The steps of mending before giving up: about a second.
const PATIENCE: usize = 100_000_000;

/// Who may not hunt whom.
pub(crate) struct Rules<'a> {
    saved: &'a Saved,
    /// By id: the first player of their team, if teams are kept apart.
    teams: Vec<Option<PlayerId>>,
    pairs: HashSet<[PlayerId; 2]>,
}

impl<'a> Rules<'a> {
    pub(crate) fn new(saved: &'a Saved) -> Self {
        let mut firsts = HashMap::default();
        let teams = saved.players.iter().enumerate().map(|(at, entry)| {
            let team = entry.player.team.as_deref().filter(|_| saved.apart)?;
            Some(*firsts.entry(fold(team)).or_insert(PlayerId::at(at)))
        });
        let pairs = saved.avoid.iter().flat_map(|&[a, b]| [[a, b], [b, a]]).collect();
        Self { saved, teams: teams.collect(), pairs }
    }

    pub(crate) fn clash(&self, a: PlayerId, b: PlayerId) -> bool {
        let team = self.teams[a.index()];
        (team.is_some() && team == self.teams[b.index()]) || self.pairs.contains(&[a, b])
    }

    /// Puts `ring` in a random order with as few clashes as can be found. An error says why some remain.
    pub(crate) fn draw(&self, ring: &mut Vec<PlayerId>, rng: &mut impl Rng) -> Result<(), NoRing> {
        for _ in 0..(100_000 / ring.len()).clamp(1, 1000) {
            ring.shuffle(rng);
            if (0..ring.len()).all(|at| !self.clash_at(ring, at)) {
                return Ok(());
            }
        }
        let teams = self.by_team(ring);
        let mut obstacle = self.obstacle(ring, &teams);
        if obstacle.is_none() && ring.len() <= SMALL {
            match self.try_all(ring, rng) {
                Some(found) => {
                    *ring = found;
                    return Ok(());
                }
                None => obstacle = Some(NoRing::Exhausted),
            }
        }
        // The even places fill first, so that team-mates stand two apart.
        let places = (0..ring.len()).step_by(2).chain((1..ring.len()).step_by(2));
        places.zip(teams.concat()).for_each(|(place, player)| ring[place] = player);
        self.mix(ring, rng);
        let unavoidable = (2 * teams[0].len()).saturating_sub(ring.len());
        let patience = if obstacle.is_some() { PATIENCE / 100 } else { PATIENCE };
        let is_mended = self.mend(ring, unavoidable, patience, rng);
        let start = rng.random_range(0..ring.len());
        ring.rotate_left(start);
        obstacle.or((!is_mended).then_some(NoRing::GaveUp)).map_or(Ok(()), Err)
    }

    /// The largest team first. A player without one is a team of their own.
    fn by_team(&self, ring: &[PlayerId]) -> Vec<Vec<PlayerId>> {
        let mut teams = indexmap::IndexMap::<_, Vec<_>, foldhash::fast::RandomState>::default();
        ring.iter().for_each(|&id| {
            teams.entry(self.teams[id.index()].unwrap_or(id)).or_default().push(id)
        });
        let mut teams: Vec<Vec<PlayerId>> = teams.into_values().collect();
        teams.sort_by_key(|team| std::cmp::Reverse(team.len()));
        teams
    }

    /// A reason for no ring that an organiser can act on.
    fn obstacle(&self, ring: &[PlayerId], teams: &[Vec<PlayerId>]) -> Option<NoRing> {
        let (players, player) = (ring.len(), |id: PlayerId| &self.saved.players[id.index()].player);
        if 2 * teams[0].len() > players {
            let team = player(self.teams[teams[0][0].index()]?).team.clone()?;
            return Some(NoRing::TeamTooLarge { team, members: teams[0].len(), players });
        }
        let sizes = teams
            .iter()
            .flat_map(|team| team.iter().map(move |&id| (id, (team[0], players - team.len()))));
        let mut open: HashMap<PlayerId, (PlayerId, usize)> = sizes.collect();
        for [a, b] in &self.pairs {
            if let Some(&(other_team, _)) = open.get(b)
                && let Some((_, count)) = open.get_mut(a).filter(|(team, _)| *team != other_team)
            {
                *count -= 1;
            }
        }
        let lonely = ring.iter().filter(|id| open[id].1 < 2.min(players - 1)).min()?;
        Some(NoRing::Isolated { name: player(*lonely).name.clone() })
    }

    /// For each set of players, finds where a path from the first through all of them can end.
    fn try_all(&self, players: &[PlayerId], rng: &mut impl Rng) -> Option<Vec<PlayerId>> {
        let members = |set: usize| (0..players.len()).filter(move |at| set >> at & 1 == 1);
        let all = (1 << players.len()) - 1;
        let allows = |&a: &PlayerId| {
            members(all).filter(|&b| !self.clash(a, players[b])).map(|b| 1 << b).sum()
        };
        let allowed: Vec<usize> = players.iter().map(allows).collect();
        let mut ends = vec![0; all + 1];
        ends[1] = 1;
        for set in (3..=all).step_by(2) {
            ends[set] = members(set & !1)
                .filter(|&last| ends[set ^ 1 << last] & allowed[last] != 0)
                .map(|last| 1 << last)
                .sum();
        }
        let (mut ring, mut set, mut next) = (Vec::new(), all, 0);
        while set != 0 {
            next = *members(ends[set] & allowed[next]).collect::<Vec<_>>().choose(rng)?;
            ring.push(players[next]);
            set ^= 1 << next;
        }
        Some(ring)
    }

    /// Swaps random players wherever that adds no clash.
    fn mix(&self, ring: &mut [PlayerId], rng: &mut impl Rng) {
        let size = ring.len();
        for one in (0..size).cycle().take(12 * size) {
            let other = rng.random_range(0..size);
            let mut hunts = [one, other, (one + size - 1) % size, (other + size - 1) % size];
            hunts.sort_unstable();
            let clashes = |ring: &[PlayerId]| {
                hunts.chunk_by(|a, b| a == b).filter(|at| self.clash_at(ring, at[0])).count()
            };
            let before = clashes(ring);
            ring.swap(one, other);
            if clashes(ring) > before {
                ring.swap(one, other);
            }
        }
    }

    /// Reverses the stretch between a clash and another hunt, which replaces just those two. That
    /// mends the clash, or moves it to where it may be mended. True if only the unavoidable remain.
    fn mend(
        &self,
        ring: &mut [PlayerId],
        unavoidable: usize,
        patience: usize,
        rng: &mut impl Rng,
    ) -> bool {
        let (size, mut work) = (ring.len(), 0);
        while work < patience {
            let mut clashes: Vec<usize> = (0..size).filter(|&at| self.clash_at(ring, at)).collect();
            if clashes.len() <= unavoidable {
                return true;
            }
            work += size;
            clashes.shuffle(rng);
            for clash in clashes.into_iter().take(100 + size / 100) {
                for _ in 0..size.min(30) {
                    let other = rng.random_range(0..size);
                    let (first, last) = (clash.min(other), clash.max(other));
                    let before =
                        u8::from(self.clash_at(ring, first)) + u8::from(self.clash_at(ring, last));
                    let after = u8::from(self.clash(ring[first], ring[last]))
                        + u8::from(self.clash(ring[(first + 1) % size], ring[(last + 1) % size]));
                    work += 5;
                    if first < last && after <= before {
                        ring[first + 1..=last].reverse();
                        work += (last - first) / 16;
                        break;
                    }
                }
            }
        }
        false
    }

    fn clash_at(&self, ring: &[PlayerId], at: usize) -> bool {
        self.clash(ring[at], ring[(at + 1) % ring.len()])
    }
}
