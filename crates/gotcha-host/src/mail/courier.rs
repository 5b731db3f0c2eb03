//! Mailing beside a running site.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use gotcha_core::{Game, Letter};

use super::{Failure, MailError, Mailer, Report};
use crate::store::Store;

/// How often the game is looked at, and how often whether to stop.
const LOOK_EVERY: Duration = Duration::from_secs(2);
const TICK: Duration = Duration::from_millis(100);
const FIRST_WAIT: Duration = Duration::from_secs(20);
const LONGEST_WAIT: Duration = Duration::from_secs(3600);

/// Mails a game's news as it comes.
///
/// After a failure it waits twice as long each time, up to an hour. The wait is for one player if
/// their mail was refused, and for all if the server or the game's file is at fault.
#[derive(Debug)]
pub struct Courier {
    mailer: Mailer,
    everyone: Option<Wait>,
    /// A corrected address is tried at once.
    by_recipient: HashMap<Recipient, Wait>,
}

/// A name and an address.
type Recipient = (String, Option<String>);

#[derive(Clone, Copy, Debug)]
struct Wait {
    length: Duration,
    until: Instant,
}

impl Courier {
    /// One that has not failed yet.
    pub fn new(mailer: Mailer) -> Self {
        Self { mailer, everyone: None, by_recipient: HashMap::new() }
    }

    /// Mails until `is_stopped`, and tells `watcher` how each run went.
    pub fn run(
        mut self,
        store: &Store,
        is_stopped: &dyn Fn() -> bool,
        mut watcher: impl FnMut(Result<Report, MailError>),
    ) {
        let mut next_look = Instant::now();
        while !is_stopped() {
            let now = Instant::now();
            if now < next_look || self.everyone.is_some_and(|wait| now < wait.until) {
                std::thread::sleep(TICK);
                continue;
            }
            next_look = now + LOOK_EVERY;

            if store.game().is_ok_and(|game| !self.ready(&game, now).is_empty()) {
                let result = self.mailer.send(store, |game| Ok(self.ready(game, now)), is_stopped);
                self.learn_from(&result, Instant::now());
                watcher(result);
            }
        }
    }

    /// The due letters that do not have to wait.
    fn ready(&self, game: &Game, now: Instant) -> Vec<Letter> {
        let mut letters = game.due_letters();
        letters.retain(|it| {
            self.by_recipient.get(&recipient(it)).is_none_or(|wait| wait.until <= now)
        });
        letters
    }

    fn learn_from(&mut self, result: &Result<Report, MailError>, now: Instant) {
        let is_of_server = |(_, failure): &(Letter, Failure)| failure.is_of_server();
        let must_all_wait = result.as_ref().map_or(true, |it| it.failed.iter().any(is_of_server));
        self.everyone = must_all_wait.then(|| Wait::after(self.everyone, now));

        let Ok(report) = result else { return };
        self.by_recipient.retain(|(name, _), _| !report.sent.contains(name));
        for (letter, _) in report.failed.iter().filter(|failed| !is_of_server(failed)) {
            let wait = Wait::after(self.by_recipient.remove(&recipient(letter)), now);
            self.by_recipient.insert(recipient(letter), wait);
        }
    }
}

impl Wait {
    fn after(previous: Option<Self>, now: Instant) -> Self {
        let length = previous.map_or(FIRST_WAIT, |wait| LONGEST_WAIT.min(2 * wait.length));
        Self { length, until: now + length }
    }
}

fn recipient(letter: &Letter) -> Recipient {
    (letter.name.clone(), letter.email.clone())
}

#[cfg(test)]
mod tests {
    use std::time::UNIX_EPOCH;

    use gotcha_core::GameOptions;

    use super::*;

    #[test]
    fn a_refusal_holds_up_one_player_and_a_dead_server_all_for_up_to_an_hour() {
        let game = Game::new(["An", "Bert"], &GameOptions::new(), [0; 32], UNIX_EPOCH).unwrap();
        let server = "smtp://127.0.0.1".parse().unwrap();
        let mailer = Mailer::new(server, "a@example.org".parse().unwrap(), None).unwrap();
        let mut courier = Courier::new(mailer);
        let now = Instant::now();
        let failing = |failure| {
            Ok(Report { sent: Vec::new(), failed: vec![(game.letter("An").unwrap(), failure)] })
        };

        courier.learn_from(&failing(Failure::NoAddress), now);
        assert!(courier.everyone.is_none());
        assert_eq!(courier.ready(&game, now), [game.letter("Bert").unwrap()]);
        assert_eq!(courier.ready(&game, now + FIRST_WAIT).len(), 2);

        let waits = [(); 10].map(|()| {
            courier.learn_from(&failing(Failure::Login("no".into())), now);
            courier.everyone.unwrap().length.as_secs()
        });
        assert_eq!(waits, [20, 40, 80, 160, 320, 640, 1280, 2560, 3600, 3600]);
    }
}
