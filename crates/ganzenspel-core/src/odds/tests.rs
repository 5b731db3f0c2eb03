//! The methods, held to each other on boards that several of them can solve.

use std::ops::ControlFlow;

use super::track::Track;
use super::wide::Wide;
use super::{AnalyseOptions, Question, Solution, dense, general, independent};
use crate::study::Meter;
use crate::{Again, Board, Effect, Occupied};

fn solve(
    board: &Board,
    players: usize,
    memory: u64,
    method: impl Fn(&Question<'_>, &Track, &mut Meter<'_>) -> Solution,
) -> Solution {
    let options = &AnalyseOptions::new().lengths(true).landings(true).memory(memory);
    let mut watch = |_| ControlFlow::Continue(());
    let mut meter = Meter::new(&mut watch);
    method(
        &Question { board, players, options },
        &Track::new(board, &mut meter).unwrap(),
        &mut meter,
    )
}

/// Each must lie within the two error bounds of the general method's answer.
fn agrees(board: &Board, players: usize, found: &[Solution]) {
    let sure = solve(board, players, 1 << 30, |question, _, meter| {
        general::solve(question, usize::MAX, meter).unwrap().0
    });
    for found in found {
        let chances = |it: &Solution| [&it.win[..], &[it.never]].concat();
        for (a, b) in chances(found).into_iter().zip(chances(&sure)) {
            assert!(
                (a - b).abs() <= found.error[0] + sure.error[0],
                "{:?}: {a} is not {b}",
                found.method
            );
        }
        let off = found.mean_turns.unwrap() / sure.mean_turns.unwrap() - 1.0;
        assert!(
            off.abs() <= found.error[1] + sure.error[1],
            "{:?}: the mean is off by {off}",
            found.method
        );
        for (a, b) in found.throws_from.iter().zip(&sure.throws_from) {
            assert!((a - b).abs() < 1e-6, "{:?}: {a} throws, not {b}", found.method);
        }
        let lengths =
            |it: &Solution| it.lengths.as_ref().map(|it| (it.shortest, it.median, it.p95));
        assert!(lengths(found) == lengths(&sure) || *board.again() != Again::Never);
    }
}

/// With room for Arnoldi's method, and without.
fn densely(board: &Board, players: usize) -> [Solution; 2] {
    [1 << 30, 0].map(|memory| {
        solve(board, players, memory, |question, track, meter| {
            dense::solve(question, track, meter).unwrap()
        })
    })
}

fn apart(board: &Board, players: usize) -> [Solution; 2] {
    [independent::solve::<f64>, independent::solve::<Wide>].map(|method| {
        solve(board, players, 1 << 30, |question, track, meter| {
            let (_, alone) =
                general::solve(&Question { players: 1, ..*question }, usize::MAX, meter).unwrap();
            method(question, track, &alone.unwrap(), meter).unwrap()
        })
    })
}

#[test]
fn on_the_ganzenbord() {
    let board = Board::builtin("ganzenbord").unwrap();
    let shared = board.to_builder().occupied(Occupied::Share).build().unwrap();
    agrees(&board, 2, &densely(&board, 2));
    agrees(&shared, 2, &densely(&shared, 2));
}

#[test]
fn with_five_players() {
    let board = Board::builder(6).dice("1d2".parse().unwrap()).occupied(Occupied::Return);
    let board = board
        .square(1, Effect::Skip(1))
        .square(2, Effect::Trap)
        .square(4, Effect::Jump(0))
        .build()
        .unwrap();
    agrees(&board, 5, &densely(&board, 5));
}

#[test]
fn on_chutes_and_ladders() {
    let board = Board::builtin("chutes-and-ladders").unwrap();
    let six_again = board.to_builder().again(Again::Sums(vec![6])).build().unwrap();
    agrees(&board, 2, &densely(&board, 2));
    agrees(&board, 2, &apart(&board, 2));
    agrees(&six_again, 2, &apart(&six_again, 2));
}
