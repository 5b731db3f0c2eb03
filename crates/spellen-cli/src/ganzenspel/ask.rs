//! `play --ask`: a game at the table, led by lines from standard input.

use std::io::{self, BufRead};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use spellen::ganzenspel::{
    Cup, Forecast, ForecastOptions, Game, SimulateOptions, Throw, TurnError,
};
use spellen_text::fold;
use spellen_text::points;

use crate::names::Names;
use crate::output::{Output, Text, say};

/// Odds that take longer than this are left out.
const PATIENCE: Duration = Duration::from_secs(1);
/// Where the exact odds take longer, a sample of this size is within a point or so.
const STEPS: u64 = 200_000_000;
const GAMES: u64 = 40_000;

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
            text.line(if self.game.board().cards().is_empty() {
                "Enter throws the dice. Or type a throw of real dice, undo or quit."
            } else {
                "Enter draws a card. Or type the name of a real card or its place, undo or quit."
            });
        })?;

        let mut lines = io::stdin().lock().split(b'\n');
        while !self.game.is_over() && self.game.turns().len() < max_turns {
            if !self.game.needs_throw() {
                self.take_turn(None)?;
                continue;
            }

            let seat = self.game.next_seat().unwrap_or_default();
            let name = self.game.players()[seat].clone();
            self.out.talk(|text| match self.game.next_chance() {
                Some(list) => say!(text, "{name} to draw a chance card ({list}):"),
                None => say!(text, "{name} to throw:"),
            })?;
            let Some(line) = lines.next().transpose().context("standard input")? else { break };

            match String::from_utf8_lossy(&line).trim().to_lowercase().as_str() {
                "quit" => break,
                "undo" => self.undo()?,
                "" => {
                    let throw = self.game.throw(&mut self.cup);
                    self.take_turn(Some(throw))?;
                }
                typed => match typed_throw(self.game, &name, typed) {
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
            text.table("><<<", super::play::told(self.game, played));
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

    fn ask_again(&self, slip: impl std::fmt::Display) -> Result<()> {
        self.out.talk(|text| say!(text, "Try again: {slip}."))
    }

    fn tell_standings(&mut self, text: &mut Text) {
        let odds = self.quick_odds();
        let row = |(seat, (name, square)): (usize, (&str, u32))| {
            let chance = odds.as_ref().map(|odds| match odds {
                Forecast::Exact(odds) => format!("{}% to win", points(odds.win[seat])),
                Forecast::Sample(it) => {
                    format!(
                        "{:.1}% ± {:.1} to win",
                        100.0 * it.win[seat],
                        100.0 * it.std_error[seat]
                    )
                }
            });
            [format!("    {name}"), format!("on {square}"), chance.unwrap_or_default()]
        };
        text.table("<<>", self.game.positions().enumerate().map(row));
    }

    fn quick_odds(&mut self) -> Option<Forecast> {
        if !self.shows_odds || self.game.is_over() {
            return None;
        }
        let began = Instant::now();
        let options =
            ForecastOptions::new().steps(STEPS).asking(SimulateOptions::new().games(GAMES));
        let odds = self.game.forecast_with(&options, |_| {
            if began.elapsed() < PATIENCE {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
        self.shows_odds = began.elapsed() < PATIENCE;
        odds.ok()
    }
}

/// The throw that was typed for this player: its numbers, or a card as the story calls it.
pub(super) fn typed_throw(game: &Game, player: &str, typed: &str) -> Result<Throw> {
    let board = game.board();
    let is_next = game.next_seat().is_some_and(|seat| game.players()[seat] == player);
    let chance_list = game.next_chance().filter(|_| is_next);
    let of_chance = board.chances().find(|&(list, _)| Some(list) == chance_list);
    let cards = of_chance.map_or(board.cards(), |(_, cards)| cards);

    let as_numbers = typed.parse::<Throw>();
    if cards.is_empty() || as_numbers.is_ok() {
        return Ok(as_numbers?);
    }

    let names = Names::new(cards.iter().filter_map(|card| card.name.as_deref())).ok();
    let name = names.as_ref().map_or(typed.trim(), |names| names.spelling(typed));
    let by_name = game.throw_named(player, name);
    if !matches!(by_name, Err(TurnError::UnknownCard { .. })) {
        return Ok(by_name?);
    }

    // A card without a name goes by what it does. With a deck, some of its copies may be out.
    let wanted = fold(typed);
    let copies = cards.iter().flat_map(|card| std::iter::repeat_n(card, card.count as usize));
    let alike = (1..).zip(copies).filter(|(_, card)| fold(&card.to_string()) == wanted);
    let throws = alike.map(|(place, _)| Throw::new([place])).collect::<Result<Vec<_>, _>>()?;
    match throws.iter().find(|&&throw| game.can_throw(player, throw)) {
        Some(&throw) => Ok(throw),
        None if throws.is_empty() => Ok(by_name?),
        None => Err(TurnError::CardIsOut { card: name.to_owned() }.into()),
    }
}
