//! Settles a small question directly, as a bot asks one in every turn of Catan.
//!
//! Setting up the integer program takes longer than such a question is worth. If a good is short,
//! some offer must make it, so trying each in turn, and going on with what is short then, meets all
//! the least sets of trades whose sums hold. It allows a higher cost in each round, so the first
//! round that meets a set has the cheapest, and of those it keeps the least value from the hand.
//! Whatever does not fit is left to the other searches.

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

/// The plan of the least cost, by the market's numbers, and that cost, if it is that easy to find.
pub(crate) fn cheapest(net: &Net) -> Option<(Vec<Move>, i128)> {
    let mut search = Direct::new(net).filter(|_| Part::Direct.is_on())?;
    let most = MAX_TRADES * net.trades.iter().map(|trade| trade.cost).min().unwrap_or(0);
    let mut cost = 0;
    while search.best.is_none() {
        search.least_excess = None;
        search.explore(cost, 0)?;
        if search.best.is_none() {
            cost += search.least_excess.filter(|excess| cost + excess <= most)?;
        }
    }
    let (_, uses) = search.best?;
    let moves = in_order(net, &uses)?;
    overflow::check(net, &moves).is_ok().then(|| (net.export(&moves), cost))
}

struct Direct<'n> {
    net: &'n Net,
    values: [i128; MAX_GOODS],
    /// By good, the most that one trade gains of it.
    best_gain: [i128; MAX_GOODS],
    /// By good, the least that such a trade costs.
    least_cost: [i128; MAX_GOODS],
    /// By good, what the hand ends with beyond the wish. It is short where this is negative.
    balance: [i128; MAX_GOODS],
    uses: [u8; MAX_OFFERS],
    /// The least value so far, and its uses.
    best: Option<(i128, [u8; MAX_OFFERS])>,
    /// The least further cost that would have let a branch go on.
    least_excess: Option<i128>,
    nodes_left: u32,
}

impl<'n> Direct<'n> {
    /// `None` unless the net is small, and each trade costs something, gains one good and borrows none.
    fn new(net: &'n Net) -> Option<Self> {
        let can_run_out = net.supplies.iter().flatten().any(|supply| supply.most.is_some());
        if net.goods() > MAX_GOODS || net.trades.len() > MAX_OFFERS || can_run_out {
            return None;
        }
        let mut search = Self {
            net,
            values: [0; MAX_GOODS],
            best_gain: [0; MAX_GOODS],
            least_cost: [i128::MAX; MAX_GOODS],
            balance: [0; MAX_GOODS],
            uses: [0; MAX_OFFERS],
            best: None,
            least_excess: None,
            nodes_left: MAX_NODES,
        };
        for (good, &in_market) in net.market_goods.iter().enumerate() {
            search.values[good] = net.question.market.value_at(in_market).into();
        }
        for good in 0..net.goods() {
            search.balance[good] = net.have[good] - net.want[good];
        }
        for trade in &net.trades {
            let mut yields = trade.lines.iter().filter(|line| line.get > 0 && trade.cost > 0);
            let product = yields.next().filter(|line| line.give == 0 && yields.next().is_none())?;
            search.best_gain[product.good] = search.best_gain[product.good].max(product.get);
            search.least_cost[product.good] = search.least_cost[product.good].min(trade.cost);
        }
        Some(search)
    }

    /// Tries all ways to add trades that cost up to `room`, without the offers in the set `tried`.
    /// `None` if that takes too long.
    fn explore(&mut self, room: i128, mut tried: u64) -> Option<()> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        let net = self.net;

        // A trade makes one good only, so the trades for each short good add up.
        let mut first_short = None;
        let mut least = 0;
        for (good, &balance) in self.balance[..net.goods()].iter().enumerate() {
            if balance < 0 {
                first_short = first_short.or(Some(good));
                let trades = match self.best_gain[good] {
                    0 => return Some(()),
                    1 => -balance,
                    gain => (gain - 1 - balance) / gain,
                };
                least += trades * self.least_cost[good];
            }
        }
        if least > room {
            self.least_excess = self.least_excess.into_iter().chain([least - room]).min();
            return Some(());
        }
        let Some(short) = first_short else {
            self.keep_if_cheaper();
            return Some(());
        };

        for &offer in net.makers.of(short) {
            if tried & (1 << offer) == 0 {
                self.make(offer, 1);
                self.explore(room - net.trades[offer].cost, tried)?;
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
    let mut left: Vec<usize> = (0..net.trades.len()).filter(|&offer| uses[offer] > 0).collect();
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
