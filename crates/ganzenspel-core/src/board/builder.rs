//! Describing a board, rule by rule.

use super::draft::{Draft, check_jump};
use super::{
    Again, Board, BoardError, Card, Draw, Effect, Face, Jumps, Occupied, Overshoot, Pace, Pile,
    Quiz, Streak, Traps,
};
use crate::Dice;

/// A board in the making, from [`Board::builder`] or [`Board::to_builder`].
///
/// Nothing is checked before [`build`](Self::build).
///
/// ```
/// use ganzenspel_core::{Board, Effect, Overshoot};
///
/// let board = Board::builder(31)
///     .start(1)
///     .overshoot(Overshoot::Bounce)
///     .until(1, [6])
///     .square(12, Effect::JumpAndSkip { to: 7, turns: 1 })
///     .square_name(12, "the maze")
///     .build()?;
/// assert_eq!(board.finish(), 30);
/// # Ok::<(), ganzenspel_core::BoardError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct BoardBuilder(Draft);

impl Board {
    /// Starts a board of `size` plain squares, with the default rules.
    pub fn builder(size: u32) -> BoardBuilder {
        BoardBuilder(Draft::default()).size(size)
    }

    /// Starts a variation on this board.
    ///
    /// ```
    /// use ganzenspel_core::{Board, Effect};
    ///
    /// // The ganzenbord, with a well that lets go after two turns.
    /// let board = Board::builtin("ganzenbord")?.to_builder().square(31, Effect::Skip(2)).build()?;
    /// assert_eq!(board.effect(31), Some(Effect::Skip(2)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_builder(&self) -> BoardBuilder {
        let mut rules = self.0.rules.clone();
        rules.chances.retain(|list, _| self.quiz(list).is_none());
        BoardBuilder(Draft {
            rules,
            effects: self.effects().collect(),
            openings: self.openings().map(|(throw, to)| (throw.into(), to)).collect(),
            ..Draft::default()
        })
    }
}

impl BoardBuilder {
    /// Sets the board's title.
    pub fn name(mut self, name: impl Into<String>) -> Self {
        self.0.rules.name = Some(name.into());
        self
    }

    /// Sets the square on which everyone starts. The squares below it do not exist.
    pub fn start(mut self, start: u32) -> Self {
        self.0.rules.start = start;
        self
    }

    /// Sets the number of squares.
    pub fn size(mut self, size: u32) -> Self {
        self.0.rules.size = size;
        self
    }

    /// Sets the dice, in place of any faces.
    pub fn dice(mut self, dice: Dice) -> Self {
        self.0.rules.dice = dice;
        self.0.rules.faces = None;
        self
    }

    /// Sets 1 to 1,000 equally likely faces, in place of the dice. Repeat one to weight it.
    pub fn faces(self, faces: impl IntoIterator<Item = Face>) -> Self {
        self.cards(faces.into_iter().map(Card::new))
    }

    /// As [`faces`](Self::faces), with counts and names. There are up to 1,000 copies in all.
    pub fn cards(mut self, cards: impl IntoIterator<Item = Card>) -> Self {
        self.0.rules.faces = Some(Pile::new(cards));
        self
    }

    /// Sets whether the cards are put back.
    pub fn draw(mut self, draw: Draw) -> Self {
        self.0.rules.draw = draw;
        self
    }

