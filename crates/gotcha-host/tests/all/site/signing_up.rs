//! From an empty game to its draw.

use gotcha_core::{Language, Phase};

use super::served::{DAY, HOUR, Served, album, monday, open_game};
use crate::browser::Request;

fn club(names: &[&str]) -> Served {
    Served::new(&open_game(names, Language::English))
}

fn signed_up(site: &Served) -> Vec<String> {
    site.game().sign_ups().map(|player| player.name.clone()).collect()
}

#[test]
fn the_pages_before_the_draw() {
    for &language in Language::ALL {
        let mut game = open_game(&["An"], language);
        game.set_title("<i>Spring").unwrap();
        game.set_period(Some(monday() + DAY), Some(monday() + 30 * DAY), monday()).unwrap();
        let site = Served::new(&game);

        let form = site.door();
        let send = |name| form.press(&form.button(), &[("name", name), ("ask1", "<b>7")]);
        let mut seen = vec![form.clone(), send("AN"), send("Bert <b>"), site.open("/")];
        let queries = [
            "",
            "view=player&name=An",
            "action=withdraw&name=An",
            "action=draw",
            "download=poster",
        ];
        seen.extend(queries.map(|query| site.office(query)));

        site.wait(DAY);
        seen.push(form.reload());
        let link = site.link_of("Bert <b>");
        insta::assert_snapshot!(language.tag(), album(&seen).replace(&link, "/p/…"));
    }
}

#[test]
fn a_double_tap_is_one_sign_up_and_gives_no_other_name_that_link() {
    let site = club(&[]);
    let form = site.door();
    let send = |name| form.press("Sign me up", &[("name", name)]);
    let an = send("An").url;
    assert_eq!([send("An").url, site.link_of("An")], [an.clone(), an.clone()]);
    assert_ne!(send("Bert").url, an);

    let stranger = site.door().press("Sign me up", &[("name", "An")]);
    stranger.shows("Someone has signed up with this name");
    assert!(!stranger.reply.body.contains(&an[3..]));

    // Another An takes the place of one who was removed.
    site.change(|game, now| game.withdraw(["An"], now).and_then(|()| game.sign_up("An", now)));
    send("An").shows("Someone has signed up with this name");
    assert_eq!(signed_up(&site), ["Bert", "An"]);
}

#[test]
fn reloading_a_refused_form_signs_nobody_up() {
    let site = club(&["An"]);
    let refused = site.door().press("Sign me up", &[("name", "An"), ("email", "an@example.org")]);
    site.change(|game, now| game.withdraw(["An"], now));
    refused.reload().shows("_an@example.org_");
    assert!(signed_up(&site).is_empty());
}

#[test]
fn an_answer_never_lands_under_another_question() {
    let site = club(&[]);
    let form = site.door();
    site.office("view=settings").press("Next", &[("columns", "Study\nRoom")]).confirm();
    form.press("Sign me up", &[("name", "An"), ("ask1", "R1")]).shows("changed the questions");
    assert!(signed_up(&site).is_empty());
}

#[test]
fn the_link_takes_300_a_minute_and_2000_in_all() {
    let site = club(&[]);
    let door = site.door().url;
    let status =
        |number: usize| Request::post(&door, format!("name=p{number}")).send(site.address).status;

    std::thread::scope(|threads| {
        for client in 0..50 {
            threads.spawn(move || assert!((0..6).all(|number| status(6 * client + number) == 303)));
        }
    });
    assert_eq!((signed_up(&site).len(), status(300)), (300, 429));

    site.wait(HOUR);
    site.change(|game, now| {
        (300..1999).try_for_each(|number| game.sign_up(format!("p{number}"), now))
    });
    assert_eq!([status(1999), status(2000)], [303, 429]);
}

#[test]
fn the_draw_asks_again_if_the_players_are_others() {
    let site = club(&["An", "Bert"]);
    let question = site.office("").tap("Draw now…");
    site.door().press("Sign me up", &[("name", "Cas")]);
    question
        .confirm()
        .shows("Draw the ring with 3 players?")
        .confirm()
        .shows("3 players are alive");
}

#[test]
fn a_start_with_one_sign_up_lapses_and_the_organiser_reads_why() {
    let site = club(&["An"]);
    site.office("view=clock").press("Next", &[("start", "2026-03-03T08:00")]).confirm();
    site.wait(DAY);
    site.office("").shows("The game did not start on Tue 3 Mar 08:00");
    site.door().shows("Sign me up").lacks("The game starts");
    assert_eq!(site.game().phase(), Phase::SignUp);
}

#[test]
fn no_link_to_the_form_tells_who_has_signed_up() {
    let [with_an, without] =
        [club(&["An"]), club(&[])].map(|site| site.open(&format!("{}?name=An", site.door().url)));
    assert_eq!(with_an.text(), without.text());
}

#[test]
fn another_name_with_the_same_form_and_address_is_asked_about() {
    let site = club(&[]);
    let door = site.door();
    let send = |name, address| door.press("Sign me up", &[("name", name), ("email", address)]);
    let own = send("Ann", "an@example.org");

    let question = send("An", "AN@example.org");
    assert_eq!(signed_up(&site), ["Ann"]);
    assert_eq!(question.reload().press("Correct my sign-up", &[]).url, own.url);
    assert_eq!(send("An", "an@example.org").url, own.url);

    send("Bert", "an@example.org").press("Sign up a second player", &[]);
    send("Cas", "cas@example.org");
    assert_eq!(signed_up(&site), ["An", "Bert", "Cas"]);
}

#[test]
fn one_address_signs_up_five_players() {
    let site = club(&[]);
    let send =
        |name, address| site.door().press("Sign me up", &[("name", name), ("email", address)]);
    for name in ["An", "Bert", "Cas", "Dina", "Els"] {
        send(name, "home@example.org").shows("You are in!");
    }
    send("Fien", "Home@Example.org").shows("5 players have signed up with this address");
    assert_eq!(signed_up(&site).len(), 5);
}

#[test]
fn until_the_draw_a_player_corrects_their_details_or_withdraws() {
    let site = club(&["An", "Bert", "Cas"]);
    let (an, cas) = (site.page_of("An"), site.page_of("Cas"));
    an.press("Save", &[("name", "BERT")]).shows("Nothing was changed");
    an.press("Save", &[("ask1", "Attic")]);
    an.press("Save", &[("name", "An Maes")]).shows("_Attic_");

    let question = cas.tap("Withdraw from this game…");
    for _double_tap in 0..2 {
        question.confirm().shows("You have withdrawn");
    }
    assert_eq!(signed_up(&site), ["An Maes", "Bert"]);

    let too_late = an.tap("Withdraw from this game…");
    site.change(|game, now| game.draw(gotcha_core::Order::Random, now));
    an.press("Save", &[("name", "Joker")]).shows("Ask the organiser");
    too_late.confirm().shows("Ask the organiser");
    assert!(site.game().history("An Maes").unwrap().out.is_none());
}
