//! Taking an event back: it is marked, and the game is replayed without it.

use super::apply::State;
use super::event::Outcome;
use crate::{Event, Game, PlayError};

impl Game {
    /// Takes back the last event that still stands, as if it had never happened, and gives it.
    ///
    /// A code that was used stays used, and its owner gets a new one.
    ///
    /// ```
    /// # use std::time::SystemTime;
    /// # use gotcha_core::{Claim, Game, GameOptions, Player};
    /// # let now = SystemTime::now();
    /// let mut game = Game::new(["An", "Bert", "Cas"], &GameOptions::new().in_order(true), [7; 32], now)?;
    /// game.kill(&Claim::new().by("An"), now)?;
    /// assert!(game.undo()?.undone);
    /// assert!(game.ring().eq(["An", "Bert", "Cas"]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If no event stands.
    pub fn undo(&mut self) -> Result<Event, PlayError> {
        self.undo_event(*self.state.standing.last().ok_or(PlayError::NothingToUndo)?)
    }

    /// Takes back the last standing event, or an older kill or leave, by its [id](Event::id).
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
    /// game.undo_event(first.event)?;
    /// assert!(game.ring().eq(["An", "Bert"]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there is no such event, it was undone already, or it is an older one of another kind.
    #[expect(
        clippy::missing_panics_doc,
        reason = "a player who returns contradicts no later event"
    )]
    pub fn undo_event(&mut self, id: usize) -> Result<Event, PlayError> {
        let record = self
            .saved
            .events
            .get(id.wrapping_sub(1))
            .ok_or(PlayError::UnknownEvent { event: id })?;
        match record.outcome {
            _ if record.undone => return Err(PlayError::UndoneAlready { event: id }),
            Outcome::Kill { victim, code: Some(_), .. } => self.deal_code(victim),
            Outcome::Kill { .. } | Outcome::Leave { .. } => {}
            _ if self.state.standing.last() == Some(&id) => {}
            _ => return Err(PlayError::NotLast { event: id }),
        }

        self.saved.events[id - 1].undone = true;
        self.state = State::replay(&self.saved).expect("the game is whole without the event");
        Ok(self.logged(id))
    }
}
