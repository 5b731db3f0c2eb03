//! A game that is played turn by turn.

mod record;
mod saved;
mod story;
mod throws;

use std::fmt::{self, Display, Formatter};

pub use self::record::Turn;
pub use self::story::Story;
use crate::deck::Deck;
use crate::players::{Players, check_count, write_positions};
use crate::position::{Pawn, Position};
use crate::turn::Roll;
use crate::{Board, Cup, Event, SetupError, Throw, TurnError};

/// Named players on a [`Board`], who take turns until one wins.
///
/// Chance is an input: each turn takes a [`Throw`], [from a cup](Self::throw) or from real dice or
/// cards. Serde saves the board, the players and their throws, and replays those on the way in, so
/// a deck goes on where it was.
///
/// ```
/// use ganzenspel_core::{Board, Cup, Game};
///
/// let board = Board::builtin("ganzenbord")?;
/// let mut game = Game::new(&board, ["Jan", "An", "Mia"])?;
/// let mut cup = Cup::new(3);
/// while !game.is_over() {
///     game.throw_and_play(&mut cup)?;
/// }
/// assert_eq!(game.winner(), Some("An"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    board: Board,
    players: Players,
    position: Position,
    deck: Option<Deck>,
    is_won: bool,
    turns: Vec<Turn>,
}

