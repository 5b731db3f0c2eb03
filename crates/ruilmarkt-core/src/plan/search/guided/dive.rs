//! From the linear program's fractions to whole trades in order.
//!
//! The program ignores order, so it likes long cycles that could never start. In each, it stops
//! counting the yield that is missed least, and solves again. Then it rounds the trades from the
//! wish downwards, again solving after each layer, so that the rest adapts to what was rounded.

use foldhash::HashSet;

use super::flow::{Flow, Yield};
use super::ranking::Ranking;
use crate::line::Line;
use crate::linear::Simplex;
use crate::meter::Meter;
use crate::plan::model::moves::{Move, affordable, apply};
use crate::plan::model::net::{MAX_FLOW, Net};
use crate::plan::search::order::order_with_starter;
use crate::random::Random;

/// Rounding one trade can unsettle another that was whole. After this many rounds that do nothing
/// else, what is left is rounded up at once.
const MAX_REPAIRS: usize = 12;
/// Even a yield that is all surplus counts for this share, so that the smaller of two goes first.
const LEAST_MISSED: f64 = 1e-6;
/// More than any true cost, and still finite after a few products.
const PRICELESS: f64 = 1e30;

/// The choices that make one dive differ from the next.
#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    /// A cyclic group of up to this many trades stays, and gets what it needs to start.
    pub(super) largest_loop: usize,
    /// How much a good's cost in the ranking counts beside its price in the program, in what a
    /// yield is worth.
    ranked_cost_weight: f64,
    loyalty: Loyalty,
    /// The largest fraction that is rounded down, where another trade can make up for it.
    round_down: f64,
}

/// Whether a cycle may be broken at a yield that the ranking counts. Each cycle has another.
#[derive(Clone, Copy, Debug)]
enum Loyalty {
    /// Only if that is missed a thousand times less.
    Strong,
    Absolute,
}

pub(super) struct Dive<'a> {
    net: &'a Net,
    ranking: &'a Ranking,
    style: Style,
    program: Simplex,
    want: &'a [i128],
    /// By good, the most that a trade in use borrows. It must be made too, though it comes back.
    tools: Vec<i128>,
    /// By trade, a factor that makes its yields count a little more or less in this dive.
    noise: Vec<f64>,
    /// By trade, whether it was rounded before.
    was_rounded: Vec<bool>,
}

impl Style {
    pub(super) fn random(random: &mut Random) -> Self {
        // No one choice suits all markets, so each runs from "never" to "always".
        Self {
            largest_loop: random.choose(&[0, 4, 12, 40]),
            ranked_cost_weight: random.choose(&[1e-4, 0.02, 1.0]),
            loyalty: random.choose(&[Loyalty::Strong, Loyalty::Absolute, Loyalty::Absolute]),
            round_down: random.choose(&[0.0, 0.5, 1.0]),
        }
    }
}

impl<'a> Dive<'a> {
    pub(super) fn new(
        net: &'a Net,
        ranking: &'a Ranking,
        style: Style,
        mut program: Simplex,
        want: &'a [i128],
        random: &mut Random,
    ) -> Self {
        for (good, want) in want.iter().enumerate() {
            program.set_least(good, (want - net.have[good]) as f64);
        }
        let noise = net.trades.iter().map(|_| 0.25 + random.fraction()).collect();
        Self {
            net,
            ranking,
            style,
            program,
            want,
            tools: vec![0; net.goods()],
            noise,
            was_rounded: vec![false; net.trades.len()],
        }
    }

    /// Moves that lead to the wish, given what starts their loops. `None` if the dive fails, or
    /// cannot end below `to_beat`.
    pub(super) fn run(
        mut self,
        to_beat: f64,
        random: &mut Random,
        meter: &mut Meter<'_>,
    ) -> Option<Vec<Move>> {
        let mut repairs = 0;
        loop {
            self.program.solve(meter).ok()?;
            if self.program.cost() > to_beat {
                return None;
            }
            meter.spend(0).ok()?;

            let flow = Flow::new(self.net, &self.program, meter);
            if self.break_cycles(&flow, meter) {
                continue;
            }
            let mut layer =
                flow.nearest_the_wish(|trade| !self.was_rounded[trade] && !self.is_settled(trade));
            repairs += usize::from(layer.is_empty());
            layer.extend(
                flow.trades().filter(|&trade| self.was_rounded[trade] && !self.is_settled(trade)),
            );
            if layer.is_empty() || repairs > MAX_REPAIRS {
                return self.moves(&flow, meter);
            }
            self.round(&layer, random);
        }
    }

    /// False if there is no cycle to break.
    fn break_cycles(&mut self, flow: &Flow, meter: &mut Meter<'_>) -> bool {
        let mut breakers =
            flow.cycle_breakers(self.style.largest_loop, |edge| self.worth(edge), meter);

        // A large group may fall apart into small loops that can stay, so the best yields wait.
        if self.style.largest_loop > 0 {
            breakers.sort_by(|&a, &b| self.worth(a).total_cmp(&self.worth(b)));
            breakers.truncate((3 * breakers.len()).div_ceil(4));
        }
        for &Yield { trade, good } in &breakers {
            self.program.remove_term(trade, good);
        }
        !breakers.is_empty()
    }

    /// About what it would cost to do without a yield.
    fn worth(&self, Yield { trade, good }: Yield) -> f64 {
        let amount = self.program.value(trade) * self.net.trades[trade].line(good).gain() as f64;
        let missed = (amount - self.program.surplus(good)).max(LEAST_MISSED * amount);
        let ranked_cost = self.ranking.unit_costs[good].min(PRICELESS);
        let price = self.program.price(good) + self.style.ranked_cost_weight * ranked_cost;
        let loyalty = match self.style.loyalty {
            _ if !self.ranking.counts(trade, good) => 1.0,
            Loyalty::Strong => 1000.0,
            Loyalty::Absolute => PRICELESS,
        };
        missed * price * self.noise[trade] * loyalty
    }

