//! Gomory's cuts: rows that every whole solution keeps and the present fractional one breaks.
//!
//! In a whole solution a row's `value + terms` is a multiple of its scale `d`, and so is any
//! multiple of it. Write that as `Σ f·t ≡ r (mod d)`, with `0 ≤ f < d` and `0 < r < d`. The sum is
//! not negative, so it is at least `r`: the fractional cut. Or count each `f > r` as `f − d`; then
//! either the positive terms reach `r` or the negative ones reach `r − d`, and one row covers both
//! cases: the mixed cut, which is stronger but brings larger numbers.

use super::int::Int;
use super::program::Constraint;
use super::row::{Row, Terms};
use super::tableau::Tableau;
use crate::meter::Meter;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Fractional,
    Mixed,
}

/// A row's remainders, after multiplying it.
struct Remainders<'r> {
    row: &'r Row,
    scale: i64,
    times: i64,
    is_mixed: bool,
    /// The distance by which the cut misses the present solution, squared.
    depth: f64,
}

/// Cuts from rows with a larger scale make the numbers grow more than they raise the bound.
const LARGEST_SCALE: i128 = 10_000;
/// Up to this scale, the fractional cut is always the better buy.
const SMALL_SCALE: i128 = 16;
const MAX_CUTS: usize = 4;

/// Adds the deepest cuts. False if there is none.
pub(super) fn add(tableau: &mut Tableau, kind: Kind, meter: &mut Meter<'_>) -> bool {
    let rows = tableau.rows.iter().map(|row| &**row).chain([tableau.cost()]);
    let mut found = Vec::new();
    for row in rows.filter(|row| !row.is_whole()) {
        meter.count(2 * row.work());
        found.extend(deepest(row, kind));
    }
    found.sort_by(|a, b| b.depth.total_cmp(&a.depth));

    let mut cuts: Vec<(Int, Int, Terms)> = Vec::new();
    for cut in found.iter().map(Remainders::cut) {
        if cuts.len() == MAX_CUTS.max(tableau.rows.len() / 40) {
            break;
        }
        if !cuts.contains(&cut) {
            cuts.push(cut);
        }
    }

    let is_any = !cuts.is_empty();
    for (scale, value, terms) in cuts {
        tableau.require(scale, value, terms, true);
    }
    is_any
}

/// The deepest cut from a few small multiples of a row.
fn deepest(row: &Row, kind: Kind) -> Option<Remainders<'_>> {
    let scale = row.scale.to_i128().filter(|&scale| scale < LARGEST_SCALE)?;
    let is_mixed = kind == Kind::Mixed && scale > SMALL_SCALE;
    let scale = scale as i64;

    let rest = remainder(&row.value, row);
    let parts = row.terms.iter().map(|(_, factor)| remainder(factor, row));
    let parts: Vec<i64> = parts.filter(|&part| part != 0).collect();
    let multiples = [1, -1, 2, -2, 3, -3]
        .into_iter()
        .take(scale as usize - 1)
        .filter(|&times| times > 0 || !is_mixed);

    let candidates = multiples.filter_map(|times| {
        let rest = Some((times * rest).rem_euclid(scale)).filter(|&rest| rest != 0)?;
        let share = |part: i64| match (-times * part).rem_euclid(scale) {
            part if is_mixed && part > rest => (scale - part) as f64 / (scale - rest) as f64,
            part => part as f64 / rest as f64,
        };
        let length: f64 = parts.iter().map(|&part| share(part) * share(part)).sum();
        Some(Remainders { row, scale, times, is_mixed, depth: 1.0 / length })
    });
    candidates.max_by(|a, b| a.depth.total_cmp(&b.depth))
}

fn remainder(number: &Int, row: &Row) -> i64 {
    number.modulo(&row.scale).to_i128().unwrap_or(0) as i64
}

impl Remainders<'_> {
    /// As the scale, value and terms of a new row.
    fn cut(&self) -> (Int, Int, Terms) {
        let part = |number: &Int, times: i64| {
            i128::from((times * remainder(number, self.row)).rem_euclid(self.scale))
        };
        let scale = i128::from(self.scale);
        let rest = part(&self.row.value, self.times);
        let factor = |part: i128| match self.is_mixed {
            true if part > rest => (scale - part) * rest,
            true => part * (scale - rest),
            false => part,
        };

        let terms = self
            .row
            .terms
            .iter()
            .map(|(variable, number)| (*variable, factor(part(number, -self.times)).into()));
        let terms = terms.filter(|(_, factor): &(usize, Int)| !factor.is_zero()).collect();
        if !self.is_mixed {
            return (self.row.scale.clone(), (-rest).into(), terms);
        }

        let mut cut = Constraint { terms, least: factor(rest).into() };
        cut.divide();
        (Int::ONE, -&cut.least, cut.terms)
    }
}
