//! The studio, on a laptop.

use crate::chromium::{Chromium, LAPTOP};
use crate::program::Folder;

#[test]
fn from_an_empty_track_to_a_game_and_a_sheet() {
    let folder = Folder::new();
    let server = folder.serve("ganzenspel design mine.toml --no-browser");
    let saved = || std::fs::read_to_string(folder.path("mine.toml")).unwrap();
    let chromium = Chromium::start(LAPTOP);
    let tab = chromium.open(&server.url);
    tab.tap("An empty track").shows("How it plays");

    // A refused form keeps what was typed, also after a reload.
    tab.tap("Square 4").choose("takes a ladder or a chute").fill("To square", "400").tap("Save");
    assert_eq!(tab.reload().shows("Give a number from 0 to 41.").value("To square"), "400");
    tab.fill("To square", "14").double_tap("Save");
    assert!(saved().contains("4 = { to = 14 }"), "{}", saved());

    // A second tab changes the board, so the first one's form is out of date.
    tab.go(&server.url).tap("Title and length").fill("Title", "To school");
    let other = chromium.open(&server.url);
    other.tap("Square 9").choose("takes another turn").tap("Save");
    tab.tap("Save").shows("This was not saved").tap("Save").shows("To school");
    assert!(saved().contains("again = true") && saved().contains("To school"), "{}", saved());

    // Going back and reloading changes nothing, and Undo takes back one change.
    let before = saved();
    tab.back().reload().go(&server.url);
    assert_eq!(saved(), before);
    tab.double_tap("Undo").lacks("To school");
    assert!(saved().contains("4 = { to = 14 }"), "{}", saved());

    // Back takes a throw back, and the same throw comes again.
    let after_one_throw = tab.tap("Play").tap("Red: throw").text();
    tab.back().shows("1. Red, on 0");
    assert_eq!(tab.tap("Red: throw").reload().text(), after_one_throw);

    tab.tap("Back to the board").tap("Print").shows("Print this with your browser");
}
