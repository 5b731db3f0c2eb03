//! Mailing beside a running site.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use super::backoff::{Backoff, Wait};
use super::{Failure, MailError, Mailer, Report};
use crate::clock::every;
use crate::store::Store;

const LOOK_EVERY: Duration = Duration::from_secs(2);

/// Mails the news of any number of games as it comes, through one server.
///
/// After a failure it waits twice as long each time, up to an hour. The wait is for one player if
/// their mail was refused, for one game if its file is at fault, and for all games if the server is.
///
/// ```no_run
/// use gotcha_host::mail::{Backoff, Courier, Mailer};
/// use gotcha_host::store::Store;
///
/// let mailer = Mailer::new("smtp://127.0.0.1:1025".parse()?, "gotcha@example.org".parse()?, None)?;
/// let mut courier = Courier::new(mailer);
/// let mut games = Vec::new();
/// for path in ["spring.gotcha", "autumn.gotcha"] {
///     games.push((Store::open(path.as_ref())?, Backoff::default()));
/// }
///
/// // Every few seconds:
/// for (store, backoff) in &mut games {
///     if let Some(result) = courier.round(store, backoff, &|| false) {
///         println!("{} sent", result?.sent.len());
///     }
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Courier {
    mailer: Mailer,
    server_wait: Option<Wait>,
}

impl Courier {
    /// One that has not failed yet.
    pub fn new(mailer: Mailer) -> Self {
        Self { mailer, server_wait: None }
    }

    /// Sends those of a game's due letters that do not have to wait, by the store's clock.
    ///
    /// `None` if there are none, or if the game cannot be read. Then it made no connection and
    /// wrote nothing.
    pub fn round(
        &mut self,
        store: &Store,
        backoff: &mut Backoff,
        is_stopped: &dyn Fn() -> bool,
    ) -> Option<Result<Report, MailError>> {
        let now = store.now();
        if self.server_wait.is_some_and(|wait| wait.holds_at(now)) {
            return None;
        }
        let game = store.game().ok()?;
        if backoff.ready(&game, now).is_empty() {
            return None;
        }

        let result = self.mailer.send(store, |game| Ok(backoff.ready(game, now)), is_stopped);
        match &result {
            Ok(report) => self.learn_from(report, backoff, store.now()),
            Err(_) => backoff.hold_game(store.now()),
        }
        Some(result)
    }

    /// Does [rounds](Self::round) until `is_stopped`, for whichever games `stores` gives each time,
    /// and tells `watcher` how each went.
    pub fn run(
        mut self,
        stores: impl Fn() -> Vec<Arc<Store>>,
        is_stopped: &dyn Fn() -> bool,
        mut watcher: impl FnMut(&Store, Result<Report, MailError>),
    ) {
        let mut backoffs: HashMap<PathBuf, Backoff> = HashMap::new();
        every(LOOK_EVERY, is_stopped, || {
            for store in stores().iter().take_while(|_| !is_stopped()) {
                let backoff = backoffs.entry(store.path().to_owned()).or_default();
                if let Some(result) = self.round(store, backoff, is_stopped) {
                    watcher(store, result);
                }
            }
        });
    }

    fn learn_from(&mut self, report: &Report, backoff: &mut Backoff, now: SystemTime) {
        backoff.learn_from(report, now);
        if !report.sent.is_empty() {
            self.server_wait = None;
        }

        let stopped_at = report.failed.iter().find(|(_, failure)| failure.is_of_server());
        let Some((letter, failure)) = stopped_at else { return };
        let wait = Wait::after(self.server_wait, now);
        self.server_wait = Some(wait);

        // The server may choke on just this letter. If that always went first, no other ever would.
        if let Failure::TakesNoMail(_) = failure {
            backoff.hold_beyond(letter, wait);
        }
    }
}
