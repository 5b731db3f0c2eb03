//! The searches and heuristics that can be switched off, so that their worth can be measured.
//!
//! Only the crate's own tests have the switches, and `plan/search/survey.rs` turns them. Everywhere else
//! each part is on, at no cost.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    /// A short cut for small questions, such as those of Catan.
    Direct,
    /// The integer program, which gives most proofs.
    Counting,
    /// It shrinks the integer program of a large market.
    Substitution,
    /// Cutting planes, which batch sizes call for.
    Cuts,
    /// A quick proof that counts have no order.
    StuckBySums,
    /// An order for uneven rings at large counts.
    SteadyRound,
    /// A proof for a small loop, by trying every order.
    EveryOrder,
    /// A good plan in a large market, from the linear program.
    RankedDive,
    /// Local changes, which make the most difference to an answer without a proof.
    Local,
    /// As the ranked dive, through a loop.
    LoopDive,
    /// The bound of an answer that has no proof.
    LinearBound,
    /// The least that starts a loop.
    Starter,
    /// Further local changes after a gain.
    FreeGains,
    /// Plans for card games, in which the order is everything.
    Beam,
    /// A proof where few hands can be reached.
    Forward,
    /// A proof where goods are few and counts are small.
    Backward,
    /// A proof that a growth loop does not help.
    Coverability,
}

#[cfg(not(test))]
impl Part {
    pub(crate) fn is_on(self) -> bool {
        true
    }
}

#[cfg(not(test))]
pub(crate) fn seed() -> u64 {
    0
}

#[cfg(test)]
pub(crate) use switches::{Switches, seed};

#[cfg(test)]
mod switches {
    use std::cell::RefCell;

    use super::Part;

    thread_local!(static SWITCHES: RefCell<Switches> = RefCell::default());

    #[derive(Default)]
    pub(crate) struct Switches {
        pub(crate) off: Option<Part>,
        /// It changes every random choice.
        pub(crate) seed: u64,
        /// The parts that the planner has called for.
        pub(crate) asked: Vec<Part>,
    }

    impl Switches {
        /// Does the work with these switches, and gives them back with the parts that it asked for.
        pub(crate) fn during<T>(self, work: impl FnOnce() -> T) -> (T, Self) {
            SWITCHES.set(self);
            (work(), SWITCHES.take())
        }
    }

    impl Part {
        pub(crate) fn is_on(self) -> bool {
            SWITCHES.with_borrow_mut(|switches| {
                if !switches.asked.contains(&self) {
                    switches.asked.push(self);
                }
                switches.off != Some(self)
            })
        }
    }

    pub(crate) fn seed() -> u64 {
        SWITCHES.with_borrow(|switches| switches.seed << 32)
    }
}
