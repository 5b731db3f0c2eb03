//! A game as serde stores it: the board, the players and their throws.

use std::fmt::Display;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Game, Turn};
use crate::{Board, Throw};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Saved {
    board: Board,
    players: Vec<String>,
    turns: Vec<SavedTurn>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedTurn {
    seat: usize,
    throw: Option<Throw>,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let turns = self.turns.iter().map(|&Turn { seat, throw, .. }| SavedTurn { seat, throw });
        Saved {
            board: self.board.clone(),
            players: self.players().to_vec(),
            turns: turns.collect(),
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Saved { board, players, turns } = Saved::deserialize(deserializer)?;
        let mut game = Self::new(&board, &players).map_err(D::Error::custom)?;
        for (number, SavedTurn { seat, throw }) in (1..).zip(turns) {
            let wrong = |cause: &dyn Display| D::Error::custom(format!("turn {number}: {cause}"));
            if seat >= players.len() {
                return Err(wrong(&format_args!("there is no seat {seat}")));
            }
            game.play_seat(seat, throw).map_err(|error| wrong(&error))?;
        }
        Ok(game)
    }
}
