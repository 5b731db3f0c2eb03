//! What a game takes in of people's data, and how it lets go of it.

use std::time::UNIX_EPOCH;

use gotcha_core::{Claim, Game, GameOptions, Order, PlayError, Player, PlayerError, SetupError};

use crate::round_trip;

const NOW: std::time::SystemTime = UNIX_EPOCH;

fn bert() -> Player {
    Player::new("Bert Claes")
        .id("U42")
        .email("bert@example.org")
        .team("Blue")
        .about("Room", "Attic")
}

/// An hunts Bert, who hunts Cas, who hunts Dina.
fn club() -> Game {
    let players = [Player::new("An"), bert(), "Cas".into(), "Dina".into()];
    Game::new(players, &GameOptions::new().in_order(true).show(["Room"]), [7; 32], NOW).unwrap()
}

#[track_caller]
fn assert_no_trace(game: &Game) {
    let saved = serde_json::to_string(game).unwrap();
    for trace in ["Bert", "U42", "bert@", "Blue", "Attic"] {
        assert!(!saved.contains(trace), "{trace} is in {saved}");
    }
    assert_eq!(round_trip(game), *game);
}

#[test]
fn an_erased_player_leaves_and_their_kills_still_count() {
    let mut game = club();
    game.kill(&Claim::new().by("Bert Claes"), NOW).unwrap();
    game.award("An", 1, "For helping Bert Claes", NOW).unwrap();
    game.set_announcement("Bert Claes is ill.").unwrap();
    let link = game.token("Bert Claes").unwrap();

    let label = game.erase("bert claes", NOW).unwrap().unwrap();
    assert_no_trace(&game);
    assert!(game.ring().eq(["An", "Dina"]));
    assert_eq!(game.history(&label).unwrap().kills.len(), 1);
    assert_eq!(game.announcement(), Some("… is ill."));
    assert!(game.tokens().iter().all(|(_, token)| *token != link));

    let is_refused = |error| matches!(error, Some(PlayError::Erased { .. }));
    assert!(is_refused(game.undo(NOW).err()));
    assert!(is_refused(game.revive([&label], None, NOW).err()));
    assert!(is_refused(game.edit(&label, bert()).err()));
}

#[test]
fn no_undo_or_new_round_puts_an_erased_player_in_the_ring() {
    let mut killed = club();
    killed.kill(&Claim::new().by("An"), NOW).unwrap();
    let mut ended = club();
    ended.end(NOW).unwrap();
    for mut game in [killed, ended] {
        game.erase("Bert Claes", NOW).unwrap();
        game.undo(NOW).unwrap();
        assert!(game.ring().eq(["An", "Cas", "Dina"]));
        assert_no_trace(&game);
    }

    let mut won = club();
    won.leave(["An"], NOW).unwrap();
    for victim in ["Cas", "Dina"] {
        won.kill(&Claim::new().victim(victim), NOW).unwrap();
    }
    won.erase("Bert Claes", NOW).unwrap();
    won.revive_all(None, NOW).unwrap();
    assert_eq!((won.alive(), won.is_over()), (2, false));
}

#[test]
fn a_sign_up_and_a_join_that_was_taken_back_can_be_erased_too() {
    let mut open = Game::open(&GameOptions::new().show(["Room"]), [7; 32], NOW).unwrap();
    open.sign_up(bert(), NOW).unwrap();
    let mut drawn =
        Game::new(["An", "Cas"], &GameOptions::new().show(["Room"]), [7; 32], NOW).unwrap();
    drawn.join(bert(), None, NOW).unwrap();
    drawn.undo(NOW).unwrap();

    for mut game in [open, drawn] {
        game.erase("Bert Claes", NOW).unwrap();
        assert_no_trace(&game);
        assert!(matches!(game.erase("Bert Claes", NOW), Err(PlayError::UnknownPlayer { .. })));
    }
}

#[test]
fn a_new_name_must_be_readable_and_look_different() {
    let takes = |name: &str| {
        let mut game = club();
        let at_the_start =
            Game::new(["Bert Claes", name], &GameOptions::new(), [7; 32], NOW).is_ok();
        let answers = [
            at_the_start,
            game.clone().edit("An", name.into()).is_ok(),
            game.join(name, None, NOW).is_ok(),
        ];
        assert!(answers.iter().all(|&answer| answer == answers[0]), "{name:?}: {answers:?}");
        answers[0]
    };
    for name in ["李", "7", "Zoë 🙂", "Els\nMaes", "E\u{ad}ls"] {
        assert!(takes(name), "{name:?}");
    }
    for name in [
        "\u{3164}",
        "\u{200d}",
        "---",
        "🙂",
        "Els\u{1b}[31m",
        "Be\u{ad}rt Claes",
        "Bert Claes\u{fe0f}",
    ] {
        assert!(!takes(name), "{name:?}");
    }
}

#[test]
fn a_stored_name_stays_as_it_is() {
    let saved = serde_json::to_string(&club()).unwrap().replace("Dina", "---");
    let mut game: Game = serde_json::from_str(&saved).unwrap();
    game.edit("---", Player::new("---").email("dina@example.org")).unwrap();
    assert!(game.player("---").unwrap().email.is_some());
}

#[test]
fn the_step_that_would_pass_the_limit_on_the_messages_is_refused() {
    // With these questions, each player's message takes a little over 80,000 bytes.
    let questions: Vec<String> =
        ('a'..='t').map(|first| format!("{first}{}", "🦆".repeat(999))).collect();
    let sign_up_many =
        |game: &mut Game| (0..1300).try_for_each(|at| game.sign_up(format!("P{at}"), NOW));

    let mut asking = Game::open(&GameOptions::new().show(&questions), [7; 32], NOW).unwrap();
    assert_eq!(sign_up_many(&mut asking), Err(PlayerError::TooMuchText.into()));
    assert_eq!(asking.alive(), 1250);
    assert_eq!(asking.set_missions(["m".repeat(100)]), Err(SetupError::TooMuchText));
    assert!(asking.set_announcement(&"a".repeat(100)).is_err());
    asking.draw(Order::Random, NOW).unwrap();

    let mut crowded = Game::open(&GameOptions::new(), [7; 32], NOW).unwrap();
    sign_up_many(&mut crowded).unwrap();
    assert_eq!(crowded.set_shown(&questions), Err(SetupError::TooMuchText));
    let at_once =
        Game::new(crowded.sign_ups().cloned(), &GameOptions::new().show(&questions), [7; 32], NOW);
    assert_eq!(at_once, Err(SetupError::TooMuchText));
}
