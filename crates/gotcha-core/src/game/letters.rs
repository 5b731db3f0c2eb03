//! Mail: one letter at a time, while the game goes on.

use spellen_repr::alphabetical;

use super::apply::Fate;
use super::due::Topic;
use super::saved::Mailed;
use crate::{Game, Message, PlayError, PlayerId};

/// What one player is to be sent. See [`Game::due_letters`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Letter {
    /// Whom it is for.
    pub name: String,
    /// Their address.
    pub email: Option<String>,
    /// What it says.
    pub news: News,
    /// Their name may have changed by the time that it is sent.
    player: PlayerId,
}

/// What a [`Letter`] says.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum News {
    /// Whom they hunt.
    Target(Message),
    /// That they are out.
    Out,
    /// That the game is over.
    Ended {
        /// `None` on a tie.
        winner: Option<String>,
    },
}

impl Game {
    /// The letters that must be sent, in alphabetical order.
    ///
    /// While the game is open, those are for the living with [`news`](Self::news), and once for
    /// whoever went out after a letter with a target, or had their join taken back. At its end,
    /// every player who ever got a letter gets one more.
    ///
    /// ```
    /// # use std::time::SystemTime;
    /// use gotcha_core::{Claim, Game, GameOptions, News};
    ///
    /// # let now = SystemTime::now();
    /// let mut game = Game::new(["An", "Bert", "Cas"], &GameOptions::new().in_order(true), [7; 32], now)?;
    /// for letter in game.due_letters() {
    ///     // Send it, and only if that succeeds:
    ///     game.mark_sent(&letter);
    /// }
    ///
    /// game.kill(&Claim::new().by("An"), now)?;
    /// let [an, bert] = &game.due_letters()[..] else { panic!() };
    /// assert!(matches!(&an.news, News::Target(message) if message.target == "Cas"));
    /// assert_eq!(bert.news, News::Out);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn due_letters(&self) -> Vec<Letter> {
        self.letters_for(self.ids().filter(|&id| self.due(id).is_some()))
    }

    /// The [due letters](Self::due_letters), and one for each of the other living.
    pub fn all_letters(&self) -> Vec<Letter> {
        let is_alive = |id: PlayerId| self.state.fates[id.index()] == Fate::Alive;
        self.letters_for(self.ids().filter(|&id| is_alive(id) || self.due(id).is_some()))
    }

    /// What this player would be sent now, whether or not it is due.
    ///
    /// # Errors
    /// If the player is unknown.
    pub fn letter(&self, name: &str) -> Result<Letter, PlayError> {
        Ok(self.letter_for(self.find(name)?))
    }

    /// This letter as it would be written now, for when the game has gone on since. `None` if the
    /// player has nothing to hear any more.
    pub fn rewrite(&self, letter: &Letter) -> Option<Letter> {
        self.saved.players.get(letter.player.index())?;
        let current = self.letter_for(letter.player);
        (current == *letter || self.due(letter.player).is_some()).then_some(current)
    }

    /// Notes that a letter of this game was sent. The player counts as told only of what it said, so
    /// a change since it was written is still due.
    pub fn mark_sent(&mut self, letter: &Letter) {
        let id = letter.player;
        if id.index() >= self.saved.players.len() {
            return;
        }

        let is_current = self.letter_for(id) == *letter;
        let (told, mailed) = match letter.news {
            News::Target(_) if is_current => (Some(self.state.ring.of(id).target), Mailed::Target),
            News::Target(_) => (None, Mailed::Target),
            News::Ended { .. } if is_current => (None, self.the_end()),
            News::Ended { .. } | News::Out => (None, Mailed::Out),
        };
        let entry = &mut self.saved.players[id.index()];
        entry.told = told;
        entry.mailed = Some(mailed);
    }

    fn letters_for(&self, players: impl Iterator<Item = PlayerId>) -> Vec<Letter> {
        let mut letters: Vec<Letter> = players.map(|id| self.letter_for(id)).collect();
        letters.sort_by_cached_key(|letter| alphabetical(&letter.name));
        letters
    }

    fn letter_for(&self, id: PlayerId) -> Letter {
        let news = match self.topic(id) {
            Topic::Target => News::Target(self.message_for(id)),
            Topic::Out => News::Out,
            Topic::End => News::Ended { winner: self.winner().map(String::from) },
        };
        let player = &self.saved.players[id.index()].player;
        Letter { name: player.name.clone(), email: player.email.clone(), news, player: id }
    }
}
