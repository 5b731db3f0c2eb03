//! Random boards with every rule.

use ganzenspel_core::{Again, Board, Dice, Effect, Jumps, Occupied, Overshoot};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

pub(crate) fn any_board(most_squares: u32) -> impl Strategy<Value = Board> {
    let rules = (
        select(vec![Overshoot::Stay, Overshoot::Bounce, Overshoot::Finish]),
        select(vec![
            Occupied::Share,
            Occupied::Return,
            Occupied::Return,
            Occupied::Swap,
            Occupied::Home,
        ]),
        select(vec![Jumps::Once, Jumps::Chain]),
        select(vec![
            Again::Never,
            Again::Never,
            Again::Never,
            Again::Sums(vec![2, 5]),
            Again::Doubles,
        ]),
    );
    let dice = select(vec![(1, 1), (1, 2), (1, 3), (1, 6), (2, 2), (2, 3), (3, 2)]);
    let (squares, openings) = (vec(any::<[u32; 3]>(), 0..8), vec(any::<[u32; 4]>(), 0..3));
    (1..=most_squares, dice, rules, squares, openings).prop_filter_map(
        "a rule of the format is broken",
        |(size, (count, sides), (overshoot, occupied, jumps, again), squares, openings)| {
            let mut board = Board::builder(size).dice(Dice::new(count, sides).unwrap());
            for [at, kind, number] in squares {
                let (at, jump) = (at % size, Effect::Jump(number % size));
                let effects =
                    [jump, jump, Effect::Goose, Effect::Trap, Effect::Skip(1 + number % 2)];
                board = board.square(
                    at,
                    if at == 0 || at == size - 1 { jump } else { effects[kind as usize % 5] },
                );
            }
            for [to, faces @ ..] in openings {
                board = board.opening(
                    faces.map(|face| 1 + face % sides).into_iter().take(count as usize),
                    to % size,
                );
            }
            board.overshoot(overshoot).occupied(occupied).jumps(jumps).again(again).build().ok()
        },
    )
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn a_board_survives_serde_and_its_builder(board in any_board(30)) {
        prop_assert_eq!(&crate::round_trip(&board), &board);
        prop_assert_eq!(&Board::from_json(&serde_json::to_string(&board).unwrap()).unwrap(), &board);
        prop_assert_eq!(board.to_builder().build().unwrap(), board);
    }
}

#[test]
fn toml_and_json_give_one_board_in_any_key_order() {
    let toml = "\u{feff}dice = '2D6'\r\nsize = 20\r\nagain = 'doubles'\r\n[squares]\r\n12 = 'trap'\r\n3 = +3\r\n\
                5 = ' Goose'\r\n7 = { skip = 2 }\r\n[[opening]]\r\nthrow = [5, 4]\r\nto = 9\r\n";
    let json = r#"{"opening": [{"to": 9, "throw": [4, 5]}], "again": "doubles", "size": 20.0, "dice": "2d6",
                   "squares": {"7": {"skip": 2}, "3": {"to": 6}, "12": "trap", "5": "goose"}}"#;
    let board = Board::from_toml(toml).unwrap();
    assert_eq!(board, Board::from_json(json).unwrap());
    let effects =
        [(3, Effect::Jump(6)), (5, Effect::Goose), (7, Effect::Skip(2)), (12, Effect::Trap)];
    assert_eq!(board.effects().collect::<Vec<_>>(), effects);
}

#[test]
fn the_built_in_boards() {
    let json = |name: &&str| {
        format!("{name}\n{}\n", serde_json::to_string(&Board::builtin(name).unwrap()).unwrap())
    };
    insta::assert_snapshot!(Board::BUILTINS.iter().map(json).collect::<String>());
}
