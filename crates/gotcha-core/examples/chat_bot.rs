//! A chat bot that runs a game. Each line of input is a message: `An: target`, `An: got K7M-…`,
//! `Els: join`, `An: scores` or `An: undo`.
//! It keeps the game as JSON. A real one would store that, and check who may undo.

#![allow(clippy::print_stdout, reason = "it is a program")]

use std::error::Error;
use std::time::SystemTime;

use gotcha_core::{Game, GameOptions, PlayError};

fn reply(game: &mut Game, sender: &str, text: &str) -> Result<String, PlayError> {
    Ok(match text.split_once(' ').unwrap_or((text, "")) {
        ("target", _) => format!("you hunt {}", game.message(sender)?.target),
        ("got", code) => {
            let event = game.report_kill(sender, code.parse()?, SystemTime::now())?;
            format!("that counts, as event {}", event.id)
        }
        ("join", _) => game.join(sender, None, SystemTime::now()).map(|_| "welcome".into())?,
        ("undo", _) => format!("event {} is taken back", game.undo()?.id),
        _ => game
            .status()
            .players
            .iter()
            .map(|score| format!("{} {}; ", score.name, score.kills))
            .collect(),
    })
}

fn tell_and_save(mut game: Game) -> serde_json::Result<String> {
    for message in game.news() {
        println!("to {}: hunt {}; your code is {}", message.name, message.target, message.code);
    }
    game.mark_told();
    if let Some(winner) = game.status().winner {
        println!("to all: {winner} wins");
    }
    serde_json::to_string(&game)
}

fn random_bytes() -> Result<[u8; 32], String> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).map_err(|error| error.to_string())?;
    Ok(bytes)
}

fn main() -> Result<(), Box<dyn Error>> {
    let players = ["An", "Bert", "Cas"];
    let game = Game::new(players, &GameOptions::new(), random_bytes()?, SystemTime::now())?;
    let mut saved = tell_and_save(game)?;
    for line in std::io::stdin().lines() {
        let line = line?;
        let mut game: Game = serde_json::from_str(&saved)?;
        game.add_randomness(random_bytes()?);
        let Some((sender, text)) = line.split_once(':') else { continue };
        // No error gives a secret away, so it can go back to the sender.
        let answer =
            reply(&mut game, sender, text.trim()).unwrap_or_else(|error| error.to_string());
        println!("to {sender}: {answer}");
        saved = tell_and_save(game)?;
    }
    Ok(())
}

#[test]
fn got_without_a_code_kills_nobody() {
    let mut game =
        Game::new(["An", "Bert"], &GameOptions::new(), [0; 32], SystemTime::now()).unwrap();
    for text in ["got", "got  ", "got Bert"] {
        assert!(reply(&mut game, "An", text).is_err(), "{text}");
    }
    let text = format!("got {}", game.message("Bert").unwrap().code);
    assert_eq!(reply(&mut game, "An", &text).unwrap(), "that counts, as event 1");
}
