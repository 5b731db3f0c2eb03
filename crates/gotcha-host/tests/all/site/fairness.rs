//! The pages tell the whole truth, and an outage hurts nobody.

use gotcha_core::{Claim, Deadline, Game, GameOptions, Language, Penalty, WinnerRule};

use super::served::{CLUB, DAY, HOUR, Served, album, game_of, monday};

fn plan(site: &Served, days: u32, penalty: impl Into<Option<Penalty>>) {
    let penalty = penalty.into();
    let deadline = Deadline::at(monday() + days * DAY).idle(penalty).shuffle(penalty.is_none());
    site.change(|game, now| game.add_deadline(deadline, now));
}

#[test]
fn an_outage_over_a_deadline_and_the_end_in_each_language() {
    for &language in Language::ALL {
        let mut game = game_of(&CLUB, language);
        game.set_winner_rule(WinnerRule::Points);
        let site = Served::new(&game);
        plan(&site, 1, None);
        plan(&site, 2, Penalty::Wanted);
        plan(&site, 3, Penalty::OutIfWanted);
        plan(&site, 4, Penalty::Out);
        site.change(|game, now| game.set_period(None, Some(now + 5 * DAY), now));
        site.kill("Bert");
        site.kill("Dina");
        let mut seen = vec![site.page_of("An"), site.page_of("Els")];

        site.be_down_for(9 * DAY);
        seen.extend([
            site.page_of("Els"),
            site.office(""),
            site.office("action=resume-held&held=drop"),
        ]);
        let missed = site.office("action=kill&name=Fien&at=2026-03-02T18:00");
        missed.confirm();
        let run = site.office("action=resume-held&held=run");
        seen.extend([missed, run.clone(), run.confirm(), site.page_of("An"), site.door()]);
        insta::assert_snapshot!(language.tag(), album(&seen));
    }
}

#[test]
fn a_restored_backup_from_before_a_deadline_is_held() {
    let site = Served::club();
    plan(&site, 1, Penalty::Out);
    site.kill("Bert");
    // It was made before the game was first served, and has no address.
    let mut backup = Game::new(CLUB, &GameOptions::new(), [9; 32], monday()).unwrap();
    backup.add_deadline(Deadline::at(monday() + DAY).idle(Penalty::Out), monday()).unwrap();
    backup.kill(&Claim::new().by("An"), monday()).unwrap();

    site.be_down_for(2 * DAY);
    site.replace(&backup);
    site.open("/").shows("5 of 6 players").shows("paused");
    site.office("action=resume").shows("First choose on the overview");
}

#[test]
fn a_report_that_could_not_be_stored_holds_the_next_deadline() {
    let site = Served::club();
    plan(&site, 1, Penalty::Wanted);
    site.wait(DAY - HOUR / 2);
    let (page, code) = (site.page_of("An"), site.code_of("Bert"));

    let store = site.store();
    let lock = store.begin().unwrap();
    page.press("Report the kill", &[("code", &code)]).shows("The game is busy");
    drop(lock);

    // Any change by the server stores its note first.
    site.office("action=award&name=Els&points=1").confirm();
    site.wait(HOUR);
    assert!(site.game().is_held() && site.game().wanted().is_empty());
}

#[test]
fn a_pause_demands_no_kill_and_a_wanted_player_is_safe_only_from_the_deadline() {
    let site = Served::club();
    plan(&site, 1, Penalty::Out);
    site.kill("Bert");
    site.change(|game, now| game.make_wanted(["An"], now));
    site.page_of("An").shows("You are wanted").shows("You are safe from this deadline.");

    site.page_of("Cas").shows("make a kill");
    site.change(Game::pause);
    site.page_of("Cas").lacks("make a kill").shows("spares everyone");
}

#[test]
fn a_game_that_is_over_says_why_and_announces_nothing() {
    let site = Served::new(&game_of(&["An", "Bert", "Cas"], Language::English));
    site.change(|game, now| game.set_period(None, Some(now + 5 * DAY), now));
    site.change(|game, now| game.award("Cas", 7, "", now));
    site.change(|game, now| game.award("Bert", 4, "", now));
    site.change(|game, _| {
        game.set_winner_rule(WinnerRule::Points);
        Ok(())
    });
    plan(&site, 1, Penalty::Out);
    site.kill("Bert");
    site.wait(2 * DAY);

    for page in [site.open("/"), site.page_of("Cas")] {
        page.shows("Bert wins on points, with 4 against 1!")
            .shows("cannot win")
            .lacks("The game ends");
    }
    site.open("/").shows("Cas (out, cannot win)");
}

#[test]
fn a_kill_is_no_news_once_its_victim_is_revived() {
    let site = Served::club();
    let page = site.page_of("An").press("Report the kill", &[("code", &site.code_of("Bert"))]);
    page.shows("Bert is out");
    site.change(|game, now| game.revive(["Bert"], None, now));
    page.reload().lacks("Bert is out");
}

#[test]
fn a_sweep_is_undone_without_the_player_who_was_revived() {
    let site = Served::club();
    site.change(|game, now| game.leave(["Cas", "Dina", "Els"], now));
    site.change(|game, now| game.revive(["Cas"], None, now));
    site.kill("Bert");

    site.office("action=undo&event=1").shows("Cas has been revived since");
    assert!(site.office("view=log").reply.body.contains("event=1&amp;last=3"));
    site.office("action=undo&event=1&last=3").shows("2 players will be back").confirm();
    assert_eq!(site.game().alive(), 5);
}

#[test]
fn the_sign_up_link_of_a_game_under_way_leads_on() {
    let site = Served::club();
    site.door()
        .shows("can still add you")
        .shows("Signed up already?")
        .tap("The scoreboard")
        .shows("6 of 6");
}

#[test]
fn a_long_answer_is_shortened_on_its_card_alone() {
    let mut game = game_of(&CLUB, Language::English);
    game.edit("Bert", game.player("Bert").unwrap().clone().about("Room", "x".repeat(1000)))
        .unwrap();
    let cards = gotcha_host::pages::cards(&game, &game.messages());
    assert_eq!(cards.matches("Shortened.").count(), 1);
    assert!(cards.contains("x…") && !cards.contains(&"x".repeat(500)));
    assert_eq!(cards.matches("a &lt;peg&gt;").count(), 6);
}
