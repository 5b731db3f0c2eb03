//! What a store remembers of its file between two uses.

use std::sync::Arc;

use gotcha_core::Game;

use super::error::StoreErrorKind;
use super::rows::Fingerprint;
use super::stamp::Stamp;
use super::visit::Visit;

/// The game as it was last read or written.
#[derive(Clone)]
pub(super) struct Known {
    pub(super) game: Arc<Game>,
    /// Of the game's rows, which would take about as much memory again as the game.
    pub(super) fingerprint: Fingerprint,
    /// The file's stamp when it was last read.
    pub(super) stamp: Stamp,
    pub(super) validity: Validity,
}

/// For how long a [`Known`] game is the one in the file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Validity {
    /// While the file keeps its stamp.
    WhileStamped,
    /// Until the store's own change is over, as that keeps all other writers out.
    WhileChanging,
    /// Only the rows can tell.
    Unsure,
}

impl Known {
    /// The game in the rows of `visit`. They are parsed only if they differ from the `previous` ones.
    pub(super) fn from_visit(
        visit: &Visit,
        previous: Option<Self>,
    ) -> Result<Self, StoreErrorKind> {
        let fingerprint = visit.rows.fingerprint();
        let game = match previous {
            Some(previous) if previous.fingerprint == fingerprint => previous.game,
            _ => Arc::new(visit.rows.to_game()?),
        };
        let validity = if visit.is_settled { Validity::WhileStamped } else { Validity::Unsure };
        Ok(Self { game, fingerprint, stamp: visit.stamp, validity })
    }

    /// The game, if it is sure to be the one in a file with this stamp.
    pub(super) fn game_if_current(&self, stamp: &Stamp) -> Option<Arc<Game>> {
        let is_current = match self.validity {
            Validity::WhileStamped => self.stamp == *stamp,
            Validity::WhileChanging => true,
            Validity::Unsure => false,
        };
        is_current.then(|| self.game.clone())
    }
}
