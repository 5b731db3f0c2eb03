//! Copies of a game, and erasing, deleting and restoring on a host.

use std::fs;

use gotcha_core::{Game, Language};
use gotcha_host::store::Store;

use super::hosted::Hosted;
use super::served::{CLUB, Served, game_of};
use crate::browser::{Request, Tab};

const URL: &str = "https://example.org";

/// A game that was last served under this name.
fn club_at(name: &str) -> Game {
    let mut game = game_of(&["An", "Bertolomeus", "Cas", "Dina"], Language::English);
    game.set_url(&format!("{URL}/g/{name}")).unwrap();
    game
}

/// It serves `spring`, beside two copies.
fn host_with_copies() -> (Hosted, Tab) {
    let host = Hosted::new(Some(URL));
    for name in ["spring", "backup", "spring (2)"] {
        Store::create(&host.path(name), &club_at("spring")).unwrap();
    }
    let office =
        Tab::open(host.address, &format!("/g/spring/o/{}", club_at("spring").organiser_token()));
    (host, office)
}

/// The question about one file.
fn errand(host: &Hosted, action: &str, file: &str) -> Tab {
    Tab::open(host.address, &format!("{}?action={action}&file={file}", host.desk.url))
}

#[test]
fn a_copy_is_left_alone_until_it_is_the_only_file() {
    let (host, _) = host_with_copies();
    let before = fs::read(host.path("backup")).unwrap();
    assert_eq!([host.status("/g/spring/"), host.status("/g/backup/")], [200, 404]);
    host.desk
        .reload()
        .shows("backup.gotcha is a copy of spring.gotcha")
        .shows("spring (2).gotcha is not served");
    assert_eq!(fs::read(host.path("backup")).unwrap(), before);

    fs::remove_file(host.path("spring")).unwrap();
    assert_eq!([host.status("/g/spring/"), host.status("/g/backup/")], [404, 200]);
}

#[test]
fn a_copy_over_another_game_is_not_served_for_one_request() {
    let (host, _) = host_with_copies();
    let other = host.make("Autumn", "en");
    let name = other.url.split('/').nth(2).unwrap();
    Store::create(&host.path("arriving.part"), &club_at("spring")).unwrap();
    fs::rename(host.path("arriving.part"), host.path(name)).unwrap();
    assert_eq!(host.status(&format!("/g/{name}/")), 404);
}

#[test]
fn the_host_chooses_between_files_that_each_claim_their_name() {
    let host = Hosted::new(Some(URL));
    for name in ["one", "two"] {
        Store::create(&host.path(name), &club_at(name)).unwrap();
    }
    host.desk.reload().shows("Neither is served until you choose");
    assert_eq!([host.status("/g/one/"), host.status("/g/two/")], [404, 404]);

    errand(&host, "serve", "two").confirm().shows("one.gotcha is a copy of two.gotcha");
    assert_eq!([host.status("/g/one/"), host.status("/g/two/")], [404, 200]);
}

#[test]
fn erasing_reaches_every_byte_of_the_game_and_its_copies() {
    let (host, office) = host_with_copies();
    // An earlier version left old rows in the file's free pages.
    let old_rows = "PRAGMA secure_delete = OFF; CREATE TABLE old (text);
        INSERT INTO old VALUES (replace(hex(zeroblob(9000)), '00', 'Bertolomeus')); DROP TABLE old";
    rusqlite::Connection::open(host.path("spring")).unwrap().execute_batch(old_rows).unwrap();
    let player = Tab::open(host.address, &format!("{}?view=player&name=Bertolomeus", office.url));

    let question = player.press("Save", &[("new-name", "Bertus")]).tap("Erase this player…");
    question.shows("backup.gotcha and spring (2).gotcha");
    assert!(host.holds("Bertolomeus") && host.holds("p1@example.org"));
    question.confirm().shows("The player has been erased").lacks("Bert");
    assert!(!host.holds("Bert") && !host.holds("p1@example.org") && host.holds("p2@example.org"));
}

#[test]
fn a_game_is_deleted_with_its_copies_from_either_page() {
    for is_by_host in [false, true] {
        let (host, office) = host_with_copies();
        let question = match is_by_host {
            true => errand(&host, "delete", "spring"),
            false => office.tap("Rules and settings").tap("Delete this game…"),
        };
        question.shows("backup.gotcha and spring (2).gotcha");
        let backup = question.form("Download a backup", &[]).send(host.address);
        assert!(backup.header("content-disposition").contains("spring.gotcha"));

        for _double_tap in 0..2 {
            question.confirm().shows("has been deleted");
        }
        assert!(host.names().is_empty() && !host.holds("Bertolomeus"));
        assert_eq!(host.status("/g/spring/"), 404);
    }
}

#[test]
fn a_game_without_a_host_can_be_deleted_too() {
    let site = Served::new(&game_of(&CLUB, Language::Dutch));
    site.office("action=delete").confirm().shows("Dit spel is verwijderd");
    assert!(!site.path().exists());
}

#[test]
fn a_replaced_link_is_dead_but_a_double_tap_finds_the_new_one() {
    let (host, office) = host_with_copies();
    let question = office.tap("Rules and settings").tap("Replace the organiser's link…");
    let [first, second] = [(); 2].map(|()| question.confirm());
    assert_eq!(first.url, second.url);
    second.shows("This page now has a new link");
    assert_eq!(host.status(&office.url), 404);

    errand(&host, "new-link", "spring").confirm().shows(&host.game("spring").organiser_token());
    assert_eq!(Request::get(&first.url).send(host.address).status, 404);
}

#[test]
fn a_backup_replaces_its_game_and_brings_back_one_that_is_deleted_or_damaged() {
    let (host, office) = host_with_copies();
    let backup = fs::read(host.path("spring")).unwrap();
    let restore = || {
        let question = host.desk.upload("spring.gotcha", &backup, &[]);
        question.shows("will work again").confirm().shows("has been restored");
        office.reload().shows("4 players are alive");
    };

    Store::open(&host.path("spring"))
        .unwrap()
        .update(|game, now| game.leave(["Cas"], now))
        .unwrap()
        .unwrap();
    errand(&host, "new-link", "spring").confirm();
    restore();
    errand(&host, "delete", "spring").confirm();
    restore();
    assert_eq!(host.names(), ["spring"]);

    errand(&host, "delete", "spring").confirm();
    fs::write(host.path("spring"), &backup[..5000]).unwrap();
    restore();
    assert_eq!(host.names(), ["spring", "spring.damaged"]);

    host.desk.upload("cut.gotcha", &backup[..5000], &[]).shows("not a backup");
}
