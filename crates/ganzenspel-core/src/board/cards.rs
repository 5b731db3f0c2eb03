//! What is thrown in place of dice: faces, and the counted and named cards that show them.

use std::cmp::Reverse;
use std::ops::Range;

use serde::{Deserialize, Serialize};

/// One side of a spinner or an odd die, or what a [`Card`] does.
///
/// ```
/// use ganzenspel_core::{Board, Face, Game, Throw};
///
/// let cards = [Face::Walk(1), Face::To(0), Face::Next { colour: "red".into(), times: 2 }];
/// let board = Board::builder(20).faces(cards).colour("red", [2, 8, 14]).build()?;
///
/// // A throw is a place in the list, counted from 1.
/// let mut game = Game::new(&board, ["An"])?;
/// assert_eq!(game.play(Throw::new([3])?)?.to, 8);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Face {
    /// Walk this many squares: backwards if it is negative, and not at all if it is 0.
    Walk(i32),
    /// Go to this square. A goose there does nothing.
    To(u32),
    /// Go to the next square of a colour ahead, or to the finish if there is none.
    Next {
        /// One of the board's colours.
        colour: String,
        /// How many times over, from 1.
        times: u32,
    },
    /// Stay, and skip this many turns.
    Skip(u32),
    /// Stay, and have another turn.
    Again,
    /// Change places with another player, who loses any turns to skip. Neither of them arrives.
    Swap(Rival),
}

/// The player with whom a [`Face::Swap`] changes places. Of several on one square, it is the first
/// in the order of play after the mover.
///
/// ```
/// use ganzenspel_core::{Board, Face, Game, Rival, Throw};
///
/// let board = Board::builder(20).faces([Face::Walk(5), Face::Swap(Rival::Leader)]).build()?;
/// let mut game = Game::new(&board, ["Jan", "An"])?;
/// game.play(Throw::new([1])?)?;
/// game.play(Throw::new([2])?)?;
/// assert!(game.positions().eq([("Jan", 0), ("An", 5)]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Rival {
    /// The one who is furthest ahead, if that is ahead of the mover.
    Leader,
    /// The one who is furthest behind, if that is behind the mover.
    Last,
    /// The next in the order of play, ahead or behind, unless both share a square.
    Next,
}

impl Rival {
    /// Which of the others it is, for a mover on square `own`. They come in the order of play after
    /// the mover, each with its square.
    #[inline]
    pub(crate) fn pick<T>(self, own: u32, mut others: impl Iterator<Item = (T, u32)>) -> Option<T> {
        let distance = |square: u32| match self {
            Self::Leader => square.saturating_sub(own),
            Self::Last => own.saturating_sub(square),
            Self::Next => square.abs_diff(own),
        };
        let found = match self {
            Self::Leader | Self::Last => others.min_by_key(|other| Reverse(distance(other.1))),
            Self::Next => others.next(),
        };
        found.filter(|other| distance(other.1) > 0).map(|other| other.0)
    }
}

/// One entry of a board's faces or of a chance list: a [`Face`], its copies, and perhaps a name.
///
/// A throw is a place in the list with those copies written out, counted from 1.
///
/// ```
/// use ganzenspel_core::{Board, Card, Face};
///
/// let cards = [Card::new(Face::Walk(3)).count(8), Card::new(Face::Walk(-2)).named("dog")];
/// let board = Board::builder(20).cards(cards).build()?;
/// assert_eq!(board.faces().len(), 9);
/// assert_eq!(board.cards()[1].name.as_deref(), Some("dog"));
/// # Ok::<(), ganzenspel_core::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Card {
    /// What it does.
    pub face: Face,
    /// How many there are, from 1.
    pub count: u32,
    /// What the players call it. It stands once in its list, whatever its letter case.
    pub name: Option<String>,
    /// Free text to print on it.
    pub text: Option<String>,
    /// One emoji.
    pub picture: Option<String>,
}

/// Whether a card that was drawn can be drawn again at once.
///
/// ```
/// use ganzenspel_core::{Board, Draw, Face, Game, Throw};
///
/// let board = Board::builder(20).faces([Face::Walk(1), Face::Walk(4)]).draw(Draw::Deck).build()?;
/// let mut game = Game::new(&board, ["Jan", "An"])?;
/// game.play(Throw::new([2])?)?;
/// assert!(game.play(Throw::new([2])?).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Draw {
    /// It is put back, so the faces are like a spinner or a die.
    #[default]
    Replace,
    /// It stays out until all are, and then they are shuffled. All players draw from one deck.
    Deck,
}

/// A list of cards.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pile {
    pub(crate) cards: Vec<Card>,
    /// The face of each throw. It is filled once the counts are checked.
    pub(crate) faces: Vec<Face>,
    /// So many of the last faces can be played by name, but never come by chance.
    pub(crate) never_drawn: usize,
}

impl Card {
    /// One card with this face, and no name.
    pub fn new(face: Face) -> Self {
        Self { face, count: 1, name: None, text: None, picture: None }
    }

    /// Sets how many there are.
    #[must_use]
    pub fn count(self, count: u32) -> Self {
        Self { count, ..self }
    }

    /// Gives it a name.
    #[must_use]
    pub fn named(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    /// Gives it a text, which changes nothing in the game.
    #[must_use]
    pub fn text(self, text: impl Into<String>) -> Self {
        Self { text: Some(text.into()), ..self }
    }

    /// Gives it a picture, which is one emoji.
    #[must_use]
    pub fn picture(self, picture: impl Into<String>) -> Self {
        Self { picture: Some(picture.into()), ..self }
    }

    /// Whether it has this name, whatever the letter case and the outer spaces.
    pub(crate) fn is_called(&self, name: &str) -> bool {
        self.name.as_deref().is_some_and(|own| name_key(own) == name_key(name))
    }
}

impl Pile {
    pub(crate) fn new(cards: impl IntoIterator<Item = Card>) -> Self {
        Self { cards: cards.into_iter().collect(), ..Self::default() }
    }

    /// The faces that can come by chance, each as likely as the others.
    pub(crate) fn drawn(&self) -> &[Face] {
        &self.faces[..self.faces.len() - self.never_drawn]
    }

    /// Each card with the throws that show it.
    pub(crate) fn places(&self) -> impl Iterator<Item = (&Card, Range<u32>)> {
        self.cards.iter().scan(1, |next, card| {
            let first = *next;
            *next += card.count;
            Some((card, first..*next))
        })
    }

    /// The throws that show the card with this name.
    pub(crate) fn places_of(&self, name: &str) -> Option<Range<u32>> {
        self.places().find(|(card, _)| card.is_called(name)).map(|(_, places)| places)
    }

    pub(crate) fn card_at(&self, place: u32) -> Option<&Card> {
        self.places().find(|(_, places)| places.contains(&place)).map(|(card, _)| card)
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.cards.iter().filter_map(|card| card.name.as_deref())
    }
}

/// Equal for two names that cannot be told apart when they are typed.
pub(super) fn name_key(name: &str) -> String {
    name.trim().to_lowercase()
}
