//! All that a hand can come to hold, even where that has no end (Karp and Miller's method).
//!
//! If some trades lead from a hand to one that holds all of it and more, they can be repeated for
//! ever, so the goods that grew are marked as endless. With that, the search over hands always ends.
//! A hand that another holds all of is not followed, since the other can do all that it can. The
//! search finds no plan, but it proves that there is none, and it gives the most of every good.

use super::incumbent::{Incumbent, Search};
use super::shares;
use super::sparse_hand::{Hands, LARGEST_COUNT, SparseHand, Triggers, count_of, set_count};
use crate::meter::{Meter, Stopped};
use crate::plan::model::net::Net;

/// The count of a good of which any number can be had.
pub(crate) const ENDLESS: u64 = u64::MAX;
const MAX_STORED: usize = 2_000_000;

pub(crate) struct Coverability {
    triggers: Triggers,
    hands: Hands,
    /// By hand.
    nodes: Vec<Node>,
    /// The hands that no other holds all of, each with its [`signature`].
    maximal: Vec<(u64, usize)>,
    /// The hands to follow, the newest first: a loop shows sooner in depth.
    open: Vec<usize>,
    /// By good, the most in any hand so far.
    most: Vec<u64>,
    /// Whether a hand was passed over for lack of memory, or for its counts.
    is_incomplete: bool,
}

struct Node {
    previous: Option<usize>,
    signature: u64,
    is_covered: bool,
}

impl Search for Coverability {
    fn share(&self, _: &Net, _: &Incumbent) -> u64 {
        shares::COVERABILITY
    }

    fn work(
        &mut self,
        net: &Net,
        best: &mut Incumbent,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stopped> {
        if best.solution.is_some() {
            return Ok(());
        }
        self.explore(net, meter)?;

        let wished: Vec<usize> = (0..net.goods()).filter(|&good| net.want[good] > 0).collect();
        let holds_the_wish = |&(_, hand): &(u64, usize)| {
            wished
                .iter()
                .all(|&good| i128::from(count_of(self.hands.get(hand), good)) >= net.want[good])
        };
        if self.is_complete() && !self.maximal.iter().any(holds_the_wish) {
            best.close();
        }
        Ok(())
    }
}

impl Coverability {
    /// Starts from all that the net has and can fetch.
    pub(crate) fn new(net: &Net) -> Self {
        let mut search = Self {
            triggers: Triggers::new(net, |_| false),
            hands: Hands::new(),
            nodes: Vec::new(),
            maximal: Vec::new(),
            open: Vec::new(),
            most: vec![0; net.goods()],
            is_incomplete: false,
        };
        let start = |good: usize| (good, u64::try_from(net.available(good)).unwrap_or(ENDLESS));
        let hand: Vec<_> = (0..net.goods()).map(start).filter(|&(_, count)| count > 0).collect();
        search.add(&hand, None);
        search
    }

    /// Follows hands until none is left, or it gives up. After a stop it can be called again.
    pub(crate) fn explore(&mut self, net: &Net, meter: &mut Meter<'_>) -> Result<(), Stopped> {
        while !self.is_incomplete {
            meter.spend(10)?;
            let Some(&number) = self.open.last() else { break };
            self.open.pop();
            if !self.nodes[number].is_covered {
                self.expand(number, net, meter);
            }
            self.is_incomplete |= self.hands.size() > MAX_STORED;
        }
        Ok(())
    }

    /// Whether all hands were followed, so that no more can be had than [`most`](Self::most).
    pub(crate) fn is_complete(&self) -> bool {
        self.open.is_empty() && !self.is_incomplete
    }

    /// This many of the good can be had, or any number if it is [`ENDLESS`].
    pub(crate) fn most(&self, good: usize) -> u64 {
        self.most[good]
    }

    fn expand(&mut self, number: usize, net: &Net, meter: &mut Meter<'_>) {
        let hand = self.hands.get(number).to_vec();
        for trade in self.triggers.offers(hand.iter().map(|&(good, _)| good)) {
            meter.count(2);
            let lines = net.lines(trade);
            if lines.iter().any(|line| i128::from(count_of(&hand, line.good)) < line.give) {
                continue;
            }

            let mut next = hand.clone();
            for line in lines {
                let held = count_of(&hand, line.good);
                if held != ENDLESS {
                    let count = held - line.give as u64 + line.get as u64;
                    self.is_incomplete |= count > LARGEST_COUNT;
                    set_count(&mut next, line.good, count);
                }
            }

            self.is_incomplete |= meter.is_spent();
            if self.is_incomplete {
                return;
            }
            if !self.is_covered(&next, meter) {
                self.mark_endless(&mut next, number, meter);
                self.add(&next, Some(number));
            }
        }
    }

    /// Whether a known hand holds all of this one.
    fn is_covered(&self, hand: &SparseHand, meter: &mut Meter<'_>) -> bool {
        let own = signature(hand);
        meter.count(10 + hand.len() + self.maximal.len() / 8);
        self.maximal.iter().rev().any(|&(signature, other)| {
            own & !signature == 0 && {
                meter.count(2 + hand.len() / 4);
                holds_all(self.hands.get(other), hand)
            }
        })
    }

    /// Marks what has grown since an earlier hand on its path that it holds all of.
    fn mark_endless(&self, hand: &mut SparseHand, previous: usize, meter: &mut Meter<'_>) {
        let own = signature(hand);
        for earlier in std::iter::successors(Some(previous), |&hand| self.nodes[hand].previous) {
            meter.count(1);
            let smaller = self.hands.get(earlier);
            if self.nodes[earlier].signature & !own == 0 && holds_all(hand, smaller) {
                for (good, count) in hand.iter_mut() {
                    if *count > count_of(smaller, *good) {
                        *count = ENDLESS;
                    }
                }
            }
        }
    }

    fn add(&mut self, hand: &SparseHand, previous: Option<usize>) {
        let own = signature(hand);
        self.maximal.retain(|&(signature, other)| {
            let is_covered = signature & !own == 0 && holds_all(hand, self.hands.get(other));
            if is_covered {
                self.nodes[other].is_covered = true;
            }
            !is_covered
        });
        for &(good, count) in hand {
            self.most[good] = self.most[good].max(count);
        }

        self.maximal.push((own, self.nodes.len()));
        self.open.push(self.nodes.len());
        self.nodes.push(Node { previous, signature: own, is_covered: false });
        self.hands.push(hand);
    }
}

/// A bit for each good in the hand. A hand that holds all of another has all of its bits.
fn signature(hand: &SparseHand) -> u64 {
    hand.iter().fold(0, |bits, &(good, _)| bits | 1 << (good % 64))
}

fn holds_all(hand: &SparseHand, other: &SparseHand) -> bool {
    let mut held = hand.iter();
    other.iter().all(|&(good, count)| {
        held.find(|&&(next, _)| next >= good)
            .is_some_and(|&(next, held)| next == good && held >= count)
    })
}
