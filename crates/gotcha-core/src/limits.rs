//! The limits of a game. [`Game`](crate::Game) has them as public constants.

pub(crate) const MAX_PLAYERS: usize = 100_000;
/// Each message lists two teams.
pub(crate) const MAX_TEAM: usize = 100;
pub(crate) const MAX_NAME: usize = 200;
pub(crate) const MAX_TEXT: usize = 1000;
pub(crate) const MAX_SHOWN: usize = 20;
pub(crate) const MAX_RULES: usize = 5000;
pub(crate) const MAX_DEADLINES: usize = 1000;
pub(crate) const MAX_AWARD: i64 = 1000;
/// A program holds a few copies of the messages at once, and with this limit it stays within 2 GiB.
pub(crate) const MAX_MESSAGES_SIZE: usize = 100_000_000;
pub(crate) const TOO_MUCH_TEXT: &str = "the players' messages would come to over 100 MB; \
    show fewer columns, or shorten the headers, the missions or the announcement";
