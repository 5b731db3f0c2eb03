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

    // A second tab changes the board meanwhile. Both changes are kept, and on one field the studio asks.
    tab.go(&server.url).tap("Title and length").fill("Title", "To school");
    let other = chromium.open(&server.url);
    other.tap("Square 9").choose("takes another turn").tap("Save");
    other.tap("Title and length").fill("Title", "To the zoo").tap("Save");
    tab.tap("Save").shows("This is not saved yet").shows("As it is now").reload();
    assert!(saved().contains("To the zoo"), "{}", saved());
    tab.tap("Save").shows("To school");
    assert!(saved().contains("again = true") && saved().contains("To school"), "{}", saved());

    // Going back and reloading changes nothing, and Undo takes back one change.
    let before = saved();
    tab.back().reload().go(&server.url);
    assert_eq!(saved(), before);
    tab.double_tap("Undo").lacks("To school");
    assert!(saved().contains("To the zoo"), "{}", saved());
    tab.tap("Redo").shows("To school");

    // Back takes a throw back, and the same throw comes again.
    let after_one_throw = tab.tap("Play").tap("Red: throw").text();
    tab.back().shows("1. Red, on 0");
    assert_eq!(tab.tap("Red: throw").reload().text(), after_one_throw);

    tab.tap("Back to the board").tap("Print").shows("Print this with your browser");
}

#[test]
fn a_quiz_on_a_theme_in_dutch() {
    let folder = Folder::new();
    let server = folder.serve("ganzenspel design herfst.toml --no-browser");
    let chromium = Chromium::start(LAPTOP);
    let tab = chromium.open(&server.url);
    tab.tap("Nederlands").tap("Een lege baan").shows("Hoe het speelt");

    // A tap on another square saves the one that is open.
    tab.tap("Vakje 14").fill("Naam", "Vogelverschrikker").fill("Plaatje", "🦊");
    tab.tap("Vakje 20").choose("pakt een kanskaart").tap("Vakje 1").choose("krijgt een vraag");
    let sums = (1..=25).map(|number| format!("Hoeveel is {} : 3?\t{number}\n", 3 * number));
    tab.tap("Opslaan").fill("Vragen", &String::from_iter(sums)).tap("Opslaan");
    tab.tap("Dobbelstenen of kaarten").fill("Zijden per steen", "1").tap("Opslaan");
    tab.tap("De kaarten van “Kans”").tap("Annuleren");

    tab.tap("Spelen").tap("Rood: gooien").shows("Een vraag voor Rood").lacks("Was het goed?");
    tab.choose("Laat het antwoord zien").tap("Goed").shows("heeft het goed: loopt naar 3.");
    tab.tap("Terug naar het bord").tap("Afdrukken").shows("Hoeveel is 75 : 3?").shows("🦊");
    let heights = tab.heights(".question");
    assert_eq!(heights, [heights[0]; 25]);
}
