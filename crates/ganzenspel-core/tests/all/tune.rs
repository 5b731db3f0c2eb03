//! Tuning, judged by the board that comes out.

use std::collections::BTreeSet;
use std::ops::ControlFlow::{Break, Continue};

use ganzenspel_core::{AnalyseOptions, Board, Effect, Target, TuneOptions, Tuned};
use proptest::prelude::*;

use crate::boards::any_board_or_deck;

const SCHOOL: &str = "size = 30
overshoot = 'finish'
squares = { 2 = { to = 9, name = 'bus' }, 6 = { skip = 1 }, 11 = { to = 17 }, 14 = { to = 4 }, 26 = { to = 18 } }";

fn tune(board: &Board, players: usize, options: TuneOptions) -> Tuned {
    board.tune_with(players, &options.steps(60_000_000), |_| Continue(())).unwrap()
}

/// All that a square takes along when it moves.
fn kind(board: &Board, square: u32) -> String {
    let effect = match board.effect(square) {
        Some(Effect::Jump(to)) => format!("{:?}", to.cmp(&square)),
        Some(Effect::JumpAndAgain(to)) => format!("{:?}, again", to.cmp(&square)),
        Some(Effect::JumpAndSkip { to, turns }) => format!("{:?}, {turns}", to.cmp(&square)),
        effect => format!("{effect:?}"),
    };
    format!("{effect} {:?}", (board.square_name(square), board.until(square), board.chance(square)))
}

fn special(board: &Board) -> BTreeSet<u32> {
    board.effects().map(|it| it.0).chain(board.square_names().map(|it| it.0)).collect()
}

fn looks_designed(old: &Board, keep: u32, turns: f64) -> Result<(), TestCaseError> {
    let options = TuneOptions::new(turns).keep([keep]).steps(5_000_000);
    let new = &old.tune_with(2, &options, |_| Continue(())).unwrap().board;

    let bare = |board: &Board| {
        special(board).into_iter().fold(board.to_builder(), |it, square| it.clear(square)).build()
    };
    let kinds = |board| {
        let mut kinds: Vec<String> = special(board).iter().map(|&at| kind(board, at)).collect();
        kinds.sort();
        kinds
    };
    prop_assert_eq!(bare(old), bare(new));
    prop_assert_eq!(kinds(old), kinds(new));
    for square in [old.start(), old.finish(), keep] {
        prop_assert_eq!(
            (old.effect(square), kind(old, square)),
            (new.effect(square), kind(new, square))
        );
    }

    let taken = special(new);
    for (square, effect) in new.effects().filter(|&(at, effect)| old.effect(at) != Some(effect)) {
        if let Some(to) = effect.destination() {
            prop_assert!(to.abs_diff(square) >= 3 && !taken.contains(&to) && to != new.finish());
        }
        let mut rows = (square.saturating_sub(2)..=square).map(|first| first..first + 3);
        let is_in_a_row = rows.any(|mut row| row.all(|at| taken.contains(&at)));
        prop_assert!(!is_in_a_row || kind(old, square) == kind(new, square));
    }
    Ok(())
}

proptest! {
    #![proptest_config(crate::seeded(25))]

    #[test]
    fn only_the_special_squares_move(board in any_board_or_deck(40), keep: u32, turns in 8.0..40.0) {
        looks_designed(&board, board.start() + keep % (board.size() - board.start()), turns)?;
    }
}

#[test]
fn the_targets_hold_by_the_exact_odds() {
    // Players who swap are judged by samples.
    for rule in ["", "occupied = 'swap'\nagain = [6]"] {
        let board = Board::from_toml(&format!("{rule}\n{SCHOOL}")).unwrap();
        let tuned = tune(&board, 3, TuneOptions::new(25.0).longest(50));
        let odds = crate::odds::in_full(&tuned.board, 3);
        assert_eq!(tuned.missed, []);
        assert!((odds.mean_turns.unwrap() / 25.0 - 1.0).abs() <= 0.03);
        assert!(odds.lengths.unwrap().p95 <= 50);
        assert!(tuned.after.gap() < tuned.before.gap());
    }
}

#[test]
fn no_change_could_be_put_back() {
    let board = Board::from_toml(SCHOOL).unwrap();
    let tuned = tune(&board, 3, TuneOptions::new(28.0));
    assert!(!tuned.changes.is_empty());

    for change in &tuned.changes {
        let without = tuned.board.to_builder().clear(change.new_square);
        let without = without.square(change.old_square, board.effect(change.old_square));
        let odds = without.build().unwrap().analyse(3).unwrap();
        let is_as_long = (odds.mean_turns.unwrap() / 28.0 - 1.0).abs() <= 0.03;
        assert!(!is_as_long || odds.win[0] - odds.win[2] > tuned.after.gap(), "{change:?}");
    }
}

#[test]
fn a_square_that_strands_players_is_covered() {
    // With two dice and no bouncing, nobody finishes from the last square but one.
    let board =
        Board::from_toml("size = 30\ndice = '2d3'\nsquares = { 20 = { to = 12 } }").unwrap();
    let tuned = tune(&board, 2, TuneOptions::new(20.0));
    assert!(tuned.before.no_winner() > 0.01);
    assert!(!tuned.missed.contains(&Target::NoneStuck) && tuned.board.effect(28).is_some());
}

#[test]
fn a_head_start_can_lie_past_a_ladder() {
    // The squares just past these ladders are worse than the start.
    let toml = "size = 60\novershoot = 'finish'\nsquares = { 1 = 20, 2 = 20, 3 = 20, 4 = 20 }";
    let board = Board::from_toml(toml).unwrap();
    let turns = board.analyse(2).unwrap().mean_turns.unwrap();
    let tuned = tune(&board, 2, TuneOptions::new(turns).keep(1..=4));

    let squares = tuned.head_starts.unwrap().squares;
    let options = AnalyseOptions::new().starting_from(squares.clone());
    let odds = board.analyse_with(2, &options, |_| Continue(())).unwrap();
    assert!(squares[1] > 14 && (odds.win[0] - odds.win[1]).abs() < tuned.after.gap() / 2.0);
}

#[test]
fn a_target_out_of_reach_gives_the_nearest_board() {
    let tuned = tune(&Board::from_toml(SCHOOL).unwrap(), 3, TuneOptions::new(2.0).longest(3));
    assert_eq!(tuned.missed, [Target::Turns, Target::Longest]);
    assert!(tuned.after.mean_turns() < tuned.before.mean_turns());
}

#[test]
fn a_search_that_is_stopped_at_once_changes_nothing() {
    let board = Board::builtin("ganzenbord").unwrap();
    let tuned = board.tune_with(4, &TuneOptions::new(90.0), |_| Break(())).unwrap();
    assert!(tuned.was_stopped && !tuned.is_met());
    assert_eq!(tuned.board, board);
}

/// The snapshot holds it to one result on every machine that runs the tests.
#[test]
fn one_seed_gives_one_board() {
    let tuned = tune(&Board::builtin("ganzenbord").unwrap(), 4, TuneOptions::new(45.0).seed(3));
    insta::assert_snapshot!(serde_json::to_string(&tuned.board).unwrap());
}
