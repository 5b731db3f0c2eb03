//! The readers, on texts with pieces cut out and put in. They may refuse, but not panic.

use ganzenspel_core::{Board, Cup, Dice, Game, GanzenSpel, Throw};
use spellen_text::mangle::check_what_is_read;

use crate::seeded;

const TOML: &str = "size = 20\ndice = \"2d6\"\novershoot = \"bounce\"\njumps = \"chain\"\nagain = [12]\n\
    squares = { 3 = 3, 6 = { to = 12 }, 5 = \"goose\", 9 = { skip = 1 } }\nopening = [{ throw = [4, 5], to = 13 }]";
const CARDS: &str = "size = 20\ndraw = 'deck'\nagain = ['dog']\nfaces = [1, { walk = -2, count = 2, name = 'dog' }, { swap = 'last' }]\n\
    chances = { luck = [3, { skip = 1 }] }\nsquares = { 1 = { chance = 'luck' }, 4 = { skip = 2, relief = true }, 5 = { until = ['dog'] } }";
const JSON: &str = r#"{"size": 19, "dice": "2d3", "again": [6], "squares": {"3": -1, "4": "trap", "7": {"to": 11}}}"#;
const GAME: &str = r#"{"board": {"size": 9, "squares": {"3": -1, "4": "trap"}}, "players": ["a", "b"], "turns": [{"seat": 1, "throw": [4]}]}"#;
const SPEL: &str = r#"{"size": 9, "players": [["a", 8]], "special": [[3, -1]]}"#;

fn play_and_save(mut game: Game) {
    let mut cup = Cup::new(1);
    for _ in 0..9 {
        _ = game.play(game.throw(&mut cup));
    }
    assert_eq!(crate::round_trip(&game), game);
}

#[test]
fn a_board_that_is_read_can_be_played_and_saved() {
    let play = |board: Board| play_and_save(Game::new(&board, ["a", "b"]).unwrap());
    check_what_is_read(seeded(3000), TOML, Board::from_toml, play);
    check_what_is_read(seeded(3000), CARDS, Board::from_toml, play);
    check_what_is_read(seeded(3000), JSON, Board::from_json, play);
}

#[test]
fn a_game_that_is_read_can_be_played_and_saved() {
    check_what_is_read(seeded(3000), GAME, |text| serde_json::from_str(text), play_and_save);
    let save = |spel: GanzenSpel| assert_eq!(crate::round_trip(&spel), spel);
    check_what_is_read(seeded(3000), SPEL, |text| serde_json::from_str(text), save);
}

#[test]
fn dice_and_throws_that_are_read_can_be_written_and_read_again() {
    check_what_is_read(seeded(3000), "2d6", str::parse, |dice: Dice| {
        assert_eq!(dice.to_string().parse(), Ok(dice))
    });
    check_what_is_read(seeded(3000), "4+5", str::parse, |throw: Throw| {
        assert_eq!(throw.to_string().parse(), Ok(throw))
    });
}
