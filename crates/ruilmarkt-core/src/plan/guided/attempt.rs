//! Runs one method within one ranking, and hands in the plans that come of it.

use super::dive::{Dive, Style};
use super::local::Local;
use super::ranking::Ranking;
use crate::linear::Simplex;
use crate::meter::Meter;
use crate::part::Part;
use crate::plan::best::{Best, Solution};
use crate::plan::expansion::expand;
use crate::plan::moves::{Move, least_hand, uses};
use crate::plan::net::Net;
use crate::random::Random;

/// The most dives for one plan: the first, and those for what starts its loops.
const MAX_STAGES: usize = 4;
/// A dive is left once its program costs this many times the plan to beat. It is above 1 for the
/// program's token costs and rounding errors.
const LEEWAY: f64 = 1.001;

pub(super) struct Attempt<'a> {
    pub(super) net: &'a Net,
    pub(super) ranking: &'a Ranking,
    pub(super) best: &'a mut Best,
    pub(super) loopless: &'a mut Option<Solution>,
    pub(super) random: &'a mut Random,
}

impl Attempt<'_> {
    pub(super) fn change_recipes(&mut self, plan: &[Move], steps: u64, meter: &mut Meter<'_>) {
        if let Some(local) = Local::new(self.net, self.ranking, plan, self.random, meter) {
            let moves = local.improve(steps, self.random, meter);
            self.best.consider(self.net, &moves);
            self.keep_loopless(&moves);
        }
    }

    /// What the loops of one dive need to start is a smaller wish, which the next dive serves.
    /// After each, plain expansion makes a whole plan of it.
    pub(super) fn dive(&mut self, program: &Simplex, mut style: Style, meter: &mut Meter<'_>) {
        let net = self.net;
        let is_ranked = style.largest_loop == 0;
        let rival =
            if is_ranked && Part::Loopless.is_on() { &*self.loopless } else { &self.best.solution };
        let rival = rival.as_ref().map_or(f64::INFINITY, |plan| plan.cost.roughly());
        let mut to_beat = 1.0 + LEEWAY * rival;

        let mut tail: Vec<Move> = Vec::new();
        let mut want = net.want.clone();
        for stages_left in (0..MAX_STAGES).rev() {
            meter.count(program.size());
            let dive = Dive::new(net, self.ranking, style, program.clone(), &want, self.random);
            let Some(moves) = dive.run(to_beat, self.random, meter) else { return };
            to_beat -= uses(&moves)
                .iter()
                .map(|&(trade, uses)| net.trades[trade].cost as f64 * uses as f64)
                .sum::<f64>();
            tail.splice(..0, moves);
            if !net.can_count(uses(&tail)) {
                return;
            }

            want = least_hand(&tail, &net.trades, &net.want);
            if let Some(mut whole) = expand(net, &want, meter) {
                whole.extend_from_slice(&tail);
                self.best.consider(net, &whole);
                if is_ranked {
                    self.keep_loopless(&whole);
                }
            }

            if want.iter().zip(&net.have).all(|(want, have)| want <= have) {
                return;
            }
            if stages_left == 1 || self.random.below(2) == 0 {
                style.largest_loop = 0;
            }
        }
    }

    fn keep_loopless(&mut self, moves: &[Move]) {
        let Some(plan) = Solution::new(self.net, moves) else { return };
        if Part::Loopless.is_on() && self.loopless.as_ref().is_none_or(|kept| plan.cost < kept.cost)
        {
            *self.loopless = Some(plan);
        }
    }
}
