//! Whole games.

use std::fmt::Write;

use ganzenspel_core::{Board, Cup, Dice, Effect, Game, Occupied, Throw};
use proptest::prelude::*;

use crate::boards::{any_board, any_board_or_deck};
use crate::naive::Model;

proptest! {
    #![proptest_config(crate::seeded(2000))]

    #[test]
    fn the_turn_rule_is_the_naive_one(board in any_board_or_deck(24), players in 1..5usize, seed: u64) {
        let mut game = Game::new(&board, &["a", "b", "c", "d"][..players]).unwrap();
        let mut model = Model::new(&board, players);
        let mut cup = Cup::new(seed);
        let mut was_stuck = false;
        while !model.won && game.turns().len() < 80 {
            prop_assert_eq!(game.next_seat(), Some(model.seat));
            was_stuck |= game.is_stuck();
            let throw = game.throw(&mut cup);
            game.play(throw).unwrap();
            model.turn(&board, &Vec::from(throw));
            prop_assert_eq!(&game.positions().map(|(_, square)| square).collect::<Vec<_>>(), &model.squares);
        }
        prop_assert_eq!(game.winner(), model.won.then(|| &*game.players()[model.seat]));
        prop_assert!(!(was_stuck && model.won), "a stuck game was won");
        prop_assert_eq!(crate::round_trip(&game), game);
    }
}

proptest! {
    #![proptest_config(crate::seeded(150))]

    /// The odds before a turn are the mean of those after each throw.
    #[test]
    fn a_running_game_has_its_own_odds(board in any_board(10), turns in 0..6usize, seed: u64) {
        prop_assume!(board.dice().count() == 1);
        let mut game = Game::new(&board, ["a", "b"]).unwrap();
        let mut cup = Cup::new(seed);
        while game.winner().is_none() && game.turns().len() < turns {
            game.play(game.throw(&mut cup)).unwrap();
        }
        prop_assume!(game.winner().is_none());

        let before = game.clone();
        let places = (1..=1000).map(|place| Throw::new([place]).unwrap());
        let mover = &game.players()[game.next_seat().unwrap()];
        let sides = places.take_while(|&throw| game.can_throw(mover, throw)).count() as u32;
        let mut mean = 0.0;
        for face in 1..=sides {
            game.play(Throw::new([face]).unwrap()).unwrap();
            mean += game.analyse().unwrap().win[0] / f64::from(sides);
            game.undo();
            prop_assert_eq!(&game, &before);
        }
        prop_assert!((game.analyse().unwrap().win[0] - mean).abs() < 1e-8);
    }
}

#[test]
fn a_game_of_ganzenbord() {
    let board = Board::builtin("ganzenbord").unwrap();
    let mut game = Game::new(&board, ["Jan", "An", "O'Brien"]).unwrap();
    let mut story = String::new();
    let mut cup = Cup::new(3);
    while !game.is_over() {
        let turn = game.play(cup.throw(board.dice())).unwrap().clone();
        let throw = turn.throw.map_or("-".into(), |throw| throw.to_string());
        writeln!(story, "{} {throw:3} {game} {:?}", turn.seat, turn.events).unwrap();
    }
    insta::assert_snapshot!(story);
}

#[test]
fn a_player_who_waits_needs_no_throw() {
    let board = Board::builder(9).square(2, Effect::Skip(1)).build().unwrap();
    let mut game = Game::new(&board, ["Jan"]).unwrap();
    game.play(Throw::new([2]).unwrap()).unwrap();
    assert!(!game.needs_throw());
    assert_eq!(game.play(None).unwrap().to, 2);
    assert!(game.needs_throw());
}

#[test]
fn being_sent_home_is_a_way_out_of_a_pit() {
    // From 3 every throw falls back to 3.
    let pit = Board::builder(9).dice(Dice::new(1, 2).unwrap()).square(4, Effect::Jump(3));
    let pit = pit.square(5, Effect::Jump(3)).square(1, Effect::Jump(3)).square(2, Effect::Jump(6));
    for (occupied, stuck) in [(Occupied::Share, true), (Occupied::Home, false)] {
        let mut game =
            Game::new(&pit.clone().occupied(occupied).build().unwrap(), ["Jan", "An"]).unwrap();
        for _ in 0..2 {
            game.play(Throw::new([1]).unwrap()).unwrap();
        }
        assert_eq!(game.is_stuck(), stuck);
    }
}

#[test]
fn a_cup_is_fair() {
    let mut cup = Cup::new(1);
    let mut seen = [0.0f64; 6];
    for face in (0..30_000).flat_map(|_| cup.throw(Dice::new(2, 6).unwrap()).faces()) {
        seen[face as usize - 1] += 1.0;
    }
    let chi_square: f64 = seen.iter().map(|count| (count - 10_000.0).powi(2) / 10_000.0).sum();
    assert!(chi_square < 25.0, "{seen:?}");
}
