//! One kill.

use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::apply::{CodeOwner, CodeStatus};
use super::event::{Outcome, Seconds};
use crate::{Claim, Code, Game, PlayError, PlayerId};

/// A kill that was made. See [`Game::kill`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Kill {
    /// The id of its [`Event`](crate::Event).
    pub event: usize,
    /// Who is credited.
    pub killer: String,
    /// Who is out.
    pub victim: String,
    /// The hunter's new target: the hunter, if nobody else is left.
    pub target: String,
    /// Who hunted the victim. That is the killer, unless the victim was wanted or the kill was
    /// [outside](Claim::outside).
    pub hunter: String,
}

/// A claim that was found to hold.
pub(super) struct CheckedKill {
    pub(super) killer: PlayerId,
    pub(super) victim: PlayerId,
    pub(super) code: Option<Code>,
    pub(super) time: SystemTime,
}

impl Game {
    /// Takes the victim out, and gives their target to their hunter.
    ///
    /// ```
    /// # use std::time::SystemTime;
    /// # use gotcha_core::{Claim, Game, GameOptions};
    /// # let now = SystemTime::now();
    /// let players = ["An", "Bert", "Cas", "Dina"];
    /// let mut game = Game::new(players, &GameOptions::new().in_order(true), [7; 32], now)?;
    ///
    /// let kill = game.kill(&Claim::new().victim("Bert"), now)?;
    /// assert_eq!([kill.killer, kill.target], ["An", "Cas"]);
    ///
    /// // Dina strikes first at Cas, who hunts her.
    /// let kill = game.kill(&Claim::new().by("Dina").victim("Cas").outside(true), now)?;
    /// assert_eq!([kill.killer, kill.hunter, kill.target], ["Dina", "An", "Dina"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the game is over, the claim's parts disagree, or it names a player who is out or a code
    /// that was used. Also if it names only the killer of the last standing event, so that a claim
    /// that is sent twice does not kill twice.
    pub fn kill(&mut self, claim: &Claim, now: SystemTime) -> Result<Kill, PlayError> {
        let kill = self.checked(claim, now)?;
        Ok(self.record_kill(kill))
    }

    /// Whether [`kill`](Self::kill) would take this claim, without making the kill.
    ///
    /// # Errors
    /// As [`kill`](Self::kill).
    pub fn check_claim(&self, claim: &Claim, now: SystemTime) -> Result<(), PlayError> {
        self.checked(claim, now).map(drop)
    }

    /// Whether a kill at this time can be recorded now. People write times to the minute, so the
    /// whole minute in which the game began counts.
    pub fn could_happen_at(&self, time: SystemTime, now: SystemTime) -> bool {
        (self.saved.started.start_of_minute()..=Seconds::from(now)).contains(&time.into())
    }

    pub(super) fn record_kill(&mut self, kill: CheckedKill) -> Kill {
        let CheckedKill { killer, victim, code, time } = kill;
        let link = self.state.ring.of(victim);
        let event = self.record(Outcome::Kill { killer, victim, code }, time);

        let name = |id| self.name(id).to_owned();
        Kill {
            event,
            killer: name(killer),
            victim: name(victim),
            target: name(link.target),
            hunter: name(link.hunter),
        }
    }

    /// Whose code this is or was.
    pub(super) fn owner_of(&self, typed: &str) -> Result<(Code, CodeOwner), PlayError> {
        let code: Code = typed.parse()?;
        let owner = self.state.codes.get(&code).ok_or(PlayError::UnknownCode)?;
        Ok((code, *owner))
    }

    pub(super) fn time_of(&self, claim: &Claim, now: SystemTime) -> Result<SystemTime, PlayError> {
        match claim.time {
            None => Ok(now),
            Some(time) if self.could_happen_at(time, now) => Ok(time.max(self.started())),
            Some(_) => Err(PlayError::ImpossibleTime),
        }
    }

    /// The living victim that the claim names or has the code of, if any, and that code.
    pub(super) fn victim_of(
        &self,
        claim: &Claim,
    ) -> Result<(Option<PlayerId>, Option<Code>), PlayError> {
        let coded = claim.code.as_deref().map(|code| self.owner_of(code)).transpose()?;
        let code = coded.map(|(code, _)| code);
        let owner = coded.map(|(_, owner)| valid(owner)).transpose()?;
        let named = claim.victim.as_deref().map(|name| self.find_living(name)).transpose()?;

        if let (Some(named), Some(owner)) = (named, owner)
            && named != owner
        {
            return Err(PlayError::WrongCode { victim: self.name(named).to_owned() });
        }
        let victim = named.or(owner).map(|id| self.living(id)).transpose()?;
        Ok((victim, code))
    }

    fn checked(&self, claim: &Claim, now: SystemTime) -> Result<CheckedKill, PlayError> {
        self.check_open()?;
        let (victim, code) = self.victim_of(claim)?;

        let (killer, victim) = match (claim.killer.as_deref(), victim) {
            (Some(killer), Some(victim)) if claim.is_outside => (self.find(killer)?, victim),
            _ if claim.is_outside => return Err(PlayError::IncompleteOutside),
            (Some(killer), victim) => self.hunt_by(self.find_living(killer)?, victim)?,
            (None, Some(victim)) => (self.state.ring.of(victim).hunter, victim),
            (None, None) => return Err(PlayError::EmptyClaim),
        };
        if killer == victim {
            return Err(PlayError::OwnKiller { name: self.name(killer).to_owned() });
        }
        Ok(CheckedKill { killer, victim, code, time: self.time_of(claim, now)? })
    }

    /// The killer and their target, or the wanted player whom they claim.
    fn hunt_by(
        &self,
        killer: PlayerId,
        claimed: Option<PlayerId>,
    ) -> Result<(PlayerId, PlayerId), PlayError> {
        let target = self.state.ring.of(killer).target;
        let name = || self.name(killer).to_owned();
        let made_last_kill = matches!(
            self.last_standing(),
            Some(&Outcome::Kill { killer: last, .. }) if last == killer
        );

        match claimed {
            Some(victim) if self.is_wanted(victim) => Ok((killer, victim)),
            Some(victim) if victim != target => Err(PlayError::WrongTarget { killer: name() }),
            None if made_last_kill => Err(PlayError::Repeated { killer: name() }),
            _ => Ok((killer, target)),
        }
    }
}

/// The owner of a code that still works.
pub(super) fn valid(owner: CodeOwner) -> Result<PlayerId, PlayError> {
    match owner.status {
        CodeStatus::Valid => Ok(owner.player),
        CodeStatus::Used { event } => Err(PlayError::UsedCode { event }),
        CodeStatus::Replaced => Err(PlayError::ReplacedCode),
    }
}
