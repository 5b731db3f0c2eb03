//! The solver, held to brute force and to arithmetic.

use num_bigint::BigInt;
use num_integer::Integer;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::{Constraint, Int, Program, Solver};
use crate::meter::Meter;

type Rows = Vec<(Vec<i128>, i128)>;

struct Outcome {
    bound: Int,
    best: Option<Vec<Int>>,
}

/// `None` if there is no solution. The solver is paused all the time, which must do no harm.
fn solve(costs: &[i128], rows: &Rows, budget: u64) -> Option<Outcome> {
    let rows = rows
        .iter()
        .map(|(factors, least)| Constraint::new(factors.iter().copied().enumerate(), *least));
    let program =
        Program { costs: costs.iter().map(|&cost| cost.into()).collect(), rows: rows.collect() };
    Meter::unwatched(budget, |meter| {
        let mut solver = Solver::new(program, meter).ok()?;
        while !meter.is_spent() {
            if meter.within(100, |meter| solver.solve(meter)).is_ok() {
                solver.solution()?;
                break;
            }
        }
        Some(Outcome { bound: solver.bound(), best: solver.solution() })
    })
}

fn holds(rows: &Rows, x: &[i128]) -> bool {
    x.iter().all(|&x| x >= 0) && rows.iter().all(|(factors, least)| dot(factors, x) >= *least)
}

fn dot(a: &[i128], b: &[i128]) -> i128 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

proptest! {
    #![proptest_config(Config { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    /// Brute force sees only a box, so it can refute a bound, and the solution is checked by itself.
    #[test]
    fn no_point_beats_the_bound(
        costs in vec(0..4i128, 4),
        rows in vec((vec(select(vec![0, 0, 0, 1, 1, -1, -2, 2, 3, -5, 4, 9, -20, 25]), 4), -12..15i128), 1..5),
        budget in select(vec![30, 300, 3000, 10_000_000, 10_000_000]),
    ) {
        let points = (0..7i128.pow(4)).map(|number| [0, 1, 2, 3].map(|digit| number / 7i128.pow(digit) % 7));
        let least = points.filter(|x| holds(&rows, x)).map(|x| dot(&costs, &x)).min();
        let Some(Outcome { bound, best }) = solve(&costs, &rows, budget) else {
            prop_assert_eq!(least, None);
            return Ok(());
        };
        prop_assert!(least.is_none_or(|least| bound <= least.into()));
        let best: Option<Vec<i128>> = best.map(|best| best.iter().flat_map(Int::to_i128).collect());
        prop_assert!(best.iter().all(|x| holds(&rows, x)));
        if budget > 3000 && least.is_some() {
            prop_assert_eq!(best.map(|x| dot(&costs, &x)), bound.to_i128());
        }
    }

    #[test]
    fn small_and_big_numbers_agree(numbers in vec((-3..=3i128, select(vec![0, 1, 1 << 31, 1 << 62, 1 << 63, 1 << 100]), any::<bool>()), 2)) {
        let [a, b] = [0, 1].map(|at| numbers[at].0 + if numbers[at].2 { numbers[at].1 } else { -numbers[at].1 });
        let x = Int::from(a);
        let y = Int::from(b);
        let by = b.abs() + 1;
        prop_assert_eq!((&x + &y, &x - &y, x.cmp(&y), x.gcd(&y)), ((a + b).into(), (a - b).into(), a.cmp(&b), a.gcd(&b).into()));
        let exact = (BigInt::from(a) * b * 2u8).mod_floor(&by.into());
        prop_assert_eq!(Int::combine(&x, &y, &y, &x).modulo(&by.into()).to_i128(), exact.try_into().ok());
        prop_assert_eq!((x.div_floor(&by.into()), x.div_ceil(&by.into())), (a.div_euclid(by).into(), (-(-a).div_euclid(by)).into()));
    }
}

#[test]
fn counts_far_past_a_float_are_exact() {
    // Coins of 7 and 10 that make exactly 10^30 + 1: three of 7 fix the last digit.
    let sum = 10i128.pow(30) + 1;
    let best = solve(&[1, 1], &vec![(vec![7, 10], sum), (vec![-7, -10], -sum)], u64::MAX)
        .unwrap()
        .best
        .unwrap();
    assert_eq!(&best[0] + &best[1], (3 + (sum - 21) / 10).into());
}

#[test]
fn a_gap_that_only_whole_numbers_have_is_proven() {
    // Two numbers that are equal and have an odd sum.
    let rows =
        vec![(vec![1, -1, 0], 0), (vec![-1, 1, 0], 0), (vec![1, 1, -2], 1), (vec![-1, -1, 2], -1)];
    assert!(solve(&[1, 1, 1], &rows, 1_000_000).is_none());
}
