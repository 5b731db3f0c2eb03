//! The wording of every error.

use std::fmt::{Debug, Display};
use std::ops::ControlFlow::{Break, Continue};

use ganzenspel_core::{AnalyseOptions, Board, Dice, Game, GanzenSpel, SimulateOptions, Throw};
use insta::assert_snapshot;

pub(crate) fn message<T: Debug, E: Display>(result: Result<T, E>) -> String {
    result.map_err(|error| format!("{error}\n")).unwrap_err()
}

#[test]
fn toml_boards() {
    let boards = [
        "",
        "size = ",
        "size =\u{a0}9",
        "size = 0",
        "size = -3",
        "size = 1000001",
        "size = 99999999999",
        "size = '9'",
        "size = 9\nsize = 8",
        "size = 9\novershot = 'stay'",
        "size = 9\novershoot = 'bouce'",
        "size = 9\ndice = “2d6”",
        "size = 9\ndice = '2x6'",
        "size = 9\ndice = '11d6'",
        "size = 9\ndice = '1d0'",
        "size = 9\nagain = 6",
        "size = 9\nagain = 'doubles'",
        "size = 9\ndice = '1d2'\nagain = [2, 1]",
        "size = 9\n[squares]\ndice = '2d6'",
        "size = 9\n[squares]\n3 = 'gose'",
        "size = 9\n[squares]\n3 = '4'",
        "size = 9\n[squares]\n3 = 1.5",
        "size = 9\n[squares]\n3 = { too = 4 }",
        "size = 9\n[squares]\n3 = { to = 4, skip = 1, again = true }",
        "size = 9\nstart = 2\n[squares]\n1 = 'goose'",
        "size = 9\nstart = 9",
        "size = 30\nstart = 1\n[squares]\n3 = { to = 40 }",
        "size = 30\nstart = 1\n[squares]\n3 = -3",
        "size = 9\n[squares]\n3 = { until = [7] }",
        "size = 9\nstreak = { throws = 3, then = 'home' }",
        "size = 9\nagain = [6]\nstreak = { throws = 1, then = 'pass' }",
        "size = 9\nagain = [6]\nstreak = { throws = 2, then = { to = 8 } }",
        "size = 9\nagain = [6]\nstreak = { throws = 2, then = { to = 9 } }",
        "size = 9\nagain = [6]\nstreak = { throws = 2, then = 'to' }",
        "size = 9\nagain = [6]\nstreak = { throws = 2, then = {} }",
        "size = 9\nfaces = []",
        "size = 9\nfaces = [1]\ndice = '1d6'",
        "size = 9\nfaces = [{ next = 'red' }]",
        "size = 9\n[squares]\n3 = { skip = 1001 }",
        "size = 9\n[squares]\n3 = 1\n03 = 2",
        "size = 9\n[squares]\n3 = -4",
        "size = 9\n[squares]\n3 = { to = 9 }",
        "size = 9\n[squares]\n9 = -1",
        "size = 9\n[squares]\n8 = 'trap'",
        "size = 9\njumps = 'chain'\n[squares]\n1 = 2\n3 = 2\n5 = -2",
        "size = 9\n[[opening]]\nthrow = [3, 4]\nto = 5",
        "size = 9\n[[opening]]\nthrow = [3]\nto = 9",
        "size = 9\n[[opening]]\nthrow = [3]",
        "size = 9\ndice = '2d6'\nopening = [{ throw = [3, 4], to = 5 }, { throw = [4, 3], to = 6 }]",
    ];
    assert_snapshot!(
        boards.map(|text| format!("{text:?}\n  {}", message(Board::from_toml(text)))).concat()
    );
}

