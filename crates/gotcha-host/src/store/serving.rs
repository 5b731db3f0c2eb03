//! What a server must note in its game before the game's clock runs.

use std::time::SystemTime;

use gotcha_core::Game;

/// The default is that of a command, which has nothing to note.
#[derive(Clone, Default)]
pub(super) struct Serving {
    pub(super) is_server: bool,
    /// For a game that has no zone.
    pub(super) zone: Option<String>,
    /// When a report could not be stored, until that fact itself is.
    pub(super) lost_report: Option<SystemTime>,
}

impl Serving {
    pub(super) fn has_notes_for(&self, game: &Game) -> bool {
        let is_new = self.is_server && !game.is_served();
        is_new || (self.zone.is_some() && game.zone().is_none()) || self.lost_report.is_some()
    }

    pub(super) fn note_in(&self, game: &mut Game) {
        if self.is_server {
            game.mark_served();
        }
        if let (Some(zone), None) = (&self.zone, game.zone()) {
            _ = game.set_zone(zone);
        }
        if let Some(time) = self.lost_report {
            game.mark_report_lost(time);
        }
    }
}
