//! A sheet that is read again as it grows.

use std::time::UNIX_EPOCH;

use gotcha_core::{Game, GameOptions, Player, RowOutcome};

use crate::round_trip;

fn row(name: &str, mailbox: &str) -> Player {
    Player::new(name).email(format!("{mailbox}@example.org"))
}

fn open() -> Game {
    Game::open(&GameOptions::new(), [7; 32], UNIX_EPOCH).unwrap()
}

/// The game is saved and read in between, as it is between two uploads.
fn upload(game: &mut Game, rows: &[Player]) -> Vec<RowOutcome> {
    *game = round_trip(game);
    game.sign_up_rows(rows, UNIX_EPOCH).unwrap()
}

fn names(game: &Game) -> Vec<&str> {
    game.sign_ups().map(|player| &*player.name).collect()
}

#[test]
fn a_namesake_with_another_address_plays_once() {
    let mut game = open();
    game.sign_up(row("An", "form"), UNIX_EPOCH).unwrap();
    let sheet = [row("An", "first"), row("AN", "FORM"), row("An", "second")];
    for rows in [1, 1, 3, 3] {
        upload(&mut game, &sheet[..rows]);
    }
    assert_eq!(names(&game), ["An", "An (2)", "An (3)"]);
}

#[test]
fn a_name_without_an_address_stands_for_one_row_at_most() {
    let mut game = open();
    game.sign_up("An", UNIX_EPOCH).unwrap();
    let outcomes = upload(&mut game, &[row("An", "first"), row("An", "second")]);
    assert_eq!(outcomes[0], RowOutcome::SameName { name: "An".into(), answers: 0 });
    assert_eq!(names(&game), ["An", "An (2)"]);
}

#[test]
fn the_renamed_and_the_removed_stay_so_but_the_erased_are_forgotten() {
    let mut game = open();
    let sheet = [row("An", "an"), row("Bert", "bert"), row("Cas", "cas")];
    upload(&mut game, &sheet);
    game.edit("An", row("Anna", "anna")).unwrap();
    game.withdraw(["Bert"], UNIX_EPOCH).unwrap();
    game.erase("Cas", UNIX_EPOCH).unwrap();
    assert!(!serde_json::to_string(&game).unwrap().to_lowercase().contains("bert"));

    assert_eq!(upload(&mut game, &sheet)[1], RowOutcome::Removed);
    assert_eq!(names(&game), ["Anna", "Cas"]);
}

#[test]
fn only_missing_answers_are_filled_in() {
    let mut game = open();
    game.set_shown(["Room"]).unwrap();
    upload(&mut game, &[row("An", "an").about("Room", "Attic")]);
    game.set_shown(["Room", "Study"]).unwrap();

    let outcomes =
        upload(&mut game, &[row("An", "an").about("Room", "Cellar").about("Study", "Law")]);
    assert_eq!(outcomes, [RowOutcome::Known { name: "An".into(), answers: 1 }]);
    assert!(game.player("An").unwrap().about.values().eq(["Attic", "Law"]));
}

#[test]
fn one_bad_row_signs_nobody_up() {
    let mut game = open();
    let error = game.sign_up_rows(&["An".into(), "---".into()], UNIX_EPOCH).unwrap_err();
    assert_eq!((error.index, game.alive()), (1, 0));
}
