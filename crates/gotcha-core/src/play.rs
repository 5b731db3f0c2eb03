//! The changes to a game other than kills and undo.

use std::time::SystemTime;

use foldhash::HashSet;
use rand::seq::SliceRandom;
use spellen_repr::fold;

use crate::draw::Rules;
use crate::event::Outcome;
use crate::links::Links;
use crate::replay::{Fate, Holder};
use crate::saved::Entry;
use crate::{Event, Game, PlayError, Player, PlayerError, PlayerId};

impl Game {
    /// Puts a late player in at a random place, which changes one other target. The place keeps
    /// teams and pairs apart if any does; see [`clashes`](Self::clashes).
    ///
    /// Without a `seed`, chance comes from the game's secret.
    ///
    /// # Errors
    /// If the game is over or full, or has this name already, living or out.
    pub fn join(
        &mut self,
        player: impl Into<Player>,
        seed: Option<u64>,
        now: SystemTime,
    ) -> Result<Event, PlayError> {
        self.check_open()?;
        let (player, id) =
            (self.admitted(&player.into(), None)?, PlayerId::at(self.saved.players.len()));
        if self.state.ids.len() >= Self::MAX_PLAYERS {
            return Err(PlayerError::TooManyPlayers.into());
        }
        let rng = &mut self.rng(seed);
        let mut dealt: Vec<(usize, usize)> =
            (0..self.saved.missions.len()).map(|mission| (0, mission)).collect();
        self.members()
            .flat_map(|id| self.saved.players[id.index()].mission)
            .for_each(|mission| dealt[mission].0 += 1);
        dealt.shuffle(rng);
        let mission = dealt.into_iter().min_by_key(|&(times, _)| times).map(|(_, mission)| mission);

        let code = self.new_code();
        self.state.codes.insert(code, Holder::Player(id));
        self.state.ids.insert(fold(&player.name).into_owned(), id);
        self.state.fates.push(Fate::Alive);
        self.saved.players.push(Entry { player, code, mission, told: None });

        let (rules, mut hunters) =
            (Rules::new(&self.saved), self.state.ring.iter().collect::<Vec<_>>());
        hunters.shuffle(rng);
        hunters.sort_by_cached_key(|&hunter| {
            rules.clash(hunter, id) as u8 + rules.clash(id, self.state.ring.of(hunter).target) as u8
        });
        self.state.ring.insert(id, hunters[0]);
        let event = self.record(Outcome::Join { player: id, hunter: hunters[0] }, now);
        Ok(self.event(event))
    }

    /// Takes these players out, to nobody's credit: an event for each, or none at all.
    ///
    /// # Errors
    /// If the game is over, a player is unknown, out or named twice, or nobody would be left.
    pub fn leave(
        &mut self,
        names: impl IntoIterator<Item = impl AsRef<str>>,
        now: SystemTime,
    ) -> Result<Vec<Event>, PlayError> {
        self.check_open()?;
        let leavers = names.into_iter().map(|name| self.living(self.find(name.as_ref())?));
        let (leavers, mut seen) = (leavers.collect::<Result<Vec<_>, _>>()?, HashSet::default());
        if let Some(&twice) = leavers.iter().find(|&&id| !seen.insert(id)) {
            return Err(PlayError::NamedTwice { name: self.name(twice).to_owned() });
        }
        if leavers.len() == self.alive() {
            return Err(PlayError::NobodyLeft);
        }
        let leave = |player| {
            let event = self.take_out(player, Outcome::Leave { player }, now);
            self.event(event)
        };
        Ok(leavers.into_iter().map(leave).collect())
    }

    /// Draws the living into a new ring, which keeps teams and pairs apart as far as it can; see
    /// [`clashes`](Self::clashes). Scores, codes and missions stay.
    ///
    /// Without a `seed`, chance comes from the game's secret.
    ///
    /// # Errors
    /// If the game is over.
    pub fn shuffle(&mut self, seed: Option<u64>, now: SystemTime) -> Result<Event, PlayError> {
        self.check_open()?;
        let mut ring: Vec<PlayerId> = self.state.ring.iter().collect();
        // A game under way goes on with the best ring there is.
        _ = Rules::new(&self.saved).draw(&mut ring, &mut self.rng(seed));
        if let Some(links) = Links::new(ring.iter().copied(), self.saved.players.len()) {
            self.state.ring = links;
        }
        let event = self.record(Outcome::Shuffle { ring }, now);
        Ok(self.event(event))
    }

    /// Closes the game, as on a deadline. The living player with the most kills wins.
    ///
    /// # Errors
    /// If the game is over already.
    pub fn end(&mut self, now: SystemTime) -> Result<Event, PlayError> {
        self.check_open()?;
        let event = self.record(Outcome::End, now);
        Ok(self.event(event))
    }

    /// Replaces what is known of a [`player`](Self::player). It is no event, and changes no target
    /// or code. Whoever got a message that is now wrong, or at a wrong address, gets a new one.
    ///
    /// # Errors
    /// If the player is unknown, or the new name is someone else's.
    pub fn edit(&mut self, name: &str, mended: Player) -> Result<(), PlayError> {
        let id = self.find(name)?;
        let new = self.admitted(&mended, Some(id))?;
        let old = std::mem::replace(&mut self.saved.players[id.index()].player, new.clone());
        self.state.ids.remove(&*fold(&old.name));
        self.state.ids.insert(fold(&new.name).into_owned(), id);
        let looks_different = (&old.name, &old.about) != (&new.name, &new.about);
        for (at, entry) in self.saved.players.iter_mut().enumerate() {
            entry.told.take_if(|&mut target| {
                (looks_different && target == id) || (at == id.index() && old.email != new.email)
            });
        }
        Ok(())
    }

    /// Each hunter and target who are team-mates or a pair to avoid. Kills bring those about too.
    pub fn clashes(&self) -> Vec<(&str, &str)> {
        let (rules, ring) = (Rules::new(&self.saved), &self.state.ring);
        let hunts = ring
            .iter()
            .map(|id| (id, ring.of(id).target))
            .filter(|&(a, b)| a != b && rules.clash(a, b));
        hunts.map(|(hunter, target)| (self.name(hunter), self.name(target))).collect()
    }

    /// The tidy player, if nobody has their name but `themself`.
    fn admitted(&self, player: &Player, themself: Option<PlayerId>) -> Result<Player, PlayerError> {
        let player = player.checked(self.shown())?;
        match self.state.ids.get(&*fold(&player.name)) {
            Some(&other) if Some(other) != themself => {
                Err(PlayerError::NameTaken { name: self.name(other).to_owned() })
            }
            _ => Ok(player),
        }
    }
}