    /// Whether a trade in use has a whole number of uses, and its tools.
    fn is_settled(&self, trade: usize) -> bool {
        let uses = self.program.value(trade);
        let mut lines = self.net.lines(trade).iter();
        whole(uses) - uses <= tolerance(uses)
            && lines.all(|line| line.gain() > 0 || line.borrowed() <= self.tools[line.good])
    }

    fn round(&mut self, layer: &[usize], random: &mut Random) {
        // Rounding one maker of a good up may leave less to do for another, so that one waits.
        let mut layer = layer.to_vec();
        layer.sort_by(|&a, &b| self.program.value(b).total_cmp(&self.program.value(a)));
        let mut touched = HashSet::default();
        for trade in layer {
            let lines = self.net.lines(trade);
            let scarce =
                lines.iter().filter(|line| line.gain() > 0 && self.program.price(line.good) > 0.0);
            let scarce: Vec<usize> = scarce.map(|line| line.good).collect();
            if scarce.iter().any(|good| touched.contains(good)) {
                continue;
            }
            touched.extend(scarce.iter().copied());

            self.was_rounded[trade] = true;
            let uses = self.program.value(trade);
            let fraction = uses - uses.floor();
            let is_small =
                fraction > tolerance(uses) && fraction < self.style.round_down * random.fraction();
            if is_small && self.can_be_spared(trade, &scarce) {
                self.program.at_most(trade, uses.floor());
            } else {
                self.program.at_least(trade, whole(uses));
                self.reserve_tools(trade);
            }
        }
    }

    /// Whether other trades in use make its scarce goods too. Fetching and the ranking's recipes are
    /// never limited, so that there is always a way to each good.
    fn can_be_spared(&self, trade: usize, scarce: &[usize]) -> bool {
        let net = self.net;
        let is_last_resort = |line: &Line| match net.supplies[line.good] {
            Some(supply) => supply.trade == trade,
            None => self.ranking.recipes[line.good] == Some(trade),
        };
        let has_stand_in = |&good: &usize| {
            let mut others = net.makers.of(good).iter().copied().filter(|&other| other != trade);
            others
                .any(|other| self.program.value(other) > 0.0 && self.program.has_term(other, good))
        };
        !net.lines(trade).iter().any(is_last_resort) && scarce.iter().all(has_stand_in)
    }

    fn reserve_tools(&mut self, trade: usize) {
        for line in self.net.lines(trade).iter().filter(|line| line.gain() <= 0) {
            if line.borrowed() > self.tools[line.good] {
                self.tools[line.good] = line.borrowed();
                let wanted = self.want[line.good].max(line.borrowed());
                self.program.set_least(line.good, (wanted - self.net.have[line.good]) as f64);
            }
        }
    }

    fn moves(&self, flow: &Flow, meter: &mut Meter<'_>) -> Option<Vec<Move>> {
        let net = self.net;
        let groups = flow.groups();
        let uses = self.whole_uses(&groups)?;

        let mut hand = net.have.clone();
        let mut moves = Vec::new();
        for group in groups {
            match group[..] {
                [only] if affordable(net.lines(only), &hand) >= uses[only] => {
                    moves.push(Move::trade(only, uses[only]))
                }
                _ => moves.extend(order_with_starter(
                    net,
                    &group,
                    &uses,
                    &hand,
                    &self.ranking.unit_costs,
                    meter,
                )),
            }
            for trade in group {
                apply(net.lines(trade), uses[trade], &mut hand);
            }
        }
        Some(moves)
    }

    /// The uses rounded up, and raised from the wish downwards where the exact sums fall short.
    fn whole_uses(&self, groups: &[Vec<usize>]) -> Option<Vec<i128>> {
        let net = self.net;
        let counted = |trade: usize| {
            let is_counted =
                move |line: &&Line| line.gain() < 0 || self.program.has_term(trade, line.good);
            net.lines(trade).iter().filter(is_counted)
        };

        let mut uses = vec![0; net.trades.len()];
        let mut short: Vec<i128> = (0..net.goods())
            .map(|good| self.want[good].max(self.tools[good]) - net.have[good])
            .collect();
        let mut flow = 0;
        let mut add = |trade: usize, times: i128, short: &mut [i128]| {
            flow = net.flow(trade, times).saturating_add(flow);
            if flow >= MAX_FLOW {
                return None;
            }
            uses[trade] += times;
            for line in counted(trade) {
                short[line.good] -= times * line.gain();
            }
            Some(())
        };

        for &trade in groups.iter().flatten() {
            add(trade, whole(self.program.value(trade)) as i128, &mut short)?;
        }
        for &trade in groups.iter().flatten().rev() {
            let products = counted(trade).filter(|line| line.gain() > 0);
            let times =
                products.map(|line| line.times_to_gain(short[line.good])).max().unwrap_or(0);
            add(trade, times, &mut short)?;
        }
        Some(uses)
    }
}

/// Rounded up, unless it is a whole number but for a rounding error.
fn whole(uses: f64) -> f64 {
    if uses - uses.floor() <= tolerance(uses) {
        uses.floor().max(0.0)
    } else {
        uses.ceil().max(0.0)
    }
}

fn tolerance(uses: f64) -> f64 {
    if uses < 0.5 { 1e-9 } else { 1e-7 + 1e-13 * uses }
}