#[test]
fn boards_with_cards() {
    let lists: String = (0..21).map(|list| format!("l{list} = [1]\n")).collect();
    let lists = format!("[chances]\n{lists}");
    let boards = [
        "draw = 'deck'",
        "faces = [1]\ndraw = 'bag'",
        "faces = [{ walk = 1, skip = 1 }]",
        "faces = [{ count = 2 }]",
        "faces = [{ again = false }]",
        "faces = [{ swap = 'first' }]",
        "faces = [{ walk = 1, count = 0 }]",
        "faces = [{ walk = 1, count = 4000000000 }, { walk = 2, count = 4000000000 }]",
        "faces = [1, { skip = 0 }]",
        "faces = [{ walk = 1, name = '4+5' }]",
        "faces = [{ walk = 1, name = 'Quit' }]",
        "faces = [{ walk = 1, name = 'a, b' }]",
        "faces = [{ walk = 1, name = 'red' }, { walk = 2, name = 'Red ' }]",
        "faces = [{ walk = 1, name = 'red' }, 2]\nagain = ['rde']",
        "faces = [{ walk = 1, count = 2 }, 2]\nagain = [4]",
        "squares = { 3 = { until = ['6'] } }",
        "squares = { 3 = { chance = 'luck' } }",
        "squares = { 3 = { chance = 'luck', skip = 1 } }",
        "squares = { 3 = { relief = true } }",
        "chances = { luck = [1] }\nsquares = { 8 = { chance = 'luck' } }",
        "chances = { luck = [] }",
        "chances = { luck = [{ to = 9 }] }",
        "chances = { luck = [{ next = 'red' }] }",
        &lists,
    ];
    let refusal = |text: &str| message(Board::from_toml(&format!("size = 9\n{text}")));
    assert_snapshot!(
        boards.map(|text| format!("{:.90}\n  {}", format!("{text:?}"), refusal(text))).concat()
    );
}

#[test]
fn json_boards() {
    let boards = [
        "[9]",
        r#"{"size": 9,}"#,
        r#"{"size": 9"#,
        r#"{"size": null}"#,
        r#"{"size": 9, "size": 9}"#,
        r#"{"size": 9, "squares": {"3": 1, "3": 2}}"#,
        r#"{"size": 9, "squares": {"3": true}}"#,
    ];
    assert_snapshot!(
        boards.map(|text| format!("{text}\n  {}", message(Board::from_json(text)))).concat()
    );
}

#[test]
fn setting_up_and_playing() {
    let board = Board::builtin("ganzenbord").unwrap();
    let mut game = Game::new(&board, ["Joris", "An"]).unwrap();
    let mut won = Game::new(&Board::builder(2).build().unwrap(), ["An"]).unwrap();
    won.play(Throw::new([1]).unwrap()).unwrap();
    let saved =
        |turn| format!(r#"{{"board": {{"size": 9}}, "players": ["An"], "turns": [{turn}]}}"#);
    let messages = [
        message(Board::builtin("ganzebord")),
        message(Board::builtin("monopoly")),
        message("zes".parse::<Dice>()),
        message("4-5".parse::<Throw>()),
        message("0".parse::<Throw>()),
        message(Throw::new([])),
        message(GanzenSpel::new(0, ["An"], [])),
        message(GanzenSpel::new(5, [""; 0], [])),
        message(GanzenSpel::new(5, ["An", "An"], [])),
        message(GanzenSpel::new(5, ["An"], [(3, 2)])),
        message(GanzenSpel::new(5, ["An"], [(3, 1), (3, -1)])),
        message(GanzenSpel::new(5, ["An"], []).unwrap().try_move("Piet", 1)),
        message(Game::new(&board, (0..65).map(|seat| seat.to_string()))),
        message(game.play_as("Jors", None)),
        message(game.play(None)),
        message(game.play(Throw::new([9]).unwrap())),
        message(won.play(None)),
        message(serde_json::from_str::<GanzenSpel>(
            r#"{"size": 5, "players": [["An", 5]], "special": []}"#,
        )),
        message(serde_json::from_str::<Game>(&saved(r#"{"seat": 1, "throw": [1]}"#))),
        message(serde_json::from_str::<Game>(&saved(r#"{"seat": 0, "throw": [7]}"#))),
    ];
    assert_eq!(game, Game::new(&board, ["Joris", "An"]).unwrap());
    assert_snapshot!(messages.concat());
}

#[test]
fn odds_and_simulation() {
    let board = Board::builtin("ganzenbord").unwrap();
    let messages = [
        message(board.analyse(0)),
        message(board.analyse(65)),
        message(board.analyse(6)),
        message(board.analyse(64)),
        message(board.analyse_with(3, &AnalyseOptions::new().memory(1 << 20), |_| Continue(()))),
        message(board.analyse_with(4, &AnalyseOptions::new(), |_| Break(()))),
        message(crate::odds::streak(500).build().unwrap().analyse(1)),
        message(board.simulate(2, 0, 1)),
        message(board.simulate_with(2, &SimulateOptions::new().max_turns(0), |_| Continue(()))),
        message(board.simulate_with(
            2,
            &SimulateOptions::new().games(10u64.pow(12)),
            |_| Break(()),
        )),
    ];
    assert_snapshot!(messages.concat());
}
