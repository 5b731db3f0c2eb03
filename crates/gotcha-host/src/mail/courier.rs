//! Mailing beside a running site.

use std::collections::{HashMap, VecDeque};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use super::backoff::{Backoff, Wait};
use super::run::Run;
use super::session::Session;
use super::{Failure, MailError, Mailer, Report};
use crate::clock::every;
use crate::store::Store;

const LOOK_EVERY: Duration = Duration::from_secs(2);

/// The rounds that are under way or have failed to start, in the order of their next turn.
type Rounds = VecDeque<(Arc<Store>, Result<Run, MailError>)>;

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
        let result = self
            .start(store, backoff)?
            .and_then(|run| run.send_all(store, &self.mailer, is_stopped));
        self.learn_from(&result, backoff, store.now());
        Some(result)
    }

    /// Mails whichever games `stores` gives each time until `is_stopped`, and tells `watcher` how each
    /// [round](Self::round) went. The games take turns, a mail each, so a large one holds up no other.
    pub fn run(
        mut self,
        stores: impl Fn() -> Vec<Arc<Store>>,
        is_stopped: &dyn Fn() -> bool,
        mut watcher: impl FnMut(&Store, Result<Report, MailError>),
    ) {
        let mailer = self.mailer.clone();
        let mut backoffs: HashMap<PathBuf, Backoff> = HashMap::new();
        every(LOOK_EVERY, is_stopped, || {
            let mut session = Session::new(&mailer);
            let mut rounds = Rounds::new();
            let mut next_look = Instant::now();
            loop {
                if Instant::now() >= next_look && !is_stopped() && session.given_up().is_none() {
                    self.look(&stores(), &mut rounds, &mut backoffs);
                    next_look = Instant::now() + LOOK_EVERY;
                }

                let Some((store, round)) = rounds.pop_front() else { return };
                let turn = round.and_then(|mut run| {
                    Ok((run.send_next(&store, &mut session, is_stopped)?, run))
                });
                if let Ok((true, run)) = turn {
                    rounds.push_back((store, Ok(run)));
                    continue;
                }

                let result = turn.map(|(_, run)| run.into_report());
                self.learn_from(
                    &result,
                    backoffs.entry(store.path().into()).or_default(),
                    store.now(),
                );
                watcher(&store, result);
            }
        });
    }

    /// Starts a round for each game that has none, and drops those of games that are no longer served.
    fn look(
        &self,
        stores: &[Arc<Store>],
        rounds: &mut Rounds,
        backoffs: &mut HashMap<PathBuf, Backoff>,
    ) {
        rounds.retain(|(store, _)| stores.iter().any(|served| Arc::ptr_eq(served, store)));
        for store in stores {
            if !rounds.iter().any(|(busy, _)| Arc::ptr_eq(busy, store)) {
                let round = self.start(store, backoffs.entry(store.path().into()).or_default());
                rounds.extend(round.map(|round| (store.clone(), round)));
            }
        }
    }

    fn start(&self, store: &Store, backoff: &Backoff) -> Option<Result<Run, MailError>> {
        let now = store.now();
        if self.is_waiting(now) || backoff.ready(&*store.game().ok()?, now).is_empty() {
            return None;
        }
        Some(Run::start(store, |game| Ok(backoff.ready(game, now))))
    }

    fn is_waiting(&self, now: SystemTime) -> bool {
        self.server_wait.is_some_and(|wait| wait.holds_at(now))
    }

    fn learn_from(
        &mut self,
        result: &Result<Report, MailError>,
        backoff: &mut Backoff,
        now: SystemTime,
    ) {
        let Ok(report) = result else { return backoff.hold_game(now) };
        backoff.learn_from(report, now);

        // One failure of the server ends the rounds of all games, and counts once.
        if self.is_waiting(now) {
            return;
        }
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
