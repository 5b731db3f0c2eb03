//! A game on the screen.
//!
//! All of it is in the address: the board's version, the players, a seed and the number of throws. So
//! Back takes a throw back, a double tap throws once, and each tab has a game of its own.

use std::time::Instant;

use ganzenspel_core::{Board, Cup, Forecast, ForecastOptions, Game, SimulateOptions};
use maud::{Markup, html};
use spellen_web::form::hidden;
use spellen_web::{Fields, Response, unique};

use super::desk::Scene;
use super::form::number;
use super::layout::{Page, back_to_the_board, drawing, split};
use super::outlook::{MAX_PLAYERS, MAX_TURNS, until};
use crate::drawing::PAWNS;
use crate::report::story;

const STEPS: u64 = 30_000_000;
const GAMES: u64 = 20_000;
/// The turns that are told, the last first.
const TOLD: usize = 8;

pub(super) fn page(scene: &Scene, board: &Board, query: &Fields, deadline: Instant) -> Response {
    let Ok(seed) = u64::from_str_radix(query.get("game"), 16) else {
        let players = scene.table.players.to_string();
        let new =
            Fields::new(&[("game", &unique()), ("of", &scene.version), ("players", &players)]);
        return Response::see_other(&new.link());
    };
    let players = number(query, "players", 1..=MAX_PLAYERS).unwrap_or(scene.table.players);
    let throws: u32 = query.get("throws").parse().unwrap_or(0);

    let game = replay(board, players, seed, throws).filter(|_| query.get("of") == scene.version);
    let main = match game.zip(drawing(board)) {
        Some((game, drawing)) => {
            let squares: Vec<u32> = game.positions().map(|(_, square)| square).collect();
            let stage = html! { (drawing.draw(drawing.pawns(&squares))) (drawing.long_names()) };
            split(stage, panel(&game, query, throws, deadline))
        }
        None => {
            html! { div.notice role="status" { "The board has changed since this game began. Begin a new game to play on it." } }
        }
    };
    let buttons = html! { a.button href="play" { "New game" } (back_to_the_board()) };
    Page { scene, buttons, main, reloads: false }.response()
}

/// The game after so many throws, and the turns of waiting that follow them.
fn replay(board: &Board, players: usize, seed: u64, mut throws: u32) -> Option<Game> {
    let mut game = Game::new(board, PAWNS[..players].iter().map(|&(name, _)| name)).ok()?;
    let mut cup = Cup::new(seed);
    while !is_over(&game) && (throws > 0 || !game.needs_throw()) {
        throws -= u32::from(game.needs_throw());
        game.play(game.throw(&mut cup)).ok()?;
    }
    Some(game)
}

fn is_over(game: &Game) -> bool {
    game.is_over() || game.turns().len() as u64 >= MAX_TURNS
}

fn panel(game: &Game, query: &Fields, throws: u32, deadline: Instant) -> Markup {
    let sample = SimulateOptions::new().games(GAMES).max_turns(MAX_TURNS);
    let odds = game
        .forecast_with(&ForecastOptions::new().steps(STEPS).asking(sample), until(deadline))
        .ok();
    let told: Vec<_> = story::turns(game, game.turns().len().saturating_sub(TOLD)).collect();
    html! {
        section.card {
            @match game.next_seat().filter(|_| !is_over(game)) {
                Some(seat) => form action="play" {
                    @for field in ["game", "of", "players"] { (hidden(field, query.get(field))) }
                    (hidden("throws", throws.saturating_add(1)))
                    button autofocus style={ "margin-top:0;color:#fff;border:0;background:" (PAWNS[seat].1) } {
                        (PAWNS[seat].0) ": "
                        @if game.next_chance().is_some() { "take a chance card" }
                        @else if game.board().cards().is_empty() { "throw" } @else { "take a card" }
                    }
                },
                None => p.lead role="status" { b { (story::result(game, None)) } },
            }
            (standings(game, odds.as_ref()))
            ol.story {
                @for [_, player, thrown, what] in told.iter().rev() {
                    li { b { (player) } " " @if !thrown.is_empty() { (thrown) ": " } (what) "." }
                }
            }
        }
    }
}

fn standings(game: &Game, odds: Option<&Forecast>) -> Markup {
    html! {
        table.figures style="margin:.7rem 0" {
            @for (seat, (name, square)) in game.positions().enumerate() {
                @let chance = odds.map(|odds| 100.0 * odds.win()[seat]);
                tr {
                    th scope="row" { (seat + 1) ". " (name) ", on " (square) }
                    td style="width:35%" { div.bar style=(format!("width:{:.0}%;background:{}", chance.unwrap_or(0.0), PAWNS[seat].1)) {} }
                    td.number { @if let Some(chance) = chance { (format!("{chance:.0}%")) } }
                }
            }
        }
        p.note {
            @match odds {
                _ if game.is_over() => {},
                Some(Forecast::Exact(_)) => "Each player’s exact chance to win.",
                Some(Forecast::Sample(sample)) => {
                    (format!("Each player’s chance to win, simulated to about {:.1} points.", 50.0 / (sample.games as f64).sqrt()))
                },
                None => "The chances are too slow to work out.",
            }
        }
    }
}
