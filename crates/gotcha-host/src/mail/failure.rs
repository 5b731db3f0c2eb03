//! Why a mail did not go.

use spellen_text::Brief;

/// Why one player's mail did not go.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum Failure {
    #[error("there is no address")]
    NoAddress,
    #[error("{} is not an address that mail can go to", Brief(.0))]
    BadAddress(String),
    #[error("the server takes only ASCII before the @, and so not {}", Brief(.0))]
    NotAscii(String),
    #[error("the server refused the mail: {0}")]
    Refused(String),
    #[error("the server broke off during this mail: {0}")]
    BrokenOff(String),
    #[error("the server takes no mail now, not on a new connection either: {0}")]
    TakesNoMail(String),
    #[error("there is no connection to the server: {0}")]
    Unreachable(String),
    #[error("the login failed: {0}")]
    Login(String),
    #[error("the run was stopped")]
    Stopped,
}

impl Failure {
    /// Whether it would have happened to anyone's mail.
    pub fn is_of_server(&self) -> bool {
        matches!(self, Self::TakesNoMail(_) | Self::Unreachable(_) | Self::Login(_))
    }
}
