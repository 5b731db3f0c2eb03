//! Questions that move a player, and what they are to the rules.

use serde::{Deserialize, Serialize};
use spellen_text::Whole;

use super::cards::{Card, Face, Pile};
use super::draft::check_text;
use super::{Board, BoardError};

const USUALLY_KNOWN: u32 = 70;

/// Questions for the players on a chance square. To the rules it is a chance list of two cards, named
/// `right` and `wrong`.
///
/// ```
/// use ganzenspel_core::{Board, Face, Game, Question, Quiz, Throw};
///
/// let sums = Quiz::new(Face::Walk(2), [Question::new("What is 12 : 3?").answer("4")]).knows(80);
/// let board = Board::builder(20).quiz("sums", sums).chance(4, "sums").build()?;
///
/// let mut game = Game::new(&board, ["Jan", "An"])?;
/// game.play(Throw::new([4])?)?;
/// assert_eq!(game.play(game.throw_named("Jan", Quiz::RIGHT)?)?.to, 6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table with `right` and `questions`")]
#[non_exhaustive]
pub struct Quiz {
    /// What a right answer does.
    pub right: Face,
    /// What a wrong answer does.
    #[serde(default = "staying")]
    pub wrong: Face,
    /// The percentage of right answers, for the odds.
    #[serde(default = "usually_known", deserialize_with = "whole")]
    pub knows: u32,
    /// From 1 to [`Board::MAX_QUESTIONS`].
    pub questions: Vec<Question>,
}

/// One question of a [`Quiz`], which has an example. Both parts are free text.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table with `ask`, and perhaps `answer`")]
#[non_exhaustive]
pub struct Question {
    /// What is asked.
    pub ask: String,
    /// The right answer, if the board gives it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub answer: Option<String>,
}

impl Quiz {
    /// The name of the card that stands for a right answer.
    pub const RIGHT: &str = "right";
    /// The name of the card that stands for a wrong answer.
    pub const WRONG: &str = "wrong";

    /// A quiz in which 70% of the answers are right, and a player who is wrong stays.
    pub fn new(right: Face, questions: impl IntoIterator<Item = Question>) -> Self {
        let questions = questions.into_iter().collect();
        Self { right, wrong: staying(), knows: USUALLY_KNOWN, questions }
    }

    /// Sets what a wrong answer does.
    #[must_use]
    pub fn wrong(self, wrong: Face) -> Self {
        Self { wrong, ..self }
    }

    /// Sets the percentage of right answers, from 0 to 100.
    #[must_use]
    pub fn knows(self, knows: u32) -> Self {
        Self { knows, ..self }
    }

    pub(super) fn check(&self, name: &str) -> Result<(), BoardError> {
        if self.knows > 100 {
            return Err(BoardError::Knows { quiz: name.to_owned(), knows: self.knows });
        }
        let questions = self.questions.len();
        if !(1..=Board::MAX_QUESTIONS).contains(&questions) {
            return Err(BoardError::QuestionCount { quiz: name.to_owned(), questions });
        }
        for (place, Question { ask, answer }) in self.questions.iter().enumerate() {
            check_text(ask, || format!("quizzes.{name}.questions[{place}].ask"))?;
            let answer = answer.as_deref().unwrap_or("");
            check_text(answer, || format!("quizzes.{name}.questions[{place}].answer"))?;
        }
        Ok(())
    }

    /// A hundred cards. An answer that has no chance follows those, so that a player can still give it.
    pub(super) fn pile(&self) -> Pile {
        let card =
            |face: &Face, name, count: u32| Card::new(face.clone()).named(name).count(count.max(1));
        let mut cards = [
            card(&self.right, Self::RIGHT, self.knows),
            card(&self.wrong, Self::WRONG, 100 - self.knows),
        ];
        if self.knows == 0 {
            cards.reverse();
        }
        Pile { never_drawn: usize::from(matches!(self.knows, 0 | 100)), ..Pile::new(cards) }
    }
}

impl Question {
    /// A question without its answer.
    pub fn new(ask: impl Into<String>) -> Self {
        Self { ask: ask.into(), answer: None }
    }

    /// Gives it its answer.
    #[must_use]
    pub fn answer(self, answer: impl Into<String>) -> Self {
        Self { answer: Some(answer.into()), ..self }
    }
}

fn staying() -> Face {
    Face::Walk(0)
}

fn usually_known() -> u32 {
    USUALLY_KNOWN
}

fn whole<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    Whole::deserialize(deserializer).map(|Whole(number)| number)
}
