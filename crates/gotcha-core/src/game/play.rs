//! The changes to a game other than kills and undo.

use std::sync::Arc;
use std::time::SystemTime;

use foldhash::HashSet;
use rand::Rng;
use rand::seq::SliceRandom;

use super::chance::Holder;
use super::directory::taken;
use super::draw::Rules;
use super::event::Outcome;
use super::saved::Entry;
use super::size::{self, Size};
use crate::player::check_name;
use crate::{Event, Game, PlayError, Player, PlayerError, PlayerId};

/// # The organiser's other changes
impl Game {
    /// Puts a late player in at a random place, which changes one other target. The place keeps
    /// teams and pairs apart if any does; see [`clashes`](Self::clashes). Where teams hunt together, a
    /// player whose team is in the ring just joins it.
    ///
    /// Without a `seed`, chance comes from the game's secret.
    ///
    /// ```
    /// # use std::time::SystemTime;
    /// # use gotcha_core::{Claim, Game, GameOptions, Player};
    /// # let now = SystemTime::now();
    /// let mut game = Game::new(["An", "Bert", "Cas"], &GameOptions::new().in_order(true), [7; 32], now)?;
    /// game.join(Player::new("Dina").email("dina@example.org"), None, now)?;
    /// assert_eq!(game.alive(), 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the game is over or full, or has this name already, living or out.
    pub fn join(
        &mut self,
        player: impl Into<Player>,
        seed: Option<u64>,
        now: SystemTime,
    ) -> Result<Event, PlayError> {
        self.carry_out_due(now);
        self.check_open()?;
        let player = self.admitted_newcomer(&player.into())?;

        let rng = &mut self.rng(seed);
        let id = PlayerId::at(self.saved.players.len());
        let team = self.find_team(player.team_or_name()).unwrap_or(id);
        let chance = self.chance(&player.name, now);
        let mut entry = Entry::new(player, self.unused_code(chance), self.rarest_mission(rng));
        entry.token_edition = chance.next_edition(Holder::Player(id), 0);
        self.saved.players.push(entry);

        let hunter = self.best_hunter(team, rng);
        Ok(self.record_and_log(Outcome::Join { player: id, hunter }, now))
    }

    /// Takes these players out, to nobody's credit: an event for each, or none at all.
    ///
    /// ```
    /// # use std::time::SystemTime;
    /// # use gotcha_core::{Claim, Game, GameOptions, Player};
    /// # let now = SystemTime::now();
    /// let mut game = Game::new(["An", "Bert", "Cas"], &GameOptions::new().in_order(true), [7; 32], now)?;
    /// game.leave(["Bert"], now)?;
    /// assert_eq!(game.message("An")?.target, "Cas");
    /// assert!(game.status().players.iter().all(|score| score.kills == 0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the game is over, a player is unknown, out or named twice, or nobody would be left.
    pub fn leave(
        &mut self,
        names: impl IntoIterator<Item = impl AsRef<str>>,
        now: SystemTime,
    ) -> Result<Vec<Event>, PlayError> {
        self.carry_out_due(now);
        self.check_open()?;
        let mut leavers = self.find_each(names, Self::find_living)?;
        if leavers.len() == self.alive() {
            return Err(PlayError::NobodyLeft);
        }
        // The game may be over once a team has gone, so those of the teams that stay go first.
        let staying: HashSet<PlayerId> = self.teams_without(&leavers).into_iter().collect();
        leavers.sort_by_key(|&player| !staying.contains(&self.state.ring.team_of(player)));

        let mut events = Vec::new();
        for player in leavers {
            events.push(self.record_and_log(Outcome::Leave { player }, now));
        }
        Ok(events)
    }

    /// Draws the living into a new ring, which keeps teams and pairs apart as far as it can; see
    /// [`clashes`](Self::clashes). Everyone gets a new target, if three or more are alive and the
    /// teams and pairs allow it. Scores, codes and missions stay.
    ///
    /// Without a `seed`, chance comes from the game's secret.
    ///
    /// ```
    /// # use std::time::SystemTime;
    /// # use gotcha_core::{Claim, Game, GameOptions, Player};
    /// # let now = SystemTime::now();
    /// let mut game = Game::new(["An", "Bert", "Cas"], &GameOptions::new().in_order(true), [7; 32], now)?;
    /// game.shuffle(None, now)?;
    /// assert_eq!(game.message("An")?.target, "Cas");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the game is over.
    pub fn shuffle(&mut self, seed: Option<u64>, now: SystemTime) -> Result<Event, PlayError> {
        self.carry_out_due(now);
        self.check_open()?;
        let ring = self.shuffled(self.state.ring.teams().collect(), seed);
        Ok(self.record_and_log(Outcome::Shuffle { ring }, now))
    }

