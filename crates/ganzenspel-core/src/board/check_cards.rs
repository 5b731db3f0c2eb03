//! The rules of the format for faces, decks and chance lists.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::repeat_n;
use std::ops::RangeInclusive;

use spellen_text::closest;

use super::cards::{Card, Draw, Face, Pile, name_key};
use super::draft::{Draft, check_length, check_picture, check_square, check_text};
use super::{Again, Board, BoardError, CardError, Effect, Quiz};
use crate::Dice;

/// What the cards of a board can refer to.
struct Track<'a> {
    squares: &'a RangeInclusive<u32>,
    colours: &'a BTreeMap<String, Vec<u32>>,
}

impl Draft {
    pub(super) fn check_cards(&mut self, squares: &RangeInclusive<u32>) -> Result<(), BoardError> {
        let track = Track { squares, colours: &self.rules.colours };
        for (name, quiz) in &self.rules.quizzes {
            quiz.check(name)?;
            if self.rules.chances.insert(name.clone(), quiz.pile()).is_some() {
                return Err(BoardError::QuizTwice { quiz: name.clone() });
            }
        }
        if self.rules.chances.len() > Board::MAX_CHANCES {
            return Err(BoardError::ChanceLists { lists: self.rules.chances.len() });
        }
        for (list, pile) in &mut self.rules.chances {
            check_length(list, || "chances".into())?;
            let throws = throws(pile);
            if !(1..=Dice::MAX_SIDES as usize).contains(&throws) {
                return Err(BoardError::ChanceCount { list: list.clone(), throws });
            }
            if let Some(quiz) = self.rules.quizzes.get(list) {
                for (answer, face) in [(Quiz::RIGHT, &quiz.right), (Quiz::WRONG, &quiz.wrong)] {
                    track.check_answer(face, || format!("quizzes.{list}.{answer}"))?;
                }
            }
            track.check(pile, &format!("chances.{list}"))?;
        }

        let Some(pile) = &mut self.rules.faces else {
            let needs_faces = self.rules.draw == Draw::Deck;
            return if needs_faces { Err(BoardError::DeckWithoutFaces) } else { Ok(()) };
        };
        let faces = throws(pile);
        let sides = u32::try_from(faces).unwrap_or(u32::MAX);
        self.rules.dice = Dice::new(1, sides).map_err(|_| BoardError::FaceCount { faces })?;
        if !self.openings.is_empty() {
            return Err(BoardError::WithFaces { key: "opening" });
        }
        if self.rules.again == Again::Doubles {
            return Err(BoardError::WithFaces { key: "again = \"doubles\"" });
        }
        track.check(pile, "faces")
    }

    pub(super) fn check_chance_squares(&mut self) -> Result<(), BoardError> {
        let mut named = std::mem::take(&mut self.rules.chance_squares);
        for (&square, _) in self.effects.iter().filter(|&(_, &effect)| effect == Effect::Chance) {
            let list = named.remove(&square).unwrap_or_default();
            if !self.rules.chances.contains_key(&list) {
                let suggestion = closest(&list, self.rules.chances.keys());
                return Err(BoardError::UnknownChance { square, list, suggestion });
            }
            self.rules.chance_squares.insert(square, list);
        }
        Ok(())
    }

    /// Adds the places of the cards that `again` and `until` name to the sums that they list.
    pub(super) fn number_named_throws(&mut self) -> Result<(), BoardError> {
        let no_cards = Pile::default();
        let pile = self.rules.faces.as_ref().unwrap_or(&no_cards);

        if !self.again_cards.is_empty() && self.rules.again == Again::Never {
            self.rules.again = Again::Sums(Vec::new());
        }
        let mut none = Vec::new();
        let sums = if let Again::Sums(sums) = &mut self.rules.again { sums } else { &mut none };
        add_places(sums, &self.again_cards, pile, || "again".into())?;

        for (&square, sums) in &mut self.rules.until {
            if self.effects.get(&square) == Some(&Effect::Until) {
                let names = self.until_cards.get(&square).map_or(&[][..], Vec::as_slice);
                add_places(sums, names, pile, || format!("squares.{square}"))?;
            }
        }
        Ok(())
    }
}

