//! What revivals, wanted players and announcements mean for codes, lists and letters.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use gotcha_core::{Claim, Deadline, Game, GameOptions, News, Order, PlayError, Skip};

use crate::errors::message;
use crate::games::club;

const NOW: SystemTime = UNIX_EPOCH;

fn later(seconds: u64) -> SystemTime {
    NOW + Duration::from_secs(seconds)
}

/// Sends the letters that are due, and gives them.
fn send(game: &mut Game) -> Vec<News> {
    let letters = game.due_letters();
    letters.iter().for_each(|letter| game.mark_sent(letter));
    letters.into_iter().map(|letter| letter.news).collect()
}

#[test]
fn a_list_that_is_given_again_does_not_kill_the_revived() {
    let mut game = club();
    let cas = game.message("Cas").unwrap().code;
    let mut claims =
        vec![Claim::new().victim("Bert"), Claim::new().victim("Cas"), Claim::from_code(cas)];
    game.kill_in_any_order(&claims[..2], NOW);
    game.revive_all(None, later(10)).unwrap();

    let batch = game.kill_in_any_order(&claims, later(20));
    assert_eq!(batch.skipped.len(), 3);
    assert!(batch.skipped.iter().all(|(_, skip)| matches!(skip, Skip::Revived { .. })));

    claims.push(Claim::new().victim("Bert").at(later(15)));
    claims.push(Claim::from_code(game.message("Cas").unwrap().code));
    assert_eq!(game.kill_in_any_order(&claims, later(20)).kills.len(), 2);
}

#[test]
fn a_list_can_hold_the_kill_of_a_wanted_player() {
    let mut game = club();
    let claims = [Claim::new().by("An").victim("Dina")];
    assert_eq!(game.kill_in_any_order(&claims, NOW).rejected.len(), 1);

    game.make_wanted(["Dina"], NOW).unwrap();
    let kill = &game.kill_in_any_order(&claims, NOW).kills[0];
    assert_eq!([&kill.killer, &kill.hunter], ["An", "Cas"]);
}

#[test]
fn an_announcement_is_mailed_once_and_before_the_start_without_a_target() {
    let mut game = club();
    game.set_period(Some(later(60)), None, NOW).unwrap();
    assert_eq!(send(&mut game), []);

    game.set_announcement("Monday!").unwrap();
    assert_eq!(send(&mut game), vec![News::Announcement("Monday!".into()); 5]);
    assert_eq!(send(&mut game), []);

    game.catch_up(later(60));
    assert!(matches!(send(&mut game)[..], [News::Target(_), _, _, _, _]));
    for texts in [&["Monday!"][..], &["A slip", ""]] {
        texts.iter().for_each(|text| game.set_announcement(text).unwrap());
        assert_eq!(send(&mut game), []);
    }
}

#[test]
fn each_round_has_its_winner_mailed_even_if_that_is_the_same() {
    let mut game = club();
    send(&mut game);
    for _ in 0..2 {
        while !game.is_over() {
            game.kill(&Claim::new().victim(game.message("An").unwrap().target), NOW).unwrap();
        }
        assert_eq!(send(&mut game), vec![News::Ended { winner: Some("An".into()) }; 5]);
        game.revive_all(None, NOW).unwrap();
    }
}

#[test]
fn refusals() {
    let mut open = Game::open(&GameOptions::new(), [0; 32], NOW).unwrap();
    let mut game = club();
    let code = game.message("Cas").unwrap().code;
    let mut messages = vec![
        message(open.shuffle(None, NOW)),
        message(open.draw(Order::Random, NOW)),
        message(game.sign_up("Fien", NOW)),
        message(game.resume(NOW)),
        message(game.set_period(Some(NOW), None, NOW)),
        message(game.set_period(Some(later(5)), Some(later(5)), NOW)),
        message(game.add_deadline(Deadline::at(later(5)), NOW)),
        message(game.cancel_deadline(later(5), NOW)),
        message(game.make_wanted([""; 0], NOW)),
        message(game.revive(["An"], None, NOW)),
        message(game.revive_all(None, NOW)),
        message(game.award("An", i64::MIN, "", NOW)),
    ];
    assert_eq!(game, club());

    game.leave(["Els"], NOW).and_then(|_| game.revive(["Els"], None, NOW)).unwrap();
    game.open_season(NOW).and_then(|_| game.pause(NOW)).unwrap();
    game.set_period(Some(later(5)), None, NOW).unwrap();
    messages.push(message(game.report_kill("Bert", code, NOW)));
    game.catch_up(later(5));
    messages.extend([
        message(game.report_kill("Bert", code, later(5))),
        message(game.set_period(None, None, later(5))),
        message(game.lift_wanted(["An"], later(5))),
        message(game.undo_event(1, NOW)),
    ]);

    let add = |second| game.add_deadline(Deadline::at(later(second)).shuffle(true), NOW);
    assert_eq!((10..1011).try_for_each(add), Err(PlayError::TooManyDeadlines));
    insta::assert_snapshot!(messages.concat());
}
