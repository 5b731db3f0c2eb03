//! Values as a release saved them. They must open for ever, so never change these files.

use ganzenspel_core::{
    Again, Board, Card, Draw, Effect, Face, Game, Jumps, Occupied, Overshoot, Penalty, Rival,
    Streak, Traps,
};

fn the_saved_board() -> Board {
    // The built-in board had no names then.
    let builtin = Board::builtin("ganzenbord").unwrap();
    let nameless = builtin.square_names().fold(builtin.to_builder(), |board, (square, _)| {
        board.clear(square).square(square, builtin.effect(square))
    });
    nameless.again(Again::Doubles).build().unwrap()
}

#[test]
fn a_board_of_format_1_opens() {
    assert_eq!(Board::from_json(include_str!("frozen/board-1.json")).unwrap(), the_saved_board());
}

#[test]
fn a_game_of_format_1_opens() {
    let game: Game = serde_json::from_str(include_str!("frozen/game-1.json")).unwrap();
    assert_eq!(game.board(), &the_saved_board());
    assert_eq!(game.to_string(), "[64,[('Jan', 49), ('An', 35), ('Zoë', 21)]]");
    assert_eq!((game.turns().len(), game.next_seat()), (14, Some(2)));
}

/// It has every key that can go with `faces`. The board of format 1 has the others.
#[test]
fn a_board_of_format_3_opens() {
    let cards = [
        Card::new(Face::Walk(1)),
        Card::new(Face::Walk(-2)).count(2).named("dog"),
        Card::new(Face::To(9)),
        Card::new(Face::Next { colour: "red".into(), times: 2 }),
        Card::new(Face::Skip(1)),
        Card::new(Face::Again),
        Card::new(Face::Swap(Rival::Leader)),
        Card::new(Face::Walk(3)),
    ];
    let chances = [
        Card::new(Face::Walk(3)),
        Card::new(Face::Skip(1)).named("flat tyre"),
        Card::new(Face::Swap(Rival::Last)),
    ];
    let rules = Board::builder(40)
        .name("Naar school")
        .start(1)
        .cards(cards)
        .draw(Draw::Deck)
        .overshoot(Overshoot::Finish)
        .occupied(Occupied::Swap)
        .traps(Traps::Swap)
        .jumps(Jumps::Chain)
        .again_on("dog")
        .streak(Streak::new(3, Penalty::Home))
        .colour("red", [6, 12, 18])
        .chances("één", chances);
    let board = rules
        .until(1, [1, 2, 3])
        .square(4, Effect::Jump(10))
        .square_name(4, "bus")
        .square(5, Effect::Goose)
        .square(7, Effect::Back)
        .square(11, Effect::JumpAndAgain(14))
        .chance(12, "één")
        .square(16, Effect::Again)
        .square(20, Effect::Trap)
        .square_name(20, "the well")
        .square(22, Effect::Skip(2))
        .square(24, Effect::Relief(3))
        .square(30, Effect::JumpAndSkip { to: 25, turns: 1 })
        .square_name(33, "park")
        .build()
        .unwrap();

    assert_eq!(Board::from_toml(include_str!("frozen/board-3.toml")).unwrap(), board);
    assert_eq!(Board::from_json(include_str!("frozen/board-3.json")).unwrap(), board);
}
