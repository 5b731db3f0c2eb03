//! The model that the questions and the searches share.
//!
//! A [`question`] has an objective, and is [pruned](prune) to a Petri [`net`] with costs. A plan in
//! that net is a list of [`moves`].

pub(crate) mod moves;
pub(crate) mod net;
pub(crate) mod overflow;
pub(crate) mod prune;
pub(crate) mod question;
