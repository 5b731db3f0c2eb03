//! A proven lower bound from the linear program's prices.
//!
//! If goods have prices at which no trade gains more than it costs, then a plan costs at least what
//! the wish is worth beyond the hand. The float prices nearly are such prices. So they are rounded
//! to whole numbers of a tiny unit, and lowered until the rule holds exactly.

use std::collections::VecDeque;

use crate::graph::Lists;
use crate::integer::Int;
use crate::line::Line;
use crate::linear::Simplex;
use crate::meter::Meter;
use crate::plan::model::net::{Net, Supply};

/// The units in a cost of 1.
const UNITS: i128 = 1 << 70;
/// The trades in the basis are priced to lose this share of their yield, which absorbs the rounding.
const MARGIN: f64 = 1e-7;
/// Lowering one price can call for lowering another, round a cycle. This many visits for each trade
/// are enough unless that never ends.
const VISITS: usize = 20;

/// No plan costs less. `None` if the prices could not be made exact.
pub(super) fn proven_bound(net: &Net, relaxed: &Simplex, meter: &mut Meter<'_>) -> Option<Int> {
    let cost_less_margin = |trade: usize| {
        let gains = net.lines(trade).iter().filter(|line| line.gain() > 0);
        let worth: f64 = gains.map(|line| line.gain() as f64 * relaxed.price(line.good)).sum();
        net.trades[trade].cost as f64 - MARGIN * worth
    };
    let in_units = |price: f64| Int::from((price.max(0.0) * UNITS as f64) as i128);
    let rounded: Vec<Int> = relaxed.prices_at(cost_less_margin).into_iter().map(in_units).collect();
    let prices = lowered(net, &rounded, meter)?;

    let units = Int::from(UNITS);
    let mut bound = Int::ZERO;
    for (good, price) in prices.iter().enumerate() {
        bound = &bound + &(price * &(net.want[good] - net.have[good]).into());

        // A limited supply may be cheaper than the price, and then saves at most this much.
        if let Some(Supply { price: cost, most: Some(most), .. }) = net.supplies[good] {
            let saving = (price - &(&units * &cost.into())).max(Int::ZERO);
            bound = &bound - &(&saving * &most.into());
        }
    }
    Some(bound.div_ceil(&units))
}

/// Prices at which no offer, and no endless supply, gains more than it costs.
fn lowered(net: &Net, rounded: &[Int], meter: &mut Meter<'_>) -> Option<Vec<Int>> {
    let losses = net.offers().flat_map(|offer| {
        net.lines(offer).iter().filter(|line| line.gain() < 0).map(move |line| (line.good, offer))
    });
    let takers = Lists::new(net.goods(), losses);

    let endless = net.supplies.iter().flatten().filter(|supply| supply.most.is_none());
    let mut queue: VecDeque<usize> =
        endless.map(|supply| supply.trade).chain(net.offers()).collect();
    let mut is_queued = vec![true; net.trades.len()];
    let mut prices = rounded.to_vec();
    for _ in 0..=VISITS * net.trades.len() {
        let Some(trade) = queue.pop_front() else { return Some(prices) };
        is_queued[trade] = false;
        let lines = net.lines(trade);
        meter.spend(15 * lines.len()).ok()?;

        let gains = || lines.iter().filter(|line| line.gain() > 0);
        let lost = worth(lines.iter().filter(|line| line.gain() < 0), &prices);
        let paid = &lost + &(&Int::from(UNITS) * &net.trades[trade].cost.into());
        if worth(gains(), &prices) <= paid {
            continue;
        }

        // All yields fall to the same share of their first price. So none falls by a larger share
        // than the ingredients did, and a cycle cannot make an error grow.
        let first_worth = worth(gains(), rounded);
        for line in gains() {
            meter.count(40);
            let price = (&rounded[line.good] * &paid).div_floor(&first_worth);
            if price < prices[line.good] {
                prices[line.good] = price;
                for &taker in takers.of(line.good) {
                    if !std::mem::replace(&mut is_queued[taker], true) {
                        queue.push_back(taker);
                    }
                }
            }
        }
    }
    None
}

/// What the changes in these lines are worth, whether they are gains or losses.
fn worth<'l>(lines: impl Iterator<Item = &'l Line>, prices: &[Int]) -> Int {
    lines.fold(Int::ZERO, |sum, line| &sum + &(&prices[line.good] * &line.gain().abs().into()))
}
