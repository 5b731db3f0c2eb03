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
    store.update(|game, now| game.leave([name], now)).unwrap().unwrap();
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

/// Puts the first file in the place of the second.
type Replace = fn(&Path, &Path);

const MV: Replace = |from, to| fs::rename(from, to).unwrap();
const CP: Replace = |from, to| _ = fs::copy(from, to).unwrap();

#[test]
fn a_store_follows_its_path_and_keeps_what_was_confirmed_there() {
    for replace in [MV, CP] {
        let folder = TempDir::new().unwrap();
        let server = store_at(&folder.path().join("game"), &game_of(5, 1));
        let other = store_at(&folder.path().join("other"), &game_of(5, 2));
        leave(&server, "p0");
        leave(&other, "p1");

        replace(other.path(), server.path());
        assert_eq!(server.game().unwrap().tokens(), other.last_known().tokens());

        let command = Store::open(server.path()).unwrap();
        leave(&command, "p2");
        leave(&server, "p3");
        let game = command.game().unwrap();
        let mut living: Vec<&str> = game.ring().collect();
        living.sort_unstable();
        assert_eq!(living, ["p0", "p4"]);
    }
}

/// Windows refuses to replace a file that is open.
#[cfg(unix)]
#[test]
fn a_change_does_not_overwrite_a_file_that_came_meanwhile() {
    for replace in [MV, CP] {
        let folder = TempDir::new().unwrap();
        let store = store_at(&folder.path().join("game"), &game_of(5, 1));
        let other = store_at(&folder.path().join("other"), &game_of(5, 2));
        let other_bytes = fs::read(other.path()).unwrap();

        let mut change = store.begin().unwrap();
        change.game.leave(["p0"], store.now()).unwrap();
        replace(other.path(), store.path());

        assert!(matches!(change.commit().unwrap_err().kind, StoreErrorKind::Replaced));
        assert!(fs::read(store.path()).unwrap() == other_bytes);
        assert_eq!(store.game().unwrap().tokens(), other.last_known().tokens());
    }
}

#[test]
fn a_game_that_is_moved_away_is_missing_until_it_is_back() {
    let folder = TempDir::new().unwrap();
    let store = store_at(&folder.path().join("game"), &game_of(3, 1));
    let elsewhere = folder.path().join("elsewhere");

    MV(store.path(), &elsewhere);
    assert!(matches!(store.game().unwrap_err().kind, StoreErrorKind::Missing));
    assert!(matches!(store.begin().unwrap_err().kind, StoreErrorKind::Missing));

    MV(&elsewhere, store.path());
    leave(&store, "p0");
}

#[test]
fn a_restored_backup_deals_no_secret_twice() {
    let folder = TempDir::new().unwrap();
    let store = store_at(&folder.path().join("game"), &game_of(3, 1));
    let backup = folder.path().join("backup");
    let join = |name: &str| {
        store.update(|game, now| game.join(name, Some(1), now)).unwrap().unwrap();
        let game = store.game().unwrap();
        (game.token(name).unwrap(), game.message(name).unwrap().code)
    };

    CP(store.path(), &backup);
    let (lost_link, lost_code) = join("Late");
    CP(&backup, store.path());
    let (link, code) = join("Later");

    assert_ne!(link, lost_link);
    assert_ne!(code, lost_code);
}
