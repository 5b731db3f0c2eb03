//! The host of Gotcha, on phones.

use crate::chromium::{Chromium, LAPTOP, PHONE, SMALL_PHONE};
use crate::program::{Folder, Server};
use crate::tab::Tab;

fn host_page(folder: &Folder, server: &Server, chromium: &Chromium) -> Tab {
    let link = folder.run(&format!("gotcha host games --link --url {}", server.url));
    chromium.open(link["link"].as_str().unwrap())
}

/// Makes a game on the host's page, and gives its organiser's page.
fn new_game(folder: &Folder, server: &Server, chromium: &Chromium) -> Tab {
    let tab = host_page(folder, server, chromium);
    tab.fill("Title", "Spring").pick("Time zone", "Europe/Brussels").tap("Make the game");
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

#[test]
fn a_deadline_is_confirmed_in_the_zone_that_was_chosen() {
    let folder = Folder::new();
    let server = folder.serve("gotcha host games");
    let chromium = Chromium::start(PHONE);
    let organiser = new_game(&folder, &server, &chromium);

    organiser.tap("Times and deadlines").choose("Add a deadline").pick("When", "2999-07-01T20:00");
    organiser.pick("Those without a kill", "wanted-out").double_tap("Next");
    organiser.shows("1 Jul 20:00 in the zone Europe/Brussels is in").tap("Add the deadline");
    organiser.back().reload().back().reload().shows("Whoever is still wanted");
    assert_eq!(organiser.text().matches("1 Jul 20:00").count(), 1);
}

#[test]
fn long_names_and_answers_keep_the_scoreboard_and_the_cards_in_shape() {
    let folder = Folder::new();
    let long = "woord ".repeat(165);
    let sheet = format!("Naam,Kot\nCharlotte Vandenberghe,{long}\nAn,1\nBert,2\nCas,3\n");
    std::fs::write(folder.path("sheet.csv"), sheet).unwrap();
    folder.run("gotcha new game sheet.csv --lang nl --show Kot");
    folder.run("gotcha set game --winner points");
    folder.run("gotcha award game An 120");
    folder.run("gotcha leave game Cas");
    let server = folder.serve("gotcha serve game");

    // Two whole words take two lines, and a name of one word takes one.
    let mut chromium = Chromium::start(SMALL_PHONE);
    let names = chromium.open(&server.url).shows("Moorden").heights("td.player bdi");
    let line = *names.iter().min().unwrap();
    assert!(names.iter().all(|&height| height < line * 5 / 2), "{names:?}");

    // Five cards of 209 pixels fill a sheet of A4. In print they are as wide as this screen.
    let organiser = folder.run("gotcha links game")["organiser"].as_str().unwrap().to_owned();
    let path = &organiser[organiser.find("/o/").unwrap()..];
    chromium.resize((750, LAPTOP.1));
    let cards = chromium.open(&format!("{}{path}?download=cards", server.url)).heights(".card");
    assert!(cards.iter().all(|&height| height == cards[0] && height <= 209), "{cards:?}");
}

#[test]
fn back_after_signing_up_makes_no_second_player() {
    let folder = Folder::new();
    let server = folder.serve("gotcha host games");
    let chromium = Chromium::start(PHONE);
    let organiser = new_game(&folder, &server, &chromium);

    let phone = chromium.open(&organiser.value("The link to sign up"));
    phone
        .fill("Your first and last name", "Anneke")
        .fill("E-mail", "an@example.org")
        .tap("Sign me up");
    let own = phone.shows("You are in!").url();
    assert_eq!(phone.back().tap("Sign me up").url(), own);

    phone
        .back()
        .fill("Your first and last name", "An")
        .tap("Sign me up")
        .shows("Is this a correction");
    assert_eq!(phone.reload().double_tap("Correct my sign-up").url(), own);
    organiser.reload().shows("1 player has signed up.").lacks("Anneke");

    phone
        .choose("Correct your details, or withdraw")
        .tap("Withdraw from this game…")
        .double_tap("Remove An");
    phone.shows("You have withdrawn").back().reload().lacks("You are in!");
}

#[test]
fn a_player_is_erased_and_a_game_deleted_and_restored() {
    let folder = Folder::new();
    let server = folder.serve("gotcha host games");
    let chromium = Chromium::start(PHONE);
    let organiser = new_game(&folder, &server, &chromium);
    let link = organiser.value("The link to sign up");
    let [an, _, joker] = ["An", "Bert", "Joker"].map(|name| sign_up(&chromium, &link, name));
    organiser.reload().tap("Draw now…").tap("Draw the ring");

    let home = organiser.url().split('?').next().unwrap().to_owned();
    organiser.go(&format!("{home}?view=players")).tap("Joker").tap("Erase this player…");
    organiser.double_tap("Erase for good").shows("The player has been erased.").lacks("Joker");
    joker.reload().lacks("Joker");
    an.reload().tap("The scoreboard").shows("Erased player 1").lacks("Joker").back();

    let file = format!("games/{}.gotcha", home.split('/').nth(4).unwrap());
    std::fs::copy(folder.path(&file), folder.path("backup.gotcha")).unwrap();
    let second_tab = chromium.open(&home);
    organiser.go(&home).tap("Rules and settings").tap("Replace the organiser's link…");
    organiser.double_tap("Give a new link").shows("This page now has a new link.");
    second_tab.reload().lacks("Rules and settings");

    organiser.tap("Delete this game…").shows("Download a backup").double_tap("Delete for good");
    organiser.shows("This game has been deleted").reload().shows("This game has been deleted");
    an.reload().lacks("Your target");

    let host = host_page(&folder, &server, &chromium);
    host.choose("Restore a backup").attach("The backup", &folder.path("backup.gotcha")).tap("Next");
    host.shows("will work again")
        .double_tap("Restore the backup")
        .shows("Spring has been restored.");
    an.reload().shows("Your target");
    second_tab.reload().shows("2 players are alive.");
}

#[test]
fn three_pairs_from_signing_up_to_a_winning_team() {
    let folder = Folder::new();
    let server = folder.serve("gotcha host games");
    let chromium = Chromium::start(PHONE);
    let organiser = new_game(&folder, &server, &chromium);
    organiser.tap("Teams").pick("Players in one team", "together").fill("The most players", "2");
    organiser.tap("Next").double_tap("Save the change").tap("← Overview");
    let link = organiser.value("The link to sign up");

    let pairs = [("Red", ["An", "Bert"]), ("Blue", ["Cas", "Dina"]), ("Green", ["Els", "Fien"])];
    let teams = pairs.map(|(team, [first, second])| {
        let page = chromium.open(&link);
        page.fill("Your first and last name", first)
            .fill("The name of your new team", team)
            .double_tap("Sign me up");
        let invitation = page.value("The link for your team-mates");
        let mate = sign_up(&chromium, &invitation, second);
        page.reload().shows(second).shows("Your team is complete.");
        (team, [page, mate], invitation)
    });
    chromium.open(&teams[0].2).shows("This team is full");
    organiser.reload().tap("Draw now…").shows("3 teams").tap("Draw the ring");

    let target_of = |page: &Tab| {
        let name = page.reload().line_after("Your target team");
        &teams.iter().find(|(team, ..)| *team == name).unwrap().1
    };
    let [an, bert] = &teams[0].1;
    let first = target_of(an);
    let second = target_of(&first[0]);

    // An cannot get her team-mate, makes one kill, and falls. Bert does the rest.
    report(an, &code_on(bert)).shows("not your target's code");
    report(an, &code_on(&first[0])).shows("Gotcha!");
    report(second[0].reload(), &code_on(an)).shows("Gotcha! An is out.");
    an.reload().shows("You still win if your team does.");
    for victim in [&first[1], &second[0], &second[1]] {
        report(bert.reload(), &code_on(victim)).shows("Gotcha!");
    }
    bert.back().reload().shows("Your team wins!");
    an.reload().shows("Your team wins!").tap("The scoreboard").shows("Red wins!");
    organiser.reload().shows("1. Red");
}
