//! One player's part of the log.

use std::time::SystemTime;

use super::apply::Fate;
use super::event::Outcome;
use crate::{Event, Game, Outlook, PlayError};

/// The standing events of one player, from [`Game::history`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct History {
    /// Their join, if they were not in the draw.
    pub joined: Option<Event>,
    /// Their kills, in the order of recording.
    pub kills: Vec<Event>,
    /// Their awards, in the order of recording.
    pub awards: Vec<Event>,
    /// For their kills and deaths by the [`Scoring`](crate::Scoring), plus their awards.
    pub points: i64,
    /// When they were last revived.
    pub revived: Option<SystemTime>,
    /// Whether any other living player may kill them.
    pub is_wanted: bool,
    /// Whether they or their team have made a kill in the present period, or have entered the ring in it.
    pub is_safe: bool,
    /// What the deadlines ahead mean for them.
    pub outlook: Outlook,
    /// The kill, leave or deadline by which they are out.
    pub out: Option<Event>,
    /// Whether they are out by a kill with their code, so that it stays dead after an undo.
    pub is_out_by_code: bool,
    /// Whether they have had another code, so that a card or a mail may show one that is dead.
    pub has_new_code: bool,
    /// Whether they were [erased](Game::erase), so that their name is only a label.
    pub is_erased: bool,
}

/// # One player's history
impl Game {
    /// What a player has done, and what has happened to them. It does not search the log.
    ///
    /// ```
    /// # use std::time::SystemTime;
    /// # use gotcha_core::{Claim, Game, GameOptions};
    /// # let now = SystemTime::now();
    /// let mut game = Game::new(["An", "Bert"], &GameOptions::new(), [7; 32], now)?;
    /// game.kill(&Claim::new().by("An"), now)?;
    /// assert_eq!(game.history("An")?.kills.first(), game.history("Bert")?.out.as_ref());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the player is unknown.
    pub fn history(&self, name: &str) -> Result<History, PlayError> {
        let id = self.find(name)?;
        let index = id.index();
        let out = match self.state.fates[index] {
            Fate::Out { event } => Some(event),
            Fate::Alive | Fate::Absent => None,
        };
        let is_by_code = |event: usize| {
            matches!(self.saved.events[event - 1].outcome, Outcome::Kill { code: Some(_), .. })
        };
        let logged = |events: &[usize]| events.iter().map(|&event| self.logged(event)).collect();
        let was_renewed = !self.saved.players[index].replaced_codes.is_empty();

        Ok(History {
            joined: self.state.joins.get(&id).map(|&event| self.logged(event)),
            kills: logged(&self.state.kills[index]),
            awards: logged(self.state.awards.get(&id).map_or(&[], |(events, _)| events)),
            points: self.state.points(id, self.saved.scoring),
            revived: self.state.revivals.get(&id).map(|&event| self.time_of_event(event)),
            is_wanted: self.is_wanted(id),
            is_safe: self.is_safe(id),
            outlook: self.outlook(id),
            out: out.map(|event| self.logged(event)),
            is_out_by_code: out.is_some_and(is_by_code),
            has_new_code: was_renewed || self.state.recoded.contains(&id),
            is_erased: self.is_erased(id),
        })
    }
}
