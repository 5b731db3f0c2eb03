//! Putting players who are out back into the ring.

use std::time::SystemTime;

use rand::RngExt;

use super::apply::Fate;
use super::event::{Outcome, Return};
use super::wanted::at_least_one;
use crate::{Event, Game, PlayError, PlayerId};

/// The random places among which each player gets the one with the fewest clashes. Trying all
/// would take quadratic time for a new round, and so many miss a free half of the ring once in 2³².
const PLACES_TRIED: usize = 32;

/// # Revivals
impl Game {
    /// Puts players who are out back in, each at a random place, with their link, their score and a
    /// new code. Their killer keeps the credit. It reopens a game in which one player was left.
    ///
    /// Without a `seed`, chance comes from the game's secret.
    ///
    /// ```
    /// # use std::time::{Duration, SystemTime};
    /// # use gotcha_core::*;
    /// # let now = SystemTime::now();
    /// let mut game = Game::new(["An", "Bert", "Cas"], &GameOptions::new().in_order(true), [7; 32], now)?;
    /// game.kill(&Claim::new().victim("Bert"), now)?;
    /// game.revive(["Bert"], None, now)?;
    /// assert_eq!((game.alive(), game.history("An")?.kills.len()), (3, 1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the game is not drawn or was ended, nobody is named, or a player is unknown, alive or
    /// named twice.
    pub fn revive(
        &mut self,
        names: impl IntoIterator<Item = impl AsRef<str>>,
        seed: Option<u64>,
        now: SystemTime,
    ) -> Result<Event, PlayError> {
        self.carry_out_due(now);
        self.check_not_ended()?;
        let players = at_least_one(self.find_each(names, Self::find_fallen)?)?;
        Ok(self.bring_back(players, seed, now))
    }

    /// [Revives](Self::revive) everyone who is out, except those who went by [`leave`](Self::leave).
    /// After a game's last kill, that is a new round.
    ///
    /// # Errors
    /// If the game is not drawn or was ended, or there is nobody to revive.
    pub fn revive_all(&mut self, seed: Option<u64>, now: SystemTime) -> Result<Event, PlayError> {
        self.carry_out_due(now);
        self.check_not_ended()?;
        let can_return = |&id: &PlayerId| match self.state.fates[id.index()] {
            _ if self.is_erased(id) => false,
            Fate::Out { event } => {
                !matches!(self.saved.events[event - 1].outcome, Outcome::Leave { .. })
            }
            Fate::Alive | Fate::Absent => false,
        };
        let players: Vec<PlayerId> = self.ids().filter(can_return).collect();
        if players.is_empty() {
            return Err(PlayError::NobodyToRevive);
        }
        Ok(self.bring_back(players, seed, now))
    }

    fn find_fallen(&self, name: &str) -> Result<PlayerId, PlayError> {
        let id = self.not_erased(self.find(name)?)?;
        match self.living(id) {
            Ok(_) => Err(PlayError::Alive { name: self.name(id).to_owned() }),
            Err(_) => Ok(id),
        }
    }

    fn bring_back(&mut self, players: Vec<PlayerId>, seed: Option<u64>, now: SystemTime) -> Event {
        let returns = self.places_for(&players, seed);
        for player in players {
            self.replace_code(player, now);
        }
        let event = self.record_and_log(Outcome::Revive { returns }, now);
        self.dismiss_the_erased(now);
        event
    }

    fn places_for(&self, players: &[PlayerId], seed: Option<u64>) -> Vec<Return> {
        let rules = self.rules_of_the_draw();
        let mut rng = self.rng(seed);
        let mut ring = self.state.ring.clone();
        let mut hunters: Vec<PlayerId> = ring.teams().collect();

        let mut returns = Vec::new();
        for &player in players {
            let team = ring.team_of(player);
            let tried = (0..PLACES_TRIED).map(|_| hunters[rng.random_range(0..hunters.len())]);
            let best = tried.min_by_key(|&hunter| rules.clashes_behind(hunter, team, ring.links()));
            let hunter = best.expect("some places are tried");

            if ring.put_in(player, hunter) {
                hunters.push(team);
            }
            returns.push(Return { player, hunter });
        }
        returns
    }
}
