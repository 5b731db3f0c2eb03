//! Improves a plan one recipe at a time, within a ranking.
//!
//! The linear program takes a thousandth of a batch to cost a thousandth. Where a wish is small and
//! batches are large, that misleads it. This search counts in whole batches: it hands the work of one
//! trade to another, lets the change run down the ranks to the raw goods, and keeps it unless the
//! plan gets much dearer (threshold accepting).

use std::collections::BinaryHeap;

use super::ranking::Ranking;
use crate::graph::Lists;
use crate::line::Line;
use crate::meter::Meter;
use crate::plan::model::moves::{Move, uses};
use crate::plan::model::net::Net;
use crate::random::Random;

/// The most uses of one trade. With that, no sum can overflow.
const MAX_USES: i128 = 1 << 50;
/// The chance that a good gets a random maker: if it has one in use, and if it has not.
const WHIM_IF_IN_USE: f64 = 0.01;
const WHIM_IF_NEW: f64 = 0.1;
/// By what share a change may raise the cost at first: not at all, by a rounding, or by a recipe.
const THRESHOLDS: [f64; 3] = [0.0, 0.003, 0.03];
/// The most goods that one change may settle, for each good of the net.
const VISITS_PER_GOOD: usize = 4;

pub(super) struct Local<'a> {
    net: &'a Net,
    ranking: &'a Ranking,
    /// By good, the trades whose yield of it counts, and the trades that borrow it.
    makers: Lists,
    borrowers: Lists,
    uses: Vec<i128>,
    /// By good, what the counted yields leave beyond the wish.
    balance: Vec<i128>,
    cost: i128,
    /// The changes of uses since the plan was last whole.
    changes: Vec<(usize, i128)>,
    /// Ranks and goods whose balance has changed, the latest first.
    unsettled: BinaryHeap<(usize, usize)>,
    is_unsettled: Vec<bool>,
}

impl<'a> Local<'a> {
    /// Starts from as much of a plan as the ranking counts. `None` if that cannot be made whole.
    pub(super) fn new(
        net: &'a Net,
        ranking: &'a Ranking,
        plan: &[Move],
        random: &mut Random,
        meter: &mut Meter<'_>,
    ) -> Option<Self> {
        let lines = (0..net.trades.len())
            .flat_map(|trade| net.lines(trade).iter().map(move |line| (line, trade)));
        let counted = lines
            .clone()
            .filter(|&(line, trade)| line.gain() > 0 && ranking.counts(trade, line.good));
        let borrowed = lines.filter(|(line, _)| line.borrowed() > 0);
        let mut local = Self {
            net,
            ranking,
            makers: Lists::new(net.goods(), counted.map(|(line, trade)| (line.good, trade))),
            borrowers: Lists::new(net.goods(), borrowed.map(|(line, trade)| (line.good, trade))),
            uses: vec![0; net.trades.len()],
            balance: net.have.iter().zip(&net.want).map(|(have, want)| have - want).collect(),
            cost: 0,
            changes: Vec::new(),
            unsettled: BinaryHeap::new(),
            is_unsettled: vec![false; net.goods()],
        };

        for good in (0..net.goods()).filter(|&good| net.want[good] > 0) {
            local.unsettle(good);
        }
        for (trade, uses) in uses(plan) {
            local.change(trade, uses)?;
        }
        local.settle(None, random, meter)?;
        local.changes.clear();
        Some(local)
    }

    /// Tries changes for this many steps, and gives the cheapest plan that it met. A change may raise
    /// the cost by a small share at first, and by less and less after that.
    pub(super) fn improve(
        mut self,
        steps: u64,
        random: &mut Random,
        meter: &mut Meter<'_>,
    ) -> Vec<Move> {
        let threshold = random.choose(&THRESHOLDS);
        let began = meter.spent();
        let mut best = (self.cost, self.uses.clone());
        let mut in_use = self.in_use();
        while !in_use.is_empty() && meter.spend(10).is_ok() && meter.spent() - began < steps {
            let time_left = 1.0 - (meter.spent() - began) as f64 / steps as f64;
            let allowed =
                self.cost + (threshold * time_left * random.fraction() * best.0 as f64) as i128;

            let is_whole = self.try_change(random.choose(&in_use), random, meter).is_some();
            if !is_whole || self.cost > allowed {
                self.undo(meter);
            } else if !self.changes.is_empty() {
                self.changes.clear();
                meter.count(self.uses.len() / 8);
                in_use = self.in_use();
                if self.cost < best.0 {
                    best = (self.cost, self.uses.clone());
                }
            }
        }

        self.uses = best.1;
        let mut trades = self.in_use();
        trades.sort_by_key(|&trade| self.ranking.position(trade));
        trades.into_iter().map(|trade| Move::trade(trade, self.uses[trade])).collect()
    }

    fn in_use(&self) -> Vec<usize> {
        (0..self.uses.len()).filter(|&trade| self.uses[trade] > 0).collect()
    }

