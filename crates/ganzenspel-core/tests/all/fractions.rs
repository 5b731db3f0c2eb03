//! Each method's error bounds, held to exact fractions from the naive model.

use std::ops::ControlFlow::Continue;

use ganzenspel_core::{AnalyseError, AnalyseOptions, Board, Method, Odds};
use num_bigint::BigInt;

use crate::naive::Model;

/// Floats are compared as whole numbers of so many binary places.
const PLACES: i32 = 100;

/// Whole numbers over one denominator, which is positive.
struct Fractions {
    numerators: Vec<BigInt>,
    denominator: BigInt,
}

/// A game's equations in whole numbers: for each position, its throws less those that lead to each.
struct Equations {
    matrix: Vec<Vec<i64>>,
    throws: Vec<i64>,
    waits: Vec<bool>,
    /// By position, the mover and the throws that win.
    wins: Vec<(usize, i64)>,
}

impl Equations {
    fn of(board: &Board, players: usize) -> Self {
        let mut positions = vec![Model::new(board, players)];
        let mut moves: Vec<Vec<Option<usize>>> = Vec::new();
        while let Some(position) = positions.get(moves.len()).cloned() {
            let mut after = |faces: &Vec<u32>| {
                let mut next = position.clone();
                next.turn(board, faces);
                if !next.won && !positions.contains(&next) {
                    positions.push(next.clone());
                }
                positions.iter().position(|known| *known == next)
            };
            moves.push(position.throws(board).iter().map(&mut after).collect());
        }

        let mut can_win = vec![false; moves.len()];
        for _ in 0..moves.len() {
            can_win = moves
                .iter()
                .map(|row| row.iter().any(|to| to.is_none_or(|to| can_win[to])))
                .collect();
        }
        let kept: Vec<usize> = (0..moves.len()).filter(|&at| can_win[at]).collect();
        let count = |from: usize, to| moves[from].iter().filter(|&&it| it == to).count() as i64;
        let entry = |from: usize, to| {
            i64::from(from == to) * moves[from].len() as i64 - count(from, Some(to))
        };
        Self {
            matrix: kept
                .iter()
                .map(|&from| kept.iter().map(|&to| entry(from, to)).collect())
                .collect(),
            throws: kept.iter().map(|&at| moves[at].len() as i64).collect(),
            waits: kept.iter().map(|&at| positions[at].waits(board)).collect(),
            wins: kept.iter().map(|&at| (positions[at].seat, count(at, None))).collect(),
        }
    }

    /// By Gauss-Jordan elimination without fractions. Every pivot of such a matrix is positive.
    fn solve(&self, right: impl Iterator<Item = BigInt>) -> Fractions {
        let with_right =
            |(row, right): (&Vec<i64>, _)| row.iter().map(|&it| it.into()).chain([right]).collect();
        let mut rows: Vec<Vec<BigInt>> = self.matrix.iter().zip(right).map(with_right).collect();
        let mut denominator = BigInt::from(1);
        for at in 0..rows.len() {
            let pivot = rows[at].clone();
            for (_, row) in rows.iter_mut().enumerate().filter(|&(other, _)| other != at) {
                let factor = row[at].clone();
                for (entry, above) in row.iter_mut().zip(&pivot).skip(at) {
                    *entry = (&*entry * &pivot[at] - &factor * above) / &denominator;
                }
            }
            denominator = pivot[at].clone();
        }
        Fractions {
            numerators: rows.into_iter().filter_map(|mut row| row.pop()).collect(),
            denominator,
        }
    }

    /// By position, the chance that one of these seats wins.
    fn won_by(&self, is_counted: impl Fn(usize) -> bool) -> Fractions {
        self.solve(
            self.wins.iter().map(|&(seat, wins)| (i64::from(is_counted(seat)) * wins).into()),
        )
    }
}

#[track_caller]
fn assert_within(found: f64, bound: f64, numerator: &BigInt, denominator: &BigInt) {
    let whole = |float: f64| BigInt::from((float * 2f64.powi(PLACES)) as u128) * denominator;
    let off = whole(found) - (numerator << PLACES);
    assert!(-whole(bound) <= off && off <= whole(bound), "{found} is off by more than {bound:e}");
}

