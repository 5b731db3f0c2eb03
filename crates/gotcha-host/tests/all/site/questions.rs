//! A confirmed form does what its question showed, or nothing.

use gotcha_core::{Claim, Game, Language};

use super::served::{DAY, Served, game_of};
use crate::browser::Tab;

/// Confirms a question that no longer holds, and gives the new one.
#[track_caller]
fn asks_again(site: &Served, question: &Tab) -> Tab {
    let before = site.game();
    let again = question.confirm();
    assert_eq!(site.game(), before);
    again.shows("This is what would happen now");
    again
}

#[test]
fn a_kill_is_never_credited_to_another_than_was_shown() {
    let site = Served::club();
    let question = site.office("action=kill&name=Cas");
    question.shows("Record that Bert killed Cas?");
    site.kill("Bert");
    asks_again(&site, &question).confirm().shows("[An] killed [Cas]");

    let question = site.office("action=kill&name=Dina");
    while site.game().message("An").unwrap().target == "Dina" {
        site.change(|game, now| game.shuffle(None, now));
    }
    asks_again(&site, &question).lacks("An killed");
}

#[test]
fn a_kill_elsewhere_holds_nothing_up() {
    let site = Served::club();
    let questions = ["action=kill&name=Bert", "action=leave&name=Cas"].map(|it| site.office(it));
    site.kill("Fien");
    for question in questions {
        assert!(!question.confirm().is_question());
    }
    assert!(site.game().ring().eq(["An", "Dina", "Els"]));
}

#[test]
fn no_other_player_leaves_or_wins_than_was_shown() {
    let site = Served::club();
    site.kill("Bert");
    site.kill("Dina");
    let sweep = site.office("action=leave-idle&since=2000-01-01");
    sweep.shows("These 2 players").shows("2 players will be in the game");
    site.change(|game, now| game.undo(now));
    asks_again(&site, &sweep).shows("These 4 players").shows("An will win");

    let end = site.office("action=end");
    let leave = site.office("action=leave&name=An");
    end.shows("An will win");
    for victim in ["Dina", "Els", "Fien"] {
        site.kill(victim);
    }
    asks_again(&site, &end).shows("Cas will win");
    asks_again(&site, &leave).shows("Cas will win");
}

#[test]
fn the_idle_are_those_of_the_date_that_was_typed() {
    let site = Served::club();
    site.wait(2 * DAY);
    site.kill("Bert");
    site.wait(20 * DAY);
    site.kill("Dina");

    let question = site.office("view=idle").press("Take the idle out…", &[("since", "2026-03-03")]);
    assert!(question.reply.body.contains("since <time>3 Mar 2026</time>?"));
    question.confirm();
    assert!(site.game().ring().eq(["An", "Cas"]));
}

#[test]
fn a_sweep_is_one_line_and_one_undo() {
    let names: Vec<String> = (0..264).map(|number| format!("p{number:03}")).collect();
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    let site = Served::new(&game_of(&names, Language::English));
    site.kill("p001");
    site.kill("p003");
    let before = site.game();

    let home = site.office("action=leave-idle&since=2000-01-01").confirm();
    assert_eq!(home.text().matches("[Undo…]").count(), 3);
    home.tap("Undo…").shows("260 players will be back").confirm();
    assert!(site.game().ring().eq(before.ring()));
}

/// The browser's half of this cannot be run here: the style keeps taps off a new question.
#[test]
fn a_question_is_deaf_to_the_second_half_of_a_double_tap() {
    let question = Served::club().office("view=player&name=An").tap("Take out of the game…");
    assert!(question.is_question());
    assert!(question.reply.body.contains("visibility:hidden;animation:shield"));
}

#[test]
fn undoing_a_kill_by_code_says_that_the_card_is_dead() {
    let site = Served::club();
    let code = site.code_of("Bert");
    site.change(|game, now| game.kill(&Claim::new().code(&code), now));
    site.kill("Dina");

    site.office("action=undo&event=2").lacks("card").confirm();
    site.office("action=undo&event=1").shows("card of Bert will no longer work").confirm();
    site.page_of("Bert").shows("You have had a new code").lacks(&code);
    site.page_of("Dina").lacks("new code");
}

#[test]
fn an_edit_stores_only_what_was_changed() {
    let site = Served::club();
    let form = site.office("view=player&name=An");
    form.press("Save", &[("email", "new@example.org")]);
    form.press("Save", &[("new-name", "Anna")]);
    let address = |game: Game| game.player("Anna").unwrap().email.clone().unwrap();
    assert_eq!(address(site.game()), "new@example.org");

    let question = form.press("Save", &[("email", "third@example.org")]);
    question.shows("“new@example.org” will become “third@example.org”");
    assert_eq!(address(site.game()), "new@example.org");
    question.confirm();
    assert_eq!(address(site.game()), "third@example.org");
}

#[test]
fn two_tabs_do_a_thing_once() {
    let site = Served::club();
    for query in ["action=new-link&name=An", "action=new-code&name=An", "action=shuffle"] {
        let [one, other] = [(); 2].map(|()| site.office(query));
        assert!(!one.confirm().is_question());
        asks_again(&site, &other);
    }
}
