//! `play --ask`: a game at the table, led by lines from standard input.

use std::io::{self, BufRead};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use spellen::ganzenspel::{AnalyseOptions, Cup, Game, Throw};

use super::figures::points;
use super::story;
use crate::output::{Output, Text, say};

/// Odds that take longer than this are left out.
const PATIENCE: Duration = Duration::from_secs(1);
const ODDS_MEMORY: u64 = 256 << 20;

pub(super) struct Table<'a> {
    game: &'a mut Game,
    cup: Cup,
    out: Output,
    /// Once the odds were too slow, nobody waits for them again.
    shows_odds: bool,
}

impl<'a> Table<'a> {
    pub(super) fn new(game: &'a mut Game, cup: Cup, out: Output) -> Self {
        Self { game, cup, out, shows_odds: true }
    }

    /// Plays until the game is over, the players quit or the input ends.
    pub(super) fn play(mut self, max_turns: usize) -> Result<()> {
        self.out.talk(|text| {
            say!(text, "Enter throws the dice. Or type a throw of real dice, undo or quit.");
        })?;

        let mut lines = io::stdin().lock().split(b'\n');
        while !self.game.is_over() && self.game.turns().len() < max_turns {
            if !self.game.needs_throw() {
                self.take_turn(None)?;
                continue;
            }

            let seat = self.game.next_seat().unwrap_or_default();
            self.out.talk(|text| say!(text, "{} to throw:", self.game.players()[seat]))?;
            let Some(line) = lines.next().transpose().context("standard input")? else { break };

            match String::from_utf8_lossy(&line).trim().to_lowercase().as_str() {
                "quit" => break,
                "undo" => self.undo()?,
                "" => {
                    let throw = self.cup.throw(self.game.board().dice());
                    self.take_turn(Some(throw))?;
                }
                typed => match typed.parse::<Throw>() {
                    Ok(throw) => self.take_turn(Some(throw))?,
                    Err(slip) => self.ask_again(slip)?,
                },
            }
        }
        Ok(())
    }

    fn take_turn(&mut self, throw: Option<Throw>) -> Result<()> {
        let played = self.game.turns().len();
        if let Err(slip) = self.game.play(throw) {
            return self.ask_again(slip);
        }
        self.out.talk(|text| {
            story::tell_turns(text, self.game, played);
            self.tell_standings(text);
        })
    }

    /// Takes back the last throw, and the waiting that followed it.
    fn undo(&mut self) -> Result<()> {
        let Some(thrown) = self.game.turns().iter().rposition(|turn| turn.throw.is_some()) else {
            return self.out.talk(|text| say!(text, "There is no turn to take back."));
        };
        while self.game.turns().len() > thrown {
            self.game.undo();
        }
        self.out.talk(|text| {
            say!(text, "Turn {} is taken back.", thrown + 1);
            self.tell_standings(text);
        })
    }

    fn ask_again(&self, slip: impl std::error::Error) -> Result<()> {
        self.out.talk(|text| say!(text, "Try again: {slip}."))
    }

    fn tell_standings(&mut self, text: &mut Text) {
        let chances = self.quick_odds().unwrap_or_default();
        let row = |(seat, (name, square)): (usize, (&str, u32))| {
            let chance = chances.get(seat).map(|&chance| format!("{}% to win", points(chance)));
            [format!("    {name}"), format!("on {square}"), chance.unwrap_or_default()]
        };
        text.table("<<>", self.game.positions().enumerate().map(row));
    }

    fn quick_odds(&mut self) -> Option<Vec<f64>> {
        if !self.shows_odds || self.game.is_over() {
            return None;
        }
        let began = Instant::now();
        let odds = self.game.analyse_with(&AnalyseOptions::new().memory(ODDS_MEMORY), |_| {
            if began.elapsed() < PATIENCE {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
        self.shows_odds = began.elapsed() < PATIENCE;
        odds.ok().map(|odds| odds.win)
    }
}