    /// Closes the game. Its [`winner_rule`](Self::winner_rule) says who wins.
    ///
    /// ```
    /// # use std::time::SystemTime;
    /// # use gotcha_core::{Claim, Game, GameOptions, Player};
    /// # let now = SystemTime::now();
    /// let mut game = Game::new(["An", "Bert", "Cas"], &GameOptions::new().in_order(true), [7; 32], now)?;
    /// game.kill(&Claim::new().by("Cas"), now)?;
    /// game.end(now)?;
    /// assert_eq!(game.winner(), Some("Cas"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the game is over already, or something is [held](crate::Held).
    pub fn end(&mut self, now: SystemTime) -> Result<Event, PlayError> {
        self.carry_out_due(now);
        self.check_open()?;
        self.check_not_held()?;
        Ok(self.record_and_log(Outcome::End, now))
    }

    /// Replaces what is known of a [`player`](Self::player). It is not an event, and changes no target
    /// or code. Whoever got a message that is now wrong, or at a wrong address, gets a new one.
    ///
    /// ```
    /// # use std::time::SystemTime;
    /// # use gotcha_core::{Claim, Game, GameOptions, Player};
    /// # let now = SystemTime::now();
    /// let mut game = Game::new(["An", "Bert", "Cas"], &GameOptions::new().in_order(true), [7; 32], now)?;
    /// let mut bert = game.player("Bert")?.clone();
    /// bert.name = "Bert Claes".into();
    /// game.edit("Bert", bert)?;
    /// assert_eq!(game.message("An")?.target, "Bert Claes");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the player is unknown or erased, or the new name or id is someone else's. Where teams hunt together,
    /// also if the new team is full, or the ring has been drawn and they would change teams.
    pub fn edit(&mut self, name: &str, changed: Player) -> Result<(), PlayError> {
        let id = self.not_erased(self.find(name)?)?;
        let new = self.admitted(&changed, Some(id))?;
        let old = self.replace_player(id, new.clone())?;
        if self.has_teams() && old.team_or_name() != new.team_or_name() {
            self.regroup();
        }
        self.state.find_ending(&self.saved);

        if old.email != new.email || old.id != new.id {
            self.saved.players[id.index()].told = None;
        }
        if old.name != new.name
            || old.about != new.about
            || (self.has_teams() && old.team != new.team)
        {
            self.tell_again_about(id);
        }
        Ok(())
    }

    /// Gives a living player a new code, for when theirs has leaked. The old one never works again,
    /// and a [letter](Self::due_letters) with the new one is due.
    ///
    /// ```
    /// # use std::time::SystemTime;
    /// # use gotcha_core::{Claim, Game, GameOptions, Player};
    /// # let now = SystemTime::now();
    /// let mut game = Game::new(["An", "Bert", "Cas"], &GameOptions::new().in_order(true), [7; 32], now)?;
    /// let leaked = game.message("Bert")?.code;
    /// game.renew_code("Bert", now)?;
    /// assert!(game.kill(&Claim::from_code(leaked), now).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the player is unknown or out.
    pub fn renew_code(&mut self, name: &str, now: SystemTime) -> Result<(), PlayError> {
        self.carry_out_due(now);
        self.replace_code(self.find_living(name)?, now);
        Ok(())
    }

    /// Each hunter and target who are team-mates or a pair to avoid. Kills bring those about too.
    pub fn clashes(&self) -> Vec<(&str, &str)> {
        let rules = self.rules_of_the_draw();
        let ring = &self.state.ring;
        ring.teams()
            .map(|hunter| (hunter, ring.link(hunter).target))
            .filter(|&(hunter, target)| hunter != target && rules.clash(hunter, target))
            .map(|(hunter, target)| (self.team_name(hunter), self.team_name(target)))
            .collect()
    }

