//! The limits of a game. [`Game`](crate::Game) has them as public constants.

pub(crate) const MAX_PLAYERS: usize = 100_000;
pub(crate) const MAX_NAME: usize = 200;
pub(crate) const MAX_TEXT: usize = 1000;
pub(crate) const MAX_SHOWN: usize = 20;
pub(crate) const MAX_RULES: usize = 5000;
pub(crate) const MAX_DEADLINES: usize = 1000;
pub(crate) const MAX_AWARD: i64 = 1000;
