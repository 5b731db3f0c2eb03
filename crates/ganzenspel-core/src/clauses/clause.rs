//! The things that a rule sheet can have to say.

use crate::{Face, Rival, Throw};

/// One thing that can happen in a turn. They are in the order in which a sheet tells them.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Clause {
    /// No throws lead from the start to the finish.
    NobodyWins,
    /// Where all start, and who wins.
    Goal,
    /// Whoever walks onto the finish jumps `to` a square.
    FinishJumps { to: u32 },
    /// The dice are thrown.
    Dice,
    /// A card is drawn, and put back.
    CardsPutBack,
    /// A card is drawn, and stays out.
    Deck,
    /// A card asks for a colour of which too few lie ahead.
    NoColourAhead,
    /// A card swaps the mover with the leader or the last player.
    SwapCard,
    /// A card swaps the mover with the next player.
    SwapNextCard,
    /// From the start, this `throw` leads `to` a square.
    Opening { throw: Throw, to: u32 },
    /// The throws of `again` earn another turn.
    AgainAfterSums,
    /// Doubles do.
    AgainAfterDoubles,
    /// After so many such `throws`, play passes on.
    StreakPasses { throws: u32 },
    /// After so many, the player goes to the start.
    StreakGoesHome { throws: u32 },
    /// After so many, the player goes `to` a square.
    StreakGoesTo { throws: u32, to: u32 },
    /// The last of so many is walked, and earns nothing.
    StreakStops { throws: u32 },
    /// After so many, the player goes back to where they began.
    StreakCancels { throws: u32 },
    /// A trap or an `until` holds a player whom the end of a streak puts there.
    StreakEndsHeld,
    /// A move past the finish is ignored.
    StayIfPast,
    /// So is the whole turn, if a goose would lead past it.
    StayIfGoosePast,
    /// The rest of such a move is walked backwards.
    Bounce,
    /// Such a move stops on the finish.
    StopOnFinish,
    /// A walk backwards stops on the start.
    StopOnStart,
    /// Players share a square.
    Share,
    /// The mover returns from a square that is taken.
    Return,
    /// A mover who returns has nothing from the square.
    ReturnUndoes,
    /// The other player goes to where the mover began.
    Swap,
    /// The other player goes to the start.
    SendHome,
    /// Players whom a streak has put together are all sent away.
    AllAreSent,
    /// Nobody is moved off the start.
    StartIsShared,
    /// A player who is moved by another has no more turns to skip.
    MovedLosesSkips,
    /// A player who is moved by another, or swapped by a card, does not arrive.
    MovedDoesNotArrive,
    /// A trap or an `until` holds such a player all the same.
    MovedIsHeld,
    /// A goose.
    Goose,
    /// A goose that is reached backwards.
    GooseBackwards,
    /// A square that sends back.
    Back,
    /// One of those two does nothing after a jump.
    NoWalkAfterJump,
    /// Nor after a card that leads straight there.
    NoWalkAfterCard,
    /// Nor after an opening.
    NoWalkAfterOpening,
    /// A jump forward.
    JumpOn,
    /// A jump back, or onto its own square.
    JumpBack,
    /// A jump with so many `turns` to skip.
    JumpAndSkip { turns: u32 },
    /// A jump with another turn.
    JumpAndAgain,
    /// The start holds a jump, which only a landing takes.
    StartJumps,
    /// A jump that another leads to is not taken.
    JumpOnce,
    /// It is taken.
    JumpChain,
    /// A jump that an opening leads to is not taken.
    NoJumpAfterOpening,
    /// The square at the end of a jump does what it says.
    JumpEndsOnSpecial,
    /// So many `turns` to skip.
    Skip { turns: u32 },
    /// The same, until another player arrives.
    Relief { turns: u32 },
    /// Of several waits in one turn, the longest counts.
    LongestSkip,
    /// A square with another turn.
    Again,
    /// A square that only these `sums` leave.
    Until { sums: Vec<u32> },
    /// A trap that is shared.
    TrapShared,
    /// A trap on which players swap.
    TrapSwaps,
    /// A square with this chance `list`.
    Chance { list: String },
    /// A chance square does nothing after a chance card.
    NoChanceAfterChance,
    /// Nor for a player who arrives with turns to skip.
    NoChanceWithSkips,
    /// An extra turn waits for the chance card.
    AgainAfterChance,
    /// A chance card neither adds to a streak nor ends it.
    ChanceKeepsStreak,
    /// Two reasons for another turn give one.
    OneExtraTurn,
    /// An extra turn is used up as a turn to skip.
    SkipEatsExtraTurn,
    /// An extra turn is passed by a player who is alone on a trap.
    TrapEatsExtraTurn,
}

/// What a card does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs, reason = "they are the faces")]
pub enum Does<'a> {
    Forward(u32),
    Backward(u32),
    Stay,
    GoTo(u32),
    Next { colour: &'a str, times: u32 },
    Skip(u32),
    Again,
    SwapWithLeader,
    SwapWithLast,
    SwapWithNext,
}

impl<'a> From<&'a Face> for Does<'a> {
    fn from(face: &'a Face) -> Self {
        match *face {
            Face::Walk(0) => Self::Stay,
            Face::Walk(squares @ 1..) => Self::Forward(squares.unsigned_abs()),
            Face::Walk(squares) => Self::Backward(squares.unsigned_abs()),
            Face::To(square) => Self::GoTo(square),
            Face::Next { ref colour, times } => Self::Next { colour, times },
            Face::Skip(turns) => Self::Skip(turns),
            Face::Again => Self::Again,
            Face::Swap(Rival::Leader) => Self::SwapWithLeader,
            Face::Swap(Rival::Last) => Self::SwapWithLast,
            Face::Swap(Rival::Next) => Self::SwapWithNext,
        }
    }
}
