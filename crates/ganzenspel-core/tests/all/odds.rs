//! Exact odds, held to the naive model, to boards solved by hand, and to a published figure.

use std::collections::BTreeMap;
use std::ops::ControlFlow::Continue;

use ganzenspel_core::{
    AnalyseError, AnalyseOptions, Board, BoardBuilder, Effect, Method, Occupied, Odds,
};
use proptest::prelude::*;

use crate::boards::any_board;
use crate::naive::Model;

pub(crate) fn in_full(board: &Board, players: usize) -> Odds {
    board
        .analyse_with(
            players,
            &AnalyseOptions::new().lengths(true).landings(true),
            |_| Continue(()),
        )
        .unwrap()
}

/// A board that takes `sixes` sixes in a row, as any other throw leads back to the start.
pub(crate) fn streak(sixes: u32) -> BoardBuilder {
    let back = |board: BoardBuilder, square| board.square(square, Effect::Jump(0));
    (1..6 * sixes).filter(|square| square % 6 != 0).fold(Board::builder(6 * sixes + 1), back)
}

#[track_caller]
fn assert_odds(odds: &Odds, win: &[f64], mean: f64) {
    let never = 1.0 - win.iter().sum::<f64>();
    let pairs = odds.win.iter().zip(win).chain([(&odds.never, &never)]);
    assert!(
        odds.win.len() == win.len() && pairs.into_iter().all(|(a, b)| (a - b).abs() < 1e-9),
        "{odds:?}"
    );
    assert!((odds.mean_turns.unwrap() / mean - 1.0).abs() < 1e-6, "{odds:?}");
}

/// Althoen, King and Schilling, Mathematical Gazette 77 (1993).
#[test]
fn chutes_and_ladders_takes_the_published_39_2251_turns() {
    let odds = in_full(&Board::builtin("chutes-and-ladders").unwrap(), 1);
    assert_odds(&odds, &[1.0], 39.225_122_308_2);
    assert_eq!(odds.lengths.map(|it| (it.shortest, it.median, it.p95)), Some((7, 32, 89)));
}

#[test]
fn the_first_to_throw_a_one() {
    let odds = in_full(&Board::builder(2).build().unwrap(), 2);
    assert_odds(&odds, &[6.0 / 11.0, 5.0 / 11.0], 6.0);
    // 1 − (5/6)^n passes a half at 4, and 95% at 17.
    assert_eq!(odds.lengths.map(|it| (it.shortest, it.median, it.p95)), Some((1, 4, 17)));
    assert!((odds.landings.unwrap()[1] - 1.0).abs() < 1e-8);
}

#[test]
fn a_coin_between_a_trap_and_the_finish() {
    let board =
        Board::builder(3).dice("1d2".parse().unwrap()).square(1, Effect::Trap).build().unwrap();
    assert_odds(&board.analyse(1).unwrap(), &[0.5], 1.0);
    // In a quarter of the games both fall in, and then each wins on a one, from turn 3.
    let mean = 0.5 * 1.0 + 0.25 * 2.0 + 0.25 * (2.0 + 2.0);
    assert_odds(&board.analyse(2).unwrap(), &[0.5 + 0.25 * 2.0 / 3.0, 0.25 + 0.25 / 3.0], mean);
}

#[test]
fn games_of_millions_of_turns() {
    let mean = |sixes| (1..=sixes).map(|power| 6f64.powi(power)).sum();
    assert_odds(&streak(9).build().unwrap().analyse(1).unwrap(), &[1.0], mean(9));
    assert_odds(&streak(15).build().unwrap().analyse(1).unwrap(), &[1.0], mean(15));
    // In so long a game the seat hardly matters, and nor does the number of players.
    for (players, occupied) in [(3, Occupied::Share), (2, Occupied::Home)] {
        let odds = in_full(&streak(9).occupied(occupied).build().unwrap(), players);
        assert!(odds.win.iter().all(|win| (win * players as f64 - 1.0).abs() < 1e-5), "{odds:?}");
        assert!(
            occupied == Occupied::Home || (odds.mean_turns.unwrap() / mean(9) - 1.0).abs() < 1e-5
        );
        assert_eq!((odds.never, odds.lengths), (0.0, None));
    }
}

#[test]
fn a_rare_win_still_has_its_mean() {
    let trap = |board: BoardBuilder, square| board.square(square, Effect::Trap);
    let board = (1..600).filter(|square| square % 6 != 0).fold(Board::builder(601), trap);
    assert_odds(&board.build().unwrap().analyse(1).unwrap(), &[0.0], 100.0);
}

#[test]
fn nobody_wins_the_exercise_or_a_deadlock() {
    // The two leapfrog from trap to trap, until each is alone on one.
    let queue = Board::builder(9)
        .dice("1d1".parse().unwrap())
        .square(2, Effect::Trap)
        .square(4, Effect::Trap);
    for (board, players) in [
        (Board::builtin("voorbeeld").unwrap(), 64),
        (queue.occupied(Occupied::Return).build().unwrap(), 2),
    ] {
        let odds = in_full(&board, players);
        assert_eq!(
            (odds.win, odds.never, odds.mean_turns, odds.lengths),
            (vec![0.0; players], 1.0, None, None)
        );
    }
}

