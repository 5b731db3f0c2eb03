//! The readers, on texts with pieces cut out and put in. They may refuse, but not panic.

use ganzenspel_core::{Board, Cup, Dice, Game, GanzenSpel, Throw};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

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
const GAME: &str = r#"{"board": {"size": 9, "squares": {"3": -1, "4": "trap"}}, "players": ["a", "b"], "turns": [{"seat": 1, "throw": [4]}]}"#;
const SPEL: &str = r#"{"size": 9, "players": [["a", 8]], "special": [[3, -1]]}"#;

proptest! {
    #![proptest_config(crate::seeded(3000))]

    #[test]
    fn what_is_read_can_be_played_and_saved(toml in mangled(TOML), game in mangled(GAME), spel in mangled(SPEL), dice in mangled("2d6"), throw in mangled("4+5")) {
        let boards = Board::from_toml(&toml).into_iter().chain(Board::from_json(game.get(10..).unwrap_or("")));
        for mut game in boards.flat_map(|board| Game::new(&board, ["a", "b"])).chain(serde_json::from_str::<Game>(&game)) {
            let mut cup = Cup::new(1);
            (0..9).for_each(|_| _ = game.play(cup.throw(game.board().dice())));
            prop_assert_eq!(crate::round_trip(&game), game);
        }
        if let Ok(spel) = serde_json::from_str::<GanzenSpel>(&spel) {
            prop_assert_eq!(crate::round_trip(&spel), spel);
        }
        prop_assert!(dice.parse::<Dice>().iter().all(|dice| dice.to_string().parse() == Ok(*dice)));
        prop_assert!(throw.parse::<Throw>().iter().all(|throw| throw.to_string().parse() == Ok(*throw)));
    }
}
