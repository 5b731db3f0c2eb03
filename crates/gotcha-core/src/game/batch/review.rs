//! Judging one claim of a list, apart from the order of the list.

use std::time::SystemTime;

use foldhash::HashMap;
use spellen_text::NameList;

use super::order::Report;
use crate::game::apply::Fate;
use crate::game::codes::{CodeOwner, CodeStatus};
use crate::game::event::Outcome;
use crate::game::kill::{CheckedKill, only_hunter, valid};
use crate::game::team_ring::TeamRing;
use crate::{Claim, Code, Fault, Game, PlayError, PlayerId, Skip};

/// The names that one list may compare in search of suggestions. That is enough for every typo in a
/// game of thousands, and keeps a huge list for the wrong game quick.
const MAX_COMPARISONS: usize = 2_000_000;

/// A claim that counts, if the order of the kills allows it.
#[derive(Clone, Copy)]
pub(super) struct SoundClaim {
    pub(super) report: Report,
    /// Who is credited, if not whoever hunts the victim by then.
    pub(super) killer: Option<PlayerId>,
    pub(super) code: Option<Code>,
    pub(super) time: SystemTime,
}

pub(super) struct Reviewer<'a> {
    game: &'a Game,
    /// The events after so many are this list's own.
    events_before: usize,
    undone_kills: HashMap<PlayerId, usize>,
    /// Made for the first unknown name.
    names: Option<NameList<'a>>,
    comparisons: usize,
}

impl SoundClaim {
    /// Its kill, in a ring that holds its victim. `None` if it names no killer, and several could be.
    pub(super) fn kill_in(self, ring: &TeamRing) -> Option<CheckedKill> {
        let Self { report: Report { victim, .. }, killer, code, time } = self;
        let killer = killer.or_else(|| only_hunter(ring, victim).ok())?;
        Some(CheckedKill { killer, victim, code, time })
    }

    /// Whether its victim is alive in this ring, and hunted by whoever must have hunted them.
    pub(super) fn fits(&self, ring: &TeamRing) -> bool {
        let Report { hunter, victim } = self.report;
        let is_hunting =
            |hunter| ring.is_alive(hunter) && ring.link(victim).hunter == ring.team_of(hunter);
        ring.is_alive(victim) && ring.len() > 1 && hunter.is_none_or(is_hunting)
    }
}

impl<'a> Reviewer<'a> {
    pub(super) fn new(game: &'a Game, events_before: usize) -> Self {
        Self { game, events_before, undone_kills: game.undone_kills(), names: None, comparisons: 0 }
    }

    /// `None` for a claim that is wrong in itself, or was dealt with.
    pub(super) fn sound(&self, claim: &Claim, now: SystemTime) -> Option<SoundClaim> {
        let game = self.game;
        let is_known = |name: &String| game.state.directory.find(name).is_some();
        if game.check_has_victims().is_err()
            || !claim.victim.iter().all(is_known)
            || self.skip(claim).is_some()
        {
            return None;
        }

        let (victim, code) = game.victim_of(claim).ok()?;
        let victim = victim?;
        let killer = match &claim.killer {
            Some(name) => Some(
                game.state
                    .directory
                    .find(name)
                    .filter(|&id| !game.state.ring.are_mates(id, victim))?,
            ),
            None if claim.is_outside => return None,
            None => None,
        };
        let must_be_the_hunter = !claim.is_outside && !game.is_fair_game(victim);
        let hunter = killer.filter(|_| must_be_the_hunter);
        let is_fallen = killer.is_some_and(|killer| !game.state.ring.is_alive(killer));
        if is_fallen && !claim.is_outside && hunter.is_none() {
            // Only the living may kill a wanted player. A hunter who has fallen is left to the order.
            return None;
        }

        let time = game.time_of(claim, now).ok()?;
        Some(SoundClaim { report: Report { hunter, victim }, killer, code, time })
    }

