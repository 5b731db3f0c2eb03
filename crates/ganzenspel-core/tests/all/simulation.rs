//! Simulation, held to the exact odds.

use std::ops::ControlFlow::Continue;

use ganzenspel_core::{Board, Effect, Occupied, SimulateOptions, Simulation, Traps};
use proptest::prelude::*;

use crate::boards::any_board;
use crate::odds::{in_full, streak};

fn simulate(board: &Board, players: usize, options: SimulateOptions) -> Simulation {
    let watch = |progress: ganzenspel_core::Progress| {
        assert!((0.0..=1.0).contains(&progress.fraction));
        Continue(())
    };
    board.simulate_with(players, &options.lengths(true).landings(true), watch).unwrap()
}

/// Two that are played side by side, without and with players who move each other, and one whose
/// table is too large for that.
fn each_kind() -> [Board; 3] {
    let board = Board::builtin("ganzenbord").unwrap();
    let swapping = board.to_builder().occupied(Occupied::Swap).build().unwrap();
    let large = Board::from_toml("size = 700\ndice = '1d100'\novershoot = 'finish'").unwrap();
    [board, swapping, large]
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn a_sample_is_near_the_exact_odds(board in any_board(12), players in 1..=3usize, seed: u64) {
        let odds = in_full(&board, players);
        let games = 3001;
        prop_assume!(odds.mean_turns.is_none_or(|mean| mean < 100.0));
        let sample = simulate(&board, players, SimulateOptions::new().games(games).seed(seed).max_turns(3000));
        let is_near = |got: f64, p: f64| (got - p).abs() <= 6.0 * (p * (1.0 - p) / games as f64).sqrt() + 6.0 / games as f64;
        prop_assert!(sample.win.iter().zip(&odds.win).all(|(&got, &p)| is_near(got, p)), "{:?}", sample.win);
        prop_assert!(is_near(sample.never + sample.unfinished, odds.never));
        prop_assert!(sample.unfinished == 0.0 || board.occupied() != Occupied::Share || board.traps() == Traps::Swap || board.effects().any(|(_, it)| it == Effect::Chance));
        if let (Some(mean), Some(error), true) = (sample.mean_turns, sample.mean_turns_std_error, odds.never < 0.9) {
            prop_assert!((mean - odds.mean_turns.unwrap()).abs() < 6.0 * error + 0.02);
            let off = sample.mean_throws.unwrap() - odds.mean_throws.unwrap();
            prop_assert!(off.abs() < 6.0 * sample.mean_throws_std_error.unwrap() + 0.02);
            prop_assert!(sample.lengths.unwrap().shortest >= odds.lengths.unwrap().shortest);
        }
    }
}

#[test]
fn landings_and_lengths_are_near_the_exact_ones() {
    for board in each_kind() {
        let odds = in_full(&board, 2);
        let sample = simulate(&board, 2, SimulateOptions::new().games(100_000));
        let landings = sample.landings.unwrap().into_iter().zip(odds.landings.unwrap());
        assert!(landings.into_iter().all(|(got, exact)| (got - exact).abs() < 0.03));
        assert!(sample.lengths.unwrap().median.abs_diff(odds.lengths.unwrap().median) <= 1);
        assert_eq!(sample.unfinished, 0.0);
    }
}

#[test]
fn doubles_and_openings_count_on_a_board_too_large_for_any_table() {
    let toml = "size = 700\ndice = '2d20'\novershoot = 'finish'\nagain = 'doubles'";
    let board = Board::from_toml(&format!("{toml}\nopening = [{{ throw = [1, 2], to = 690 }}]"));
    let board = board.unwrap();
    let sample = board.simulate(2, 50_000, 1).unwrap();
    let off = sample.mean_turns.unwrap() - board.analyse(2).unwrap().mean_turns.unwrap();
    assert!(off.abs() < 4.0 * sample.mean_turns_std_error.unwrap());
}

/// The snapshot holds it to one result on every processor that runs the tests.
#[test]
fn one_seed_gives_one_result_on_any_number_of_threads() {
    let results = each_kind().map(|board| {
        let [one, two, five] = [1, 2, 5].map(|threads| {
            simulate(&board, 3, SimulateOptions::new().games(70_001).seed(9).threads(threads))
        });
        assert!(one == two && one == five);
        assert_ne!(one.win, board.simulate(3, 70_001, 10).unwrap().win);
        format!("{:?} {:?}\n", one.win, one.mean_turns)
    });
    insta::assert_snapshot!(results.concat());
}

#[test]
fn the_most_turns_are_kept_to_the_turn() {
    for (occupied, players, turns) in [(Occupied::Share, 3, 10), (Occupied::Swap, 1, 4)] {
        let board =
            Board::builder(5).dice("1d1".parse().unwrap()).occupied(occupied).build().unwrap();

        let unfinished = |turns| {
            simulate(&board, players, SimulateOptions::new().games(300).max_turns(turns)).unfinished
        };
        assert_eq!([unfinished(1), unfinished(turns - 1), unfinished(turns)], [1.0, 1.0, 0.0]);
    }
    let slow = simulate(
        &streak(20).build().unwrap(),
        2,
        SimulateOptions::new().games(200).max_turns(1000),
    );
    assert_eq!((slow.unfinished, slow.mean_turns), (1.0, None));
}
