//! The methods, held to each other on boards that several of them can solve.

use std::ops::ControlFlow;

use super::double_double::DoubleDouble;
use super::question::{Method, Question, Solution, Stop};
use super::table::Table;
use super::{dense, general, independent};
use crate::analysis::Meter;
use crate::position::{Pawn, Position};
use crate::{Again, Board, Effect, Occupied};

pub(super) fn solve<T>(
    board: &Board,
    players: usize,
    memory: u64,
    method: impl Fn(&Question<'_>, &Table, &mut Meter<'_>) -> T,
) -> T {
    let start = &Position::new(vec![Pawn::on(0); players]);
    let mut watch = |_| ControlFlow::Continue(());
    let mut meter = Meter::new(&mut watch);
    method(
        &Question { board, start, wants_lengths: true, memory, threads: 1 },
        &Table::new(board, start, &mut meter).unwrap(),
        &mut meter,
    )
}

/// Each must lie within the two error bounds of the general method's answer.
fn agrees(board: &Board, players: usize, found: &[Solution]) {
    let sure = solve(board, players, 1 << 30, |question, _, meter| {
        general::solve(question, f64::INFINITY, meter).unwrap().0
    });
    let has_extra_turns = solve(board, players, 0, |_, table, _| table.has_extra_turns());
    for found in found {
        let chances = |it: &Solution| [&it.win[..], &[it.never]].concat();
        for (a, b) in chances(found).into_iter().zip(chances(&sure)) {
            assert!(
                (a - b).abs() <= found.error.chance + sure.error.chance,
                "{:?}: {a} is not {b}",
                found.method
            );
        }
        let off = found.mean_turns.unwrap() / sure.mean_turns.unwrap() - 1.0;
        assert!(
            off.abs() <= found.error.mean + sure.error.mean,
            "{:?}: the mean is off by {off}",
            found.method
        );
        for (a, b) in found.throws.counts.iter().zip(&sure.throws.counts) {
            assert!((a - b).abs() < 1e-6, "{:?}: {a} throws, not {b}", found.method);
        }
        let lengths =
            |it: &Solution| it.lengths.as_ref().map(|it| (it.shortest, it.median, it.p95));
        assert!(
            lengths(found) == lengths(&sure)
                || (found.method == Method::Dense && found.lengths.is_none() && has_extra_turns)
        );
    }
}

/// With room for Arnoldi's method, and without.
fn densely(board: &Board, players: usize) -> [Solution; 2] {
    let needed = solve(board, players, 0, dense::solve);
    let Err(Stop::TooLarge(needed)) = needed else { panic!("it is solved without memory") };
    [1 << 30, needed.ceil() as u64].map(|memory| {
        solve(board, players, memory, |question, table, meter| {
            dense::solve(question, table, meter).unwrap()
        })
    })
}

fn apart(board: &Board, players: usize) -> [Solution; 2] {
    [independent::solve::<f64>, independent::solve::<DoubleDouble>].map(|method| {
        solve(board, players, 1 << 30, |question, table, meter| {
            let (_, alone) = general::solve(
                &Question { start: &Position::new([Pawn::on(0)]), ..*question },
                f64::INFINITY,
                meter,
            )
            .unwrap();
            method(question, table, &vec![alone; players], meter).unwrap()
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
fn with_each_house_rule() {
    let board = Board::builder(14).dice("1d4".parse().unwrap()).overshoot(crate::Overshoot::Bounce);
    let board = board.square(3, Effect::Skip(2)).square(5, Effect::Trap).square(9, Effect::Jump(0));
    let blocking = board.clone().occupied(Occupied::Return).again(Again::Sums(vec![2]));
    let again = board.clone().again(Again::Sums(vec![2]));
    let moving_others = [Occupied::Swap, Occupied::Home]
        .map(|rule| [board.clone(), again.clone()].map(|it| it.occupied(rule)));
    for board in moving_others.into_iter().flatten().chain([blocking]) {
        let board = board.build().unwrap();
        for players in 2..=if *board.again() == Again::Never { 4 } else { 3 } {
            agrees(&board, players, &densely(&board, players));
        }
    }
}

#[test]
fn with_relief_and_swap_cards() {
    let track = "size = 11\ndice = '1d3'\novershoot = 'bounce'";
    let relief = "squares = { 3 = { skip = 2, relief = true }, 8 = { to = 3, skip = 3 } }";
    let cards = "chances = { luck = [2, { swap = 'leader' }, { swap = 'last' }, { swap = 'next' }] }
        squares = { 2 = { chance = 'luck' }, 4 = { skip = 1 }, 5 = 'trap', 7 = { chance = 'luck' } }";
    let games = [
        (relief, "", 4),
        (relief, "occupied = 'return'", 4),
        (relief, "occupied = 'swap'\nagain = [2]", 3),
        (cards, "", 4),
        (cards, "occupied = 'return'\nagain = [2]", 3),
        (cards, "occupied = 'home'\nagain = [2]\nstreak = { throws = 2, then = 'stop' }", 3),
        (cards, "occupied = 'return'\nagain = [2]\nstreak = { throws = 2, then = 'cancel' }", 3),
    ];
    for (squares, rules, players) in games {
        let board = Board::from_toml(&format!("{track}\n{rules}\n{squares}")).unwrap();
        agrees(&board, players, &densely(&board, players));
    }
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

    let swapping =
        board.to_builder().occupied(Occupied::Swap).again(Again::Sums(vec![1])).build().unwrap();
    for players in [4, 5] {
        agrees(&swapping, players, &densely(&swapping, players));
    }
}

#[test]
fn on_chutes_and_ladders() {
    let board = Board::builtin("chutes-and-ladders").unwrap();
    let six_again = board.to_builder().again(Again::Sums(vec![6])).build().unwrap();
    agrees(&board, 2, &densely(&board, 2));
    agrees(&board, 2, &apart(&board, 2));
    agrees(&six_again, 2, &apart(&six_again, 2));
}
