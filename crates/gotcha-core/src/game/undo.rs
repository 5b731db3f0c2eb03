//! Taking an event back: it is marked, and the game is replayed without it.

use std::collections::BTreeSet;
use std::time::SystemTime;

use super::apply::{Fate, State};
use super::event::Outcome;
use crate::{Event, Game, PlayError};

/// # Undo
impl Game {
    /// Takes back the last event that still stands, as if it had never happened, and gives it.
    ///
    /// A code that was used stays used, and its owner gets a new one. A player who was
    /// [erased](Self::erase) does not come back: they leave at once.
    ///
    /// ```
    /// # use std::time::SystemTime;
    /// # use gotcha_core::{Claim, Game, GameOptions, Player};
    /// # let now = SystemTime::now();
    /// let mut game = Game::new(["An", "Bert", "Cas"], &GameOptions::new().in_order(true), [7; 32], now)?;
    /// game.kill(&Claim::new().by("An"), now)?;
    /// assert!(game.undo(now)?.undone);
    /// assert!(game.ring().eq(["An", "Bert", "Cas"]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If no event stands. Also if an event falls due during this call, since you meant an earlier one.
    pub fn undo(&mut self, now: SystemTime) -> Result<Event, PlayError> {
        let events_before = self.saved.events.len();
        self.carry_out_due(now);
        if self.saved.events.len() > events_before {
            return Err(PlayError::JustFellDue);
        }
        self.undo_event(*self.state.standing.last().ok_or(PlayError::NothingToUndo)?, now)
    }

    /// Takes back the last standing event, or an older kill, leave or award, by its [id](Event::id).
    ///
    /// The player returns to their old place among the others, or to any place if a shuffle came
    /// since. So one other target changes. Later kills stand, credited as they were.
    ///
    /// ```
    /// # use std::time::SystemTime;
    /// # use gotcha_core::{Claim, Game, GameOptions, Player};
    /// # let now = SystemTime::now();
    /// let mut game = Game::new(["An", "Bert", "Cas"], &GameOptions::new().in_order(true), [7; 32], now)?;
    /// let first = game.kill(&Claim::new().victim("Bert"), now)?;
    /// game.kill(&Claim::new().victim("Cas"), now)?;
    ///
    /// game.undo_event(first.event, now)?;
    /// assert!(game.ring().eq(["An", "Bert"]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there is no such event, it was undone already, it is an older one of another kind, or its
    /// player has been revived since.
    pub fn undo_event(&mut self, id: usize, now: SystemTime) -> Result<Event, PlayError> {
        self.undo_events([id], now)?;
        Ok(self.logged(id))
    }

    /// Takes back several events at once, such as those of one call of [`leave`](Self::leave).
    ///
    /// # Errors
    /// If [`check_undo`](Self::check_undo) refuses one of them. Then none is taken back.
    #[expect(
        clippy::missing_panics_doc,
        reason = "a player who returns contradicts no later event"
    )]
    pub fn undo_events(
        &mut self,
        ids: impl IntoIterator<Item = usize>,
        now: SystemTime,
    ) -> Result<(), PlayError> {
        self.carry_out_due(now);
        let ids: BTreeSet<usize> = ids.into_iter().collect();
        ids.iter().try_for_each(|&id| self.check_undo(id))?;

        for id in ids {
            let record = &mut self.saved.events[id - 1];
            record.undone = true;
            if let Outcome::Kill { victim, code: Some(code), .. } = record.outcome
                && self.saved.players[victim.index()].code == code
            {
                self.deal_code(victim, now);
            }
        }
        self.state = State::replay(&self.saved).expect("the game is whole without the events");
        self.dismiss_the_erased(now);
        Ok(())
    }

    /// Whether [`undo_event`](Self::undo_event) would take this event back.
    ///
    /// # Errors
    /// As [`undo_event`](Self::undo_event).
    pub fn check_undo(&self, id: usize) -> Result<(), PlayError> {
        let record = self.saved.events.get(id.wrapping_sub(1));
        let record = record.ok_or(PlayError::UnknownEvent { event: id })?;
        match record.outcome {
            _ if record.undone => Err(PlayError::UndoneAlready { event: id }),
            Outcome::Leave { player } if self.is_erased(player) => {
                self.not_erased(player).map(drop)
            }
            Outcome::Kill { victim: player, .. } | Outcome::Leave { player } => {
                if self.state.fates[player.index()] == (Fate::Out { event: id }) {
                    return Ok(());
                }
                let name = self.name(player).to_owned();
                Err(PlayError::Revived { name, event: id, revival: self.state.revivals[&player] })
            }
            Outcome::Award { .. } => Ok(()),
            _ if self.state.standing.last() == Some(&id) => Ok(()),
            _ => Err(PlayError::NotLast { event: id }),
        }
    }
}
