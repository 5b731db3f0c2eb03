//! Branch and cut, in attempts of growing length and varied settings.
//!
//! A program that one setting cannot finish is often easy for the next, so a long attempt is a worse
//! bet than a new one. Attempts share the best solution and the best bound. Each is a complete
//! search by itself: when it runs out of nodes, nothing cheaper exists.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::cuts::{self, Kind};
use super::row::Row;
use super::tableau::Tableau;
use super::{Int, Meter, Program, Stopped, cost_of};

pub(super) struct Search<'p> {
    program: &'p Program,
    best: Option<(Int, Vec<Int>)>,
    bound: Int,
    is_done: bool,
    attempts: u32,
}

#[derive(Clone, Copy)]
struct Style {
    cuts: Kind,
    node_rounds: usize,
    /// Whether to go on at the newest node, which finds solutions, or the cheapest, which proves.
    dives: bool,
}

/// Mixed cuts close the wide gaps of large batches. Fractional cuts keep the numbers small, which
/// settles many interchangeable small batches.
const STYLES: [Style; 4] = [
    Style { cuts: Kind::Mixed, node_rounds: 1, dives: false },
    Style { cuts: Kind::Mixed, node_rounds: 1, dives: true },
    Style { cuts: Kind::Fractional, node_rounds: 2, dives: false },
    Style { cuts: Kind::Mixed, node_rounds: 2, dives: false },
];
const ROOT_ROUNDS: usize = 6;
/// The first attempt may take this many times the size of its tableau, and each next a fifth more.
const FIRST_LENGTH: f64 = 400.0;
/// Each open node holds a tableau, so this limits the memory.
const MOST_OPEN_ROWS: usize = 400_000;

impl<'p> Search<'p> {
    pub(super) fn new(program: &'p Program) -> Self {
        Self { program, best: None, bound: Int::ZERO, is_done: false, attempts: 0 }
    }

    /// Whether `best` is proven, or that there is none.
    pub(super) fn is_done(&self) -> bool {
        self.is_done
    }

    pub(super) fn best(&self) -> Option<&[Int]> {
        self.best.as_ref().map(|(_, values)| &values[..])
    }

    pub(super) fn bound(&self) -> &Int {
        &self.bound
    }

    pub(super) fn attempt(&mut self, meter: &mut Meter<'_>) -> Result<(), Stopped> {
        let mut random = Random(u64::from(self.attempts));
        let ties = self.program.costs.iter().map(|_| Int::from(i128::from(1 + random.below(8))));
        let mut root = Tableau::new(self.program, ties);
        let is_open = root.optimise(self.most().as_ref(), meter);
        self.raise_bound(root.bound());
        if is_open? {
            let size = 50 + root.rows.iter().map(|row| row.work()).sum::<usize>();
            let steps = (0..self.attempts).fold(FIRST_LENGTH * size as f64, |steps, _| 1.2 * steps);
            let (style, priorities) =
                (STYLES[self.attempts as usize % STYLES.len()], self.priorities(&mut random));
            _ = meter.within(steps as u64, |meter| self.branch(root, style, &priorities, meter));
        } else {
            self.finish();
        }
        self.attempts += 1;
        meter.spend(0)
    }

    /// By variable. Large factors round the most, so they are settled first.
    fn priorities(&self, random: &mut Random) -> Vec<f64> {
        let mut priorities = vec![0.0; self.program.costs.len()];
        for (variable, factor) in self.program.rows.iter().flat_map(|row| &row.terms) {
            priorities[*variable] = factor.roughly().abs().max(priorities[*variable]);
        }
        if self.attempts > 0 {
            priorities
                .iter_mut()
                .for_each(|priority| *priority *= (100 + random.below(1000)) as f64);
        }
        priorities
    }

    fn branch(
        &mut self,
        root: Tableau,
        style: Style,
        priorities: &[f64],
        meter: &mut Meter<'_>,
    ) -> Result<(), Stopped> {
        // By bound unless it dives, and then by age: the newest of the cheapest comes first.
        let mut open = BTreeMap::from([((Int::ZERO, 0), root)]);
        for age in (1..).step_by(2) {
            let Some((_, mut node)) = open.pop_first() else { break };
            let rounds = if age == 1 { ROOT_ROUNDS } else { style.node_rounds };
            if !self.tighten(&mut node, rounds, style.cuts, open.is_empty(), meter)? {
                continue;
            }
            match branching(&node, priorities) {
                None => {
                    let values = node.solution();
                    self.best = Some((cost_of(&self.program.costs, &values), values));
                }
                Some((row, up_first)) => {
                    let key = if style.dives { Int::ZERO } else { node.bound() };
                    for (mut child, up) in [(node.clone(), false), (node, true)] {
                        child.round(&row, up);
                        open.insert((key.clone(), -age - i64::from(up == up_first)), child);
                    }
                }
            }
            if let Some(((bound, _), node)) = open.first_key_value() {
                self.raise_bound(bound.clone());
                if open.len() * node.rows.len() > MOST_OPEN_ROWS {
                    return Ok(());
                }
            }
            if self.most().is_some_and(|most| most < self.bound) {
                break;
            }
        }
        self.finish();
        Ok(())
    }

    /// Solves a node and cuts it. False if it holds nothing cheaper than the best so far.
    fn tighten(
        &mut self,
        node: &mut Tableau,
        rounds: usize,
        kind: Kind,
        is_only: bool,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Stopped> {
        let most = self.most();
        for round in 0..=rounds {
            meter.spend(node.rows.len())?;
            if !node.optimise(most.as_ref(), meter)? {
                return Ok(false);
            }
            if is_only {
                self.raise_bound(node.bound());
            }
            most.as_ref().map(|most| node.drop_costly(most, meter)).transpose()?;
            if round == rounds || !cuts::add(node, kind, meter)? {
                break;
            }
        }
        Ok(true)
    }

    /// The most that a better solution can cost.
    fn most(&self) -> Option<Int> {
        self.best.as_ref().map(|(cost, _)| cost - &Int::ONE)
    }

    /// `bound` holds for all solutions that are cheaper than the best.
    fn raise_bound(&mut self, bound: Int) {
        let bound = self.best.iter().map(|(cost, _)| cost).fold(&bound, Ord::min);
        self.bound = bound.max(&self.bound).clone();
    }

    fn finish(&mut self) {
        self.is_done = true;
        if let Some((cost, _)) = &self.best {
            self.bound = cost.clone();
        }
    }
}

/// The fractional row whose rounding costs most both ways, and whether up is the cheaper way.
fn branching(node: &Tableau, priorities: &[f64]) -> Option<(Rc<Row>, bool)> {
    let scored =
        node.rows.iter().filter(|row| row.basic < node.variables && !row.is_whole()).map(|row| {
            let [down, up] = node.penalties(row);
            ((down + 0.05) * (up + 0.05) * priorities[row.basic], row, up <= down)
        });
    scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, row, up)| (row.clone(), up))
}

/// A fixed stream of numbers (SplitMix64), so that one question always gets one answer.
struct Random(u64);

impl Random {
    fn below(&mut self, end: u64) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        (mixed ^ (mixed >> 31)) % end
    }
}
