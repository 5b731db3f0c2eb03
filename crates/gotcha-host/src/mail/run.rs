//! One run through a game's letters.
//!
//! A mail cannot be taken back, so its note in the game is rehearsed before it goes, and written as
//! soon as the server has taken it. The game is not locked while the server is talked to.

use std::fs::{File, TryLockError};
use std::path::Path;
use std::time::Instant;
use std::vec;

use gotcha_core::{Game, Letter, PlayError};

use super::connection::Parcel;
use super::punycode::with_ascii_domain;
use super::session::{Attempt, Session};
use super::{Failure, Mail, MailError, Mailer, Sender};
use crate::store::{Store, StoreError, StoreErrorKind, with_suffix};

/// What a run of [`Mailer::send`] did.
#[derive(Debug, Default)]
pub struct Report {
    /// The players whose mail the server took.
    pub sent: Vec<String>,
    /// The letters that did not go, and are still due.
    pub failed: Vec<(Letter, Failure)>,
}

/// The letters of one game that are still to go. It is sent one letter at a time, so that games can
/// take turns.
pub(super) struct Run {
    letters: vec::IntoIter<Letter>,
    report: Report,
    /// Keeps other programs from mailing this game.
    _lock: File,
}

impl Run {
    pub(super) fn start(
        store: &Store,
        choose: impl FnOnce(&Game) -> Result<Vec<Letter>, PlayError>,
    ) -> Result<Self, MailError> {
        let lock = lock_mailing(store)?;

        // Unlike `Store::game`, a change never gives an older game, whose letters may have gone.
        let game = store.begin()?.game;
        Ok(Self { letters: choose(&game)?.into_iter(), report: Report::default(), _lock: lock })
    }

    pub(super) fn send_all(
        mut self,
        store: &Store,
        mailer: &Mailer,
        is_stopped: &dyn Fn() -> bool,
    ) -> Result<Report, MailError> {
        let mut session = Session::new(mailer);
        while self.send_next(store, &mut session, is_stopped)? {}
        Ok(self.report)
    }

    /// Gives whether there was a letter left.
    pub(super) fn send_next(
        &mut self,
        store: &Store,
        session: &mut Session<'_>,
        is_stopped: &dyn Fn() -> bool,
    ) -> Result<bool, StoreError> {
        let Some(letter) = self.letters.next() else { return Ok(false) };
        self.send(letter, store, session, is_stopped).map(|()| true)
    }

    pub(super) fn into_report(self) -> Report {
        self.report
    }

    /// Each try writes the letter anew, since the game can go on or end while a server stalls.
    fn send(
        &mut self,
        chosen: Letter,
        store: &Store,
        session: &mut Session<'_>,
        is_stopped: &dyn Fn() -> bool,
    ) -> Result<(), StoreError> {
        let failed = loop {
            if let Some(failure) =
                session.given_up().or_else(|| is_stopped().then_some(Failure::Stopped))
            {
                break (chosen, failure);
            }

            let mut change = store.begin()?;
            let Some(letter) = change.game.rewrite(&chosen) else { return Ok(()) };
            let parcel = match pack(&change.game, &letter, session.sender()) {
                Ok(parcel) => parcel,
                Err(failure) => break (letter, failure),
            };
            change.game.mark_sent(&letter);
            change.rehearse()?;

            match session.attempt(&parcel) {
                Attempt::Taken => {
                    note_as_sent(store, &letter)?;
                    self.report.sent.push(letter.name);
                    return Ok(());
                }
                Attempt::TryAgain => {}
                Attempt::Failed(failure) => break (letter, failure),
            }
        };
        self.report.failed.push(failed);
        Ok(())
    }
}

/// The system lets go of the lock when the file is closed, after a crash too. The empty file stays,
/// since removing it would let two programs each lock one of their own.
fn lock_mailing(store: &Store) -> Result<File, MailError> {
    let failed = |path: &Path, error| MailError::Lock { path: path.to_owned(), error };
    let game = store.path().canonicalize().map_err(|error| failed(store.path(), error))?;
    let path = with_suffix(&game, "-mailing");
    let file = File::options().write(true).create(true).truncate(false).open(&path);
    let file = file.map_err(|error| failed(&path, error))?;

    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(MailError::Busy),
        Err(TryLockError::Error(error)) => Err(failed(&path, error)),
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
