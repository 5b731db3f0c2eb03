//! How long mail waits after a failure.

use std::collections::{HashMap, HashSet};
use std::time::{Duration, SystemTime};

use gotcha_core::{Game, Letter};

use super::{Failure, Report, worth_a_mail};

const FIRST_WAIT: Duration = Duration::from_secs(20);
const LONGEST_WAIT: Duration = Duration::from_secs(3600);

/// What a [`Courier`](super::Courier) remembers of one game's failures. The default has none.
#[derive(Debug, Default)]
pub struct Backoff {
    /// After the game's file failed, or another program was mailing it.
    game: Option<Wait>,
    /// A corrected address is tried at once.
    by_recipient: HashMap<Recipient, Wait>,
}

/// A name and an address.
type Recipient = (String, Option<String>);

#[derive(Clone, Copy, Debug)]
pub(super) struct Wait {
    since: SystemTime,
    length: Duration,
}

impl Backoff {
    /// The due letters that do not have to wait.
    pub(super) fn ready(&self, game: &Game, now: SystemTime) -> Vec<Letter> {
        if self.game.is_some_and(|wait| wait.holds_at(now)) {
            return Vec::new();
        }

        let must_wait = |letter: &Letter| {
            self.by_recipient.get(&recipient(letter)).is_some_and(|wait| wait.holds_at(now))
        };
        worth_a_mail(game.due_letters()).into_iter().filter(|letter| !must_wait(letter)).collect()
    }

    pub(super) fn hold_game(&mut self, now: SystemTime) {
        self.game = Some(Wait::after(self.game, now));
    }

    pub(super) fn learn_from(&mut self, report: &Report, now: SystemTime) {
        self.game = None;
        let sent: HashSet<&String> = report.sent.iter().collect();
        self.by_recipient.retain(|(name, _), _| !sent.contains(name));

        for (letter, failure) in &report.failed {
            if !failure.is_of_server() && *failure != Failure::Stopped {
                let previous = self.by_recipient.remove(&recipient(letter));
                self.by_recipient.insert(recipient(letter), Wait::after(previous, now));
            }
        }
    }

    /// Makes a letter wait somewhat longer than `wait`, so that others go before it.
    pub(super) fn hold_beyond(&mut self, letter: &Letter, wait: Wait) {
        let longer = Wait { length: wait.length + FIRST_WAIT, ..wait };
        self.by_recipient.insert(recipient(letter), longer);
    }
}

impl Wait {
    pub(super) fn after(previous: Option<Self>, now: SystemTime) -> Self {
        let length = previous.map_or(FIRST_WAIT, |wait| LONGEST_WAIT.min(2 * wait.length));
        Self { since: now, length }
    }

    /// A clock that was set back ends the wait, which could otherwise last for days.
    pub(super) fn holds_at(self, now: SystemTime) -> bool {
        now.duration_since(self.since).is_ok_and(|waited| waited < self.length)
    }
}

fn recipient(letter: &Letter) -> Recipient {
    (letter.name.clone(), letter.email.clone())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wait_doubles_up_to_an_hour() {
        let mut wait = None;
        let lengths = [(); 10].map(|()| {
            wait = Some(Wait::after(wait, SystemTime::UNIX_EPOCH));
            wait.unwrap().length.as_secs()
        });
        assert_eq!(lengths, [20, 40, 80, 160, 320, 640, 1280, 2560, 3600, 3600]);
    }
}
