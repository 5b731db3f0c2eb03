//! Letters: the one way to tell players, by chat, by mail or through a mail merge.

use std::sync::Arc;
use std::time::SystemTime;

use spellen_text::alphabetical;

use super::apply::Fate;
use super::due::Topic;
use super::saved::Mailed;
use crate::{Ending, Game, Message, PlayError, PlayerId};

/// What one player is to be sent, for their eyes only. `Display` gives its text in English.
///
/// ```
/// # use std::time::{Duration, SystemTime};
/// # use gotcha_core::*;
/// # let now = SystemTime::now();
/// let game = Game::new(["An", "Bert"], &GameOptions::new(), [7; 32], now)?;
/// assert!(game.letter("An")?.to_string().starts_with("Your target is Bert."));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Letter {
    /// Whom it is for.
    pub name: String,
    /// Your own [id](crate::Player::id) for them.
    pub id: Option<String>,
    /// Their address.
    pub email: Option<String>,
    /// What it says.
    pub news: News,
    /// Their name may have changed by the time that it is sent.
    player: PlayerId,
    /// The whole result, if the news is that the game has ended.
    pub(super) ending: Option<Arc<Ending>>,
}

/// What a [`Letter`] says.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(
    clippy::large_enum_variant,
    reason = "most letters have a target, so a box would save nothing"
)]
pub enum News {
    /// Whom they hunt, and whether they are wanted.
    Target(Message),
    /// That the game has yet to start. Such a letter is never due.
    NotStarted,
    /// The [announcement](Game::announcement) alone, since the game has yet to start.
    Announcement(String),
    /// That they are out.
    Out,
    /// That the game is over. [`Game::ending`] has the details.
    Ended {
        /// `None` on a tie.
        winner: Option<String>,
    },
}

/// # Telling players
impl Game {
    /// Gives each [due letter](Self::due_letters) to `send`, which says whether it has gone out. One
    /// that has not stays due. Call this after each change, and at [`next_due`](Self::next_due).
    ///
    /// ```
    /// # use std::time::{Duration, SystemTime};
    /// # use gotcha_core::*;
    /// # let now = SystemTime::now();
    /// let mut game = Game::new(["An", "Bert", "Cas"], &GameOptions::new().in_order(true), [7; 32], now)?;
    /// game.deliver(now, |_| true);
    /// game.report_kill("An", game.message("Bert")?.code, now)?;
    ///
    /// let mut told = Vec::new();
    /// game.deliver(now, |letter| {
    ///     told.push(format!("{}: {letter}", letter.name));
    ///     true
    /// });
    /// assert!(told[0].starts_with("An: Your target is Cas.") && told[1].starts_with("Bert: You are out"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn deliver(&mut self, now: SystemTime, mut send: impl FnMut(&Letter) -> bool) {
        self.carry_out_due(now);
        for letter in self.due_letters() {
            if send(&letter) {
                self.mark_sent(&letter);
            }
        }

