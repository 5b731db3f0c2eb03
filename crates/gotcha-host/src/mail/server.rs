//! Which server takes the mail, and from whom.

use std::net::IpAddr;
use std::str::FromStr;

use lettre::Address;
use lettre::message::Mailbox;
use percent_encoding::percent_decode_str;

use super::punycode::with_ascii_domain;

/// A mail server, from a URL in one of three forms. None of them lets a password or a player's
/// secrets cross a network without TLS.
///
/// ```
/// use gotcha_host::mail::MailServer;
///
/// assert!("smtps://me%40example.org@smtp.example.org".parse::<MailServer>().is_ok());
/// assert!("smtp://me@smtp.example.org:587?tls=required".parse::<MailServer>().is_ok());
/// assert!("smtp://127.0.0.1:1025".parse::<MailServer>().is_ok());
/// assert!("smtp://smtp.example.org".parse::<MailServer>().is_err());
/// ```
#[derive(Clone, Debug)]
pub struct MailServer {
    pub(super) host: String,
    pub(super) port: u16,
    pub(super) security: Security,
    pub(super) user: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Security {
    /// From the first byte.
    Tls,
    StartTls,
    /// Only on this machine, and without a login.
    None,
}

/// Whom the mail is from: `gotcha@example.org` or `Gotcha <gotcha@example.org>`.
#[derive(Clone, Debug)]
pub struct Sender(pub(super) Mailbox);

/// Why there is no [`MailServer`] or [`Sender`]. No message repeats the URL, as it may hold a password.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum SettingError {
    #[error(
        "write the mail server as smtps://user@host, smtp://user@host:587?tls=required or \
         smtp://127.0.0.1:1025, with %40 for an @ in the user"
    )]
    Url,
    #[error("the mail server's URL holds a password, which others on this machine could read")]
    PasswordInUrl,
    #[error(
        "a login, or a server on another machine, needs TLS; use smtps://, or add ?tls=required"
    )]
    NoTls,
    #[error("the mail server has a user, but there is no password")]
    NoPassword,
    #[error("write the sender as an address, such as gotcha@example.org")]
    Sender,
}

impl FromStr for MailServer {
    type Err = SettingError;

    fn from_str(url: &str) -> Result<Self, SettingError> {
        let (scheme, rest) = url.trim().split_once("://").ok_or(SettingError::Url)?;
        let (user, rest) = match rest.rsplit_once('@') {
            Some((user, rest)) => (Some(decoded_user(user)?), rest),
            None => (None, rest),
        };
        let (authority, query) = rest.split_once('?').unwrap_or((rest, ""));
        let (security, usual_port) = match (scheme, query) {
            ("smtps", "") => (Security::Tls, 465),
            ("smtp", "tls=required") => (Security::StartTls, 587),
            ("smtp", "") => (Security::None, 25),
            _ => return Err(SettingError::Url),
        };
        let (host, port) = host_and_port(authority).ok_or(SettingError::Url)?;

        let is_local = host == "localhost" || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback());
        if security == Security::None && (user.is_some() || !is_local) {
            return Err(SettingError::NoTls);
        }
        Ok(Self { host: host.to_owned(), port: port.unwrap_or(usual_port), security, user })
    }
}

impl Sender {
    pub(super) fn address(&self) -> &Address {
        &self.0.email
    }
}

impl FromStr for Sender {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Self, SettingError> {
        if text.contains(char::is_control) {
            return Err(SettingError::Sender);
        }
        let mailbox: Mailbox = text.trim().parse().map_err(|_| SettingError::Sender)?;
        let address = with_ascii_domain(mailbox.email).ok_or(SettingError::Sender)?;
        Ok(Self(Mailbox::new(mailbox.name, address)))
    }
}

fn decoded_user(user: &str) -> Result<String, SettingError> {
    if user.contains(':') {
        return Err(SettingError::PasswordInUrl);
    }
    if user.is_empty() || user.contains('@') {
        return Err(SettingError::Url);
    }
    percent_decode_str(user).decode_utf8().map(String::from).map_err(|_| SettingError::Url)
}

fn host_and_port(authority: &str) -> Option<(&str, Option<u16>)> {
    let authority = authority.strip_suffix('/').unwrap_or(authority);
    let (host, port) = match authority.rsplit_once(':') {
        Some((host, port)) if !port.ends_with(']') => (host, Some(port.parse().ok()?)),
        _ => (authority, None),
    };

    if let Some(ipv6) = host.strip_prefix('[').and_then(|host| host.strip_suffix(']')) {
        return ipv6.parse::<IpAddr>().is_ok().then_some((ipv6, port));
    }
    let is_name = host.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '.' | '-' | '_'));
    (is_name && !host.is_empty()).then_some((host, port))
}
