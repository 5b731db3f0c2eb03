//! Searches for the change of one square that makes the ganzenbord fairest for two players.

#![allow(clippy::print_stdout, reason = "it is a program")]

use std::error::Error;

use ganzenspel_core::{Board, Effect, Odds};

/// The first seat's lead, and the games that nobody wins.
fn flaw(odds: &Odds) -> f64 {
    (odds.win[0] - odds.win[1]).abs() + odds.never
}

fn main() -> Result<(), Box<dyn Error>> {
    let board = Board::builtin("ganzenbord")?;
    let mut best = (board.analyse(2)?, "As it is".to_owned());
    println!("{}: {:.4?}, and nobody {:.4}", best.1, best.0.win, best.0.never);
    for (square, _) in board.effects() {
        for effect in [None, Some(Effect::Skip(2)), Some(Effect::Jump(square / 2))] {
            let odds = board.to_builder().square(square, effect).build()?.analyse(2)?;
            if flaw(&odds) < flaw(&best.0) {
                best = (odds, format!("With {effect:?} on {square}"));
            }
        }
    }
    println!("{}: {:.4?}, and nobody {:.4}", best.1, best.0.win, best.0.never);
    Ok(())
}
