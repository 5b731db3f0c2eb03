//! Values as a release saved them. They must open for ever, so never change these files.

use ganzenspel_core::{Again, Board, Game};

fn the_saved_board() -> Board {
    Board::builtin("ganzenbord").unwrap().to_builder().again(Again::Doubles).build().unwrap()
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