    /// Sets the cards of a chance list. They are always put back.
    ///
    /// ```
    /// use ganzenspel_core::{Board, Card, Face, Game, Throw};
    ///
    /// let events = [Card::new(Face::Walk(3)), Card::new(Face::Skip(1)).named("flat tyre")];
    /// let board = Board::builder(20).chances("event", events).chance(4, "event").build()?;
    ///
    /// // Drawing the card is a turn of its own.
    /// let mut game = Game::new(&board, ["Jan", "An"])?;
    /// game.play(Throw::new([4])?)?;
    /// assert_eq!(game.next_chance(), Some("event"));
    /// assert_eq!(game.play(Throw::new([1])?)?.to, 7);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn chances(
        mut self,
        list: impl Into<String>,
        cards: impl IntoIterator<Item = Card>,
    ) -> Self {
        self.0.rules.chances.insert(list.into(), Pile::new(cards));
        self
    }

    /// Sets a quiz, which a [chance square](Self::chance) names as it would a list. [`Quiz`] has an example.
    pub fn quiz(mut self, name: impl Into<String>, quiz: Quiz) -> Self {
        self.0.rules.quizzes.insert(name.into(), quiz.into());
        self
    }

    /// Sets the players and the time of a throw that the board is made for.
    pub fn pace(mut self, pace: Pace) -> Self {
        self.0.rules.pace = Some(pace);
        self
    }

    /// Drops a chance list or a quiz.
    pub fn no_chances(mut self, list: &str) -> Self {
        self.0.rules.quizzes.remove(list);
        self.0.rules.chances.remove(list);
        self
    }

    /// Makes a square one on which a player draws from this chance list.
    pub fn chance(mut self, square: u32, list: impl Into<String>) -> Self {
        self.0.rules.chance_squares.insert(square, list.into());
        self.square(square, Effect::Chance)
    }

    /// Sets the squares that have this colour.
    pub fn colour(
        mut self,
        colour: impl Into<String>,
        squares: impl IntoIterator<Item = u32>,
    ) -> Self {
        self.0.rules.colours.insert(colour.into(), squares.into_iter().collect());
        self
    }

    /// Drops a colour.
    pub fn no_colour(mut self, colour: &str) -> Self {
        self.0.rules.colours.remove(colour);
        self
    }

    /// Sets what happens to a move that would pass the finish.
    pub fn overshoot(mut self, overshoot: Overshoot) -> Self {
        self.0.rules.overshoot = overshoot;
        self
    }

    /// Sets what happens on arriving where another player stands.
    pub fn occupied(mut self, occupied: Occupied) -> Self {
        self.0.rules.occupied = occupied;
        self
    }

    /// Sets what happens when a jump leads to another.
    pub fn jumps(mut self, jumps: Jumps) -> Self {
        self.0.rules.jumps = jumps;
        self
    }

    /// Sets the throws that earn another turn.
    pub fn again(mut self, again: Again) -> Self {
        self.0.rules.again = again;
        self.0.again_cards.clear();
        self
    }

    /// Adds the card with this name, in all its copies, to the throws that earn another turn.
    pub fn again_on(mut self, card: impl Into<String>) -> Self {
        self.0.again_cards.push(card.into());
        self
    }

    /// Sets what too many of those throws in a row lead to.
    pub fn streak(mut self, streak: impl Into<Option<Streak>>) -> Self {
        self.0.rules.streak = streak.into();
        self
    }

    /// Sets what happens on arriving on a trap where another player stands.
    pub fn traps(mut self, traps: Traps) -> Self {
        self.0.rules.traps = traps;
        self
    }

    /// Makes a square one that a player leaves only with one of these sums.
    pub fn until(mut self, square: u32, sums: impl IntoIterator<Item = u32>) -> Self {
        self.0.rules.until.insert(square, sums.into_iter().collect());
        self.0.until_cards.remove(&square);
        self.square(square, Effect::Until)
    }

    /// As [`until`](Self::until), but adds the card with this name to the throws that leave it.
    pub fn until_card(mut self, square: u32, card: impl Into<String>) -> Self {
        self.0.rules.until.entry(square).or_default();
        self.0.until_cards.entry(square).or_default().push(card.into());
        self.square(square, Effect::Until)
    }

    /// Gives a square a name, whatever it does.
    pub fn square_name(mut self, square: u32, name: impl Into<String>) -> Self {
        self.0.rules.square_names.insert(square, name.into());
        self
    }

    /// Gives a square a picture, which is one emoji.
    pub fn square_picture(mut self, square: u32, picture: impl Into<String>) -> Self {
        self.0.rules.square_pictures.insert(square, picture.into());
        self
    }

    /// Makes a square plain, and takes its name and its picture away.
    pub fn clear(mut self, square: u32) -> Self {
        self.0.rules.square_pictures.remove(&square);
        self.0.rules.square_names.remove(&square);
        self.until(square, []).square(square, None)
    }

    /// Sets what a square does, in place of what it did. `None` makes it plain.
    pub fn square(mut self, square: u32, effect: impl Into<Option<Effect>>) -> Self {
        match effect.into() {
            Some(effect) => self.0.effects.insert(square, effect),
            None => self.0.effects.remove(&square),
        };
        self
    }

    /// Adds an opening: from the start, these faces in any order lead straight to `to`.
    pub fn opening(mut self, faces: impl IntoIterator<Item = u32>, to: u32) -> Self {
        self.0.openings.push((faces.into_iter().collect(), to));
        self
    }

    /// Drops all openings.
    pub fn no_openings(mut self) -> Self {
        self.0.openings.clear();
        self
    }

    /// Checks the board.
    ///
    /// # Errors
    /// The first rule of the format that it breaks.
    pub fn build(self) -> Result<Board, BoardError> {
        match self.0.rules.size {
            size if size > Board::MAX_SIZE => Err(BoardError::Size { size }),
            _ => self.build_any_size(),
        }
    }

    /// Only playing and solving take memory by the square, so the exercise needs no limit.
    pub(crate) fn build_any_size(self) -> Result<Board, BoardError> {
        self.0.check()
    }

    /// Gives an effect to a square that must not have one yet.
    pub(crate) fn add(&mut self, square: u32, effect: Effect) -> Result<(), BoardError> {
        match self.0.effects.insert(square, effect) {
            Some(_) => Err(BoardError::SquareTwice { square }),
            None => Ok(()),
        }
    }

    /// The jump that moves a player on `square` by `offset`.
    pub(crate) fn jump_by(&self, square: u32, offset: i64) -> Result<Effect, BoardError> {
        let to = offset.saturating_add(square.into());
        // Any other jump off the board is found when the whole board is checked.
        match u32::try_from(to) {
            Ok(to) => Ok(Effect::Jump(to)),
            Err(_) => check_jump(square, to, &self.0.squares()?).map(Effect::Jump),
        }
    }
}
