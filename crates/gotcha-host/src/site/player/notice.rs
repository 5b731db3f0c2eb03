//! What came of the code that a player has just sent.
//!
//! A browser reads it on the page that it is sent to, so it travels in that page's query. A code in
//! a query is never tried: a reload must not make a kill, and a link must not get round the limit.

use std::time::{Duration, SystemTime};

use gotcha_core::{Game, Phase};
use spellen_web::{Fields, digest};

use crate::site::recent::{has_recent_stamp, stamped};

/// Far more than any code, and little enough for a query.
const MAX_TYPED: usize = 40;

pub(super) enum Notice {
    Reported {
        event: usize,
    },
    Refused {
        typed: String,
    },
    TooManyGuesses {
        seconds: usize,
    },
    /// The game [is on hold](is_on_hold).
    NotNow,
}

impl Notice {
    pub(super) fn refused(typed: &str) -> Self {
        Self::Refused { typed: typed.chars().take(MAX_TYPED).collect() }
    }

    pub(super) fn too_many_guesses(wait: Duration) -> Self {
        Self::TooManyGuesses { seconds: wait.as_secs() as usize + 1 }
    }

    pub(super) fn to_query(&self, game: &Game, name: &str, now: SystemTime) -> Fields {
        let query = Fields::default();
        match self {
            Self::Reported { event } => query.with("reported", event),
            Self::Refused { typed } => {
                stamped(query.with("refused", typed).with("hunt", hunt(game, name)), now)
            }
            Self::TooManyGuesses { .. } => query.with("wait", "yes"),
            Self::NotNow => stamped(query.with("held", "yes"), now),
        }
    }

    /// The notice of this query, unless it no longer holds. `wait` is how long the player must wait.
    pub(super) fn from_query(
        query: &Fields,
        game: &Game,
        name: &str,
        wait: impl FnOnce() -> Option<Duration>,
        now: SystemTime,
    ) -> Option<Self> {
        if let Some(typed) = query.find("refused") {
            let holds = has_recent_stamp(query, now) && query.get("hunt") == hunt(game, name);
            return holds.then(|| Self::refused(typed));
        }
        if query.has("held") {
            return (has_recent_stamp(query, now) && is_on_hold(game)).then_some(Self::NotNow);
        }
        if query.has("wait") {
            return wait().map(Self::too_many_guesses);
        }
        query.get("reported").parse().ok().map(|event| Self::Reported { event })
    }
}

/// Whether the game takes no code now, though it will.
pub(super) fn is_on_hold(game: &Game) -> bool {
    matches!(game.phase(), Phase::SignUp | Phase::Waiting | Phase::Paused)
}

/// Changes when the player gets another target. The game's secret keeps it from naming that target.
fn hunt(game: &Game, name: &str) -> String {
    let target = game.message(name).ok().map(|message| message.target);
    digest((target, game.is_over(), game.form_token()))
}
