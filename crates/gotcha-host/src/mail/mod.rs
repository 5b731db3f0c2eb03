//! Mailing each player their news.
//!
//! Mails go one at a time, and each is noted in the game as soon as the server has taken it. So a
//! crash sends at most one twice. A lock beside the game keeps two programs from mailing at once.

mod courier;
mod server;
mod session;
mod text;

use std::convert::Infallible;
use std::fs::{File, TryLockError};
use std::io;

use gotcha_core::{Game, Letter, PlayError};
use lettre::Address;

pub use self::courier::Courier;
pub use self::server::{MailServer, Sender, SettingError};
pub use self::session::Failure;
use self::session::Session;
pub use self::text::Mail;
use crate::store::{Store, StoreError, with_suffix};

/// Sends a game's mail through one server.
///
/// ```no_run
/// use gotcha_host::mail::{Mailer, Recipients};
/// use gotcha_host::store::Store;
///
/// let store = Store::open("spring.gotcha".as_ref())?;
/// let mailer = Mailer::new("smtp://127.0.0.1:1025".parse()?, "gotcha@example.org".parse()?, None)?;
/// let report = mailer.send(&store, |game| Recipients::Due.letters(game), &|| false)?;
/// println!("{} sent, {} failed", report.sent.len(), report.failed.len());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Mailer {
    server: MailServer,
    sender: Sender,
    password: Option<String>,
}

/// Who gets a mail.
#[derive(Clone, Copy, Debug)]
pub enum Recipients<'a> {
    /// Those with news.
    Due,
    /// Those with news, and all the living.
    All,
    /// These players, whether or not they have news.
    Named(&'a [String]),
}

/// What a run of [`Mailer::send`] did.
#[derive(Debug, Default)]
pub struct Report {
    /// The players whose mail the server took.
    pub sent: Vec<String>,
    /// The letters that did not go, and are still due.
    pub failed: Vec<(Letter, Failure)>,
}

/// Why a run of [`Mailer::send`] did not start, or stopped.
#[derive(Debug, thiserror::Error)]
pub enum MailError {
    /// Another program holds the lock.
    #[error("another program is mailing this game; try again when it is done")]
    Busy,
    /// The file of the lock cannot be made.
    #[error("cannot make the lock beside the game that keeps mails from going twice: {0}")]
    Lock(io::Error),
    /// A recipient is unknown.
    #[error(transparent)]
    Recipient(#[from] PlayError),
    /// The game cannot be read, or a mail cannot be noted in it.
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl Recipients<'_> {
    /// Their letters, each once.
    ///
    /// # Errors
    /// If a name is unknown.
    pub fn letters(self, game: &Game) -> Result<Vec<Letter>, PlayError> {
        let names = match self {
            Self::Due => return Ok(game.due_letters()),
            Self::All => return Ok(game.all_letters()),
            Self::Named(names) => names,
        };

        let mut letters = Vec::new();
        for name in names {
            let letter = game.letter(name)?;
            if !letters.contains(&letter) {
                letters.push(letter);
            }
        }
        Ok(letters)
    }
}

impl Mailer {
    /// The password is used only for a server with a user, and so only over TLS.
    ///
    /// # Errors
    /// If the server has a user, and there is no password.
    pub fn new(
        server: MailServer,
        sender: Sender,
        password: Option<String>,
    ) -> Result<Self, SettingError> {
        let password = password.filter(|password| !password.is_empty());
        if server.user.is_some() && password.is_none() {
            return Err(SettingError::NoPassword);
        }
        Ok(Self { server, sender, password })
    }

    /// Sends the letters that `choose` picks, over one connection. A letter that fails holds up no
    /// other, unless the server cannot be used at all. `is_stopped` is asked before each.
    ///
    /// # Errors
    /// If another program is mailing this game, `choose` refuses, or the game's file fails.
    pub fn send(
        &self,
        store: &Store,
        choose: impl FnOnce(&Game) -> Result<Vec<Letter>, PlayError>,
        is_stopped: &dyn Fn() -> bool,
    ) -> Result<Report, MailError> {
        let _lock = lock_mailing(store)?;
        let mut session = Session::new(&self.server, self.password.as_deref());
        let mut report = Report::default();

        // Starting a change proves that mails can be noted, before the first has gone.
        for letter in store.update(|game| choose(game))?? {
            let game = store.game()?;
            let Some(letter) = game.rewrite(&letter) else { continue };

            let result = if is_stopped() {
                Err(Failure::Stopped)
            } else {
                self.deliver(&mut session, &game, &letter)
            };
            match result {
                Ok(()) => {
                    mark_sent(store, &letter)?;
                    report.sent.push(letter.name);
                }
                Err(failure) => report.failed.push((letter, failure)),
            }
        }
        Ok(report)
    }

    fn deliver(
        &self,
        session: &mut Session<'_>,
        game: &Game,
        letter: &Letter,
    ) -> Result<(), Failure> {
        let address = letter.email.as_deref().ok_or(Failure::NoAddress)?;
        let to: Address = address.parse().map_err(|_| Failure::BadAddress(address.to_owned()))?;
        let message = Mail::new(game, letter).to_message(&self.sender, to.clone());
        let message = message.map_err(|_| Failure::BadAddress(address.to_owned()))?;
        session.send(self.sender.address(), &to, &message.formatted())
    }
}

fn mark_sent(store: &Store, letter: &Letter) -> Result<(), StoreError> {
    let Ok(()) = store.update(|game| {
        game.mark_sent(letter);
        Ok::<(), Infallible>(())
    })?;
    Ok(())
}

/// The system lets go of the lock when the file is closed, after a crash too. The empty file stays,
/// since removing it would let two programs each lock one of their own.
fn lock_mailing(store: &Store) -> Result<File, MailError> {
    let game = store.path().canonicalize().map_err(MailError::Lock)?;
    let mut options = File::options();
    options.write(true).create(true).truncate(false);
    let file = options.open(with_suffix(&game, "-mailing")).map_err(MailError::Lock)?;

    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(MailError::Busy),
        Err(TryLockError::Error(error)) => Err(MailError::Lock(error)),
    }
}

/// Shows no password.
impl std::fmt::Debug for Mailer {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Mailer").field("server", &self.server).finish_non_exhaustive()
    }
}
