//! A net as a linear program.

use crate::linear::{Column, Simplex};
use crate::meter::Meter;
use crate::plan::model::net::Net;
use crate::random::Random;

/// What is added to the cost of each trade in the program, so that none is made for nothing.
const TOKEN_COST: f64 = 1e-6;

/// The linear program of a net, with the yields of trades that `counts` allows.
pub(crate) fn program(
    net: &Net,
    counts: impl Fn(usize, usize, &mut Random) -> bool,
    random: &mut Random,
    meter: &mut Meter<'_>,
) -> Simplex {
    meter.count(6 * net.size());
    let mut columns = Vec::with_capacity(net.trades.len());
    for (number, trade) in net.trades.iter().enumerate() {
        // The random part keeps the simplex method from stalling on ties.
        let cost = trade.cost as f64 + TOKEN_COST * (1.0 + random.fraction());
        let changes = trade.lines.iter().filter(|line| {
            line.gain() < 0 || (line.gain() > 0 && counts(number, line.good, random))
        });
        columns.push(Column {
            cost,
            terms: changes.map(|line| (line.good, line.gain() as f64)).collect(),
            most: f64::INFINITY,
        });
    }
    for supply in net.supplies.iter().flatten() {
        columns[supply.trade].most = supply.most.map_or(f64::INFINITY, |most| most as f64);
    }

    let lacking = net.want.iter().zip(&net.have).map(|(want, have)| (want - have) as f64);
    Simplex::new(&lacking.collect::<Vec<_>>(), &columns)
}
