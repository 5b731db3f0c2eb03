//! Mailing each player their news.
//!
//! Mails go one at a time, and each is noted in the game as soon as the server has taken it. So a
//! crash sends at most one twice. A lock beside the game keeps two programs from mailing at once.

mod backoff;
mod connection;
mod courier;
mod failure;
mod punycode;
mod reply;
mod run;
mod server;
mod session;
mod text;

use std::fs::{File, TryLockError};
use std::io;
use std::time::Duration;

use gotcha_core::{Game, Letter, PlayError};

pub use self::backoff::Backoff;
pub use self::courier::Courier;
pub use self::failure::Failure;
use self::run::Run;
pub use self::server::{MailServer, Sender, SettingError};
pub use self::text::Mail;
use crate::store::{Store, StoreError, with_suffix};

const USUAL_TIMEOUT: Duration = Duration::from_secs(60);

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
    timeout: Duration,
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
        Ok(Self { server, sender, password, timeout: USUAL_TIMEOUT })
    }

    /// Sets how long connecting and each reply may take, in place of a minute. The reply to a mail's
    /// last dot always gets ten minutes.
    pub fn with_timeout(self, timeout: Duration) -> Self {
        Self { timeout, ..self }
    }

    /// Sends the letters that `choose` picks. `is_stopped` is asked before each.
    ///
    /// A letter that is refused holds up no other. If the server hangs up, refuses the sender or
    /// says that they send too much, the letter is tried again on a new connection. After three of
    /// those without a mail being taken, all the remaining letters fail for that one reason.
    ///
    /// # Errors
    /// If another program is mailing this game, `choose` refuses, or the game's file fails. No mail
    /// goes out while that file cannot be written.
    pub fn send(
        &self,
        store: &Store,
        choose: impl FnOnce(&Game) -> Result<Vec<Letter>, PlayError>,
        is_stopped: &dyn Fn() -> bool,
    ) -> Result<Report, MailError> {
        let _lock = lock_mailing(store)?;

        // Unlike `Store::game`, a change never gives an older game, whose letters may have gone.
        let letters = choose(&store.begin()?.game)?;
        Ok(Run::new(self, store, is_stopped).send_all(letters)?)
    }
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
