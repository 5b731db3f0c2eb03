//! The turns of a game, in English.

use std::fmt::{self, Display, Formatter};

use spellen_text::counted;

use crate::{Board, Card, Draw, Effect, Event, Face, Game, Rival, Turn};

/// Of a turn with more events than this, only the first and the last are told.
const MAX_TOLD: usize = 12;

/// One turn in English, from [`Game::stories`]. `Display` makes one sentence of its parts.
///
/// ```
/// use ganzenspel_core::{Board, Game, Throw};
///
/// let mut game = Game::new(&Board::builtin("ganzenbord")?, ["Jan", "An"])?;
/// game.play(Throw::new([2, 4])?)?;
/// let story = game.stories().last().ok_or("no turn")?;
/// assert_eq!(story.to_string(), "Jan throws 2+4: walks to 6 (bridge), jumps to 12.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Story<'a> {
    game: &'a Game,
    turn: &'a Turn,
}

impl Game {
    /// Each turn so far, in English. See [`Story`] for an example.
    pub fn stories(&self) -> impl DoubleEndedIterator<Item = Story<'_>> + ExactSizeIterator {
        self.turns().iter().map(|turn| Story { game: self, turn })
    }

    /// How the game has ended, or that it has not, in English and without a full stop.
    pub fn outcome(&self) -> String {
        let turns = counted(self.turns().len(), "turn");
        match self.winner() {
            Some(winner) => format!("{winner} wins after {turns}"),
            None if self.is_stuck() && self.turns().is_empty() => {
                "Nobody can win: no throws lead from the start to the finish".into()
            }
            None if self.is_stuck() => format!("After {turns}, nobody can win from here"),
            None => format!("After {turns}, nobody has won yet"),
        }
    }
}

impl<'a> Story<'a> {
    /// The turn that it tells of.
    pub fn turn(self) -> &'a Turn {
        self.turn
    }

    /// Whose turn it was.
    pub fn player(self) -> &'a str {
        &self.game.players()[self.turn.seat]
    }

    /// What was thrown or drawn, or nothing if the player had to wait.
    pub fn thrown(self) -> String {
        let Self { game, turn } = self;
        let board = game.board();
        let is_quiz = board.quiz_on(turn.from).is_some();
        match (turn.card(board), turn.throw) {
            (Some(card), _) if turn.is_chance && is_quiz => format!("is {card}"),
            (Some(card), _) if turn.is_chance || !is_a_die(board) => format!("draws {card}"),
            (Some(card), _) => format!("throws {card}"),
            (None, Some(throw)) => format!("throws {throw}"),
            (None, None) => String::new(),
        }
    }

    /// What came of that.
    pub fn events(self) -> String {
        let Self { game, turn } = self;
        let count = turn.events.len();
        let told = |at| words(game, turn, at);

        let mut parts: Vec<String> = if count <= MAX_TOLD {
            (0..count).map(told).collect()
        } else {
            let head = 0..2;
            let tail = count - 4..count;
            let gap = format!("… {} …", counted(tail.start - head.end, "more walk"));
            head.map(told).chain([gap]).chain(tail.map(told)).collect()
        };
        parts.extend(turn.freed.iter().map(|&seat| match &game.players()[seat] {
            other if turn.has_moved(seat) => format!("frees {other}"),
            other => format!("joins {other}, so either may get out"),
        }));
        parts.join(", ")
    }
}

impl Display for Story<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.thrown() {
            thrown if thrown.is_empty() => write!(f, "{} {}.", self.player(), self.events()),
            thrown => write!(f, "{} {thrown}: {}.", self.player(), self.events()),
        }
    }
}

/// A card by its name, or else by what it does.
impl Display for Card {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if let Some(name) = &self.name {
            return f.write_str(name);
        }
        match &self.face {
            Face::Walk(0) => f.write_str("a blank"),
            Face::Walk(squares @ 1..) => write!(f, "{squares}"),
            Face::Walk(squares) => write!(f, "{} back", squares.unsigned_abs()),
            Face::To(square) => write!(f, "go to {square}"),
            Face::Next { colour, times: 1 } => f.write_str(colour),
            Face::Next { colour, times: 2 } => write!(f, "double {colour}"),
            Face::Next { colour, times } => write!(f, "{times} times {colour}"),
            Face::Skip(turns) => write!(f, "skip {}", counted(turns, "turn")),
            Face::Again => f.write_str("another turn"),
            Face::Swap(Rival::Leader) => f.write_str("swap with the leader"),
            Face::Swap(Rival::Last) => f.write_str("swap with the last"),
            Face::Swap(Rival::Next) => f.write_str("swap with the next player"),
        }
    }
}

/// Whether its faces are just numbers that are put back.
fn is_a_die(board: &Board) -> bool {
    let is_number = |card: &Card| matches!(card.face, Face::Walk(_)) && card.name.is_none();
    board.draw() == Draw::Replace && board.cards().iter().all(is_number)
}

fn words(game: &Game, turn: &Turn, at: usize) -> String {
    let walked_from = at.checked_sub(1).and_then(|before| turn.events[before].landing());
    let goose = match walked_from.and_then(|square| game.board().effect(square)) {
        Some(Effect::Goose) => "a goose: ",
        Some(Effect::Back) => "as far back again: ",
        _ => "",
    };
    let place = |square: u32| match game.board().square_name(square) {
        Some(name) => format!("{square} ({name})"),
        None => square.to_string(),
    };
    match turn.events[at] {
        Event::Skipped { left: 0 } => "skips a turn".into(),
        Event::Skipped { left } => format!("skips a turn, with {left} more to go"),
        Event::Passed => format!("is trapped on {}", place(turn.from)),
        Event::Stayed => format!("stays on {}", place(turn.from)),
        Event::Streak { to } if to == turn.from => "one too many in a row, so does not move".into(),
        Event::Streak { to } if to > turn.from => {
            format!("one too many in a row, so goes to {}", place(to))
        }
        Event::Streak { to } => format!("one too many in a row, so goes back to {}", place(to)),
        Event::LastThrow => "too many in a row for another throw".into(),
        Event::Opened { to } => format!("an opening: straight to {}", place(to)),
        Event::Moved { to } => format!("moves to {}", place(to)),
        Event::Walked { to } => format!("{goose}walks to {}", place(to)),
        Event::Bounced { to } => format!("{goose}bounces off the finish to {}", place(to)),
        Event::Overshot => format!("{goose}would pass the finish, so stays on {}", turn.from),
        Event::Jumped { to } => format!("jumps to {}", place(to)),
        Event::Returned { seat } => {
            format!("meets {} and returns to {}", game.players()[seat], turn.from)
        }
        Event::Displaced { seat, to } => format!("sends {} to {to}", game.players()[seat]),
        Event::Delayed { turns } => format!("must skip {}", counted(turns, "turn")),
        Event::Trapped => "falls into a trap".into(),
        Event::Won => "wins".into(),
        Event::Again if !turn.loses_extra_turn => "throws again".into(),
        Event::Again if turn.events.iter().any(|it| matches!(it, Event::Delayed { .. })) => {
            "and the extra throw counts as a skipped turn".into()
        }
        Event::Again => "and loses the extra throw in the trap".into(),
        Event::Swapped { seat, to } => {
            format!("changes places with {}, on {}", game.players()[seat], place(to))
        }
        Event::Relieved { seat } => format!("ends the wait of {}", game.players()[seat]),
        Event::Chance if game.board().quiz_on(turn.to).is_some() => "gets a question".into(),
        Event::Chance => "must draw a chance card".into(),
    }
}
