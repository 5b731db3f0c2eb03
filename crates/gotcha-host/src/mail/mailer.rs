//! The server and the sender that a game's mail goes through.

use std::time::Duration;

use super::server::{MailServer, Sender, SettingError};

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
#[derive(Clone)]
pub struct Mailer {
    pub(super) server: MailServer,
    pub(super) sender: Sender,
    pub(super) password: Option<String>,
    pub(super) timeout: Duration,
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
}

/// Shows no password.
impl std::fmt::Debug for Mailer {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Mailer").field("server", &self.server).finish_non_exhaustive()
    }
}