impl Game {
    /// Seats the players in this order, all on the start.
    ///
    /// # Errors
    /// If there are no players or too many, or two have one name.
    pub fn new(
        board: &Board,
        players: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Self, SetupError> {
        let players = Players::new(players)?;
        check_count(players.names.len())?;
        let position = Position::new(vec![Pawn::on(board.start()); players.names.len()]);
        let deck = Deck::of(board);
        Ok(Self { board: board.clone(), players, position, deck, is_won: false, turns: Vec::new() })
    }

    /// Plays the turn of whoever is next. A player who must wait needs no throw, and uses none.
    ///
    /// ```
    /// use ganzenspel_core::{Board, Effect, Game, Throw};
    ///
    /// let board = Board::builder(20).square(2, Effect::Skip(1)).build()?;
    /// let mut game = Game::new(&board, ["An"])?;
    /// game.play(Throw::new([2])?)?;
    ///
    /// assert!(!game.needs_throw());
    /// assert_eq!(game.play(None)?.to, 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the game has been won, the throw is missing or cannot be thrown now, or its card is out.
    pub fn play(&mut self, throw: impl Into<Option<Throw>>) -> Result<&Turn, TurnError> {
        self.play_seat(self.position.seat(), throw.into())
    }

    /// Plays the next turn with a throw from the cup. [`Game`] has an example.
    ///
    /// # Errors
    /// If the game has been won.
    pub fn throw_and_play(&mut self, cup: &mut Cup) -> Result<&Turn, TurnError> {
        self.play(self.throw(cup))
    }

    /// Gives a turn to this player, whoever is next. The order goes on from their seat.
    ///
    /// # Errors
    /// If there is no such player, and as for [`play`](Self::play).
    pub fn play_as(
        &mut self,
        player: &str,
        throw: impl Into<Option<Throw>>,
    ) -> Result<&Turn, TurnError> {
        self.play_seat(self.players.seat(player)?, throw.into())
    }

    /// Takes the last turn back, if there is one, and gives it.
    ///
    /// ```
    /// use ganzenspel_core::{Board, Game, Throw};
    ///
    /// let mut game = Game::new(&Board::builtin("oca")?, ["Jan", "An"])?;
    /// let before = game.clone();
    /// game.play(Throw::new([4])?)?;
    /// assert_eq!(game.undo().map(|turn| turn.to), Some(9));
    /// assert_eq!(game, before);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn undo(&mut self) -> Option<Turn> {
        let undone = self.turns.pop()?;
        self.position = Position::new(vec![Pawn::on(self.board.start()); self.players().len()]);
        self.deck = Deck::of(&self.board);
        self.is_won = false;
        for Turn { seat, throw, .. } in std::mem::take(&mut self.turns) {
            self.take_turn(seat, throw);
        }
        Some(undone)
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The names, by seat.
    pub fn players(&self) -> &[String] {
        &self.players.names
    }

    /// The square of this player, if they play.
    pub fn position(&self, player: &str) -> Option<u32> {
        self.players.find(player).map(|seat| self.position.pawns[seat].square)
    }

    /// Each player's name and square, by seat.
    pub fn positions(&self) -> impl ExactSizeIterator<Item = (&str, u32)> {
        self.players()
            .iter()
            .map(String::as_str)
            .zip(self.position.pawns.iter().map(|pawn| pawn.square))
    }

    /// The seat that plays next, unless the game has been won.
    pub fn next_seat(&self) -> Option<usize> {
        (!self.is_won).then(|| self.position.seat())
    }

    /// Whether the next turn uses a throw. It does not when the player skips or is trapped.
    pub fn needs_throw(&self) -> bool {
        self.next_seat().is_some_and(|seat| self.board.must_throw(&self.position, seat))
    }

    /// The player who reached the finish.
    pub fn winner(&self) -> Option<&str> {
        let last = self.turns.last().filter(|_| self.is_won)?;
        Some(&self.players()[last.seat])
    }

    /// Whether it is certain that nobody will win: each player is alone on a trap, or on a square
    /// from which no throws lead to the finish.
    ///
    /// Players who only block each other are not noticed, so give a loop over turns a limit too.
    pub fn is_stuck(&self) -> bool {
        !self.is_won && self.board.is_hopeless(&self.position)
    }

    /// Whether the game has been won or [is stuck](Self::is_stuck).
    pub fn is_over(&self) -> bool {
        self.is_won || self.is_stuck()
    }

    /// All turns so far.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    #[cfg(any(feature = "odds", feature = "simulate"))]
    pub(crate) fn current_position(&self) -> &Position {
        &self.position
    }

    #[cfg(feature = "simulate")]
    pub(crate) fn current_deck(&self) -> Option<&Deck> {
        self.deck.as_ref()
    }

    fn play_seat(&mut self, seat: usize, throw: Option<Throw>) -> Result<&Turn, TurnError> {
        if let Some(winner) = self.winner() {
            return Err(TurnError::Over { winner: winner.to_owned() });
        }
        let needs_throw = self.board.must_throw(&self.position, seat);
        match throw {
            Some(throw) => self.check_throw(seat, throw)?,
            None if needs_throw => {
                return Err(TurnError::NeedsThrow { name: self.players()[seat].clone() });
            }
            None => {}
        }
        let throw = throw.filter(|_| needs_throw);
        self.take_turn(seat, throw);
        Ok(&self.turns[self.turns.len() - 1])
    }

    /// `throw` is one that the board can show, and is there just if the player must throw.
    fn take_turn(&mut self, seat: usize, throw: Option<Throw>) {
        if seat != self.position.seat() {
            self.position.pass_to(seat);
        }
        let from = self.position.mover().square;
        let others = (0..self.players().len()).filter(|&other| other != seat);
        let mut freed: Vec<usize> =
            others.filter(|&other| self.board.is_held(&self.position, other)).collect();

        let run = self.position.run;
        let is_chance = run.chance.is_some();
        if let (Some(deck), Some(throw), false) = (&mut self.deck, throw, is_chance) {
            deck.take(throw.sum());
        }

        let roll = throw.map_or(Roll::NONE, |throw| self.board.roll(throw, run));
        let mut events = Vec::new();
        self.is_won = self.board.turn(&mut self.position, roll, |event| events.push(event));

        freed.retain(|&other| !self.board.is_held(&self.position, other));
        let to = self.position.pawns[seat].square;
        let loses_extra_turn = events.last() == Some(&Event::Again) && !self.needs_throw();
        self.turns.push(Turn { seat, throw, from, to, events, freed, is_chance, loses_extra_turn });
    }
}

/// As a [`GanzenSpel`](crate::GanzenSpel): `[64,[('Jan', 12), ('An', 0)]]`.
impl Display for Game {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write_positions(f, self.board.size(), self.positions())
    }
}
