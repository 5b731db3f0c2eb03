//! One equation of a tableau, in lowest terms.

use std::cmp::Ordering;

use super::int::Int;

/// Variables in rising order, each with a factor that is not zero.
pub(super) type Terms = Vec<(usize, Int)>;

/// `scale × basic = value + terms`, where the variables of the terms are now 0.
#[derive(Clone)]
pub(super) struct Row {
    pub(super) basic: usize,
    /// Positive.
    pub(super) scale: Int,
    pub(super) value: Int,
    pub(super) terms: Terms,
}

impl Row {
    pub(super) fn factor(&self, variable: usize) -> Option<&Int> {
        factor(&self.terms, variable)
    }

    pub(super) fn is_whole(&self) -> bool {
        self.scale.is_one() || self.value.modulo(&self.scale).is_zero()
    }

    /// The same equation, solved for a variable whose factor is positive.
    pub(super) fn solved_for(&self, variable: usize, factor: &Int) -> Self {
        let basic = [(self.basic, self.scale.clone())];
        let terms = merge(&-&Int::ONE, &self.terms, &Int::ONE, &basic, variable);
        Self { basic: variable, scale: factor.clone(), value: -&self.value, terms }
    }

    /// With `other` in place of its basic variable, whose `factor` here is given.
    pub(super) fn substituted(&self, other: &Self, factor: &Int) -> Self {
        let shared = other.scale.gcd(factor);
        let own = other.scale.div_floor(&shared);
        let theirs = factor.div_floor(&shared);

        let mut row = Self {
            basic: self.basic,
            scale: &self.scale * &own,
            value: Int::combine(&own, &self.value, &theirs, &other.value),
            terms: merge(&own, &self.terms, &theirs, &other.terms, other.basic),
        };
        row.reduce();
        row
    }

    pub(super) fn reduce(&mut self) {
        let shared = shared_divisor(self.scale.gcd(&self.value), &self.terms);
        if !shared.is_one() {
            let factors = self.terms.iter_mut().map(|(_, factor)| factor);
            for number in factors.chain([&mut self.scale, &mut self.value]) {
                *number = number.div_floor(&shared);
            }
        }
    }

    /// The steps that changing it takes.
    pub(super) fn work(&self) -> usize {
        let own = self.scale.weight().max(self.value.weight());
        8 * own + self.terms.iter().map(|(_, factor)| own.max(factor.weight())).sum::<usize>()
    }
}

pub(super) fn factor(terms: &[(usize, Int)], variable: usize) -> Option<&Int> {
    terms.binary_search_by_key(&variable, |&(known, _)| known).ok().map(|at| &terms[at].1)
}

/// The greatest divisor of `start` and all factors.
pub(super) fn shared_divisor(mut start: Int, terms: &[(usize, Int)]) -> Int {
    for (_, factor) in terms {
        if start.is_one() {
            break;
        }
        start = start.gcd(factor);
    }
    start
}

/// `a × left + b × right`, leaving one variable out.
pub(super) fn merge(
    a: &Int,
    left: &[(usize, Int)],
    b: &Int,
    right: &[(usize, Int)],
    without: usize,
) -> Terms {
    let mut terms = Vec::with_capacity(left.len() + right.len());
    let mut at_left = 0;
    let mut at_right = 0;
    // It stands in for a list that has run out, and sorts after every variable.
    let end = (usize::MAX, Int::ZERO);

    while at_left < left.len() || at_right < right.len() {
        let x = left.get(at_left).unwrap_or(&end);
        let y = right.get(at_right).unwrap_or(&end);
        let order = x.0.cmp(&y.0);
        let (variable, factor) = match order {
            Ordering::Less if a.is_one() => x.clone(),
            Ordering::Less => (x.0, a * &x.1),
            Ordering::Greater => (y.0, b * &y.1),
            Ordering::Equal => (x.0, Int::combine(a, &x.1, b, &y.1)),
        };

        at_left += usize::from(order.is_le());
        at_right += usize::from(order.is_ge());
        if variable != without && !factor.is_zero() {
            terms.push((variable, factor));
        }
    }
    terms
}