fn assert_bounds_hold(equations: &Equations, odds: &Odds) {
    for (seat, &win) in odds.win.iter().enumerate() {
        let exact = equations.won_by(|it| it == seat);
        assert_within(win, odds.error_bound, &exact.numerators[0], &exact.denominator);
    }

    let won = equations.won_by(|_| true);
    assert_within(
        odds.never,
        odds.error_bound,
        &(&won.denominator - &won.numerators[0]),
        &won.denominator,
    );

    let timed = equations
        .solve(won.numerators.iter().zip(&equations.throws).map(|(won, throws)| won * throws));
    let mean = odds.mean_turns.unwrap();
    let denominator = &timed.denominator * &won.numerators[0];
    assert_within(mean, mean * odds.mean_turns_error_bound, &timed.numerators[0], &denominator);

    let counted = equations
        .throws
        .iter()
        .zip(&equations.waits)
        .map(|(&all, &waits)| if waits { 0 } else { all });
    let thrown =
        equations.solve(won.numerators.iter().zip(counted).map(|(won, throws)| won * throws));
    assert_within(odds.mean_throws.unwrap(), mean * 2e-6, &thrown.numerators[0], &denominator);
}

#[test]
fn the_true_odds_lie_within_the_bounds() {
    let snake = "size = 6\ndice = '1d3'\nsquares = { 4 = { to = 0 } }";
    let slow = "size = 7\nfaces = [{ walk = 1, count = 2 }, { to = 0 }, { to = 0 }, { to = 0 }]";
    let stuck = "size = 6\ndice = '1d3'\nsquares = { 2 = 'trap', 4 = 'trap' }";
    let inn = "size = 5\ndice = '1d3'\nsquares = { 2 = { skip = 2 } }";
    let games = [
        (inn, "", 1, Method::General),
        (inn, "again = [2]", 2, Method::Independent),
        (inn, "occupied = 'return'", 2, Method::Dense),
        (inn, "occupied = 'swap'\nagain = [2]", 2, Method::Dense),
        (
            "size = 5\ndice = '1d3'\nsquares = { 1 = { skip = 1 }, 2 = 'trap', 3 = 'trap' }",
            "traps = 'swap'",
            2,
            Method::Dense,
        ),
        (snake, "", 2, Method::Independent),
        (snake, "again = [3]", 2, Method::Independent),
        (slow, "", 2, Method::Independent),
        (snake, "occupied = 'return'", 2, Method::Dense),
        (snake, "occupied = 'return'\nagain = [3]", 2, Method::Dense),
        (snake, "occupied = 'swap'\nagain = [2]", 2, Method::Dense),
        ("size = 4\ndice = '1d2'", "occupied = 'home'\nagain = [1]", 3, Method::Dense),
        // Three players who do not send each other away are played in sweeps.
        (snake, "occupied = 'return'", 3, Method::Dense),
        (
            "size = 4\ndice = '1d2'\nsquares = { 2 = 'trap' }",
            "overshoot = 'bounce'",
            3,
            Method::Dense,
        ),
        (
            "size = 3\ndice = '1d2'\nsquares = { 1 = { skip = 1, relief = true } }",
            "",
            3,
            Method::Dense,
        ),
        ("size = 4\nfaces = [1, 2, { swap = 'next' }]", "", 3, Method::Dense),
        (
            snake,
            "occupied = 'return'\nagain = [1]\nstreak = { throws = 2, then = 'cancel' }",
            2,
            Method::Dense,
        ),
        (slow, "occupied = 'home'", 2, Method::Dense),
        (stuck, "", 2, Method::Dense),
        (stuck, "again = [1]", 2, Method::General),
        (slow, "", 1, Method::General),
    ];
    for (track, rules, players, method) in games {
        let board = Board::from_toml(&format!("{rules}\n{track}")).unwrap();
        let equations = Equations::of(&board, players);
        let within = |memory| {
            board.analyse_with(players, &AnalyseOptions::new().memory(memory), |_| Continue(()))
        };

        // In the least memory, the dense method has no room for Arnoldi's.
        let least = match within(0) {
            Err(AnalyseError::TooLarge { needed, .. }) if method == Method::Dense => {
                within(needed as u64 + 1).ok()
            }
            _ => None,
        };
        for odds in least.into_iter().chain([within(1 << 30).unwrap()]) {
            assert_eq!(odds.method, method, "{rules}\n{track}");
            assert_bounds_hold(&equations, &odds);
        }
    }
}
