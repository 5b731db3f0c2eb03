//! Lists of claims, such as the growing export of a form.

mod late;
mod order;
mod order_in_teams;
pub(crate) mod result;
mod review;

use std::time::SystemTime;

use foldhash::HashMap;

use self::order::Report;
use self::review::{Reviewer, SoundClaim};
use super::codes::CodeStatus;
use super::event::Outcome;
use super::team_ring::TeamRing;
use crate::{Batch, Claim, Game, PlayerId, Skip};

/// # Lists of kills
impl Game {
    /// Makes the kills of a list as people really report them: late, out of order, twice and with
    /// typos. The list may have been given before.
    ///
    /// Claims count in any order in which they can all have happened, and otherwise in the list's.
    /// One that is dated before a shuffle counts in the ring of that time.
    /// A named killer is never replaced by another. The good claims are recorded even if others are
    /// rejected; for all or nothing, work on a clone.
    ///
    /// ```
    /// # use std::time::SystemTime;
    /// # use gotcha_core::{Claim, Game, GameOptions};
    /// # let now = SystemTime::now();
    /// let players = ["An", "Bert", "Cas", "Dina", "Els"];
    /// let mut game = Game::new(players, &GameOptions::new().in_order(true), [7; 32], now)?;
    ///
    /// // Bert reports his kill only after An has reported killing him.
    /// let rows = [("An", "Bert"), ("Bert", "Cas"), ("Dina", "Elss")];
    /// let claims = rows.map(|(killer, victim)| Claim::new().by(killer).victim(victim));
    /// let batch = game.kill_in_any_order(&claims, now);
    ///
    /// assert!(batch.kills.iter().map(|kill| &kill.victim).eq(["Cas", "Bert"]));
    /// let (index, faults) = &batch.rejected[0];
    /// assert_eq!(*index, 2);
    /// assert_eq!(faults[0].to_string(), "there is no player 'Elss'; did you mean 'Els'?");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn kill_in_any_order(&mut self, claims: &[Claim], now: SystemTime) -> Batch {
        self.carry_out_due(now);
        let events_before = self.saved.events.len();
        let before = Reviewer::new(self, events_before);
        let sound: Vec<(usize, SoundClaim)> = (claims.iter().enumerate())
            .filter_map(|(index, claim)| Some((index, before.sound(claim, now)?)))
            .collect();

        let mut batch = Batch::default();
        let mut is_recorded = vec![false; claims.len()];
        for (index, kill) in self.kills_before_a_shuffle(&sound) {
            if self.check_has_victims().is_ok() {
                batch.kills.push(self.record_kill(kill));
                is_recorded[index] = true;
            }
        }

        // This passes over the reports whose victims are out by now.
        for place in in_order(&self.state.ring, &sound) {
            let (index, claim) = sound[place];
            if let Some(kill) = claim.kill_in(&self.state.ring) {
                batch.kills.push(self.record_kill(kill));
                is_recorded[index] = true;
            }
        }

        // Only now is it known whether a faulty claim was about a kill that another has reported.
        let mut after = Reviewer::new(self, events_before);
        for (index, claim) in claims.iter().enumerate().filter(|&(index, _)| !is_recorded[index]) {
            match after.skip(claim) {
                Some(skip) => batch.skipped.push((index, skip)),
                None => batch.rejected.push((index, after.faults(claim, now))),
            }
        }
        batch
    }

    /// A skip, if the claim may be about a life of its victim's that a revival has followed. Only
    /// their new code, or a time after that revival, shows that it is about this one.
    fn revived_since(&self, claim: &Claim) -> Option<Skip> {
        let (victim, has_new_code) = match &claim.code {
            Some(code) => {
                let (_, owner) = self.owner_of(code).ok()?;
                (owner.player, owner.status == CodeStatus::Valid)
            }
            None => (self.state.directory.find(claim.victim.as_ref()?)?, false),
        };
        let &event = self.state.revivals.get(&victim)?;
        let is_later = claim.time.is_some_and(|time| time > self.time_of_event(event));
        let skip = || Skip::Revived { victim: self.name(victim).to_owned(), event };
        (!has_new_code && !is_later).then(skip)
    }

    /// By victim: the last kill of them that was taken back.
    fn undone_kills(&self) -> HashMap<PlayerId, usize> {
        let undone = (1..).zip(self.saved.events.iter()).filter(|(_, record)| record.undone);
        undone
            .filter_map(|(event, record)| match record.outcome {
                Outcome::Kill { victim, .. } => Some((victim, event)),
                _ => None,
            })
            .collect()
    }
}

/// The places of the claims that count in this ring, in the order in which to record them.
fn in_order(ring: &TeamRing, claims: &[(usize, SoundClaim)]) -> Vec<usize> {
    let claims = claims.iter().map(|&(_, claim)| claim);
    if ring.largest_team() > 1 {
        return order_in_teams::order(ring.clone(), &Vec::from_iter(claims));
    }
    let reports: Vec<Report> = claims.map(|claim| claim.report).collect();
    order::order(ring.links(), &reports)
}
