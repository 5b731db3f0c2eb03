//! What one turn did.

use serde::{Deserialize, Serialize};

use crate::{Board, Card, Event, Throw};

/// What one turn did.
///
/// ```
/// use ganzenspel_core::{Board, Event, Game, Throw};
///
/// let mut game = Game::new(&Board::builtin("ganzenbord")?, ["Jan", "An"])?;
/// let turn = game.play(Throw::new([2, 4])?)?;
/// assert_eq!(turn.events, [Event::Walked { to: 6 }, Event::Jumped { to: 12 }]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Turn {
    /// Whose turn it was, counted from 0.
    pub seat: usize,
    /// `None` if the player had to wait.
    pub throw: Option<Throw>,
    /// The square where it began.
    pub from: u32,
    /// The square where it ended.
    pub to: u32,
    /// What happened, in order.
    pub events: Vec<Event>,
    /// The other seats that were alone on a trap before it, and are not any more.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub freed: Vec<usize>,
    /// Whether it was a chance turn, whose throw is a place in the list of the square `from`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_chance: bool,
    /// Whether it earned another turn that is lost, since the player must skip it or is trapped.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub loses_extra_turn: bool,
}

impl Turn {
    /// Whether it put the player in another seat on another square.
    pub fn has_moved(&self, other: usize) -> bool {
        self.events.iter().any(|event| {
            matches!(event, Event::Displaced { seat, .. } | Event::Swapped { seat, .. } if *seat == other)
        })
    }

    /// The card that was drawn, if it was played on this board and not with dice.
    ///
    /// ```
    /// use ganzenspel_core::{Board, Card, Face, Game, Throw};
    ///
    /// let board = Board::builder(20).cards([Card::new(Face::Walk(4)).named("hare")]).build()?;
    /// let mut game = Game::new(&board, ["An"])?;
    /// let turn = game.play(Throw::new([1])?)?;
    /// assert_eq!(turn.card(&board), board.cards().first());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn card<'a>(&self, board: &'a Board) -> Option<&'a Card> {
        let place = self.throw?.sum();
        if self.is_chance {
            board.chance_pile(self.from)?.card_at(place)
        } else {
            board.card(place)
        }
    }
}
