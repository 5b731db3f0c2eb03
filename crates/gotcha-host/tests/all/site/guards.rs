//! Wrong links, foreign forms, and a file that is not as the server left it.

use gotcha_core::Language;

use super::served::{Served, album, game_of};
use crate::browser::Request;

#[test]
fn another_site_cannot_send_a_form() {
    let site = Served::club();
    let form = site.office("action=end").form("End the game", &[]);
    let status = |request: Request| request.send(site.address).status;

    assert_eq!(status(Request::post(&form.url, "action=end&key=guess-1")), 403);
    assert_eq!(status(form.clone().header("Origin", "https://other.example")), 403);
    assert_eq!(status(form.clone().header("Sec-Fetch-Site", "cross-site")), 403);
    assert!(!site.game().is_over());
    assert_eq!(status(form.header("Origin", "null").header("Sec-Fetch-Site", "same-origin")), 303);
}

#[test]
fn every_unknown_link_gets_the_same_page() {
    let site = Served::club();
    let (an, old_office) = (site.link_of("An"), site.office("").url);
    site.change(|game, _| {
        game.renew_organiser_token(std::time::SystemTime::now());
        Ok(())
    });

    let unknown = site.open("/nowhere").reply.body;
    for path in [&an[..an.len() - 1], &an.replace("/p/", "/o/"), &old_office, "/p/%ff"] {
        for request in [Request::get(path), Request::post(path, "code=x")] {
            let reply = request.send(site.address);
            assert_eq!((reply.status, &reply.body), (404, &unknown), "{path}");
        }
    }
    assert_eq!(Request::post(&an, "x".repeat(16 * 1024 + 1)).send(site.address).status, 413);
}

#[test]
fn a_busy_or_damaged_file_gets_a_page_that_says_so() {
    let site = Served::club();
    let (an, code) = (site.page_of("An"), site.code_of("Bert"));
    let report = || an.press("Report the kill", &[("code", &code)]);

    let db = rusqlite::Connection::open(site.path()).unwrap();
    db.execute_batch("BEGIN EXCLUSIVE").unwrap();
    an.reload().shows("Your target");
    let busy = report();
    db.execute_batch("ROLLBACK").unwrap();
    report().shows("Gotcha!");

    db.execute_batch("DELETE FROM players WHERE id = 1").unwrap();
    insta::assert_snapshot!(album(&[busy, an.reload()]));
}

#[test]
fn the_file_that_is_at_the_path_is_served() {
    let site = Served::club();
    let backup = site.game();
    site.change(|game, now| game.join("Gust", None, now));
    let lost = site.page_of("Gust");

    site.replace(&backup);
    site.change(|game, now| game.join("Hanne", None, now));
    assert_eq!(lost.reload().reply.status, 404);

    let other = Served::new(&game_of(&["Ine", "Jef", "Kato"], Language::English));
    std::fs::copy(other.path(), site.path()).unwrap();
    let ine = site.page_of("Ine");
    ine.press("Report the kill", &[("code", &site.code_of("Jef"))]).shows("Jef is out");
    assert!(site.game().ring().eq(["Ine", "Kato"]));

    std::fs::remove_file(site.path()).unwrap();
    assert_eq!(ine.reload().reply.status, 503);
}
