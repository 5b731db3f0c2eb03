//! Random boards with every rule.

use std::ops::Range;

use ganzenspel_core::{
    Again, Board, BoardBuilder, Card, Dice, Draw, Effect, Face, Jumps, Occupied, Overshoot,
    Penalty, Rival, Streak, Traps,
};
use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::select;

/// Any board that has exact odds, so none with a deck.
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
    let streak = option::weighted(0.6, (2..4u32, any::<[u32; 2]>()));
    let house_rules = (select(vec![0, 0, 1, 2]), streak, select(vec![Traps::Share, Traps::Swap]));
    let faces = (option::weighted(0.4, vec(any::<[u32; 3]>(), 1..6)), vec(any::<[u32; 3]>(), 1..4));
    let squares = vec(any::<[u32; 3]>(), 0..8);
    let openings = vec(any::<[u32; 4]>(), 0..3);

    (1..=most_squares, dice, faces, rules, house_rules, squares, openings).prop_filter_map(
        "a rule of the format is broken",
        |(length, (count, sides), faces, rules, (start, streak, traps), squares, openings)| {
            let (overshoot, occupied, jumps, again) = rules;
            let (faces, chances) = faces;
            let span = start..start + length;
            let streak = streak.filter(|_| again != Again::Never);
            let mut board = Board::builder(span.end)
                .start(start)
                .overshoot(overshoot)
                .occupied(occupied)
                .jumps(jumps)
                .traps(traps)
                .again(again)
                .colour("red", span.clone().skip(1).step_by(3))
                .chances("event", cards(&span, chances))
                .streak(streak.map(|(throws, then)| Streak::new(throws, penalty(&span, then))));

            for square in squares {
                board = with_square(board, &span, square);
            }
            if let Some(faces) = faces {
                return board.cards(cards(&span, faces)).build().ok();
            }
            for [to, faces @ ..] in openings {
                let throw = faces.map(|face| 1 + face % sides).into_iter().take(count as usize);
                board = board.opening(throw, pick(&span, to));
            }
            board.dice(Dice::new(count, sides).unwrap()).build().ok()
        },
    )
}

/// As [`any_board`], but half of those with cards draw them from a deck.
pub(crate) fn any_board_or_deck(most_squares: u32) -> impl Strategy<Value = Board> {
    (any_board(most_squares), select(vec![Draw::Replace, Draw::Deck]))
        .prop_map(|(board, draw)| board.to_builder().draw(draw).build().unwrap_or(board))
}

fn pick(span: &Range<u32>, number: u32) -> u32 {
    span.start + number % (span.end - span.start)
}

fn penalty(span: &Range<u32>, [kind, number]: [u32; 2]) -> Penalty {
    let to = Penalty::To(pick(span, number));
    [Penalty::Pass, Penalty::Home, to, Penalty::Stop, Penalty::Cancel][kind as usize % 5]
}

fn with_square(
    board: BoardBuilder,
    span: &Range<u32>,
    [at, kind, number]: [u32; 3],
) -> BoardBuilder {
    let at = pick(span, at);
    let to = pick(span, number);
    let turns = 1 + number % 2;
    let effect = match kind % 15 {
        0 if at != span.end - 1 => return board.until(at, [2, 3]),
        _ if at == span.start || at == span.end - 1 => Effect::Jump(to),
        1 => return board.square_name(at, "the \"inn\""),
        2 => Effect::Goose,
        3 => Effect::Back,
        4 | 5 => Effect::Trap,
        6 => Effect::Skip(turns),
        7 => Effect::Again,
        8 => Effect::JumpAndSkip { to, turns },
        9 => Effect::JumpAndAgain(to),
        10 => Effect::Relief(1 + turns),
        11 | 12 => return board.chance(at, "event"),
        _ => Effect::Jump(to),
    };
    board.square(at, effect)
}

fn cards(span: &Range<u32>, numbers: Vec<[u32; 3]>) -> Vec<Card> {
    let card = |(place, [kind, number, form]): (usize, [u32; 3])| {
        let card = Card::new(face(span, kind, number));
        match form % 6 {
            0 => card.count(2),
            1 => card.count(2).named(format!("card \"{place}\"")),
            _ => card,
        }
    };
    numbers.into_iter().enumerate().map(card).collect()
}

fn face(span: &Range<u32>, kind: u32, number: u32) -> Face {
    match kind % 12 {
        0 => Face::To(pick(span, number)),
        1 => Face::Next { colour: "red".into(), times: 1 + number % 2 },
        2 => Face::Skip(1 + number % 2),
        3 => Face::Again,
        4 => Face::Swap([Rival::Leader, Rival::Last, Rival::Next][number as usize % 3]),
        _ => Face::Walk((number % 7) as i32 - 2),
    }
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn a_board_survives_serde_and_its_builder(board in any_board_or_deck(30)) {
        prop_assert_eq!(&crate::round_trip(&board), &board);
        prop_assert_eq!(&Board::from_json(&serde_json::to_string(&board).unwrap()).unwrap(), &board);
        prop_assert_eq!(&Board::from_toml(&board.to_toml()).unwrap(), &board);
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
