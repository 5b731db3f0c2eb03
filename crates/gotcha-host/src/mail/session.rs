//! When a run connects again, and when it gives up.

use super::connection::{Connection, Parcel, Setback};
use super::{Failure, Mailer, Sender};

/// In a row, without a mail being taken. A cap for each connection needs only one, and a server
/// that says that the sender is over a quota should not be pestered.
const MAX_RECONNECTS: u32 = 3;

/// The connections of the runs that are under way. The first is made for the first mail.
pub(super) struct Session<'a> {
    mailer: &'a Mailer,
    connection: Option<Connection<'a>>,
    /// Since a mail was last taken.
    reconnects: u32,
    given_up: Option<Failure>,
}

/// How one try at a mail ended.
pub(super) enum Attempt {
    Taken,
    /// The next try will be on a new connection.
    TryAgain,
    Failed(Failure),
}

impl<'a> Session<'a> {
    pub(super) fn new(mailer: &'a Mailer) -> Self {
        Self { mailer, connection: None, reconnects: 0, given_up: None }
    }

    pub(super) fn sender(&self) -> &Sender {
        &self.mailer.sender
    }

    /// Why no more mail is tried, if the server has failed.
    pub(super) fn given_up(&self) -> Option<Failure> {
        self.given_up.clone()
    }

    pub(super) fn attempt(&mut self, parcel: &Parcel) -> Attempt {
        let is_new_connection = self.connection.is_none();
        let attempt = match self.send(parcel) {
            Ok(()) => {
                self.reconnects = 0;
                Attempt::Taken
            }
            Err(Setback::Final(failure)) => Attempt::Failed(failure),
            Err(Setback::Connection(cause) | Setback::Silence(cause))
                if self.reconnects == MAX_RECONNECTS =>
            {
                Attempt::Failed(Failure::TakesNoMail(cause))
            }
            // A new connection has reached no cap, so the server may choke on just this mail.
            Err(Setback::Silence(cause)) if is_new_connection => {
                self.reconnects += 1;
                Attempt::Failed(Failure::BrokenOff(cause))
            }
            Err(Setback::Connection(_) | Setback::Silence(_)) => {
                self.reconnects += 1;
                Attempt::TryAgain
            }
        };

        if let Attempt::Failed(failure) = &attempt
            && failure.is_of_server()
        {
            self.given_up = Some(failure.clone());
        }
        attempt
    }

    fn send(&mut self, parcel: &Parcel) -> Result<(), Setback> {
        let mut connection = match self.connection.take() {
            Some(connection) => connection,
            None => Connection::open(self.mailer)?,
        };

        let result = connection.send(parcel);
        self.connection = match result {
            Ok(()) => Some(connection),
            Err(Setback::Final(_)) => connection.reset(),
            Err(Setback::Connection(_) | Setback::Silence(_)) => None,
        };
        result
    }
}

impl Drop for Session<'_> {
    fn drop(&mut self) {
        if let Some(connection) = self.connection.take() {
            connection.quit();
        }
    }
}
