//! A game before its draw.
//!
//! A sign-up is no event. One who withdraws leaves no trace, and the ids after theirs move up. So
//! the link of a player who signed up follows from their ticket, a number that is dealt only once.

use std::time::SystemTime;

use foldhash::HashSet;

use super::apply::State;
use super::chance::{self, Holder, TICKETS};
use super::saved::Entry;
use super::schedule::Start;
use super::setup::deal_missions;
use crate::{Game, PlayError, Player, PlayerError, PlayerId};

/// How [`Game::draw`] orders the ring.
///
/// ```
/// # use std::time::{Duration, SystemTime};
/// # use gotcha_core::*;
/// # let now = SystemTime::now();
/// let mut game = Game::open(&GameOptions::new(), [7; 32], now)?;
/// for name in ["Cas", "An", "Bert"] {
///     game.sign_up(name, now)?;
/// }
/// game.draw(Order::OfSigningUp, now)?;
/// assert!(game.ring().eq(["Cas", "An", "Bert"]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Order {
    /// By the game's secret and the time.
    Random,
    /// At random, but the same for each draw of these players with this seed.
    Seeded(u64),
    /// Each hunts the next to have signed up.
    OfSigningUp,
}

/// # Signing up
impl Game {
    /// Adds a player to a game that was [opened](Self::open). They have their [`token`](Self::token)
    /// at once, and keep it through the draw. They enter any team that they name, so where players type that
    /// themselves, see [`team_token`](Self::team_token).
    ///
    /// ```
    /// # use std::time::{Duration, SystemTime};
    /// # use gotcha_core::*;
    /// # let now = SystemTime::now();
    /// let mut game = Game::open(&GameOptions::new().show(["Study"]), [7; 32], now)?;
    /// game.sign_up(Player::new("An").about("Study", "Law"), now)?;
    /// assert!(game.sign_up("AN", now).is_err());
    /// assert!(game.sign_ups().map(|player| &player.name).eq(["An"]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the ring has been drawn, or the game is full or has this name already.
    #[expect(clippy::missing_panics_doc, reason = "the name and the code are known to be free")]
    pub fn sign_up(&mut self, player: impl Into<Player>, now: SystemTime) -> Result<(), PlayError> {
        self.carry_out_due(now);
        let player = self.admitted_to_sign_up(&player.into())?;
        let ticket = self.saved.sign_up.tickets;
        self.saved.sign_up.tickets += 1;

        let chance = self.chance(&player.name, now);
        let mut entry = Entry::new(player, self.unused_code(chance), None);
        entry.ticket = Some(ticket);
        entry.token_edition = chance.next_edition(Holder::Ticket(ticket), 0);
        self.state.enter(&entry).expect("the player was checked");
        self.saved.players.push(entry);
        Ok(())
    }

    /// Whether [`sign_up`](Self::sign_up) would take this player.
    ///
    /// # Errors
    /// As [`sign_up`](Self::sign_up).
    pub fn check_sign_up(&self, player: &Player) -> Result<(), PlayError> {
        self.admitted_to_sign_up(player).map(drop)
    }

    /// Those who have signed up, in that order. After the draw there are none.
    pub fn sign_ups(&self) -> impl DoubleEndedIterator<Item = &Player> + ExactSizeIterator {
        let count = if self.is_drawn() { 0 } else { self.saved.players.len() };
        self.saved.players.iter().take(count).map(|entry| &entry.player)
    }

    /// Removes sign-ups for good: all of these, or none.
    ///
    /// # Errors
    /// If the ring has been drawn, or a player is unknown or named twice.
    #[expect(clippy::missing_panics_doc, reason = "before the draw nothing refers to a player")]
    pub fn withdraw(
        &mut self,
        names: impl IntoIterator<Item = impl AsRef<str>>,
        now: SystemTime,
    ) -> Result<(), PlayError> {
        self.carry_out_due(now);
        self.check_not_drawn()?;
        let leavers = HashSet::from_iter(self.find_each(names, Self::find)?);
        let names: Vec<String> = leavers.iter().map(|&id| self.name(id).to_owned()).collect();

        let stayers = self.ids().filter(|id| !leavers.contains(id));
        self.saved.players = stayers.map(|id| self.saved.players[id.index()].clone()).collect();
        self.state = State::replay(&self.saved).expect("the other sign-ups are whole");
        for name in names {
            self.unname_team(&name);
        }
        Ok(())
    }

    /// Closes sign-up, draws the ring and deals the missions. It cannot be undone. Teams are kept
    /// apart as far as they can be; see [`clashes`](Self::clashes). [`Order`] has an example.
    ///
    /// # Errors
    /// If the ring has been drawn, or fewer than two players or teams have signed up.
    pub fn draw(&mut self, order: Order, now: SystemTime) -> Result<(), PlayError> {
        self.carry_out_due(now);
        self.draw_with(self.chance("", now).0, order, now)
    }

    pub(super) fn draw_with(
        &mut self,
        key: [u8; 32],
        order: Order,
        now: SystemTime,
    ) -> Result<(), PlayError> {
        self.check_not_drawn()?;
        if self.all_teams().count() < 2 {
            let is_one_team = self.saved.players.len() > 1;
            return Err(if is_one_team { PlayError::TooFewTeams } else { PlayError::TooFewToDraw });
        }
        // Only an earlier version can have let it grow so far.
        if !self.size().fits() {
            return Err(PlayerError::TooMuchText.into());
        }

        let seed = if let Order::Seeded(seed) = order { Some(seed) } else { None };
        let rng = &mut chance::for_event(key, 0, seed);
        deal_missions(self.saved.players.iter_mut().collect(), self.saved.missions.len(), rng);

        let mut ring: Vec<PlayerId> = self.all_teams().collect();
        if order != Order::OfSigningUp {
            // Nobody may be there to change the teams, so it goes on with the best ring there is.
            _ = self.rules_of_the_draw().draw(&mut ring, rng);
        }
        self.start_with(ring);
        self.saved.sign_up.rows.clear();
        self.saved.started = now.into();
        self.saved.plan.start.take_if(|start| matches!(start, Start::Lapsed(_)));
        Ok(())
    }

    /// Makes this order of all teams the first ring.
    pub(super) fn start_with(&mut self, ring: Vec<PlayerId>) {
        self.state.ring.draw(ring.iter().copied()).expect("the ring has each team once");
        self.saved.drawn = ring.into_iter().collect();
        self.state.find_ending(&self.saved);
    }

    fn admitted_to_sign_up(&self, player: &Player) -> Result<Player, PlayError> {
        self.check_not_drawn()?;
        if self.saved.sign_up.tickets >= TICKETS {
            return Err(PlayerError::TooManyPlayers.into());
        }
        Ok(self.admitted_newcomer(player)?)
    }

    pub(super) fn check_not_drawn(&self) -> Result<(), PlayError> {
        if self.is_drawn() { Err(PlayError::Drawn) } else { Ok(()) }
    }
}
