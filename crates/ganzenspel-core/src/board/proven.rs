//! What a board remembers of its own squares, once the turn rule has been asked about them.

/// What is proven of a board's squares. `reach.rs` works it out, when it is first needed.
#[derive(Debug)]
pub(crate) struct Proven {
    /// By square: no throws lead from it to the finish. It may be empty.
    pub(crate) is_dead: Vec<bool>,
    /// By square: a player who throws from it keeps the turn for ever, and never wins.
    pub(crate) is_endless: Vec<bool>,
    /// Whether one player can send another home.
    pub(crate) sends_home: bool,
}