    /// Why the claim needs nothing more. A typo does not matter in the report of a kill that is
    /// known, but a name and a code that point at two players must both have been dealt with.
    pub(super) fn skip(&self, claim: &Claim) -> Option<Skip> {
        let named = claim.victim.as_ref().and_then(|name| self.game.state.directory.find(name));
        let owner = claim.code.as_ref().and_then(|code| self.game.owner_of(code).ok());

        let Some((_, owner)) = owner else {
            let victim = named?;
            return self.out(victim, claim).or_else(|| self.game.revived_since(claim)).or_else(
                || {
                    let &event = self.undone_kills.get(&victim).filter(|_| claim.code.is_none())?;
                    Some(Skip::Undone { victim: self.name(victim), event })
                },
            );
        };
        if let Some(other) = named.filter(|&named| named != owner.player) {
            self.out(other, claim)?;
        }

        match (self.out(owner.player, claim), owner.status) {
            (disputed @ Some(Skip::Disputed { .. }), _) => disputed,
            (_, CodeStatus::Used { event }) => Some(Skip::UsedCode { event }),
            (out, _) => out.or_else(|| self.game.revived_since(claim)),
        }
    }

    /// All that is wrong with a claim that was neither recorded nor skipped.
    pub(super) fn faults(&mut self, claim: &Claim, now: SystemTime) -> Vec<Fault> {
        let game = self.game;
        let mut faults = Vec::new();
        let killer = self.player(claim.killer.as_deref(), &mut faults);
        let named = self.player(claim.victim.as_deref(), &mut faults);

        let owner = claim.code.as_ref().map(|code| Ok(game.owner_of(code)?.1));
        let victim = match (named, owner) {
            (Some(named), Some(Ok(CodeOwner { player, .. }))) if named != player => {
                Err(PlayError::WrongCode { victim: self.name(named) })
            }
            (_, Some(owner)) => owner.and_then(valid).and_then(|id| game.living(id)).map(Some),
            (_, None) if claim.victim.is_none() => Err(PlayError::NoVictim),
            (named, None) => Ok(named),
        };
        faults.extend(victim.clone().err().map(Fault::from));
        faults.extend(game.time_of(claim, now).err().map(Fault::from));
        if !faults.is_empty() {
            return faults;
        }

        let fault = match (game.check_has_victims(), killer, victim.ok().flatten()) {
            (Err(closed), ..) => closed.into(),
            (_, Some(killer), Some(victim)) => self.wrong_killer(killer, victim),
            _ if claim.is_outside => PlayError::IncompleteOutside.into(),
            _ => PlayError::SeveralHunters.into(),
        };
        vec![fault]
    }

    fn wrong_killer(&self, killer: PlayerId, victim: PlayerId) -> Fault {
        let was_out = matches!(
            self.game.state.fates[killer.index()],
            Fate::Out { event } if event <= self.events_before
        );

        if killer == victim {
            PlayError::OwnKiller { name: self.name(killer) }.into()
        } else if self.game.state.ring.are_mates(killer, victim) {
            PlayError::TeamMates.into()
        } else if was_out {
            Fault::KillerIsOut { killer: self.name(killer), victim: self.name(victim) }
        } else {
            Fault::NotTheHunter { killer: self.name(killer), victim: self.name(victim) }
        }
    }

    /// A skip, if the victim is out.
    fn out(&self, victim: PlayerId, claim: &Claim) -> Option<Skip> {
        let Fate::Out { event } = self.game.state.fates[victim.index()] else { return None };
        let claimant = claim.killer.as_ref().and_then(|name| self.game.state.directory.find(name));
        let victim = self.name(victim);

        match (claimant, &self.game.saved.events[event - 1].outcome) {
            (Some(claimant), &Outcome::Kill { killer, .. })
                if claimant != killer && event > self.events_before =>
            {
                let [claimant, killer] = [claimant, killer].map(|id| self.name(id));
                Some(Skip::Disputed { claimant, victim, killer, event })
            }
            _ => Some(Skip::Out { victim, event }),
        }
    }

    /// The player with this name. An unknown name is a fault.
    fn player(&mut self, name: Option<&str>, faults: &mut Vec<Fault>) -> Option<PlayerId> {
        let name = name?;
        let player = self.game.state.directory.find(name);
        if player.is_none() {
            let suggestions = self.suggestions(name);
            faults.push(Fault::UnknownPlayer { name: name.to_owned(), suggestions });
        }
        player
    }

    fn suggestions(&mut self, typed: &str) -> Vec<String> {
        if self.comparisons >= MAX_COMPARISONS {
            return Vec::new();
        }
        self.comparisons += self.game.state.directory.len();

        let names = self.names.get_or_insert_with(|| self.game.name_list());
        names.like(typed).into_iter().map(String::from).collect()
    }

    fn name(&self, id: PlayerId) -> String {
        self.game.name(id).to_owned()
    }
}