#[test]
fn the_board_chooses_the_method() {
    let method =
        |board: BoardBuilder, players| board.build().unwrap().analyse(players).unwrap().method;
    assert_eq!(
        method(Board::builtin("chutes-and-ladders").unwrap().to_builder(), 64),
        Method::Independent
    );
    assert_eq!(method(Board::builder(12).occupied(Occupied::Return), 3), Method::Dense);
    assert_eq!(method(Board::builder(12).occupied(Occupied::Swap), 3), Method::Dense);
    let again = ganzenspel_core::Again::Sums(vec![6]);
    assert_eq!(
        method(Board::builder(12).occupied(Occupied::Return).again(again.clone()), 3),
        Method::Dense
    );
    assert_eq!(method(Board::builder(12).occupied(Occupied::Swap).again(again), 3), Method::Dense);
}

#[test]
fn any_number_of_threads_gives_one_answer() {
    let board = Board::from_toml("size = 20\noccupied = 'swap'\nagain = [6]\novershoot = 'finish'")
        .unwrap();
    let [one, two, five] = [1, 2, 5].map(|threads| {
        board.analyse_with(4, &AnalyseOptions::new().threads(threads), |_| Continue(())).unwrap()
    });
    assert!(one == two && one == five);
}

#[test]
fn a_slow_game_that_only_lacks_memory_is_told_so() {
    let back = |board: BoardBuilder, square| board.square(square, Effect::Jump(0));
    let board = (3..150)
        .step_by(3)
        .fold(Board::builder(150), back)
        .occupied(Occupied::Return)
        .build()
        .unwrap();
    let refused = |players| {
        // The dense method would report thousands of times before it gave up on three players.
        let mut reports = 0..300;
        let watch = |_| reports.next().map_or(std::ops::ControlFlow::Break(()), |_| Continue(()));
        board.analyse_with(players, &AnalyseOptions::new().memory(10 << 20), watch)
    };
    assert!([2, 3].map(refused).iter().all(|it| matches!(it, Err(AnalyseError::TooLarge { .. }))));
}

/// The chance of a win by each seat on each of the first turns, from every throw in every position.
pub(crate) fn naive_wins(board: &Board, players: usize, turns: usize) -> Vec<Vec<f64>> {
    let mut now = BTreeMap::from([(Model::new(board, players), 1.0)]);
    let turn = |_| {
        let mut wins = vec![0.0; players];
        for (model, chance) in std::mem::take(&mut now) {
            let throws = model.throws(board);
            for faces in &throws {
                let mut next = model.clone();
                next.turn(board, faces);
                *(if next.won { &mut wins[next.seat] } else { now.entry(next).or_default() }) +=
                    chance / throws.len() as f64;
            }
        }
        wins
    };
    (0..turns).map(turn).collect()
}

proptest! {
    #![proptest_config(crate::seeded(250))]

    #[test]
    fn the_odds_are_those_of_the_naive_model(board in any_board(8), players in 1..=3usize) {
        let odds = in_full(&board, players);
        let wins = naive_wins(&board, players, 400);
        let by_turn: Vec<f64> = wins.iter().map(|seats| seats.iter().sum()).collect();
        let won: f64 = by_turn.iter().sum();
        prop_assert!((odds.win.iter().sum::<f64>() + odds.never - 1.0).abs() < 2e-9);
        prop_assert_eq!(odds.lengths.as_ref().map(|it| it.shortest as usize - 1), by_turn.iter().position(|&wins| wins > 0.0));
        for (share, wins) in odds.lengths.iter().flat_map(|it| &it.by_turn).zip(&by_turn) {
            prop_assert!((share * (1.0 - odds.never) - wins).abs() < 2e-9);
        }
        let outline = board.outline(players, None).unwrap().unwrap();
        prop_assert_eq!(outline.shortest, odds.lengths.as_ref().map(|it| it.shortest));
        prop_assert_eq!(outline.can_get_stuck, odds.never > 1e-9);
        // The model is cut off, so the totals can be compared only if its wins have died out.
        prop_assume!(by_turn[300..].iter().sum::<f64>() < 1e-11);
        for (seat, win) in odds.win.iter().enumerate() {
            prop_assert!((wins.iter().map(|seats| seats[seat]).sum::<f64>() - win).abs() < odds.error_bound + 1e-11);
        }
        let timed: f64 = (1..).zip(&by_turn).map(|(turn, wins)| f64::from(turn) * wins).sum();
        prop_assert!(odds.mean_turns.map_or(won == 0.0, |mean| (mean * won / timed - 1.0).abs() < 1e-6));
    }
}
