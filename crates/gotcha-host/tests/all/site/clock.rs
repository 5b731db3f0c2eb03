//! The pages of a game with a start, a pause, deadlines, wanted players and points.

use gotcha_core::{Deadline, Game, Language, Penalty, WinnerRule};
use gotcha_host::store::Store;

use super::served::{CLUB, DAY, HOUR, Served, album, game_of, monday};
use crate::browser::Request;

#[test]
fn from_the_start_to_a_winner_on_points() {
    for &language in Language::ALL {
        let mut game = game_of(&CLUB[..5], language);
        let day = |number: u32| monday() + number * DAY;
        game.set_rules("No water").unwrap();
        game.set_winner_rule(WinnerRule::Points);
        game.set_period(Some(day(1)), Some(day(9)), day(0)).unwrap();
        game.add_deadline(Deadline::at(day(3)).idle(Penalty::Wanted), day(0)).unwrap();
        game.add_deadline(Deadline::at(day(5)).idle(Penalty::Out).shuffle(true), day(0)).unwrap();
        let site = Served::new(&game);
        let mut seen = vec![site.page_of("An")];

        site.wait(2 * DAY);
        site.kill("Bert");
        site.change(|game, _| game.set_announcement("<b>The library\nis safe"));
        seen.extend([site.page_of("An"), site.office("")]);

        site.wait(2 * DAY);
        site.change(|game, now| game.award("Bert", 5, "the <best> disguise", now));
        site.change(Game::pause);
        seen.extend([site.page_of("Cas"), site.open("/")]);
        site.change(Game::resume);
        site.kill("Cas");
        site.kill("Els");
        site.change(|game, now| game.join("Fien", Some(1), now).and_then(|_| game.undo(now)));

        site.wait(9 * DAY);
        seen.extend([site.page_of("Bert"), site.office("")]);
        insta::assert_snapshot!(language.tag(), album(&seen));
    }
}

#[test]
fn a_code_in_a_pause_is_no_guess_and_a_reload_does_not_send_it() {
    let site = Served::club();
    let (page, code) = (site.page_of("An"), site.code_of("Bert"));
    site.change(Game::pause);

    let send = || Request::post(&page.url, format!("code={code}")).send(site.address).status;
    assert_eq!([(); 12].map(|()| send()), [303; 12]);
    let refused = page.press("Report the kill", &[("code", &code)]);
    refused.shows("No code counts right now").lacks("Report the kill");

    site.change(Game::resume);
    refused.reload().lacks("No code counts").shows("Your target\nBert");
    assert_eq!(send(), 303);
}

#[test]
fn a_time_that_cannot_be_is_refused_beside_its_field() {
    let site = Served::club();
    let clock = site.office("view=clock");
    let end = |typed| clock.press("Next", &[("end", typed)]);
    end("2026-03-02T12:59").shows("_2026-03-02T12:59_\nThat time has passed");
    end("2026-03-29T02:30").shows("_2026-03-29T02:30_\nThat time does not exist");
    clock.press("Next", &[("zone", "Europe/Nowhere")]).shows("no time zone “Europe/Nowhere”");
}

#[test]
fn the_next_deadline_is_offered_a_week_later_by_the_clock_on_the_wall() {
    let site = Served::club();
    let add = site.office("view=clock").press("Next", &[("time", "2026-03-23T20:00")]);
    let clock = add.confirm();
    clock.shows("When _2026-03-30T20:00_");
    clock.tap("Cancel…").confirm();
    assert_eq!(site.game().next_due(), None);
}

#[test]
fn the_server_stores_what_is_due_though_nobody_visits() {
    let site = Served::club();
    site.change(|game, now| game.set_period(None, Some(now + HOUR), now));
    site.wait(DAY);

    let stored_end = || Store::open(&site.path()).unwrap().last_known().ended();
    let mut looks = (0..6000).map(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        stored_end()
    });
    assert_eq!(looks.find_map(|end| end), Some(monday() + HOUR));
}
