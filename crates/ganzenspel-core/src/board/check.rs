//! The rules of the format. Every board comes through here, and gets one form for each meaning.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};

use super::draft::{Draft, check_jump, check_length, check_picture, check_square};
use super::in_use::rules_in_use;
use super::rules::Landing;
use super::valid::Parts;
use super::{Again, Board, BoardError, BoardWarning, Effect, Jumps, Penalty, Streak};
use crate::{Dice, Pace, Throw};

impl Draft {
    pub(super) fn check(mut self) -> Result<Board, BoardError> {
        let squares = self.squares()?;
        self.rules.pace.map(Pace::check).transpose()?;
        self.check_cards(&squares)?;
        self.check_colours(&squares)?;
        self.check_names(&squares)?;
        self.check_effects(&squares)?;
        self.check_chance_squares()?;
        self.number_named_throws()?;
        let mut warnings = Vec::new();
        self.check_until(&mut warnings)?;
        self.check_again(&mut warnings)?;
        self.check_streak(&squares)?;

        let traps = self.effects.iter().filter(|&(_, &effect)| effect == Effect::Trap);
        Ok(Board(Arc::new(Parts {
            traps: traps.map(|(&square, _)| square).collect(),
            openings: self.checked_openings(&squares)?,
            chain_ends: self.chain_ends()?,
            in_use: rules_in_use(&self.rules, self.effects.values().copied()),
            effects: self.effects.into_iter().collect(),
            rules: self.rules,
            warnings,
            proven: OnceLock::new(),
        })))
    }

    fn check_colours(&mut self, squares: &RangeInclusive<u32>) -> Result<(), BoardError> {
        for (colour, coloured) in &mut self.rules.colours {
            check_length(colour, || "colours".into())?;
            coloured.sort_unstable();
            coloured.dedup();
            for &square in coloured.iter() {
                check_square(square, squares, || format!("colours.{colour}"))?;
            }
        }
        Ok(())
    }

    fn check_names(&self, squares: &RangeInclusive<u32>) -> Result<(), BoardError> {
        check_length(self.rules.name.as_deref().unwrap_or(""), || "name".into())?;
        for (&square, name) in &self.rules.square_names {
            check_square(square, squares, || format!("squares.{square}"))?;
            check_length(name, || format!("squares.{square}"))?;
        }
        for (&square, picture) in &self.rules.square_pictures {
            check_square(square, squares, || format!("squares.{square}"))?;
            check_picture(picture, || format!("squares.{square}"))?;
        }
        Ok(())
    }

    fn check_effects(&self, squares: &RangeInclusive<u32>) -> Result<(), BoardError> {
        let finish = *squares.end();
        for (&square, &effect) in &self.effects {
            check_square(square, squares, || format!("squares.{square}"))?;
            if let Some(to) = effect.destination() {
                check_jump(square, to.into(), squares)?;
            }

            let is_allowed = match effect {
                Effect::Jump(_) => true,
                Effect::Until => square != finish,
                _ => square != finish && square != self.rules.start,
            };
            if !is_allowed {
                return Err(BoardError::SpecialEnd { square });
            }

            if let Effect::Skip(turns) | Effect::Relief(turns) | Effect::JumpAndSkip { turns, .. } =
                effect
                && !(1..=Board::MAX_SKIP).contains(&turns)
            {
                return Err(BoardError::Skip { square, turns });
            }
        }
        Ok(())
    }

    fn check_until(&mut self, warnings: &mut Vec<BoardWarning>) -> Result<(), BoardError> {
        let dice = self.rules.dice;
        let mut listed = std::mem::take(&mut self.rules.until);
        for (&square, _) in self.effects.iter().filter(|&(_, &effect)| effect == Effect::Until) {
            let sums = listed.remove(&square).unwrap_or_default();
            let sums = possible_sums(&sums, dice, &format!("squares.{square}"), warnings);
            if sums.is_empty() {
                return Err(BoardError::NoWayOut { square, dice });
            }
            self.rules.until.insert(square, sums);
        }
        Ok(())
    }