    /// Hands some or all of a trade's work to another maker of one of its goods.
    fn try_change(
        &mut self,
        trade: usize,
        random: &mut Random,
        meter: &mut Meter<'_>,
    ) -> Option<()> {
        let yields = self.net.lines(trade).iter().filter(|line| self.is_counted(trade, line));
        let has_choice: Vec<usize> =
            yields.map(|line| line.good).filter(|&good| self.makers.of(good).len() > 1).collect();
        if has_choice.is_empty() {
            return None;
        }
        let good = random.choose(&has_choice);
        let other = Some(random.choose(self.makers.of(good))).filter(|&other| other != trade)?;

        let uses = self.uses[trade];
        let fewer = match random.below(6) {
            0 => 1,
            1 => 1 + (random.fraction() * random.fraction() * uses as f64) as i128,
            _ => uses,
        };
        self.change(trade, -fewer.min(uses))?;
        let times = self.net.trades[other].line(good).times_to_gain(-self.spare(good));
        self.change(other, times)?;
        self.settle(Some(trade), random, meter)
    }

    /// Makes up what is short and drops what is not needed, without more of the `avoided` trade.
    fn settle(
        &mut self,
        avoided: Option<usize>,
        random: &mut Random,
        meter: &mut Meter<'_>,
    ) -> Option<()> {
        for _ in 0..=VISITS_PER_GOOD * self.net.goods() {
            let Some((_, good)) = self.unsettled.pop() else { return Some(()) };
            self.is_unsettled[good] = false;
            meter.spend(8 + self.makers.of(good).len() / 2).ok()?;

            let spare = self.spare(good);
            if spare > 0 {
                self.drop_needless(good)?;
            } else if spare < 0 {
                let maker = self.maker_for(good, avoided, random)?;
                let times = self.net.trades[maker].line(good).times_to_gain(-spare);
                self.change(maker, times.min(self.room(maker, good)))?;
            }
        }
        None
    }

    /// A maker in use, or else the ranking's recipe. During a change, now and then a random one.
    fn maker_for(&self, good: usize, avoided: Option<usize>, random: &mut Random) -> Option<usize> {
        let is_allowed = |&maker: &usize| Some(maker) != avoided && self.room(maker, good) > 0;
        let mut makers = self.makers.of(good).iter().copied().filter(is_allowed);
        let recipe = self.ranking.recipes[good].filter(is_allowed);

        // A trade with many yields is mostly in use for another of them.
        let yields =
            |maker: usize| self.net.lines(maker).iter().filter(|line| line.gain() > 0).count();
        let is_usual = |maker: usize| Some(maker) == recipe || maker < self.net.offers().start;
        let in_use = makers.clone().filter(|&maker| self.uses[maker] > 0);
        let in_use = in_use.min_by_key(|&maker| (!is_usual(maker), yields(maker)));

        let whim = if in_use.is_some() { WHIM_IF_IN_USE } else { WHIM_IF_NEW };
        match in_use.or(recipe) {
            Some(maker) if avoided.is_none() || random.fraction() >= whim => Some(maker),
            _ => {
                let choices = makers.clone().count();
                makers.nth(random.below(choices.max(1)))
            }
        }
    }

    /// Makes the makers of a good as seldom as their other yields allow.
    fn drop_needless(&mut self, good: usize) -> Option<()> {
        for place in 0..self.makers.of(good).len() {
            let maker = self.makers.of(good)[place];
            let mut needless = self.uses[maker];
            for line in self.net.lines(maker) {
                if needless > 0 && self.is_counted(maker, line) {
                    let spare = self.spare(line.good);
                    needless =
                        if spare < line.gain() { 0 } else { needless.min(spare / line.gain()) };
                }
            }
            self.change(maker, -needless)?;
        }
        Some(())
    }

    /// The balance of a good, less what must be there to be borrowed.
    fn spare(&self, good: usize) -> i128 {
        let in_use = self.borrowers.of(good).iter().filter(|&&trade| self.uses[trade] > 0);
        let borrowed = in_use.map(|&trade| self.net.trades[trade].line(good).borrowed()).max();
        self.balance[good] - borrowed.map_or(0, |borrowed| (borrowed - self.net.want[good]).max(0))
    }

    /// How many more times a maker of this good can be made.
    fn room(&self, maker: usize, good: usize) -> i128 {
        let supply = self.net.supplies[good].filter(|supply| supply.trade == maker);
        supply.and_then(|supply| supply.most).unwrap_or(MAX_USES) - self.uses[maker]
    }

    fn is_counted(&self, trade: usize, line: &Line) -> bool {
        line.gain() > 0 && self.ranking.counts(trade, line.good)
    }

    fn change(&mut self, trade: usize, times: i128) -> Option<()> {
        if times == 0 {
            return Some(());
        }
        if self.uses[trade] + times > MAX_USES {
            return None;
        }
        self.changes.push((trade, times));
        self.add_uses(trade, times);
        for line in self.net.lines(trade) {
            self.unsettle(line.good);
        }
        Some(())
    }

    fn add_uses(&mut self, trade: usize, times: i128) {
        self.uses[trade] += times;
        self.cost += times * self.net.trades[trade].cost;
        for line in self.net.lines(trade) {
            if line.gain() < 0 || self.is_counted(trade, line) {
                self.balance[line.good] += times * line.gain();
            }
        }
    }

    fn unsettle(&mut self, good: usize) {
        if !std::mem::replace(&mut self.is_unsettled[good], true) {
            self.unsettled.push((self.ranking.rank(good), good));
        }
    }

    fn undo(&mut self, meter: &mut Meter<'_>) {
        meter.count(6 * self.changes.len());
        while let Some((trade, times)) = self.changes.pop() {
            self.add_uses(trade, -times);
        }
        for (_, good) in self.unsettled.drain() {
            self.is_unsettled[good] = false;
        }
    }
}
