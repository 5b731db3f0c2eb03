//! Settles a small question directly, as a bot asks one in every turn of Catan.
//!
//! Setting up the integer program takes longer than such a question is worth. If a good is short,
//! some offer must make it, so trying each in turn, and going on with what is short then, meets all
//! the least sets of trades whose sums hold. The first length that has one is the shortest, and of
//! those it keeps the least value. Whatever does not fit is left to the other searches.

use crate::part::Part;
use crate::plan::model::moves::Move;
use crate::plan::model::net::Net;
use crate::plan::model::overflow;

/// Catan with all its harbours fits, and a set of offers is one machine word.
const MAX_GOODS: usize = 16;
const MAX_OFFERS: usize = 64;
const MAX_TRADES: i128 = 24;
/// About what the integer program would take.
const MAX_NODES: u32 = 3000;

/// The shortest plan, by the market's numbers, if it is that easy to find. `net` counts trades.
pub(crate) fn shortest(net: &Net) -> Option<Vec<Move>> {
    let mut search = Direct::new(net).filter(|_| Part::Direct.is_on())?;
    let mut length = 0;
    while search.best.is_none() {
        search.next_length = None;
        search.explore(length, 0)?;
        if search.best.is_none() {
            length += search.next_length.filter(|more| length + more <= MAX_TRADES)?;
        }
    }
    let (_, uses) = search.best?;
    let moves = in_order(net, &uses)?;
    overflow::check(net, &moves).is_ok().then(|| net.export(&moves))
}

struct Direct<'n> {
    net: &'n Net,
    values: [i128; MAX_GOODS],
    /// By good, the most that one trade gains of it.
    best_gain: [i128; MAX_GOODS],
    /// By good, what the hand ends with beyond the wish. It is short where this is negative.
    balance: [i128; MAX_GOODS],
    uses: [u8; MAX_OFFERS],
    /// The least value so far, and its uses.
    best: Option<(i128, [u8; MAX_OFFERS])>,
    /// The fewest further trades that would have let a branch go on.
    next_length: Option<i128>,
    nodes_left: u32,
}

impl<'n> Direct<'n> {
    /// `None` unless the net is small, and each offer is one trade that gains one good and borrows none.
    fn new(net: &'n Net) -> Option<Self> {
        if net.goods() > MAX_GOODS || net.trades.len() > MAX_OFFERS {
            return None;
        }
        let mut search = Self {
            net,
            values: [0; MAX_GOODS],
            best_gain: [0; MAX_GOODS],
            balance: [0; MAX_GOODS],
            uses: [0; MAX_OFFERS],
            best: None,
            next_length: None,
            nodes_left: MAX_NODES,
        };
        for (good, &in_market) in net.market_goods.iter().enumerate() {
            search.values[good] = net.question.market.value_at(in_market).into();
            search.balance[good] = net.have[good] - net.want[good];
        }
        for trade in &net.trades {
            if trade.cost != 1 {
                return None;
            }
            let mut yields = trade.lines.iter().filter(|line| line.get > 0);
            let product = yields.next().filter(|line| line.give == 0 && yields.next().is_none())?;
            search.best_gain[product.good] = search.best_gain[product.good].max(product.get);
        }
        Some(search)
    }

    /// Tries all ways to add up to `room` trades, without the offers in the set `tried`.
    /// `None` if that takes too long.
    fn explore(&mut self, room: i128, mut tried: u64) -> Option<()> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        let net = self.net;

        // A trade makes one good only, so the trades for each short good add up.
        let mut first_short = None;
        let mut fewest = 0;
        for (good, &balance) in self.balance[..net.goods()].iter().enumerate() {
            if balance < 0 {
                first_short = first_short.or(Some(good));
                fewest += match self.best_gain[good] {
                    0 => return Some(()),
                    1 => -balance,
                    gain => (gain - 1 - balance) / gain,
                };
            }
        }
        let Some(short) = first_short else {
            self.keep_if_cheaper();
            return Some(());
        };
        if fewest > room {
            self.next_length = self.next_length.into_iter().chain([fewest - room]).min();
            return Some(());
        }

        for &offer in net.makers.of(short) {
            if tried & (1 << offer) == 0 {
                self.make(offer, 1);
                self.explore(room - 1, tried)?;
                self.make(offer, -1);

                // All sets with one more of this offer have now been met.
                tried |= 1 << offer;
            }
        }
        Some(())
    }

    fn make(&mut self, offer: usize, times: i8) {
        self.uses[offer] = self.uses[offer].wrapping_add_signed(times);
        for line in self.net.lines(offer) {
            self.balance[line.good] += if times > 0 { line.gain() } else { -line.gain() };
        }
    }

    fn keep_if_cheaper(&mut self) {
        let used = |good: usize| (self.net.have[good] - self.balance[good]).max(0);
        let value = (0..self.net.goods()).map(|good| used(good) * self.values[good]).sum();
        if self.best.is_none_or(|(least, _)| value < least) {
            self.best = Some((value, self.uses));
        }
    }
}

/// Each offer after all that make its ingredients, unless they form a cycle.
fn in_order(net: &Net, uses: &[u8]) -> Option<Vec<Move>> {
    let mut left: Vec<usize> = net.offers().filter(|&offer| uses[offer] > 0).collect();
    let mut moves = Vec::with_capacity(left.len());
    while !left.is_empty() {
        let is_made = |good: usize| !net.makers.of(good).iter().any(|maker| left.contains(maker));
        let is_ready = |&offer: &usize| {
            net.lines(offer).iter().all(|line| line.give == 0 || is_made(line.good))
        };
        let offer = left.remove(left.iter().position(is_ready)?);
        moves.push(Move::trade(offer, uses[offer].into()));
    }
    Some(moves)
}