    fn check_again(&mut self, warnings: &mut Vec<BoardWarning>) -> Result<(), BoardError> {
        let dice = self.rules.dice;
        let is_always = match &mut self.rules.again {
            Again::Never => false,
            Again::Doubles => dice.count() == 1 || dice.sides() == 1,
            Again::Sums(sums) => {
                *sums = possible_sums(sums, dice, "again", warnings);
                sums.len() == dice.sums().count()
            }
        };
        if is_always {
            return Err(BoardError::AlwaysAgain { dice });
        }
        if self.rules.again == Again::Sums(Vec::new()) {
            self.rules.again = Again::Never;
        }
        Ok(())
    }

    fn check_streak(&self, squares: &RangeInclusive<u32>) -> Result<(), BoardError> {
        let Some(Streak { throws, then }) = self.rules.streak else { return Ok(()) };
        match then {
            _ if !(2..=10).contains(&throws) => Err(BoardError::StreakLength { throws }),
            _ if self.rules.again == Again::Never => Err(BoardError::StreakWithoutAgain),
            Penalty::To(square) if square == *squares.end() => Err(BoardError::StreakToFinish),
            Penalty::To(square) => check_square(square, squares, || "streak".into()),
            _ => Ok(()),
        }
    }

    fn checked_openings(
        &self,
        squares: &RangeInclusive<u32>,
    ) -> Result<BTreeMap<Throw, u32>, BoardError> {
        let dice = self.rules.dice;
        let mut openings = BTreeMap::new();
        for &(ref faces, to) in &self.openings {
            let throw =
                Throw::new(faces.iter().copied()).ok().filter(|&throw| dice.can_show(throw));
            let throw =
                throw.ok_or_else(|| BoardError::OpeningThrow { faces: faces.clone(), dice })?;
            check_square(to, squares, || "opening".into())?;
            if openings.insert(throw.sorted(), to).is_some() {
                return Err(BoardError::OpeningTwice { throw });
            }
        }
        Ok(openings)
    }

    /// Follows each chain once, so that a turn takes the longest one in a single step.
    fn chain_ends(&self) -> Result<BTreeMap<u32, Landing>, BoardError> {
        let mut ends = BTreeMap::new();
        if self.rules.jumps == Jumps::Once {
            return Ok(ends);
        }

        let jump_on = |square: u32| Landing::by_jump(*self.effects.get(&square)?);
        for &first in self.effects.keys() {
            let mut links = Vec::new();
            let mut seen = BTreeSet::new();
            let mut square = first;
            while let Some(jump) = jump_on(square).filter(|_| !ends.contains_key(&square)) {
                if !seen.insert(square) {
                    return Err(BoardError::JumpRing { square });
                }
                links.push((square, jump));
                square = jump.square;
            }

            let mut end = ends.get(&square).copied().unwrap_or(Landing::on(square));
            for (link, jump) in links.into_iter().rev() {
                end.skips = end.skips.max(jump.skips);
                end.earns_turn |= jump.earns_turn;
                ends.insert(link, end);
            }
        }
        Ok(ends)
    }
}

/// Those that can be thrown, in order and each once. The others get a warning and no error, since
/// stored boards with such a sum must still open.
fn possible_sums(
    sums: &[u32],
    dice: Dice,
    key: &str,
    warnings: &mut Vec<BoardWarning>,
) -> Vec<u32> {
    let distinct = BTreeSet::from_iter(sums.iter().copied());
    let (possible, impossible): (Vec<u32>, Vec<u32>) =
        distinct.into_iter().partition(|sum| dice.sums().contains(sum));
    if !impossible.is_empty() {
        warnings.push(BoardWarning::ImpossibleThrows { key: key.into(), sums: impossible, dice });
    }
    possible
}
