//! What can be thrown in a game's next turn.

use spellen_text::closest;

use super::Game;
use crate::deck::Deck;
use crate::{Cup, Dice, Throw, TurnError};

impl Game {
    /// A random throw for the next turn: of the dice, of the cards that are left in the deck, or of
    /// the chance list that is due. The game changes only when it is [played](Self::play).
    ///
    /// ```
    /// use ganzenspel_core::{Board, Cup, Draw, Face, Game};
    ///
    /// // In whatever order the three cards come, they add up to 7.
    /// let board = Board::builder(20).faces([1, 2, 4].map(Face::Walk)).draw(Draw::Deck).build()?;
    /// let mut game = Game::new(&board, ["An"])?;
    /// let mut cup = Cup::new(1);
    /// for _ in 0..3 {
    ///     game.play(game.throw(&mut cup))?;
    /// }
    /// assert_eq!(game.position("An"), Some(7));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn throw(&self, cup: &mut Cup) -> Throw {
        match self.deck_of(self.position.seat()) {
            Some(deck) => Throw::of_place(deck.peek(cup)),
            None => cup.throw(self.board.dice_in(self.position.mover().square, self.position.run)),
        }
    }

    /// The throw that this player draws by naming a card: its first copy that can still be drawn.
    /// The name's letter case does not matter.
    ///
    /// ```
    /// use ganzenspel_core::{Board, Card, Face, Game};
    ///
    /// let cards = [Card::new(Face::Walk(1)).count(5), Card::new(Face::Walk(4)).named("hare")];
    /// let mut game = Game::new(&Board::builder(20).cards(cards).build()?, ["An"])?;
    /// assert_eq!(game.play(game.throw_named("An", "Hare")?)?.to, 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there is no such player, they have no such card to draw, or all its copies are out.
    pub fn throw_named(&self, player: &str, card: &str) -> Result<Throw, TurnError> {
        let seat = self.players.seat(player)?;
        let pile = self.board.pile(self.position.pawns[seat].square, self.position.run_of(seat));
        let mut places = pile.and_then(|pile| pile.places_of(card)).ok_or_else(|| {
            let suggestion = pile.and_then(|pile| closest(card, pile.names()));
            TurnError::UnknownCard { name: card.to_owned(), suggestion }
        })?;

        let place = places.find(|&place| self.deck_of(seat).is_none_or(|deck| deck.has(place)));
        place.map(Throw::of_place).ok_or_else(|| TurnError::CardIsOut { card: card.to_owned() })
    }

    /// Whether this throw is one that this player could make now. A card that is out is not.
    pub fn can_throw(&self, player: &str, throw: Throw) -> bool {
        self.players.find(player).is_some_and(|seat| self.check_throw(seat, throw).is_ok())
    }

    /// The name of the chance list that the next turn draws from, if it is a chance turn.
    pub fn next_chance(&self) -> Option<&str> {
        self.chance_of(self.next_seat()?)
    }

    /// The number of cards that can be drawn before the next shuffle, on a board with a deck.
    pub fn cards_left(&self) -> Option<usize> {
        self.deck.as_ref().map(|deck| deck.left().len())
    }

    pub(super) fn check_throw(&self, seat: usize, throw: Throw) -> Result<(), TurnError> {
        let pile = self.board.pile(self.position.pawns[seat].square, self.position.run_of(seat));
        let dice = pile.map_or(self.board.dice(), |pile| Dice::one(pile.faces.len() as u32));
        if !dice.can_show(throw) {
            return Err(match self.chance_of(seat) {
                Some(list) => {
                    TurnError::WrongChance { throw, list: list.into(), cards: dice.sides() }
                }
                None => TurnError::WrongThrow { throw, dice },
            });
        }
        if self.deck_of(seat).is_some_and(|deck| !deck.has(throw.sum())) {
            return Err(TurnError::CardIsOut { card: throw.to_string() });
        }
        Ok(())
    }

    fn chance_of(&self, seat: usize) -> Option<&str> {
        self.position.run_of(seat).chance?;
        self.board.chance(self.position.pawns[seat].square)
    }

    /// The deck, if this seat's next turn draws from it.
    fn deck_of(&self, seat: usize) -> Option<&Deck> {
        let draws = self.chance_of(seat).is_none() && self.board.must_throw(&self.position, seat);
        self.deck.as_ref().filter(|_| draws)
    }
}
