//! The host of Gotcha, on phones.

use crate::chromium::{Chromium, PHONE};
use crate::program::{Folder, Server};
use crate::tab::Tab;

/// Makes a game on the host's page, and gives its organiser's page.
fn new_game(folder: &Folder, server: &Server, chromium: &Chromium) -> Tab {
    let link = folder.run(&format!("gotcha host games --link --url {}", server.url));
    let tab = chromium.open(link["link"].as_str().unwrap());
    tab.fill("Title", "Spring").tap("Make the game");
    tab
}

/// Gives the player's own page.
fn sign_up(chromium: &Chromium, link: &str, name: &str) -> Tab {
    let tab = chromium.open(link);
    tab.fill("Your first and last name", name).double_tap("Sign me up").shows("You are in!");
    tab
}

fn code_on(page: &Tab) -> String {
    page.reload().choose("Caught? Show your own code").line_after("Caught? Show your own code")
}

fn report<'a>(page: &'a Tab, code: &str) -> &'a Tab {
    page.fill("Got them?", code).tap("Report the kill")
}

#[test]
fn from_signing_up_to_a_winner() {
    let folder = Folder::new();
    let server = folder.serve("gotcha host games");
    let chromium = Chromium::start(PHONE);
    let organiser = new_game(&folder, &server, &chromium);

    let link = organiser.value("The link to sign up");
    let players = ["An", "Bert", "Cas"].map(|name| (name, sign_up(&chromium, &link, name)));
    let page_of = |name: &str| &players.iter().find(|(known, _)| *known == name).unwrap().1;
    organiser.reload().shows("3 players have signed up.").tap("Draw now…").tap("Draw the ring");

    let an = page_of("An");
    let first = an.reload().line_after("Your target");
    let second = page_of(&first).reload().line_after("Your target");

    // A refused code stays refused through a reload and Back, also once it would be right.
    let too_early = code_on(page_of(&second));
    report(an, &too_early).shows("not your target's code");
    let second_tab = chromium.open(an.url().split('?').next().unwrap());
    report(&second_tab, &code_on(page_of(&first))).shows(&format!("Gotcha! {first} is out."));
    assert_eq!(an.reload().lacks("not your target's code").line_after("Your target"), second);
    an.back().reload();
    organiser.reload().shows("2 players are alive.");

    page_of(&first).reload().shows("An got you");
    report(an, &too_early).shows("You win!");
    organiser.reload().shows("An wins!").tap("The scoreboard").shows("An wins!");
}
