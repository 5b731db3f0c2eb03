//! Kills, and the claims that report them.

use std::time::SystemTime;

use foldhash::HashMap;
use serde::{Deserialize, Serialize};
use spellen_repr::Brief;

use super::apply::CodeStatus;
use super::event::Outcome;
use crate::{Claim, Code, Game, PlayError, PlayerId};

/// A kill that was made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Kill {
    /// The id of its [`Event`](crate::Event).
    pub event: usize,
    /// Who is credited.
    pub killer: String,
    /// Who is out.
    pub victim: String,
    /// The killer's new target: the killer, if nobody else is left.
    pub target: String,
}

/// Why [`Game::kill_all`] passed over a claim: it has been dealt with before.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum Skip {
    /// Its code was used.
    #[error("the code was used, in event {event}")]
    UsedCode { event: usize },
    /// Its victim is out.
    #[error("{} is out, since event {event}", Brief(victim))]
    Out { victim: String, event: usize },
    /// It has no code, and a kill of its victim was taken back.
    #[error(
        "the kill of {} in event {event} was undone; report a new one by code, or on its own",
        Brief(victim)
    )]
    Undone { victim: String, event: usize },
}

/// Why [`Game::kill_all`] refused all claims.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("claim {}: {error}", index + 1)]
#[non_exhaustive]
pub struct BatchError {
    /// The place of the claim that is wrong.
    pub index: usize,
    /// What is wrong with it.
    pub error: PlayError,
}

impl Game {
    /// Takes the victim out, and gives their target to the killer.
    ///
    /// # Errors
    /// If the game is over, the claim's parts disagree, or it names a player who is out or a code
    /// that was used. Also if it names only the killer of the last standing event, so that a claim
    /// that is sent twice does not kill twice.
    pub fn kill(&mut self, claim: &Claim, now: SystemTime) -> Result<Kill, PlayError> {
        self.check_open()?;
        let (victim, code) = self.victim_of(claim)?;
        self.kill_victim(claim, victim, code, now)
    }

    /// Makes the kills of a list that may have been given before, such as a growing export of a
    /// form. Gives each claim's kill, or why it was passed over.
    ///
    /// # Errors
    /// If a claim has neither a victim nor a code, or [`kill`](Self::kill) refuses it for another
    /// reason than a [`Skip`]. Then no kill is made.
    pub fn kill_all<'a>(
        &mut self,
        claims: impl IntoIterator<Item = &'a Claim>,
        now: SystemTime,
    ) -> Result<Vec<Result<Kill, Skip>>, BatchError> {
        let mut undone = HashMap::default();
        for (event, record) in (1..).zip(&self.saved.events) {
            if let (Outcome::Kill { victim, .. }, true) = (&record.outcome, record.undone) {
                undone.insert(*victim, event);
            }
        }
        let mut game = self.clone();
        let mut feed = |claim| match game.victim_of(claim) {
            Err(PlayError::UsedCode { event }) => Ok(Err(Skip::UsedCode { event })),
            Err(PlayError::Out { name, event }) => Ok(Err(Skip::Out { victim: name, event })),
            Err(error) => Err(error),
            Ok((None, _)) => Err(PlayError::NoVictim),
            Ok((Some(id), None)) if undone.contains_key(&id) => {
                Ok(Err(Skip::Undone { victim: game.name(id).to_owned(), event: undone[&id] }))
            }
            Ok(_) => game.kill(claim, now).map(Ok),
        };
        let fed = claims
            .into_iter()
            .enumerate()
            .map(|(index, claim)| feed(claim).map_err(|error| BatchError { index, error }));
        let fed = fed.collect::<Result<_, _>>()?;
        *self = game;
        Ok(fed)
    }

    /// The living victim that the claim names or has the code of, if any.
    fn victim_of(&self, claim: &Claim) -> Result<(Option<PlayerId>, Option<Code>), PlayError> {
        let code = claim.code.as_deref().map(str::parse::<Code>).transpose()?;
        let holder = code.map(|code| match self.state.codes.get(&code) {
            Some(owner) => match owner.status {
                CodeStatus::Valid => Ok(owner.player),
                CodeStatus::Used { event } => Err(PlayError::UsedCode { event }),
            },
            None => Err(PlayError::UnknownCode),
        });
        let holder = holder.transpose()?;
        let named =
            claim.victim.as_deref().map(|name| self.living(self.find(name)?)).transpose()?;
        match (named, holder) {
            (Some(named), Some(holder)) if named != holder => {
                Err(PlayError::WrongCode { victim: self.name(named).to_owned() })
            }
            _ => Ok((named.or(holder).map(|id| self.living(id)).transpose()?, code)),
        }
    }

    fn kill_victim(
        &mut self,
        claim: &Claim,
        victim: Option<PlayerId>,
        code: Option<Code>,
        now: SystemTime,
    ) -> Result<Kill, PlayError> {
        let name = |game: &Self, id| game.name(id).to_owned();
        let killer = match (&claim.killer, victim) {
            (Some(killer), _) => self.living(self.find(killer)?)?,
            (None, Some(victim)) => self.state.ring.of(victim).hunter,
            (None, None) => return Err(PlayError::EmptyClaim),
        };
        let hunted = self.state.ring.of(killer).target;
        match (victim, self.last_standing()) {
            (Some(victim), _) if victim != hunted => {
                return Err(PlayError::WrongTarget { killer: name(self, killer) });
            }
            (None, Some(&Outcome::Kill { killer: last, .. })) if last == killer => {
                return Err(PlayError::Repeated { killer: name(self, killer) });
            }
            _ => {}
        }
        let event = self.record(Outcome::Kill { killer, victim: hunted, code }, now);
        let target = name(self, self.state.ring.of(killer).target);
        Ok(Kill { event, killer: name(self, killer), victim: name(self, hunted), target })
    }
}
