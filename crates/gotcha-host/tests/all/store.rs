//! A game's file loses nothing.

use std::fs;
use std::path::Path;
use std::time::SystemTime;

use gotcha_core::{Game, GameOptions};
use gotcha_host::store::{Store, StoreErrorKind};
use tempfile::TempDir;

/// Players `p0`, `p1` and so on.
fn game_of(players: usize, secret: u8) -> Game {
    let names = (0..players).map(|number| format!("p{number}"));
    Game::new(names, &GameOptions::new().in_order(true), [secret; 32], SystemTime::now()).unwrap()
}

fn store_at(path: &Path, game: &Game) -> Store {
    Store::create(path, game).unwrap();
    Store::open(path).unwrap()
}

fn leave(store: &Store, name: &str) {
    store.update(|game| game.leave([name], store.now())).unwrap().unwrap();
}

#[test]
fn a_newer_or_foreign_file_is_refused_untouched() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("game");
    Store::create(&path, &game_of(3, 1)).unwrap();
    let game = fs::read(&path).unwrap();
    // The last byte of `user_version`, in SQLite's header.
    let newer = [&game[..63], &[200], &game[64..]].concat();

    for (content, cause) in [
        (&newer[..], "the game has format 200"),
        (&game[..5000], "the game is damaged"),
        (b"An\nBert\n", "this is not a Gotcha game"),
    ] {
        fs::write(&path, content).unwrap();
        let error = Store::open(&path).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
        assert_eq!(fs::read(&path).unwrap(), content);
    }

    fs::remove_file(&path).unwrap();
    assert!(matches!(Store::open(&path).unwrap_err().kind, StoreErrorKind::Missing));
    assert!(!path.exists());
}

#[test]
fn a_dead_games_journal_keeps_a_new_game_away() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("game");
    fs::write(folder.path().join("game-journal"), "pages of a dead game").unwrap();

    let error = Store::create(&path, &game_of(3, 1)).unwrap_err();
    assert!(error.to_string().contains("game-journal lies beside it"), "{error}");
    assert!(!path.exists());
}

#[test]
fn changes_at_once_all_count() {
    let folder = TempDir::new().unwrap();
    let shared = &store_at(&folder.path().join("game"), &game_of(30, 1));
    std::thread::scope(|threads| {
        for number in 0..6 {
            let own = Store::open(shared.path()).unwrap();
            threads.spawn(move || leave(&own, &format!("p{number}")));
            threads.spawn(move || leave(shared, &format!("p1{number}")));
        }
    });
    assert_eq!(shared.game().unwrap().alive(), 18);
}
