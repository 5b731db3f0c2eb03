//! Mailing each player their news.
//!
//! Mails go one at a time, and each is noted in the game as soon as the server has taken it. So a
//! crash sends at most one twice. A lock beside the game keeps two programs from mailing at once.

mod backoff;
mod connection;
mod courier;
mod failure;
mod mailer;
mod punycode;
mod reply;
mod run;
mod server;
mod session;
mod text;

use std::io;
use std::path::PathBuf;

use gotcha_core::{Game, Letter, News, PlayError};

pub use self::backoff::Backoff;
pub use self::courier::Courier;
pub use self::failure::Failure;
pub use self::mailer::Mailer;
pub use self::run::Report;
use self::run::Run;
pub use self::server::{MailServer, Sender, SettingError};
pub use self::text::Mail;
use crate::store::{Store, StoreError};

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

/// Why a run of [`Mailer::send`] did not start, or stopped.
#[derive(Debug, thiserror::Error)]
pub enum MailError {
    /// Another program holds the lock.
    #[error("another program is mailing this game; try again when it is done")]
    Busy,
    /// The file of the lock cannot be made.
    #[error("{}: cannot use this lock, which keeps mails from going twice: {error}; this user must be able to write it", path.display())]
    Lock {
        /// The lock's file.
        path: PathBuf,
        /// What the system said.
        error: io::Error,
    },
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
            Self::Due => return Ok(worth_a_mail(game.due_letters())),
            Self::All => return Ok(worth_a_mail(game.all_letters())),
            Self::Named(names) => names,
        };

        let all = game.all_letters();
        let mut letters = Vec::new();
        for name in names {
            let mut letter = game.letter(name)?;
            // The organiser who names a player can send their target ahead.
            if let News::NotStarted | News::Announcement(_) = letter.news {
                letter = all.iter().find(|it| it.name == letter.name).cloned().unwrap_or(letter);
            }
            if !letters.contains(&letter) {
                letters.push(letter);
            }
        }
        Ok(letters)
    }
}

impl Mailer {
    /// Sends the letters that `choose` picks. `is_stopped` is asked before each.
    ///
    /// If the server hangs up, refuses the sender or says that they send too much, the letter is
    /// tried again on a new connection. A letter that is refused, or during which the server hangs
    /// up on a new connection, holds up no other. After three new connections without a mail being
    /// taken, all the remaining letters fail for one reason.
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
        Run::start(store, choose)?.send_all(store, self, is_stopped)
    }
}

/// A player without an address must get their target in another way, so that letter stays and fails.
/// Their other news is no reason to bother the organiser.
fn worth_a_mail(mut letters: Vec<Letter>) -> Vec<Letter> {
    letters.retain(|letter| letter.email.is_some() || matches!(letter.news, News::Target(_)));
    letters
}
