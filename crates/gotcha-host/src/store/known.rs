//! What a store remembers of its file between two uses.

use std::sync::Arc;

use gotcha_core::Game;

use super::error::StoreErrorKind;
use super::rows::{self, Revision};
use super::stamp::Stamp;
use super::visit::Visit;

/// The game as it was last read or written.
#[derive(Clone)]
pub(super) struct Known {
    pub(super) game: Arc<Game>,
    /// The file's revision and stamp at that time.
    pub(super) revision: Option<Revision>,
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
    /// Only the file's content can tell.
    Unsure,
}

impl Known {
    /// The game in the file of `visit`. Its rows are read only if it may differ from the `previous` one.
    pub(super) fn from_visit(
        visit: &Visit,
        previous: Option<Self>,
    ) -> Result<Self, StoreErrorKind> {
        let game = match previous {
            Some(previous) if previous.is_in(visit) => previous.game,
            previous => {
                let game = rows::read(&visit.db)?;
                let same = previous.map(|it| it.game).filter(|previous| **previous == game);
                same.unwrap_or_else(|| Arc::new(game))
            }
        };
        let validity = if visit.is_settled { Validity::WhileStamped } else { Validity::Unsure };
        Ok(Self { game, revision: visit.revision.clone(), stamp: visit.stamp, validity })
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

    /// The stamp misses a write in the same instant as the last one, and the revision misses an edit
    /// by another tool. So both must be the same.
    fn is_in(&self, visit: &Visit) -> bool {
        self.stamp == visit.stamp && self.revision.is_some() && self.revision == visit.revision
    }
}
