//! Decks, named cards and chance squares.

use std::ops::ControlFlow::Continue;

use ganzenspel_core::{
    AnalyseError, Board, Cup, Draw, Game, Method, SimulateOptions, Throw, TurnError,
};
use proptest::prelude::*;

use crate::boards::any_board;
use crate::odds::naive_wins;

const DECK: &str = "size = 40
draw = 'deck'
faces = [{ walk = 1, count = 2, name = 'snail' }, { walk = 4, name = 'hare' }, 3]
chances = { luck = [2, { skip = 1, name = 'flat tyre' }] }
squares = { 4 = { chance = 'luck' } }";

fn draw(game: &mut Game, player: &str, card: &str) -> Result<u32, TurnError> {
    let throw = game.throw_named(player, card)?;
    game.play_as(player, throw).map(|turn| turn.to)
}

#[test]
fn a_stored_deck_goes_on_where_it_was() {
    let mut game = Game::new(&Board::from_toml(DECK).unwrap(), ["Jan", "An"]).unwrap();
    assert_eq!(draw(&mut game, "Jan", "hare"), Ok(4));

    // A chance card is no card of the deck, and a skipped turn draws none.
    let mut game = crate::round_trip(&game);
    assert_eq!((game.next_chance(), game.cards_left()), (Some("luck"), Some(3)));
    assert!(matches!(draw(&mut game, "Jan", "snail"), Err(TurnError::UnknownCard { .. })));
    assert_eq!(draw(&mut game, "Jan", "Flat tyre"), Ok(4));
    assert_eq!(draw(&mut game, "An", "snail"), Ok(1));
    assert_eq!(draw(&mut game, "Jan", "hare"), Ok(4));
    assert_eq!(game.cards_left(), Some(2));

    let mut game = crate::round_trip(&game);
    assert!(matches!(draw(&mut game, "An", "hare"), Err(TurnError::CardIsOut { .. })));
    assert_eq!(draw(&mut game, "An", "snail"), Ok(2));
    assert_eq!(game.throw(&mut Cup::new(1)), Throw::new([4]).unwrap());
    game.play(Throw::new([4]).unwrap()).unwrap();
    assert_eq!(game.cards_left(), Some(4));

    game.undo();
    assert_eq!(game.cards_left(), Some(1));
    assert_eq!(game.analyse(), Err(AnalyseError::Deck));
}

#[test]
fn a_name_stands_for_all_copies_and_is_written_back() {
    let toml = "size = 9\nfaces = [{ walk = 1, count = 3, name = \"red\" }, 2, 4]\nagain = [\"red\"]\n\n\
                [squares]\n3 = { until = [2, 5] }\n4 = { until = [\"red\", 4] }\n";
    let board = Board::from_toml(toml).unwrap();
    assert_eq!(board.until(4), Some(&[1, 2, 3, 4][..]));
    assert_eq!(board.to_toml(), toml);
}

#[test]
fn a_long_chance_list_keeps_the_fast_methods() {
    let cards: Vec<String> = (0..1000).map(|card| (card % 50 - 20).to_string()).collect();
    let squares: String =
        (5..995).step_by(10).map(|at| format!("{at} = {{ chance = 'a' }}\n")).collect();
    let toml =
        format!("size = 1000\nchances = {{ a = [{}] }}\n[squares]\n{squares}", cards.join(","));
    assert_eq!(Board::from_toml(&toml).unwrap().analyse(4).unwrap().method, Method::Independent);
}

fn a_deck_is_drawn_as_in_the_model(board: &Board, players: usize) -> Result<(), TestCaseError> {
    const GAMES: f64 = 4000.0;
    const TURNS: usize = 12;
    let options = SimulateOptions::new().games(GAMES as u64).max_turns(TURNS as u64);
    let sample = board.simulate_with(players, &options, |_| Continue(())).unwrap();

    let by_turn = naive_wins(board, players, TURNS);
    for (seat, share) in sample.win.iter().enumerate() {
        let chance: f64 = by_turn.iter().map(|wins| wins[seat]).sum();
        let slack = 5.0 * (chance * (1.0 - chance) / GAMES).abs().sqrt() + 3.0 / GAMES;
        prop_assert!((share - chance).abs() < slack, "seat {seat}: {share}, not {chance}");
    }
    Ok(())
}

fn any_deck() -> impl Strategy<Value = Board> {
    any_board(9).prop_filter_map("it has dice", |it| it.to_builder().draw(Draw::Deck).build().ok())
}

proptest! {
    #![proptest_config(crate::seeded(80))]

    #[test]
    fn samples_with_a_deck_are_near_the_naive_odds(board in any_deck(), players in 1..=2usize) {
        a_deck_is_drawn_as_in_the_model(&board, players)?;
    }
}
