//! A chat bot that runs a game. Each line of input is a message from an account: `An: target`,
//! `An: got K7M-…`, `Els: join` or `An: scores`. Every sentence that it says is the library's.
//!
//! It keeps the game as JSON. A real bot would store that, and would also call `tell_and_save` at
//! `Game::next_due`.

#![allow(clippy::print_stdout, reason = "it is a program")]

use std::error::Error;
use std::time::SystemTime;

use gotcha_core::{Game, GameOptions, PlayError, Player};

/// Here an account is also its player's name. A real bot would use the chat's display name.
fn player_of(account: &str) -> Player {
    Player::new(account).id(account)
}

fn reply(game: &mut Game, account: &str, text: &str, now: SystemTime) -> Result<String, PlayError> {
    for due in game.catch_up(now) {
        println!("to all: {due}");
    }
    let sender = game.player_by_id(account).map(|player| player.name.clone());
    Ok(match text.split_once(' ').unwrap_or((text, "")) {
        ("target", _) => game.letter(&sender?)?.to_string(),
        ("got", code) => game.report_kill(&sender?, code.parse()?, now)?.to_string(),
        ("join", _) => game.join(player_of(account), None, now)?.to_string(),
        _ => game.status().to_string(),
    })
}

fn tell_and_save(mut game: Game) -> serde_json::Result<String> {
    game.deliver(SystemTime::now(), |letter| {
        println!("to {}: {letter}", letter.id.as_ref().unwrap_or(&letter.name));
        true
    });
    serde_json::to_string(&game)
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut secret = [0; 32];
    getrandom::fill(&mut secret).map_err(|error| error.to_string())?;
    let players = ["An", "Bert", "Cas"].map(player_of);
    let mut saved =
        tell_and_save(Game::new(players, &GameOptions::new(), secret, SystemTime::now())?)?;

    for line in std::io::stdin().lines() {
        let line = line?;
        let Some((account, text)) = line.split_once(':') else { continue };
        let mut game: Game = serde_json::from_str(&saved)?;
        // No error gives a secret away, so it can go back to the sender.
        let answer = reply(&mut game, account, text.trim(), SystemTime::now());
        println!("to {account}: {}", answer.unwrap_or_else(|error| error.to_string()));
        saved = tell_and_save(game)?;
    }
    Ok(())
}

#[test]
fn only_a_code_kills_and_only_between_the_start_and_the_end() {
    let day =
        |number: u64| SystemTime::UNIX_EPOCH + std::time::Duration::from_secs(number * 86_400);
    let players = ["An", "Bert"].map(player_of);
    let mut game = Game::new(players, &GameOptions::new(), [0; 32], day(0)).unwrap();
    game.set_period(Some(day(1)), Some(day(3)), day(0)).unwrap();
    let got_bert = format!("got {}", game.message("Bert").unwrap().code);

    assert!(!reply(&mut game, "An", "target", day(0)).unwrap().contains("Bert"));
    assert_eq!(reply(&mut game, "An", &got_bert, day(0)), Err(PlayError::NotStarted));
    assert_eq!(reply(&mut game.clone(), "An", &got_bert, day(7)), Err(PlayError::Over));
    for text in ["got", "got  ", "got Bert"] {
        assert!(reply(&mut game, "An", text, day(2)).is_err(), "{text}");
    }
    assert_eq!(reply(&mut game, "An", &got_bert, day(2)).unwrap(), "Event 1: An killed Bert.");
}
