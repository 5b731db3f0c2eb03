//! Runs one method within one ranking, and hands in the plans that come of it.

use super::dive::{Dive, Style};
use super::local::Local;
use super::ranking::Ranking;
use crate::linear::Simplex;
use crate::meter::Meter;
use crate::plan::model::moves::{Move, least_hand, uses};
use crate::plan::model::net::Net;
use crate::plan::search::expansion::expand;
use crate::plan::search::incumbent::Incumbent;
use crate::random::Random;

/// The most dives for one plan: the first, and those for what starts its loops.
const MAX_STAGES: usize = 4;
/// A dive is left once its program costs this many times the plan to beat. It is above 1 for the
/// program's token costs and rounding errors.
const LEEWAY: f64 = 1.001;

pub(super) struct Attempt<'a> {
    pub(super) net: &'a Net,
    pub(super) ranking: &'a Ranking,
    pub(super) best: &'a mut Incumbent,
    pub(super) random: &'a mut Random,
}

impl Attempt<'_> {
    pub(super) fn change_recipes(&mut self, plan: &[Move], steps: u64, meter: &mut Meter<'_>) {
        if let Some(local) = Local::new(self.net, self.ranking, plan, self.random, meter) {
            let moves = local.improve(steps, self.random, meter);
            self.hand_in(&moves, meter);
        }
    }

    /// What the loops of one dive need to start is a smaller wish, which the next dive serves.
    /// After each, plain expansion makes a whole plan of it.
    pub(super) fn dive(&mut self, program: &Simplex, mut style: Style, meter: &mut Meter<'_>) {
        let net = self.net;
        let mut to_beat = 1.0 + LEEWAY * self.best.rough_cost();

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
                self.hand_in(&whole, meter);
            }

            if want.iter().zip(&net.have).all(|(want, have)| want <= have) {
                return;
            }
            if stages_left == 1 || self.random.below(2) == 0 {
                style.largest_loop = 0;
            }
        }
    }

    /// A try that the end of all work broke off would come out otherwise in a longer run. It is
    /// dropped, so that a longer run meets every answer of a shorter one.
    fn hand_in(&mut self, moves: &[Move], meter: &Meter<'_>) {
        if !meter.is_spent() {
            self.best.consider(self.net, moves);
        }
    }
}
