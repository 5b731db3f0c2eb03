//! The formats of the serde form.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use gotcha_core::{Claim, Game, PlayError, Player};
use serde_json::{Value, json};

use crate::games::club;

#[test]
fn a_replaced_code_never_comes_back() {
    let mut game = club();
    let mut old_codes = Vec::new();
    for _ in 0..5 {
        old_codes.push(game.message("Bert").unwrap().code);
        game.renew_code("Bert", UNIX_EPOCH).unwrap();
        game = crate::round_trip(&game);
        for &code in &old_codes {
            assert_eq!(
                game.kill(&Claim::from_code(code), UNIX_EPOCH),
                Err(PlayError::ReplacedCode)
            );
        }
    }
}

#[test]
fn an_unknown_field_is_refused_wherever_it_is() {
    let mut game = club();
    game.kill(&Claim::new().by("An"), UNIX_EPOCH).unwrap();
    let saved = serde_json::to_value(&game).unwrap();

    for place in ["", "/players/0", "/players/0/player", "/events/0", "/events/0/outcome/kill"] {
        let mut newer: Value = saved.clone();
        newer.pointer_mut(place).unwrap()["bounty"] = json!(3);
        let error = serde_json::from_value::<Game>(newer).unwrap_err();
        assert!(error.to_string().contains("unknown field `bounty`"), "{place}: {error}");
    }
}

#[test]
fn an_event_that_cannot_follow_is_refused() {
    let mut saved = serde_json::to_value(club()).unwrap();
    for outcome in [
        json!({"join": {"player": 5, "hunter": 0}}),
        json!({"shuffle": {"ring": []}}),
        json!({"shuffle": {"ring": [0, 1, 2, 3, 4, 1]}}),
        json!({"kill": {"killer": 1, "victim": 1, "code": null}}),
        json!({"leave": {"player": 5}}),
    ] {
        saved["events"] = json!([{"time": 0, "undone": false, "outcome": outcome}]);
        let error = serde_json::from_value::<Game>(saved.clone()).unwrap_err();
        assert!(error.to_string().starts_with("event 1 cannot follow"), "{outcome}: {error}");
    }
}

#[test]
fn a_restored_backup_deals_no_secret_twice() {
    let mut backup = club();
    let code = backup.message("Bert").unwrap().code;
    backup.kill(&Claim::from_code(code), UNIX_EPOCH).unwrap();

    let dealt_with = |now: SystemTime| {
        let mut game = crate::round_trip(&backup);
        game.undo(now).unwrap();
        game.join("Fien", None, now).unwrap();
        game.renew_code("Cas", now).unwrap();
        game.renew_token("Cas", now).unwrap();
        game.renew_organiser_token(now);

        let saved = crate::round_trip(&game);
        assert_eq!(saved.token("An"), backup.token("An"));
        let codes = ["Bert", "Fien", "Cas"].map(|name| saved.message(name).unwrap().code.into());
        let tokens = ["Fien", "Cas"].map(|name| saved.token(name).unwrap());
        [&codes[..], &tokens, &[saved.organiser_token()]].concat()
    };
    let (lost, again) =
        (dealt_with(UNIX_EPOCH), dealt_with(UNIX_EPOCH + Duration::from_nanos(100)));
    assert!(lost.iter().all(|secret| !again.contains(secret)));
}

#[test]
fn two_restores_give_two_joiners_different_secrets_even_at_one_time() {
    let [fien, gust] = ["Fien", "Gust"].map(|name| {
        let mut game = crate::round_trip(&club());
        game.join(name, None, UNIX_EPOCH).unwrap();
        (game.message(name).unwrap().code, game.token(name).unwrap())
    });
    assert!(fien.0 != gust.0 && fien.1 != gust.1);
}

#[test]
fn a_callers_id_lasts_and_is_no_other_players() {
    let mut game = club();
    game.join(Player::new("Fien").id("U7"), None, UNIX_EPOCH).unwrap();
    game.edit("Fien", Player::new("Fien Maes").id("U7")).unwrap();
    let mut game = crate::round_trip(&game);
    assert_eq!(game.player_by_id("U7").unwrap().name, "Fien Maes");
    assert_eq!(game.letter("Fien Maes").unwrap().id.as_deref(), Some("U7"));

    let twice = game.join(Player::new("Gust").id("U7"), None, UNIX_EPOCH);
    assert_eq!(twice.unwrap_err().to_string(), "that account already plays, as 'Fien Maes'");
    game.undo(UNIX_EPOCH).unwrap();
    assert_eq!(game.player_by_id("U7"), Err(PlayError::UnknownId));
}
