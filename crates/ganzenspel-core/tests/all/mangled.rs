//! The readers, on texts with pieces cut out and put in. They may refuse, but not panic.

use std::cell::Cell;
use std::fmt::Debug;

use ganzenspel_core::{Board, Cup, Dice, Game, GanzenSpel, Throw};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::TestRunner;

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "", "0", "1", "9", "-", ".", "e", "d", "+", " ", "\n", "\"", ",", "=", ":", "[", "]", "{", "}", "é", "\\", "\0",
    "4294967295", "9223372036854775807", "1000000000000000000", "1000",
];

fn mangled(text: &'static str) -> impl Strategy<Value = String> {
    vec((any::<Index>(), 0..3usize, select(PIECES)), 1..4).prop_map(move |edits| {
        let mut text: Vec<char> = text.chars().collect();
        for (place, cut, piece) in edits {
            let at = place.index(text.len() + 1);
            text.splice(at..text.len().min(at + cut), piece.chars());
        }
        String::from_iter(text)
    })
}

const TOML: &str = "size = 20\ndice = \"2d6\"\novershoot = \"bounce\"\njumps = \"chain\"\nagain = [12]\n\
    squares = { 3 = 3, 6 = { to = 12 }, 5 = \"goose\", 9 = { skip = 1 } }\nopening = [{ throw = [4, 5], to = 13 }]";
const JSON: &str = r#"{"size": 19, "dice": "2d3", "again": [6], "squares": {"3": -1, "4": "trap", "7": {"to": 11}}}"#;
const GAME: &str = r#"{"board": {"size": 9, "squares": {"3": -1, "4": "trap"}}, "players": ["a", "b"], "turns": [{"seat": 1, "throw": [4]}]}"#;
const SPEL: &str = r#"{"size": 9, "players": [["a", 8]], "special": [[3, -1]]}"#;

/// Checks every mangled text that can still be read. Some must be, or the check proves nothing.
fn check_what_is_read<T, E: Debug>(
    text: &'static str,
    read: impl Fn(&str) -> Result<T, E>,
    check: impl Fn(T),
) {
    check(read(text).unwrap());

    let checked = Cell::new(0);
    let mut runner =
        TestRunner::new(proptest::test_runner::contextualize_config(crate::seeded(3000)));
    let result = runner.run(&mangled(text), |mangled| {
        if let Some(value) = read(&mangled).ok().filter(|_| mangled != text) {
            check(value);
            checked.set(checked.get() + 1);
        }
        Ok(())
    });
    result.unwrap();
    assert!(checked.get() >= 10, "only {} mangled texts were read", checked.get());
}

fn play_and_save(mut game: Game) {
    let mut cup = Cup::new(1);
    for _ in 0..9 {
        _ = game.play(cup.throw(game.board().dice()));
    }
    assert_eq!(crate::round_trip(&game), game);
}

#[test]
fn a_board_that_is_read_can_be_played_and_saved() {
    let play = |board: Board| play_and_save(Game::new(&board, ["a", "b"]).unwrap());
    check_what_is_read(TOML, Board::from_toml, play);
    check_what_is_read(JSON, Board::from_json, play);
}

#[test]
fn a_game_that_is_read_can_be_played_and_saved() {
    check_what_is_read(GAME, |text| serde_json::from_str(text), play_and_save);
    let save = |spel: GanzenSpel| assert_eq!(crate::round_trip(&spel), spel);
    check_what_is_read(SPEL, |text| serde_json::from_str(text), save);
}

#[test]
fn dice_and_throws_that_are_read_can_be_written_and_read_again() {
    check_what_is_read("2d6", str::parse, |dice: Dice| {
        assert_eq!(dice.to_string().parse(), Ok(dice))
    });
    check_what_is_read("4+5", str::parse, |throw: Throw| {
        assert_eq!(throw.to_string().parse(), Ok(throw))
    });
}
