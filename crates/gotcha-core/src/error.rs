//! Why a game did not start, or refused a move.

use spellen_repr::{Brief, Hint};

use crate::{CodeError, PlayerError};

/// Why a [`Game`](crate::Game) cannot start.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum SetupError {
    /// Nobody plays.
    #[error("there are no players; a game needs at least one")]
    NoPlayers,
    /// The player at this `index` of the list cannot play.
    #[error("{error}")]
    Player { index: usize, error: PlayerError },
    /// A mission or the name of a column is past [`Game::MAX_TEXT`](crate::Game::MAX_TEXT).
    #[error("{} is too long; shorten it to 1,000 characters", Brief(text))]
    TooLong { text: String },
}

/// Why a [`Game`](crate::Game) refused. It is as it was.
///
/// No message gives away a target or a code, so a bot can pass it on to whoever asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum PlayError {
    /// Nobody has this name.
    #[error("there is no player {}; {}", Brief(name), Hint(suggestion, "name one who plays"))]
    UnknownPlayer { name: String, suggestion: Option<String> },
    /// The player is out.
    #[error("{} is out of the game, since event {event}", Brief(name))]
    Out { name: String, event: usize },
    /// One player is left, or the game was ended.
    #[error("the game is over; undo its last event to reopen it")]
    Over,
    /// A claim names no killer, victim or code.
    #[error("a kill needs a killer, a victim or a code")]
    EmptyClaim,
    /// The text is no code.
    #[error(transparent)]
    Code(#[from] CodeError),
    /// The code is nobody's.
    #[error("nobody in this game has that code; read it from the card again")]
    UnknownCode,
    /// The code was used for a kill.
    #[error("that code was used, in event {event}; a code works once")]
    UsedCode { event: usize },
    /// The code is someone else's than the victim's.
    #[error("that is not the code of {}; check the name and the code", Brief(victim))]
    WrongCode { victim: String },
    /// The killer hunts someone else.
    #[error("{} hunts someone else; check the killer, and the victim or code", Brief(killer))]
    WrongTarget { killer: String },
    /// A claim names only a killer, who also made the last kill. It may have been sent twice.
    #[error(
        "the last event is a kill by {} too; for a second kill, add the victim or their code",
        Brief(killer)
    )]
    Repeated { killer: String },
}
