//! One kill.

use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::codes::{CodeOwner, CodeStatus};
use super::event::{Outcome, Seconds};
use super::team_ring::TeamRing;
use crate::{Claim, Code, Game, PlayError, PlayerId};

/// A kill that was made. See [`Game::kill`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Kill {
    /// The id of its [`Event`](crate::Event).
    pub event: usize,
    /// Who is credited.
    pub killer: String,
    /// Who is out.
    pub victim: String,
    /// The hunter's new target: the hunter, if nobody else is left. In a game of teams, this and the
    /// `hunter` are teams.
    pub target: String,
    /// Who inherits the victim's target. That is the killer, unless the victim was wanted, the kill was
    /// [outside](Claim::outside), or the ring was shuffled since it happened.
    pub hunter: String,
    /// Whether the game was over after it, so that nobody hunts the `target`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_game_over: bool,
    /// Whether the victim's team is still in the ring. Then that team is the `target`, as it was before.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_mates_left: bool,
}

/// A claim that was found to hold.
pub(super) struct CheckedKill {
    pub(super) killer: PlayerId,
    pub(super) victim: PlayerId,
    pub(super) code: Option<Code>,
    pub(super) time: SystemTime,
}

/// # Kills that the organiser records
impl Game {
    /// Takes the victim out, and gives their target to their hunter.
    ///
    /// This is the organiser's call, so it also works before the start and in a pause. After the
    /// end it takes a kill that is [dated](Claim::at) before the end, which can change the winner.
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
        self.carry_out_due(now);
        let kill = self.checked(claim, now)?;
        Ok(self.record_kill(kill))
    }

    /// Whether a kill at this time can be recorded now. People write times to the minute, so the
    /// whole minute in which the game began counts.
    pub fn could_happen_at(&self, time: SystemTime, now: SystemTime) -> bool {
        (self.saved.started.start_of_minute()..=Seconds::from(now)).contains(&time.into())
    }

    pub(super) fn record_kill(&mut self, kill: CheckedKill) -> Kill {
        let CheckedKill { killer, victim, code, time } = kill;
        let link = self.state.ring.link(victim);
        let event = self.record(Outcome::Kill { killer, victim, code }, time);

        let team = self.state.ring.team_of(victim);
        let has_mates_left = self.state.ring.has_team(team);
        let name = |id| self.name(id).to_owned();
        Kill {
            event,
            killer: name(killer),
            victim: name(victim),
            target: self.team_name(if has_mates_left { team } else { link.target }).to_owned(),
            hunter: self.team_name(link.hunter).to_owned(),
            is_game_over: self.is_over(),
            has_mates_left,
        }
    }

    /// Whose code this is or was.
    pub(super) fn owner_of(&self, typed: &str) -> Result<(Code, CodeOwner), PlayError> {
        let code: Code = typed.parse()?;
        let owner = self.state.codes.get(code).ok_or(PlayError::UnknownCode)?;
        Ok((code, owner))
    }

    /// When the kill of this claim happened, if the game can take a kill of that time.
    pub(super) fn time_of(&self, claim: &Claim, now: SystemTime) -> Result<SystemTime, PlayError> {
        let time = match claim.time {
            None if self.state.ended.is_some() => return Err(PlayError::Over),
            None => now,
            Some(time) if self.could_happen_at(time, now) => time.max(self.started()),
            Some(_) => return Err(PlayError::ImpossibleTime),
        };
        let end = self.state.ended.or(self.saved.plan.held_end());
        if end.is_some_and(|end| end <= time.into()) {
            return Err(PlayError::AfterTheEnd);
        }
        Ok(time)
    }

    /// Refuses a game in which nobody can be killed, at whatever time.
    pub(super) fn check_has_victims(&self) -> Result<(), PlayError> {
        self.check_drawn()?;
        if self.state.ring.len() == 1 { Err(PlayError::Over) } else { Ok(()) }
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

    pub(super) fn checked(&self, claim: &Claim, now: SystemTime) -> Result<CheckedKill, PlayError> {
        self.check_has_victims()?;
        let time = self.time_of(claim, now)?;
        let (victim, code) = self.victim_of(claim)?;
        let killer = claim.killer.as_deref().map(|name| self.find(name)).transpose()?;

        let past_ring = claim.time.and_then(|_| self.ring_before_a_shuffle(time.into()));
        let ring_then =
            |player| past_ring.as_ref().filter(|ring| ring.is_alive(player) && ring.len() > 1);
        if let (Some(killer), Some(victim)) = (killer, victim)
            && killer != victim
            && self.state.ring.are_mates(killer, victim)
        {
            // A player who tries a code must not learn whose it is.
            let is_known = claim.victim.is_some() || claim.is_outside;
            let killer = self.name(killer).to_owned();
            return Err(if is_known {
                PlayError::TeamMates
            } else {
                PlayError::WrongTarget { killer }
            });
        }

        let (killer, victim) = match (killer, victim) {
            (Some(killer), Some(victim)) if claim.is_outside => (killer, victim),
            _ if claim.is_outside => return Err(PlayError::IncompleteOutside),
            (None, None) => return Err(PlayError::EmptyClaim),
            (None, Some(victim)) => {
                (only_hunter(ring_then(victim).unwrap_or(&self.state.ring), victim)?, victim)
            }
            (Some(killer), claimed) => match (ring_then(killer), claimed) {
                (Some(ring), None) => (killer, self.living(only_target(ring, killer)?)?),
                (Some(ring), Some(victim)) if ring.link(killer).target == ring.team_of(victim) => {
                    (killer, victim)
                }
                _ => (killer, self.victim_now(self.living(killer)?, claimed)?),
            },
        };
        if killer == victim {
            return Err(PlayError::OwnKiller { name: self.name(killer).to_owned() });
        }
        Ok(CheckedKill { killer, victim, code, time })
    }

    /// The killer's target, or the wanted player whom they claim.
    fn victim_now(
        &self,
        killer: PlayerId,
        claimed: Option<PlayerId>,
    ) -> Result<PlayerId, PlayError> {
        let ring = &self.state.ring;
        let name = || self.name(killer).to_owned();
        if let Some(victim) = claimed {
            let may_kill =
                self.is_fair_game(victim) || ring.link(killer).target == ring.team_of(victim);
            return if may_kill {
                Ok(victim)
            } else {
                Err(PlayError::WrongTarget { killer: name() })
            };
        }

        let target = only_target(ring, killer)?;
        match self.last_standing() {
            Some(&Outcome::Kill { killer: last, .. }) if last == killer => {
                Err(PlayError::Repeated { killer: name() })
            }
            _ => Ok(target),
        }
    }
}

/// Who is credited with a kill that names no killer.
pub(super) fn only_hunter(ring: &TeamRing, victim: PlayerId) -> Result<PlayerId, PlayError> {
    ring.only_living(ring.link(victim).hunter).ok_or(PlayError::SeveralHunters)
}

fn only_target(ring: &TeamRing, killer: PlayerId) -> Result<PlayerId, PlayError> {
    ring.only_living(ring.link(killer).target).ok_or(PlayError::SeveralTargets)
}

/// The owner of a code that still works.
pub(super) fn valid(owner: CodeOwner) -> Result<PlayerId, PlayError> {
    match owner.status {
        CodeStatus::Valid => Ok(owner.player),
        CodeStatus::Used { event } => Err(PlayError::UsedCode { event }),
        CodeStatus::Replaced => Err(PlayError::ReplacedCode),
    }
}
