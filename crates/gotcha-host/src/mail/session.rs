//! The talk with a mail server.
//!
//! `lettre`'s own transport hangs up after each refused address, and would log in again for the next
//! mail. So this gives the commands itself, and keeps the connection.

use std::time::Duration;

use lettre::Address;
use lettre::transport::smtp::Error;
use lettre::transport::smtp::authentication::{Credentials, DEFAULT_MECHANISMS};
use lettre::transport::smtp::client::{SmtpConnection, TlsParameters};
use lettre::transport::smtp::commands::{Data, Mail, Rcpt, Rset};
use lettre::transport::smtp::extension::{ClientId, MailParameter};
use spellen_repr::Brief;

use super::server::{MailServer, Security};

/// For connecting, and for each answer.
const TIMEOUT: Duration = Duration::from_secs(60);
/// A server that breaks off so many mails in a row is given up on.
const MAX_BREAKS: u32 = 3;

/// Why one player's mail did not go.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum Failure {
    #[error("there is no address")]
    NoAddress,
    #[error("{} is not an address that mail can go to", Brief(.0))]
    BadAddress(String),
    #[error("the server refused the mail: {0}")]
    Refused(String),
    #[error("the server broke off: {0}")]
    BrokeOff(String),
    #[error("there is no connection to the server: {0}")]
    Unreachable(String),
    #[error("the login failed: {0}")]
    Login(String),
    #[error("the run was stopped")]
    Stopped,
}

/// One run's connection. It is made for the first mail, and again only if the server hangs up.
pub(super) struct Session<'a> {
    server: &'a MailServer,
    password: Option<&'a str>,
    connection: Option<SmtpConnection>,
    breaks_in_a_row: u32,
    /// Why no more mail is tried.
    given_up: Option<Failure>,
}

impl Failure {
    /// Whether it would have happened to anyone's mail.
    pub fn is_of_server(&self) -> bool {
        matches!(self, Self::Unreachable(_) | Self::Login(_))
    }
}

impl<'a> Session<'a> {
    pub(super) fn new(server: &'a MailServer, password: Option<&'a str>) -> Self {
        Self { server, password, connection: None, breaks_in_a_row: 0, given_up: None }
    }

    pub(super) fn send(
        &mut self,
        from: &Address,
        to: &Address,
        mail: &[u8],
    ) -> Result<(), Failure> {
        if let Some(failure) = &self.given_up {
            return Err(failure.clone());
        }
        let mut connection = match self.connection.take() {
            Some(connection) => connection,
            None => self.connect().inspect_err(|failure| self.given_up = Some(failure.clone()))?,
        };

        let result = match transmit(&mut connection, from, to, mail) {
            Ok(()) => Ok(()),
            Err(error) if error.status().is_some() => Err(Failure::Refused(self.cause(&error))),
            Err(error) => {
                self.breaks_in_a_row += 1;
                if self.breaks_in_a_row == MAX_BREAKS {
                    self.given_up = Some(Failure::Unreachable(self.cause(&error)));
                }
                return Err(Failure::BrokeOff(self.cause(&error)));
            }
        };
        self.breaks_in_a_row = 0;
        if result.is_ok() || connection.command(Rset).is_ok() {
            self.connection = Some(connection);
        }
        result
    }

    fn connect(&self) -> Result<SmtpConnection, Failure> {
        let mut connection =
            self.open().map_err(|error| Failure::Unreachable(self.cause(&error)))?;
        if let (Some(user), Some(password)) = (&self.server.user, self.password) {
            let credentials = Credentials::new(user.clone(), password.to_owned());
            connection
                .auth(DEFAULT_MECHANISMS, &credentials)
                .map_err(|error| Failure::Login(self.cause(&error)))?;
        }
        Ok(connection)
    }

    fn open(&self) -> Result<SmtpConnection, Error> {
        let MailServer { host, port, security, .. } = self.server;
        let hello = ClientId::default();
        let connect =
            |tls| SmtpConnection::connect((&**host, *port), Some(TIMEOUT), &hello, tls, None);
        if *security == Security::None {
            return connect(None);
        }

        let tls = TlsParameters::new(host.clone())?;
        if *security == Security::Tls {
            return connect(Some(&tls));
        }
        let mut connection = connect(None)?;
        connection.starttls(&tls, &hello)?;
        Ok(connection)
    }

    /// What the server said, which could be long or repeat the password.
    fn cause(&self, error: &Error) -> String {
        let mut cause = error.to_string();
        if let Some(password) = self.password {
            cause = cause.replace(password, "…");
        }
        cause.chars().take(300).collect()
    }
}

impl Drop for Session<'_> {
    fn drop(&mut self) {
        if let Some(connection) = &mut self.connection {
            connection.abort();
        }
    }
}

fn transmit(
    connection: &mut SmtpConnection,
    from: &Address,
    to: &Address,
    mail: &[u8],
) -> Result<(), Error> {
    // All but the addresses is encoded as ASCII.
    let parameters = if mail.is_ascii() { Vec::new() } else { vec![MailParameter::SmtpUtfEight] };
    connection.command(Mail::new(Some(from.clone()), parameters))?;
    connection.command(Rcpt::new(to.clone(), Vec::new()))?;
    connection.command(Data)?;
    connection.message(mail).map(drop)
}
