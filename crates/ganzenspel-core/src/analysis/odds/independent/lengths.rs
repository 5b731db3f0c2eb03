//! The lengths of games in which players who do not meet can have extra turns.
//!
//! A round then has no fixed length. So each player's chances are kept by their number of extra turns
//! so far, as the coefficients of a polynomial. The turns of the players add up, so their polynomials
//! multiply.

use std::collections::BTreeMap;

use crate::analysis::odds::double_double::Real;
use crate::analysis::odds::question::{Stop, follow};
use crate::analysis::odds::table::Table;
use crate::analysis::{Lengths, Meter};

/// Chances by the number of extra turns.
type Polynomial = Vec<f64>;

/// Chances below this share of the won games are not followed.
const NEGLIGIBLE: f64 = 1e-18;

/// `starts` has each seat's first state. `won` is the chance of a win, and `mean` its turns.
pub(super) fn lengths(
    table: &Table,
    starts: &[usize],
    won: f64,
    mean: f64,
    meter: &mut Meter<'_>,
) -> Result<Option<Lengths>, Stop> {
    let seats = starts.len();
    let negligible = NEGLIGIBLE * won;
    let mut players: BTreeMap<usize, Player> =
        starts.iter().map(|&start| (start, Player::new(table, start))).collect();

    // By turn, the wins of all rounds so far. A round has at least a turn for each seat, so after it
    // that many more of these are complete.
    let mut wins: Vec<f64> = Vec::new();
    let work = table.outcomes().count() * (1 + mean as usize / seats) / seats;
    let lengths = follow(0, won, mean, work.max(1), meter, |by_turn, meter| {
        for player in players.values_mut() {
            player.round(table, negligible, meter)?;
        }

        // Horner's rule: each seat's wins, times the seats before it after their turn, and times the
        // seats behind it before theirs.
        let mut round_wins = Polynomial::new();
        let mut earlier_seats = vec![1.0];
        for (seat, start) in starts.iter().enumerate() {
            let player = &players[start];
            round_wins = product(&round_wins, &player.before, negligible);
            add_shifted(
                &mut round_wins,
                &product(&earlier_seats, &player.finished, negligible),
                seat,
            );
            earlier_seats = product(&earlier_seats, &player.after, negligible);
            meter.spend(3 * earlier_seats.len() * player.after.len())?;
        }

        let done = by_turn.len();
        add_shifted(&mut wins, &round_wins, done);
        wins.resize(wins.len().max(done + seats), 0.0);
        by_turn.extend(&wins[done..done + seats]);
        Ok(())
    })?;

    let Some(lengths) = lengths else { return Ok(None) };
    Ok(Some(Lengths { shortest: shortest(table, starts, meter)?, ..lengths }))
}

struct Player {
    /// By extra turns so far and then by state, the chance to begin the next round there.
    layers: Vec<Vec<f64>>,
    /// The chances to be playing before the last round and after it, and to have finished in it.
    before: Polynomial,
    after: Polynomial,
    finished: Polynomial,
    /// By state, whether the turn can still pass on from it.
    can_end: Vec<bool>,
}

impl Player {
    fn new(table: &Table, start: usize) -> Self {
        let mut layer = vec![0.0; table.states.len()];
        layer[start] = 1.0;
        let can_end = table.can_reach(|outcome| outcome.to.is_none_or(|to| !to.again));
        Self {
            layers: vec![layer],
            before: Vec::new(),
            after: vec![1.0],
            finished: Vec::new(),
            can_end,
        }
    }

    fn round(&mut self, table: &Table, negligible: f64, meter: &mut Meter<'_>) -> Result<(), Stop> {
        let states = table.states.len();
        let mut earlier_layers = std::mem::take(&mut self.layers).into_iter();
        self.finished.clear();

        // What has the turn with this many extra turns behind it.
        let mut throwing = vec![0.0; states];
        while earlier_layers.len() > 0 || throwing.iter().any(|&chance| chance > negligible) {
            add_shifted(&mut throwing, &earlier_layers.next().unwrap_or_default(), 0);
            let mut again = vec![0.0; states];
            let mut passed = vec![0.0; states];
            let mut finished = 0.0;
            for (state, &here) in throwing
                .iter()
                .enumerate()
                .filter(|&(state, &here)| here > negligible && self.can_end[state])
            {
                for outcome in &table.states[state].outcomes {
                    let chance = here * outcome.chance.value();
                    match outcome.to {
                        None => finished += chance,
                        Some(to) if to.again => again[to.state] += chance,
                        Some(to) => passed[to.state] += chance,
                    }
                }
            }
            self.layers.push(passed);
            self.finished.push(finished);
            throwing = again;
            meter.spend(10 * states)?;
        }

        let playing = self.layers.iter().map(|layer| layer.iter().sum()).collect();
        self.before = std::mem::replace(&mut self.after, playing);
        Ok(())
    }
}

/// The fewest turns of a won game. Its chance may be too small to follow, so this follows the fewest
/// turns to each state instead.
pub(in crate::analysis::odds) fn shortest(
    table: &Table,
    starts: &[usize],
    meter: &mut Meter<'_>,
) -> Result<u64, Stop> {
    let mut fewest: Vec<BTreeMap<usize, u64>> =
        starts.iter().map(|&start| [(start, 0)].into()).collect();
    let mut shortest = u64::MAX;
    for seat in (0..starts.len()).cycle() {
        let least_of = |turns: &BTreeMap<usize, u64>| turns.values().copied().min();
        let Some(so_far) =
            fewest.iter().map(least_of).sum::<Option<u64>>().filter(|&so_far| so_far < shortest)
        else {
            break;
        };
        let others = so_far - least_of(&fewest[seat]).unwrap_or(0);

        let mut throwing = std::mem::take(&mut fewest[seat]);
        let mut pending: Vec<usize> = throwing.keys().copied().collect();
        while let Some(state) = pending.pop() {
            let turns = throwing[&state] + 1;
            for outcome in &table.states[state].outcomes {
                let Some(to) = outcome.to else {
                    shortest = shortest.min(others + turns);
                    continue;
                };
                let known = if to.again { &mut throwing } else { &mut fewest[seat] }
                    .entry(to.state)
                    .or_insert(u64::MAX);
                if turns < *known && to.again {
                    pending.push(to.state);
                }
                *known = turns.min(*known);
            }
            meter.spend(30 * table.states[state].outcomes.len())?;
        }
    }
    Ok(shortest)
}

fn product(a: &[f64], b: &[f64], negligible: f64) -> Polynomial {
    let mut product = vec![0.0; a.len() + b.len()];
    for (shift, &factor) in a.iter().enumerate().filter(|&(_, &factor)| factor > negligible) {
        for (sum, term) in product[shift..].iter_mut().zip(b) {
            *sum += factor * term;
        }
    }
    while product.pop_if(|last| *last <= negligible).is_some() {}
    product
}

fn add_shifted(sum: &mut Vec<f64>, terms: &[f64], shift: usize) {
    sum.resize(sum.len().max(shift + terms.len()), 0.0);
    for (sum, term) in sum[shift..].iter_mut().zip(terms) {
        *sum += term;
    }
}
