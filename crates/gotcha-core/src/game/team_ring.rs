//! The ring, as a ring of teams. In a game without teams each player is a team of one.
//!
//! A team goes by the id of its first member, for good, also once that member is out. So where every
//! team has one member, the ids in the ring are simply those of the living players.

use foldhash::HashSet;

use super::chunks::Chunks;
use crate::PlayerId;
use crate::ring::{Link, Links};

/// Invariant: from the draw on, a team is in the ring exactly while it has a living member.
#[derive(Clone, Default)]
pub(super) struct TeamRing {
    /// Of the teams. Empty before the draw.
    links: Links,
    /// By player.
    seats: Chunks<Seat>,
    living_players: usize,
    largest_team: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Seat {
    team: PlayerId,
    /// The members of a team form a list, which starts at the first.
    next_mate: Option<PlayerId>,
    is_alive: bool,
    /// In the seat of a team's first member: how many of the team are alive.
    living: u32,
}

impl TeamRing {
    /// Gives the next id a seat in this team, which is its own id for a new team. It is not alive yet.
    pub(super) fn add_seat(&mut self, team: PlayerId) {
        let player = PlayerId::at(self.seats.len());
        let mut next_mate = None;
        let mut size = 1;
        if team != player {
            next_mate = self.seats[team.index()].next_mate.replace(player);
            size = 2 + self.mates_from(next_mate).count();
        }
        self.seats.push(Seat { team, next_mate, is_alive: false, living: 0 });
        self.largest_team = self.largest_team.max(size);
    }

    /// Makes a player alive before the draw.
    pub(super) fn sign_up(&mut self, player: PlayerId) {
        self.set_alive(player, true);
    }

    /// Puts the teams in a ring. `None` unless the order has each team with a living member once.
    pub(super) fn draw(&mut self, order: impl Iterator<Item = PlayerId>) -> Option<()> {
        let links = Links::new(order, self.seats.len())?;
        let is_placed_right =
            |(id, seat): (usize, &Seat)| links.get(PlayerId::at(id)).is_some() == (seat.living > 0);
        self.seats.iter().enumerate().all(is_placed_right).then(|| self.links = links)
    }

    /// This ring as it was at the draw, which had the first so many players.
    pub(super) fn as_drawn(
        &self,
        order: impl Iterator<Item = PlayerId>,
        players: usize,
    ) -> Option<Self> {
        let seats = self.seats.iter().map(|&seat| Seat { is_alive: false, living: 0, ..seat });
        let mut ring =
            Self { seats: seats.collect(), largest_team: self.largest_team, ..Self::default() };
        (0..players).for_each(|id| ring.sign_up(PlayerId::at(id)));
        ring.draw(order)?;
        Some(ring)
    }

    /// The number of teams in the ring.
    pub(super) fn len(&self) -> usize {
        self.links.len()
    }

    pub(super) fn living_players(&self) -> usize {
        self.living_players
    }

    /// The number of members in the largest team, living or out.
    pub(super) fn largest_team(&self) -> usize {
        self.largest_team
    }

    pub(super) fn links(&self) -> &Links {
        &self.links
    }

    /// The teams in the ring, each hunting the next.
    pub(super) fn teams(&self) -> impl ExactSizeIterator<Item = PlayerId> {
        self.links.iter()
    }

    /// The living players, in the order of the ring.
    pub(super) fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.teams().flat_map(|team| self.living(team))
    }

    pub(super) fn team_of(&self, player: PlayerId) -> PlayerId {
        self.seats[player.index()].team
    }

    pub(super) fn are_mates(&self, one: PlayerId, other: PlayerId) -> bool {
        self.team_of(one) == self.team_of(other)
    }

    pub(super) fn is_alive(&self, player: PlayerId) -> bool {
        self.seats[player.index()].is_alive
    }

    /// Whether this is a team, and it is in the ring.
    pub(super) fn has_team(&self, team: PlayerId) -> bool {
        self.links.get(team).is_some()
    }

    /// The teams that hunt and are hunted by the team of this player, which must be in the ring.
    pub(super) fn link(&self, player: PlayerId) -> Link {
        self.links.of(self.team_of(player))
    }

    /// Everyone in the team of this player, living or out, this player included.
    pub(super) fn members(&self, player: PlayerId) -> impl Iterator<Item = PlayerId> {
        self.mates_from(Some(self.team_of(player)))
    }

    pub(super) fn living(&self, player: PlayerId) -> impl Iterator<Item = PlayerId> {
        self.members(player).filter(|&member| self.is_alive(member))
    }

    /// The living member of a team, if it has just one.
    pub(super) fn only_living(&self, team: PlayerId) -> Option<PlayerId> {
        if self.seats[team.index()].living == 1 { self.living(team).next() } else { None }
    }

    /// Takes out a living player who is not the last. With its last member a team leaves the ring, and its
    /// hunters inherit its target. Gives those hunters then.
    pub(super) fn take_out(&mut self, player: PlayerId) -> Option<PlayerId> {
        let team = self.team_of(player);
        let living = self.set_alive(player, false);
        (living == 0).then(|| self.links.remove(team).hunter)
    }

    /// Makes a player alive. If their team was not in the ring, it becomes the target of this hunting
    /// team, and the answer is true.
    pub(super) fn put_in(&mut self, player: PlayerId, hunter: PlayerId) -> bool {
        let enters = self.set_alive(player, true) == 1;
        if enters {
            self.links.insert(self.team_of(player), hunter);
        }
        enters
    }

    /// Takes the order of a recorded shuffle. The teams that are not in `shuffled` were out at the time,
    /// and have returned by an undo. They go after the others.
    pub(super) fn shuffle_as(&mut self, shuffled: &[PlayerId]) {
        let placed: HashSet<PlayerId> = shuffled.iter().copied().collect();
        let mut returned: Vec<_> = self.teams().filter(|team| !placed.contains(team)).collect();
        returned.sort_unstable();

        let living = shuffled.iter().copied().filter(|&team| self.has_team(team));
        let order: Vec<PlayerId> = living.chain(returned).collect();
        self.links.reorder(&order);
    }

    /// For a player of whom this is news. Gives how many of their team are then alive.
    fn set_alive(&mut self, player: PlayerId, is_alive: bool) -> u32 {
        let seat = &mut self.seats[player.index()];
        seat.is_alive = is_alive;
        let team = seat.team;
        let first = if team == player { seat } else { &mut self.seats[team.index()] };
        if is_alive {
            self.living_players += 1;
            first.living += 1;
        } else {
            self.living_players -= 1;
            first.living -= 1;
        }
        first.living
    }

    fn mates_from(&self, first: Option<PlayerId>) -> impl Iterator<Item = PlayerId> {
        std::iter::successors(first, |member| self.seats[member.index()].next_mate)
    }
}
