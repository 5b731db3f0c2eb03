//! Many games on one server.

use gotcha_core::Language;
use gotcha_host::folder::{Folder, Reach};
use gotcha_host::store::Store;
use tempfile::TempDir;

use super::hosted::Hosted;
use super::served::{CLUB, album, game_of};
use crate::browser::Tab;

#[test]
fn from_an_empty_folder_to_a_winner() {
    let host = Hosted::new(None);
    let office = host.make("Één <tegen> allen!", "en");
    let name = &host.names()[0];
    let door = format!("/g/{name}/s/{}", host.game(name).sign_up_token());
    office.shows(&format!("http://site{door}"));

    let sign_up = |player| Tab::open(host.address, &door).press("Sign me up", &[("name", player)]);
    let [an, bert] = ["An", "Bert"].map(sign_up);
    office.reload().tap("Draw now…").confirm();
    let code = host.game(name).message("Bert").unwrap().code.to_string();
    bert.reload().shows(&code);
    an.reload().press("Report the kill", &[("code", &code)]).shows("You win!");
    bert.tap("The scoreboard").shows("An wins!");

    std::fs::write(host.path("broken"), "no game").unwrap();
    let pages = album(&[host.desk.reload(), Tab::open(host.address, "/")]);
    insta::assert_snapshot!(
        pages
            .replace(&host.game(name).organiser_token(), "…")
            .replace(&name["een-tegen-allen-".len()..], "…")
    );
}

#[test]
fn a_double_tap_makes_one_game_and_another_form_a_second() {
    let host = Hosted::new(Some("https://example.org/"));
    let make = || host.desk.press("Make the game", &[("title", "Spring"), ("lang", "de")]).url;
    assert_eq!(make(), make());
    host.make("Spring", "nl").shows("https://example.org/g/spring-");
    host.make(" ", "en").shows("Fill in a title");

    let names = host.names();
    assert_eq!(names.len(), 2);
    for name in names {
        assert_eq!(name.strip_prefix("spring-").unwrap().len(), 10);
        assert_eq!(host.game(&name).url(), Some(&*format!("https://example.org/g/{name}")));
    }
}

#[test]
fn a_file_is_served_at_once_under_its_own_name_and_no_other() {
    let host = Hosted::new(None);
    let game = game_of(&CLUB, Language::English);
    let office = format!("o/{}", game.organiser_token());
    host.make("Other", "en");
    std::fs::write(host.path("broken"), "no game").unwrap();
    assert_eq!(host.status(&format!("/g/club/{office}")), 404);

    for name in ["club", "../outside", "Upper"] {
        Store::create(&host.path(name), &game).unwrap();
    }
    let names = ["club", "other", "broken", "../outside", "..%2Foutside", "Upper"];
    assert_eq!(
        names.map(|name| host.status(&format!("/g/{name}/{office}"))),
        [200, 404, 503, 404, 404, 404]
    );
    Tab::open(host.address, "/g/club").shows("6 of 6 players");
    assert_eq!(host.status(&format!("/h/{}", game.organiser_token())), 404);
}

#[test]
fn a_guessed_address_never_replaces_one_that_was_given() {
    let place = TempDir::new().unwrap();
    let path = place.path().join("club.gotcha");
    Store::create(&path, &game_of(&CLUB, Language::English)).unwrap();
    let url_after = |reach: Reach| {
        let mut folder = Folder::open(place.path(), |error| panic!("{error}")).unwrap();
        folder.publish_at(reach).unwrap();
        folder.tend()[0].game().unwrap().url().unwrap().to_owned()
    };
    let guess = |address: &str| Reach::listening(address.parse().unwrap());

    assert_eq!(url_after(guess("127.0.0.1:1")), "http://127.0.0.1:1/g/club");
    assert_eq!(url_after(guess("127.0.0.1:2")), "http://127.0.0.1:2/g/club");
    assert_eq!(url_after(Reach::url("https://example.org").unwrap()), "https://example.org/g/club");
    assert_eq!(url_after(guess("127.0.0.1:3")), "https://example.org/g/club");
}