    pub(super) fn rules_of_the_draw(&self) -> Rules<'_> {
        Rules::new(&self.saved, &self.state.ring)
    }

    /// A new order for these teams, which are given in the order of their present ring.
    pub(super) fn shuffled(&self, mut ring: Vec<PlayerId>, seed: Option<u64>) -> Vec<PlayerId> {
        self.rules_of_the_draw().redraw(&mut ring, &mut self.rng(seed));
        ring
    }

    /// The teams that stay in the ring if these players go, in its order.
    pub(super) fn teams_without(&self, leavers: &[PlayerId]) -> Vec<PlayerId> {
        let ring = &self.state.ring;
        let leavers: HashSet<&PlayerId> = leavers.iter().collect();
        ring.teams().filter(|&team| ring.living(team).any(|id| !leavers.contains(&id))).collect()
    }

    /// The tidy player, if their name is free and the game has room.
    pub(super) fn admitted_newcomer(&self, player: &Player) -> Result<Player, PlayerError> {
        let player = self.admitted(player, None)?;
        if self.state.directory.len() >= Self::MAX_PLAYERS {
            return Err(PlayerError::TooManyPlayers);
        }
        let own = size::of_player(&player);
        let mates = self
            .find_team(player.team_or_name())
            .map_or(0, |team| self.state.ring.members(team).count());
        let grown = |size: Size| Size {
            players: size.players + 1,
            own: size.own + own,
            largest_team: size.largest_team.max(mates + 1),
            ..size
        };
        if !self.has_room(grown) {
            return Err(PlayerError::TooMuchText);
        }
        Ok(player)
    }

    /// Puts in a player who was [admitted](Self::admitted), and gives the old one.
    pub(super) fn replace_player(
        &mut self,
        id: PlayerId,
        new: Player,
    ) -> Result<Player, PlayerError> {
        let old = &self.saved.players[id.index()].player;
        let own = self.state.players_size + size::of_player(&new) - size::of_player(old);
        if !self.has_room(|size| Size { own, ..size }) {
            return Err(PlayerError::TooMuchText);
        }

        self.state.players_size = own;
        let directory = Arc::make_mut(&mut self.state.directory);
        directory.remove(old);
        directory.insert(&new, id);
        Ok(std::mem::replace(&mut self.saved.players[id.index()].player, new))
    }

    /// Makes a letter due for those whose message tells of this player: their hunters and their team-mates.
    pub(super) fn tell_again_about(&mut self, player: PlayerId) {
        let ring = &self.state.ring;
        let team = ring.team_of(player);
        for entry in self.saved.players.iter_mut() {
            entry.told.take_if(|target| *target == team);
        }
        for member in ring.members(team).filter(|_| self.saved.together) {
            self.saved.players[member.index()].told = None;
        }
    }

    /// One of the missions that were dealt least often.
    fn rarest_mission(&self, rng: &mut impl Rng) -> Option<usize> {
        let mut times_dealt = vec![0; self.saved.missions.len()];
        for mission in self.members().filter_map(|id| self.saved.players[id.index()].mission) {
            times_dealt[mission] += 1;
        }

        let mut missions: Vec<usize> = (0..times_dealt.len()).collect();
        missions.shuffle(rng);
        missions.into_iter().min_by_key(|&mission| times_dealt[mission])
    }

    /// A random hunter for a team that enters the ring, among those that make the fewest clashes.
    fn best_hunter(&self, team: PlayerId, rng: &mut impl Rng) -> PlayerId {
        let rules = self.rules_of_the_draw();
        let clashes =
            |&hunter: &PlayerId| rules.clashes_behind(hunter, team, self.state.ring.links());

        let mut hunters: Vec<PlayerId> = self.state.ring.teams().collect();
        hunters.shuffle(rng);
        hunters.into_iter().min_by_key(clashes).expect("a ring is never empty")
    }

    /// The tidy player, if nobody has their name or their id but `themself`.
    fn admitted(&self, player: &Player, themself: Option<PlayerId>) -> Result<Player, PlayerError> {
        let mut player = player.checked(self.shown())?;
        if self.has_teams() {
            player.check_team()?;
        }
        let directory = &self.state.directory;
        let same_id = player.id.as_ref().and_then(|id| directory.find_by_own_id(id));

        // A stored name stays valid, whatever the rules for a new one are.
        let is_new_name = themself.is_none_or(|id| self.name(id) != player.name);
        if is_new_name {
            check_name(&player.name)?;
        }
        let namesakes = directory.alike(&player.name).filter(|_| is_new_name);
        let mut others = same_id.into_iter().chain(namesakes);
        if let Some(other) = others.find(|&other| Some(other) != themself) {
            return Err(taken(&player, &self.saved.players[other.index()].player));
        }
        if self.has_teams() {
            self.admit_to_team(&mut player, themself)?;
        }
        Ok(player)
    }
}
