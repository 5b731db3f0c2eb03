//! The simplex method, held to duality: a solution and prices that agree prove each other.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::{Column, Simplex};
use crate::meter::Meter;

const ROWS: usize = 60;

fn assert_optimal(simplex: &mut Simplex, least: &[f64], columns: &[Column]) {
    Meter::unwatched(u64::MAX, |meter| simplex.solve(meter)).unwrap();

    let mut sums = vec![0.0; ROWS];
    for (number, column) in columns.iter().enumerate() {
        assert!(simplex.value(number) > -1e-6);
        let mut worth = 0.0;
        for &(row, factor) in &column.terms {
            sums[row] += factor * simplex.value(number);
            worth += factor * simplex.price(row);
        }
        assert!(worth < column.cost + 1e-5);
    }
    assert!(sums.iter().zip(least).all(|(sum, least)| *sum > least - 1e-5));

    let bound: f64 = (0..ROWS).map(|row| least[row] * simplex.price(row)).sum();
    assert!((bound - simplex.cost()).abs() < 1e-5 * (1.0 + bound));
}

proptest! {
    #![proptest_config(Config { cases: 100, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn it_finds_the_optimum_also_after_terms_are_removed(
        least in vec((-20..40).prop_map(f64::from), ROWS),
        random in vec((0..5u8, proptest::collection::btree_map(0..ROWS, select(vec![-7.0, -2.0, -1.0, 1.0, 3.0, 10.0]), 1..6)), 150),
    ) {
        // Each row can also be bought outright, so there is a solution.
        let outright = (0..ROWS).map(|row| (50, [(row, 1.0)].into()));
        let column = |(cost, terms)| Column { cost: f64::from(cost), terms: Vec::from_iter(terms), most: f64::INFINITY };
        let mut columns: Vec<Column> = random.into_iter().chain(outright).map(column).collect();

        let mut simplex = Simplex::new(&least, &columns);
        assert_optimal(&mut simplex, &least, &columns);

        for (number, column) in columns.iter_mut().enumerate().take(30) {
            if let Some(place) = column.terms.iter().position(|&(_, factor)| factor > 0.0) {
                simplex.remove_term(number, column.terms.remove(place).0);
            }
        }
        assert_optimal(&mut simplex, &least, &columns);
    }
}
