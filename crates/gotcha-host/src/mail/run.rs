//! One run through a game's letters.
//!
//! A mail cannot be taken back, so its note in the game is rehearsed before it goes, and written as
//! soon as the server has taken it. The game is not locked while the server is talked to.

use std::time::Instant;

use gotcha_core::{Game, Letter};

use super::connection::Parcel;
use super::punycode::with_ascii_domain;
use super::session::{Attempt, Session};
use super::{Failure, Mail, Mailer, Sender};
use crate::store::{Store, StoreError, StoreErrorKind};

/// What a run of [`Mailer::send`] did.
#[derive(Debug, Default)]
pub struct Report {
    /// The players whose mail the server took.
    pub sent: Vec<String>,
    /// The letters that did not go, and are still due.
    pub failed: Vec<(Letter, Failure)>,
}

pub(super) struct Run<'a> {
    store: &'a Store,
    sender: &'a Sender,
    is_stopped: &'a dyn Fn() -> bool,
    session: Session<'a>,
    /// Why no more mail is tried.
    given_up: Option<Failure>,
    report: Report,
}

impl<'a> Run<'a> {
    pub(super) fn new(
        mailer: &'a Mailer,
        store: &'a Store,
        is_stopped: &'a dyn Fn() -> bool,
    ) -> Self {
        Self {
            store,
            sender: &mailer.sender,
            is_stopped,
            session: Session::new(mailer),
            given_up: None,
            report: Report::default(),
        }
    }

    pub(super) fn send_all(mut self, letters: Vec<Letter>) -> Result<Report, StoreError> {
        for letter in letters {
            self.send(letter)?;
        }
        Ok(self.report)
    }

    /// Each try writes the letter anew, since the game can go on or end while a server stalls.
    fn send(&mut self, chosen: Letter) -> Result<(), StoreError> {
        let (letter, failure) = loop {
            if let Some(failure) = self.reason_to_stop() {
                break (chosen, failure);
            }

            let mut change = self.store.begin()?;
            let Some(letter) = change.game.rewrite(&chosen) else { return Ok(()) };
            let parcel = match pack(&change.game, &letter, self.sender) {
                Ok(parcel) => parcel,
                Err(failure) => break (letter, failure),
            };
            change.game.mark_sent(&letter);
            change.rehearse()?;

            match self.session.attempt(&parcel) {
                Attempt::Taken => {
                    note_as_sent(self.store, &letter)?;
                    self.report.sent.push(letter.name);
                    return Ok(());
                }
                Attempt::TryAgain => {}
                Attempt::Failed(failure) => break (letter, failure),
            }
        };

        if failure.is_of_server() {
            self.given_up = Some(failure.clone());
        }
        self.report.failed.push((letter, failure));
        Ok(())
    }

    fn reason_to_stop(&self) -> Option<Failure> {
        self.given_up.clone().or_else(|| (self.is_stopped)().then_some(Failure::Stopped))
    }
}

fn pack(game: &Game, letter: &Letter, sender: &Sender) -> Result<Parcel, Failure> {
    let address = letter.email.as_deref().ok_or(Failure::NoAddress)?;
    let bad_address = || Failure::BadAddress(address.to_owned());

    let to = address.parse().ok().and_then(with_ascii_domain).ok_or_else(bad_address)?;
    let message = Mail::new(game, letter).to_message(sender, to.clone());
    let bytes = message.map_err(|_| bad_address())?.formatted();
    Ok(Parcel { to, bytes })
}

/// Without its note the mail would go again. So this waits for a locked game as long as a command
/// does, also with the store of a server.
fn note_as_sent(store: &Store, letter: &Letter) -> Result<(), StoreError> {
    let note = || {
        let mut change = store.begin()?;
        change.game.mark_sent(letter);
        change.commit().map(drop)
    };

    let since = Instant::now();
    loop {
        match note() {
            Err(StoreError { kind: StoreErrorKind::Busy, .. })
                if since.elapsed() < Store::COMMAND_PATIENCE => {}
            result => return result,
        }
    }
}