impl Track<'_> {
    /// Checks a list that is not too long, and writes its faces out.
    fn check(&self, pile: &mut Pile, list: &str) -> Result<(), BoardError> {
        let mut names = BTreeSet::new();
        for (place, card) in pile.cards.iter_mut().enumerate() {
            let key = || format!("{list}[{place}]");
            if let Face::To(to) = card.face {
                check_square(to, self.squares, key)?;
            }
            if let Some(name) = &mut card.name {
                *name = name.trim().to_owned();
                check_length(name, key)?;
            }
            check_text(card.text.as_deref().unwrap_or(""), key)?;
            card.picture.iter().try_for_each(|picture| check_picture(picture, key))?;

            let wrong = |error| BoardError::Card { list: list.to_owned(), place, error };
            self.check_card(card).map_err(wrong)?;
            if let Some(name) = card.name.as_ref().filter(|name| !names.insert(name_key(name))) {
                return Err(wrong(CardError::NameTwice { name: name.clone() }));
            }
        }

        let copies = |card: &Card| repeat_n(card.face.clone(), card.count as usize);
        pile.faces = pile.cards.iter().flat_map(copies).collect();
        Ok(())
    }

    fn check_answer(&self, face: &Face, key: impl Fn() -> String) -> Result<(), BoardError> {
        if let Face::To(to) = *face {
            check_square(to, self.squares, &key)?;
        }
        self.check_card(&Card::new(face.clone()))
            .map_err(|error| BoardError::Answer { key: key(), error })
    }

    fn check_card(&self, card: &Card) -> Result<(), CardError> {
        if card.count == 0 {
            return Err(CardError::ZeroCount);
        }
        if let Some(name) = card.name.as_ref().filter(|name| !can_be_typed(name)) {
            return Err(CardError::Name { name: name.clone() });
        }

        match &card.face {
            Face::Next { times: 0, .. } => Err(CardError::ZeroTimes),
            Face::Next { colour, .. } if !self.colours.contains_key(colour) => {
                let suggestion = closest(colour, self.colours.keys());
                Err(CardError::UnknownColour { colour: colour.clone(), suggestion })
            }
            &Face::Skip(turns) if !(1..=Board::MAX_SKIP).contains(&turns) => {
                Err(CardError::Skip { turns })
            }
            _ => Ok(()),
        }
    }
}

fn throws(pile: &Pile) -> usize {
    pile.cards.iter().fold(0, |sum, card| sum.saturating_add(card.count.max(1) as usize))
}

/// Whether it cannot be taken for anything else where a throw is typed.
fn can_be_typed(name: &str) -> bool {
    let is_numeric = name.chars().all(|c| c.is_ascii_digit() || "+-. ".contains(c));
    let is_number = is_numeric && name.contains(|c: char| c.is_ascii_digit());
    !is_number && !name.contains([',', ':']) && !matches!(&*name_key(name), "" | "undo" | "quit")
}

fn add_places(
    sums: &mut Vec<u32>,
    names: &[String],
    pile: &Pile,
    key: impl Fn() -> String,
) -> Result<(), BoardError> {
    // Among plain faces, as with dice, a sum that cannot be thrown is dropped. Where cards are
    // counted or named, it is more likely a slip in counting.
    let last = pile.faces.len() as u32;
    let is_counted = pile.cards.iter().any(|card| card.count > 1 || card.name.is_some());
    if let Some(&place) = sums.iter().find(|place| is_counted && !(1..=last).contains(place)) {
        return Err(BoardError::NoSuchPlace { key: key(), place, last });
    }

    for name in BTreeSet::from_iter(names) {
        sums.extend(pile.places_of(name).ok_or_else(|| BoardError::UnknownCard {
            key: key(),
            name: name.clone(),
            suggestion: closest(name, pile.names()),
        })?);
    }
    Ok(())
}
