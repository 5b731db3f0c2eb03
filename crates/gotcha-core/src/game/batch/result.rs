//! What becomes of each claim in a list.

use std::fmt::{self, Display, Formatter};

use spellen_text::{Brief, alternatives};

use crate::{Kill, PlayError};

/// What [`Game::kill_in_any_order`](crate::Game::kill_in_any_order) did. Each claim is in one of
/// the three lists.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Batch {
    /// The kills that were made, in the order of recording.
    pub kills: Vec<Kill>,
    /// The claims that need nothing more, by their place in the list.
    pub skipped: Vec<(usize, Skip)>,
    /// The claims that are wrong, by their place in the list, each with all its faults.
    pub rejected: Vec<(usize, Vec<Fault>)>,
}

/// Why a claim in a list was passed over: its kill has been dealt with.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum Skip {
    /// Its code was used.
    #[error("the code was used, in event {event}")]
    UsedCode { event: usize },
    /// Its victim is out.
    #[error("{} is out, since event {event}", Brief(victim))]
    Out { victim: String, event: usize },
    /// It has no code, and a kill of its victim was taken back.
    #[error(
        "the kill of {} in event {event} was undone; report a new one by code, or on its own",
        Brief(victim)
    )]
    Undone { victim: String, event: usize },
    /// Its victim has been revived, and nothing shows that it is about their new life.
    #[error(
        "{} was revived in event {event}; report a new kill by their new code, or on its own",
        Brief(victim)
    )]
    Revived { victim: String, event: usize },
    /// Another claim of the same list has just credited someone else. Someone should look at it.
    #[error(
        "{} claims the kill of {}, which event {event} credits to {}",
        Brief(claimant),
        Brief(victim),
        Brief(killer)
    )]
    Disputed { claimant: String, victim: String, killer: String, event: usize },
}

/// What is wrong with a claim in a [`Batch`]. It is for the organiser, as it can say whose a code is.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum Fault {
    /// Nobody has this name.
    #[error("there is no player {}; {}", Brief(name), DidYouMean(suggestions))]
    UnknownPlayer { name: String, suggestions: Vec<String> },
    /// In no order of the claims does the killer hunt the victim. It can still count as a kill
    /// [outside](crate::Claim::outside) the ring.
    #[error("{} does not hunt {}", Brief(killer), Brief(victim))]
    NotTheHunter { killer: String, victim: String },
    /// The killer was out before the list came. It can still count as a kill
    /// [outside](crate::Claim::outside) the ring.
    #[error("{} was out before this report of killing {}", Brief(killer), Brief(victim))]
    KillerIsOut { killer: String, victim: String },
    /// Anything else.
    #[error(transparent)]
    Invalid(#[from] PlayError),
}

struct DidYouMean<'a>(&'a [String]);

impl Display for DidYouMean<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.0.is_empty() {
            return f.write_str("name one who plays");
        }
        write!(f, "did you mean {}?", alternatives(self.0.iter().map(|name| Brief(name)), 30))
    }
}
