//! Branch and cut, in attempts of growing length and varied settings.
//!
//! A program that one setting cannot finish is often easy for the next, so a long attempt is a worse
//! bet than a new one. Attempts share the best solution and the best bound. Each is a complete
//! search by itself: when it runs out of nodes, nothing cheaper exists.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::cuts::{self, Kind};
use super::int::Int;
use super::program::Program;
use super::row::Row;
use super::tableau::Tableau;
use crate::meter::{Meter, Stopped};
use crate::part::Part;
use crate::random::Random;

pub(super) struct Search {
    program: Program,
    best: Option<(Int, Vec<Int>)>,
    bound: Int,
    is_done: bool,
    attempts: u32,
    /// The attempt that a stop broke off.
    paused: Option<Attempt>,
}

struct Attempt {
    style: Style,
    /// By variable, how much it is preferred for branching.
    priorities: Vec<f64>,
    /// By bound unless it dives, and then by age: the newest of the cheapest comes first.
    open: BTreeMap<(Int, Reverse<u64>), Node>,
    nodes_made: u64,
    /// `None` until the root is solved, since the length follows from its size.
    steps_left: Option<u64>,
}

struct Node {
    tableau: Tableau,
    /// The rounds of cuts that it has yet to get.
    rounds: usize,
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
const MAX_OPEN_ROWS: usize = 400_000;

impl Search {
    pub(super) fn new(program: Program) -> Self {
        Self { program, best: None, bound: Int::ZERO, is_done: false, attempts: 0, paused: None }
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

    /// Makes one attempt, or finishes the one that was stopped.
    pub(super) fn attempt(&mut self, meter: &mut Meter<'_>) -> Result<(), Stopped> {
        let mut attempt = self.paused.take().unwrap_or_else(|| self.new_attempt(meter));
        let outcome = self.resume(&mut attempt, meter);
        match outcome {
            Ok(()) => self.attempts += 1,
            Err(Stopped) => self.paused = Some(attempt),
        }
        outcome
    }

    fn new_attempt(&self, meter: &mut Meter<'_>) -> Attempt {
        meter.count(self.program.size());
        let mut random = Random::new(self.attempts.into());
        let ties = self.program.costs.iter().map(|_| Int::from(1 + random.below(8) as i128));
        let root = Node { tableau: Tableau::new(&self.program, ties), rounds: ROOT_ROUNDS };
        Attempt {
            style: STYLES[self.attempts as usize % STYLES.len()],
            priorities: self.priorities(&mut random),
            open: BTreeMap::from([((Int::ZERO, Reverse(0)), root)]),
            nodes_made: 1,
            steps_left: None,
        }
    }

    /// By variable. Large factors round the most, so they are settled first.
    fn priorities(&self, random: &mut Random) -> Vec<f64> {
        let mut priorities = vec![0.0; self.program.costs.len()];
        for (variable, factor) in self.program.rows.iter().flat_map(|row| &row.terms) {
            priorities[*variable] = factor.roughly().abs().max(priorities[*variable]);
        }
        if self.attempts > 0 {
            for priority in &mut priorities {
                *priority *= (100 + random.below(1000)) as f64;
            }
        }
        priorities
    }

    fn resume(&mut self, attempt: &mut Attempt, meter: &mut Meter<'_>) -> Result<(), Stopped> {
        if let (None, Some(root)) = (attempt.steps_left, attempt.open.values_mut().next()) {
            let is_open = root.tableau.optimise(self.most().as_ref(), meter);
            self.raise_bound(root.tableau.bound());
            if !is_open? {
                self.finish();
                return Ok(());
            }

            let size = 50 + root.tableau.rows.iter().map(|row| row.work()).sum::<usize>();
            let steps = (0..self.attempts).fold(FIRST_LENGTH * size as f64, |steps, _| 1.2 * steps);
            attempt.steps_left = Some(steps as u64);
        }

        let steps = attempt.steps_left.unwrap_or(0);
        let began = meter.spent();
        let outcome = meter.within(steps, |meter| self.branch(attempt, meter));

        let steps_left = steps.saturating_sub(meter.spent() - began);
        attempt.steps_left = Some(steps_left);
        if steps_left == 0 { Ok(()) } else { outcome }
    }

    fn branch(&mut self, attempt: &mut Attempt, meter: &mut Meter<'_>) -> Result<(), Stopped> {
        while let Some((key, mut node)) = attempt.open.pop_first() {
            match self.tighten(&mut node, attempt, meter) {
                Ok(true) => self.split(node.tableau, attempt),
                Ok(false) => continue,
                Err(Stopped) => {
                    attempt.open.insert(key, node);
                    return Err(Stopped);
                }
            }

            if let Some(((bound, _), node)) = attempt.open.first_key_value() {
                self.raise_bound(bound.clone());
                if attempt.open.len() * node.tableau.rows.len() > MAX_OPEN_ROWS {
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
        node: &mut Node,
        attempt: &Attempt,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Stopped> {
        let most = self.most();
        let tableau = &mut node.tableau;
        loop {
            meter.spend(tableau.rows.len())?;
            if !tableau.optimise(most.as_ref(), meter)? {
                return Ok(false);
            }
            if attempt.open.is_empty() {
                self.raise_bound(tableau.bound());
            }
            if let Some(most) = &most {
                tableau.drop_costly(most, meter);
            }

            if node.rounds == 0
                || !Part::Cuts.is_on()
                || !cuts::add(tableau, attempt.style.cuts, meter)
            {
                return Ok(true);
            }
            node.rounds -= 1;
        }
    }

    /// Opens a node for each way to round a fraction. Without a fraction, it is a better solution.
    fn split(&mut self, tableau: Tableau, attempt: &mut Attempt) {
        let Some((row, up_first)) = branching(&tableau, &attempt.priorities) else {
            let values = tableau.solution();
            self.best = Some((self.program.cost_of(&values), values));
            return;
        };

        let bound = if attempt.style.dives { Int::ZERO } else { tableau.bound() };
        for (mut tableau, up) in [(tableau.clone(), !up_first), (tableau, up_first)] {
            tableau.round(&row, up);
            let node = Node { tableau, rounds: attempt.style.node_rounds };
            attempt.open.insert((bound.clone(), Reverse(attempt.nodes_made)), node);
            attempt.nodes_made += 1;
        }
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
