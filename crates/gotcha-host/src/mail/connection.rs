//! One connection to a mail server.
//!
//! `lettre`'s own transport hangs up after each refused address, and would log in again for the next
//! mail. So this gives the commands itself, and keeps the connection.

use std::time::Duration;

use lettre::Address;
use lettre::transport::smtp::Error;
use lettre::transport::smtp::authentication::{Credentials, DEFAULT_MECHANISMS};
use lettre::transport::smtp::client::{SmtpConnection, TlsParameters};
use lettre::transport::smtp::commands::{Data, Mail, Rcpt, Rset};
use lettre::transport::smtp::extension::{ClientId, Extension, MailParameter};

use super::reply::{is_hang_up, is_limit};
use super::server::{MailServer, Security};
use super::{Failure, Mailer};

/// For the reply to a mail's last dot, from RFC 5321, 4.5.3.2.6. The server may be delivering the
/// mail meanwhile, so giving up sooner would send it twice.
const LAST_DOT_TIMEOUT: Duration = Duration::from_secs(10 * 60);
/// How many characters of a server's reply are repeated.
const LONGEST_CAUSE: usize = 300;

/// A mail that is ready to go.
pub(super) struct Parcel {
    pub(super) to: Address,
    pub(super) bytes: Vec<u8>,
}

/// Why one try at a mail failed.
pub(super) enum Setback {
    /// The connection is of no more use, for this cause. A new one may do better.
    Connection(String),
    /// The server fell silent after it heard whom the mail is for. That can be about the
    /// connection or about this mail.
    Silence(String),
    /// Trying again would not help.
    Final(Failure),
}

/// A connection that has greeted and logged in.
pub(super) struct Connection<'a> {
    mailer: &'a Mailer,
    smtp: SmtpConnection,
}

impl<'a> Connection<'a> {
    pub(super) fn open(mailer: &'a Mailer) -> Result<Self, Setback> {
        let setback = |error: Error, failure: fn(String) -> Failure| {
            let cause = cause(mailer, &error);
            if is_limit(&error) || is_hang_up(&error) {
                Setback::Connection(cause)
            } else {
                Setback::Final(failure(cause))
            }
        };

        let mut smtp = connect(mailer).map_err(|error| setback(error, Failure::Unreachable))?;
        if let (Some(user), Some(password)) = (&mailer.server.user, &mailer.password) {
            let credentials = Credentials::new(user.clone(), password.clone());
            let login = smtp.auth(DEFAULT_MECHANISMS, &credentials);
            login.map_err(|error| setback(error, Failure::Login))?;
        }
        Ok(Self { mailer, smtp })
    }

    pub(super) fn send(&mut self, parcel: &Parcel) -> Result<(), Setback> {
        let from = self.mailer.sender.address();
        let parameters = self.parameters([from, &parcel.to]).map_err(Setback::Final)?;

        // The server has not heard of the player yet, so no refusal of this can be about them.
        if let Err(error) = self.smtp.command(Mail::new(Some(from.clone()), parameters)) {
            return Err(Setback::Connection(cause(self.mailer, &error)));
        }

        self.hand_over(parcel).map_err(|error| {
            let cause = cause(self.mailer, &error);
            if error.status().is_none() {
                Setback::Silence(cause)
            } else if is_limit(&error) {
                Setback::Connection(cause)
            } else {
                Setback::Final(Failure::Refused(cause))
            }
        })
    }

    /// Gets ready for the next mail after a refusal. `None` if the server has hung up.
    pub(super) fn reset(mut self) -> Option<Self> {
        self.smtp.command(Rset).is_ok().then_some(self)
    }

    /// Says goodbye. Dropping a connection only closes it, and so never waits for a broken one.
    pub(super) fn quit(mut self) {
        self.smtp.abort();
    }

    /// Domains are in punycode and texts are encoded, so only the part of an address before its @
    /// can need SMTPUTF8.
    fn parameters(&self, addresses: [&Address; 2]) -> Result<Vec<MailParameter>, Failure> {
        let Some(address) = addresses.iter().find(|address| !address.user().is_ascii()) else {
            return Ok(Vec::new());
        };
        if !self.smtp.server_info().supports_feature(Extension::SmtpUtfEight) {
            return Err(Failure::NotAscii(address.to_string()));
        }
        Ok(vec![MailParameter::SmtpUtfEight])
    }

    fn hand_over(&mut self, parcel: &Parcel) -> Result<(), Error> {
        self.smtp.command(Rcpt::new(parcel.to.clone(), Vec::new()))?;
        self.smtp.command(Data)?;

        // Setting a timeout fails only on a dead socket, which the next command reports.
        _ = self.smtp.set_timeout(Some(LAST_DOT_TIMEOUT));
        let reply = self.smtp.message(&parcel.bytes);
        _ = self.smtp.set_timeout(Some(self.mailer.timeout));
        reply.map(drop)
    }
}

fn connect(mailer: &Mailer) -> Result<SmtpConnection, Error> {
    let MailServer { host, port, security, .. } = &mailer.server;
    // A laptop has no name of its own that a server would believe.
    let hello = ClientId::Domain(mailer.sender.address().domain().to_owned());
    let connect =
        |tls| SmtpConnection::connect((&**host, *port), Some(mailer.timeout), &hello, tls, None);
    if *security == Security::None {
        return connect(None);
    }

    let tls = TlsParameters::new(host.clone())?;
    if *security == Security::Tls {
        return connect(Some(&tls));
    }
    let mut smtp = connect(None)?;
    smtp.starttls(&tls, &hello)?;
    Ok(smtp)
}

/// What the server said, as one short line that does not repeat the password.
fn cause(mailer: &Mailer, error: &Error) -> String {
    let mut cause = error.to_string();
    if let Some(password) = &mailer.password {
        cause = cause.replace(password, "…");
    }
    let words: Vec<&str> = cause.split_whitespace().collect();
    words.join(" ").chars().take(LONGEST_CAUSE).collect()
}