        // A player who is out knows that, with or without a letter. If they return, they need one.
        for id in self.ids() {
            if self.topic(id) != Some(Topic::Target) {
                self.saved.players[id.index()].told = None;
            }
        }
    }

    /// The letters that must be sent, in alphabetical order. Use this with
    /// [`mark_sent`](Self::mark_sent) if sending takes a while, and else call [`deliver`](Self::deliver).
    ///
    /// | who | gets a letter |
    /// |---|---|
    /// | a living player | from the start on, when their [`Message`] changes or they become wanted |
    /// | a living player before the start | only with a new announcement |
    /// | a player who had a letter with a target | once when they are out |
    /// | a player who had any such letter | when the game ends, and again if the result changes |
    pub fn due_letters(&self) -> Vec<Letter> {
        self.letters_for(|id| self.due(id))
    }

    /// The [due letters](Self::due_letters), and one for each of the other living. This is for an
    /// organiser who sends the targets ahead, so it has those also before the start.
    pub fn all_letters(&self) -> Vec<Letter> {
        let is_alive = |id: PlayerId| self.state.fates[id.index()] == Fate::Alive;
        self.letters_for(|id| if is_alive(id) { self.topic(id) } else { self.due(id) })
    }

    /// What this player may be told now, whether or not it is due. It has no target before the start.
    ///
    /// # Errors
    /// If the player is unknown, the ring is not drawn, or the result waits for what is [held](crate::Held).
    pub fn letter(&self, name: &str) -> Result<Letter, PlayError> {
        let id = self.find(name)?;
        self.check_drawn()?;
        Ok(self.letter_for(id, self.timely_topic(id).ok_or(PlayError::Paused)?))
    }

    /// This letter as it would be written now, for when the game has gone on since. `None` if the
    /// player has nothing to hear any more.
    pub fn rewrite(&self, letter: &Letter) -> Option<Letter> {
        let id = letter.player;
        self.saved.players.get(id.index())?;
        if self.is_current(letter) {
            return Some(letter.clone());
        }
        Some(self.letter_for(id, self.due(id)?))
    }

    /// Notes that a letter of this game was sent. The player counts as told only of what it said, so
    /// a change since it was written is still due.
    pub fn mark_sent(&mut self, letter: &Letter) {
        let id = letter.player;
        if id.index() >= self.saved.players.len() || !self.is_drawn() {
            return;
        }

        let is_current = self.is_current(letter);
        let (told, mailed) = match &letter.news {
            News::Target(_) if is_current => {
                (Some(self.state.ring.link(id).target), Some(Mailed::Target))
            }
            News::Target(_) => (None, Some(Mailed::Target)),
            News::Ended { .. } if is_current => (None, self.the_result()),
            News::Ended { .. } | News::Out => (None, Some(Mailed::Out)),
            News::Announcement(text) => {
                if self.announcement() == Some(text) {
                    self.saved.players[id.index()].must_hear_announcement = false;
                }
                return;
            }
            News::NotStarted => return,
        };

        let wanted_since = self.why_wanted(id).map(|(_, event)| event);
        let told_members = if told.is_some() { self.members_in_message(id) } else { 0 };
        let entry = &mut self.saved.players[id.index()];
        entry.told = told;
        entry.told_members = told_members;
        entry.mailed = mailed;
        if is_current {
            entry.told_wanted = wanted_since;
            entry.must_hear_announcement = false;
        }
    }

    /// A letter for each player who has a topic.
    fn letters_for(&self, topic: impl Fn(PlayerId) -> Option<Topic>) -> Vec<Letter> {
        let letter = |id| Some(self.letter_for(id, topic(id)?));
        let mut letters: Vec<Letter> = self.ids().filter_map(letter).collect();
        letters.sort_by_cached_key(|letter| alphabetical(&letter.name));
        letters
    }

    /// Whether it would be written just so now.
    fn is_current(&self, letter: &Letter) -> bool {
        let id = letter.player;
        let topic =
            if let News::Target(_) = letter.news { self.topic(id) } else { self.timely_topic(id) };
        topic.is_some_and(|topic| self.letter_for(id, topic) == *letter)
    }

    fn letter_for(&self, id: PlayerId, topic: Topic) -> Letter {
        let mut ending = None;
        let news = match topic {
            Topic::Target => News::Target(self.message_for(id)),
            Topic::Waiting => {
                self.saved.announcement.clone().map_or(News::NotStarted, News::Announcement)
            }
            Topic::Out => News::Out,
            Topic::End => {
                ending = self.state.result.as_ref().map(|result| result.ending.clone());
                News::Ended { winner: self.winner().map(String::from) }
            }
        };
        let player = &self.saved.players[id.index()].player;
        Letter {
            name: player.name.clone(),
            id: player.id.clone(),
            email: player.email.clone(),
            news,
            player: id,
            ending,
        }
    }
}
