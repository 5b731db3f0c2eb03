//! A player's page says only what is true now.

use gotcha_core::{Game, Language};

use super::served::{HOUR, Served, album, game_of};
use crate::browser::{Request, Tab};

fn report(page: &Tab, code: &str) -> Tab {
    page.press(&page.button(), &[("code", code)])
}

#[test]
fn from_the_draw_to_the_end() {
    for &language in Language::ALL {
        let mut game = game_of(&["An", "<i>Bert</i>", "Cas \"&\" co", "Dina"], language);
        game.set_title("</title>Spring").unwrap();
        game.set_rules("<b>No</b> running\nNo water").unwrap();
        game.join("Els", Some(2), game.started()).unwrap();
        game.leave(["Els"], game.started()).unwrap();
        game.join("Fien", Some(2), game.started()).unwrap();
        let site = Served::new(&game);
        let an = site.page_of("An");
        let target = game.message("An").unwrap().target;
        let too_late = site.page_of(&target);

        let mut seen = vec![an.clone(), report(&an, "\"><b>"), report(&an, &site.code_of("An"))];
        seen.push(report(&an, &site.code_of(&target).to_lowercase()));
        seen.push(report(&too_late, "late"));
        site.change(Game::end);
        seen.extend([an.reload(), site.page_of("Els"), site.open("/"), site.open("/p/unknown")]);

        for Tab { reply, .. } in &seen {
            assert_eq!(reply.header("cache-control"), "no-store");
            assert_eq!(reply.header("referrer-policy"), "no-referrer");
            assert!(reply.header("content-security-policy").starts_with("default-src 'none'"));
            assert!(reply.body.contains(&format!("<html lang=\"{}\"", language.tag())));
            assert_eq!(reply.body.matches("</title>").count(), 1);
        }
        insta::assert_snapshot!(language.tag(), album(&seen));
    }
}

#[test]
fn a_double_tap_is_one_kill() {
    let site = Served::club();
    let (page, code) = (site.page_of("An"), site.code_of("Bert"));
    for _ in 0..2 {
        report(&page, &code).shows("Gotcha! Bert is out.");
    }
    assert_eq!(site.game().events().len(), 1);
}

#[test]
fn a_reload_never_sends_a_refused_code_again() {
    let site = Served::club();
    let refused = report(&site.page_of("An"), &site.code_of("Cas"));
    refused.reload().shows("not your target's code");

    site.change(|game, now| game.leave(["Bert"], now));
    refused.reload().shows("Your target\nCas").lacks("not your target's code");
    assert_eq!(site.game().alive(), 5);
}

#[test]
fn a_notice_lasts_while_its_kill_stands_and_is_recent() {
    let site = Served::club();
    let first = report(&site.page_of("An"), &site.code_of("Bert"));
    let second = report(&first, &site.code_of("Cas"));
    site.change(|game, now| game.undo(now));

    second.reload().lacks("Gotcha!");
    first.reload().shows("Gotcha! Bert is out.");
    site.wait(HOUR);
    first.reload().lacks("Gotcha!");
}

#[test]
fn a_chats_preview_is_told_what_to_show() {
    let body = Served::club().page_of("An").reply.body;
    let (head, _) = body.split_once("<body>").unwrap();
    assert!(head.contains("og:title") && head.contains("og:description") && !head.contains("Bert"));
}

#[test]
fn ten_wrong_codes_stop_one_link_for_a_while() {
    let site = Served::club();
    let send = |name: &str, code: &str| {
        Request::post(&site.link_of(name), format!("code={code}")).send(site.address).status
    };

    assert_eq!([(); 10].map(|()| send("An", "x")), [303; 10]);
    report(&site.page_of("An"), &site.code_of("Bert")).shows("Too many wrong codes");
    assert_eq!(site.game().alive(), 6);
    report(&site.page_of("Cas"), &site.code_of("Dina")).shows("Gotcha! Dina is out.");
}
