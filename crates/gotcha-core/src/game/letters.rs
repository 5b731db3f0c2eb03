//! Mail: one letter at a time, while the game goes on.

use spellen_text::alphabetical;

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
    /// The [announcement](Game::announcement) alone, since the game has yet to start.
    Announcement(String),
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
    /// every player who ever got a letter gets one more. Before the draw none is due, and before the
    /// start none with a target.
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
        self.letters_for(|id| self.due_by_mail(id))
    }

    /// The [due letters](Self::due_letters), and one for each of the other living. Each of the
    /// living gets their target, also before the start.
    pub fn all_letters(&self) -> Vec<Letter> {
        let is_alive = |id: PlayerId| self.state.fates[id.index()] == Fate::Alive;
        self.letters_for(|id| if is_alive(id) { self.topic(id) } else { self.due(id) })
    }

    /// What this player would be sent now, whether or not it is due.
    ///
    /// # Errors
    /// If the player is unknown, or the ring is not drawn.
    pub fn letter(&self, name: &str) -> Result<Letter, PlayError> {
        self.current_letter(self.find(name)?).ok_or(PlayError::NotDrawn)
    }

    /// This letter as it would be written now, for when the game has gone on since. `None` if the
    /// player has nothing to hear any more.
    pub fn rewrite(&self, letter: &Letter) -> Option<Letter> {
        let id = letter.player;
        self.saved.players.get(id.index())?;
        let unchanged = self.current_letter(id).filter(|current| current == letter);
        unchanged.or_else(|| Some(self.letter_for(id, self.due_by_mail(id)?)))
    }

    /// Notes that a letter of this game was sent. The player counts as told only of what it said, so
    /// a change since it was written is still due.
    pub fn mark_sent(&mut self, letter: &Letter) {
        let id = letter.player;
        if id.index() >= self.saved.players.len() || !self.is_drawn() {
            return;
        }

        let is_current = self.current_letter(id).as_ref() == Some(letter);
        let (told, mailed) = match &letter.news {
            News::Target(_) if is_current => (Some(self.state.ring.of(id).target), Mailed::Target),
            News::Target(_) => (None, Mailed::Target),
            News::Ended { .. } if is_current => (None, self.the_end()),
            News::Ended { .. } | News::Out => (None, Mailed::Out),
            News::Announcement(text) => {
                let is_outdated = self.announcement() != Some(text);
                self.saved.players[id.index()].must_hear_announcement &= is_outdated;
                return;
            }
        };
        let entry = &mut self.saved.players[id.index()];
        entry.told = told;
        entry.mailed = Some(mailed);
        entry.must_hear_announcement &= !is_current;
    }

    /// A letter for each player who has a topic.
    fn letters_for(&self, topic: impl Fn(PlayerId) -> Option<Topic>) -> Vec<Letter> {
        let letter = |id| Some(self.letter_for(id, topic(id)?));
        let mut letters: Vec<Letter> = self.ids().filter_map(letter).collect();
        letters.sort_by_cached_key(|letter| alphabetical(&letter.name));
        letters
    }

    fn current_letter(&self, id: PlayerId) -> Option<Letter> {
        Some(self.letter_for(id, self.topic(id)?))
    }

    fn letter_for(&self, id: PlayerId, topic: Topic) -> Letter {
        let news = match topic {
            Topic::Target => News::Target(self.message_for(id)),
            Topic::Announcement => News::Announcement(self.announcement().unwrap_or("").into()),
            Topic::Out => News::Out,
            Topic::End => News::Ended { winner: self.winner().map(String::from) },
        };
        let player = &self.saved.players[id.index()].player;
        Letter { name: player.name.clone(), email: player.email.clone(), news, player: id }
    }
}
