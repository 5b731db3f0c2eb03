//! Whether a stored event can follow from those before it.
//!
//! This is looser than the checks of the calls that make events. An undo of an older kill changes
//! what came before an event, and the event stands all the same.

use foldhash::HashSet;

use super::apply::{Fate, State};
use super::chunks::Chunks;
use super::codes::{CodeOwner, CodeStatus};
use super::event::{Outcome, Record, Return};
use super::points::is_award;
use super::saved::Entry;
use crate::limits::MAX_TEXT;
use crate::player::within;
use crate::{Code, Penalty, PlayerId};

impl State {
    /// Of an event that was undone, it asks only that its players exist.
    pub(super) fn allows(&self, record: &Record, players: &Chunks<Entry>) -> bool {
        let has_fate = |id: &PlayerId, is_right: fn(Fate) -> bool| {
            self.fates.get(id.index()).is_some_and(|&fate| record.undone || is_right(fate))
        };
        let is_playing = |id: &PlayerId| has_fate(id, |fate| fate == Fate::Alive);
        let has_played = |id: &PlayerId| has_fate(id, |fate| fate != Fate::Absent);
        let is_out = |id: &PlayerId| has_fate(id, |fate| matches!(fate, Fate::Out { .. }));
        let is_in_ring = |team: &PlayerId| {
            if record.undone { has_played(team) } else { self.ring.has_team(*team) }
        };

        let fits = match &record.outcome {
            // The killer need not hunt the victim, nor be alive: the kill may be outside the ring.
            Outcome::Kill { killer, victim, code } => {
                has_played(killer)
                    && is_playing(victim)
                    && !self.ring.are_mates(*killer, *victim)
                    && code.is_none_or(|code| self.could_be_used(code, *victim, record.undone))
            }
            Outcome::Leave { player } => is_playing(player),
            Outcome::Join { player, hunter } => {
                let next_id = self.fates.len();
                player.index() == next_id && next_id < players.len() && is_in_ring(hunter)
            }
            Outcome::Shuffle { ring } => ring.iter().all(is_in_ring),
            Outcome::Wanted { players, .. } => players.iter().all(is_playing),
            Outcome::Deadline { idle, players, ring, .. } => {
                let is_out_now = !record.undone && idle.is_some_and(Penalty::puts_out);
                let leavers: HashSet<_> = players.iter().filter(|_| is_out_now).collect();
                let can_leave =
                    leavers.len() == players.len() && leavers.len() < self.ring.living_players();
                players.iter().all(is_playing)
                    && (can_leave || !is_out_now)
                    && ring.iter().flatten().all(is_in_ring)
            }
            Outcome::Revive { returns } => {
                let (mut back, mut teams_back) = (HashSet::default(), HashSet::default());
                returns.iter().all(|Return { player, hunter }| {
                    let has_hunter = is_in_ring(hunter) || teams_back.contains(hunter);
                    let fits = has_hunter && is_out(player) && back.insert(player);
                    teams_back.extend(fits.then(|| self.ring.team_of(*player)));
                    fits
                })
            }
            Outcome::Award { player, points, reason } => {
                let is_short = |text: &String| within(text, MAX_TEXT).is_ok();
                has_played(player) && is_award(*points) && reason.iter().all(is_short)
            }
            Outcome::End | Outcome::Pause | Outcome::Resume | Outcome::Season { .. } => true,
        };

        let is_too_late = match record.outcome {
            Outcome::Revive { .. } | Outcome::Award { .. } | Outcome::End => self.ended.is_some(),
            Outcome::Kill { .. } => {
                self.ring.len() == 1 || self.ended.is_some_and(|end| end <= record.time)
            }
            _ => self.is_over(),
        };
        fits && self.ring.len() > 0 && (record.undone || !is_too_late)
    }

    /// A standing kill used the victim's present code, or one that a revival has replaced. After an
    /// undo they have another, and only the event remembers the one that was used.
    fn could_be_used(&self, code: Code, victim: PlayerId, is_undone: bool) -> bool {
        match self.codes.get(code) {
            None => is_undone,
            Some(CodeOwner { player, status }) => match status {
                CodeStatus::Valid => player == victim && !is_undone,
                CodeStatus::Replaced => player == victim,
                CodeStatus::Used { .. } => false,
            },
        }
    }
}
