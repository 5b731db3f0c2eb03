//! A game on the screen.
//!
//! All of it is in the address: the board's version, a seed, the number of throws, and a letter for each
//! answer. So Back takes a throw back, a double tap throws once, and each tab has a game of its own.

use std::time::Instant;

use ganzenspel_core::{
    Board, Cup, Forecast, ForecastOptions, Game, Question, Quiz, SimulateOptions,
};
use maud::{Markup, html};
use spellen_web::form::{good_news, hidden};
use spellen_web::{Fields, Response, digest, unique};

use super::desk::Scene;
use super::layout::{Page, back_to_the_board, drawing, split};
use super::outlook::{MAX_TURNS, until};
use super::pace::{self, pace_of};
use crate::drawing::PAWNS;
use crate::known::Named;
use crate::words::{Language, told};

const STEPS: u64 = 30_000_000;
const GAMES: u64 = 20_000;
/// The turns that are told, the last first.
const TOLD: usize = 8;
/// The letters for an answer.
const RIGHT: char = 'r';
const WRONG: char = 'w';

/// A game as its address has it.
struct Playing<'a> {
    game: Game,
    seed: u64,
    throws: u32,
    query: &'a Fields,
    say: Language,
}

pub(super) fn page(scene: &Scene, board: &Board, query: &Fields, deadline: Instant) -> Response {
    let say = scene.say;
    let Ok(seed) = u64::from_str_radix(query.get("game"), 16) else {
        let new = Fields::new(&[
            ("game", &unique()),
            ("of", &scene.version),
            ("note", query.get("note")),
        ]);
        return Response::see_other(&new.link());
    };

    let playing =
        Playing::replay(board, seed, query, say).filter(|_| query.get("of") == scene.version);
    let main = match playing.zip(drawing(board, say)) {
        Some((playing, drawing)) => {
            let squares: Vec<u32> = playing.game.positions().map(|(_, square)| square).collect();
            let stage = html! { (drawing.draw(drawing.pawns(&squares))) (drawing.long_names()) };
            let panel = html! { section.card { (playing.panel(deadline)) (pace::folded(scene, board, "play", &say.new_game())) } };
            split(stage, panel)
        }
        None => good_news(say.board_has_changed()),
    };
    let buttons = html! { a.button href="play" { (say.new_game()) } (back_to_the_board(say)) };
    Page { scene, buttons, main, reloads: false }.response()
}

impl<'a> Playing<'a> {
    /// The game after the throws and answers so far, and the turns of waiting that follow them.
    fn replay(board: &Board, seed: u64, query: &'a Fields, say: Language) -> Option<Self> {
        let names = PAWNS[..pace_of(board).players].iter().map(|&(names, _)| say.pick(names));
        let mut game = Game::new(board, names).ok()?;
        let mut cup = Cup::new(seed);
        let mut answers = query.get("answers").chars();
        let (asked, mut throws) = (query.get("throws").parse().unwrap_or(0), 0);
        while !is_over(&game) {
            if next_quiz(&game).is_some() {
                let Some(answer) = answers.next() else { break };
                let card = if answer == RIGHT { Quiz::RIGHT } else { Quiz::WRONG };
                let throw = game.throw_named(&game.players()[game.next_seat()?], card).ok()?;
                game.play(throw).ok()?;
            } else if throws < asked || !game.needs_throw() {
                throws += u32::from(game.needs_throw());
                game.throw_and_play(&mut cup).ok()?;
            } else {
                break;
            }
        }
        Some(Self { game, seed, throws, query, say })
    }

    fn panel(&self, deadline: Instant) -> Markup {
        let Self { game, say, .. } = self;
        let sample = SimulateOptions::new().games(GAMES).max_turns(MAX_TURNS);
        let odds = game
            .forecast_with(&ForecastOptions::new().steps(STEPS).asking(sample), until(deadline));
        let named = Named::new(game.board(), *say);
        html! {
            @match game.next_seat().filter(|_| !is_over(game)) {
                Some(seat) => (self.next_turn(seat)),
                None => p.lead role="status" { b { (self.result()) } },
            }
            (self.last_card())
            (self.standings(odds.as_ref().ok().filter(|odds| !odds.is_cut_short())))
            ol.story {
                @for story in game.stories().rev().take(TOLD) { li { b { (story.player()) } " " (told(named, game.players(), story)) } }
            }
        }
    }

    fn next_turn(&self, seat: usize) -> Markup {
        let (game, say, player) = (&self.game, self.say, &self.game.players()[seat]);
        let answers = self.query.get("answers");
        html! {
            form action="play" {
                @for field in ["game", "of"] { (hidden(field, self.query.get(field))) }
                @if let Some(Question { ask, answer, .. }) = self.question() {
                    (hidden("throws", self.throws))
                    h2 { (say.question_for(player)) }
                    p.question { bdi { (ask) } }
                    details open[answer.is_none()] {
                        summary hidden[answer.is_none()] { (say.show_the_answer()) }
                        @if let Some(answer) = answer { p.answer { bdi { (answer) } } }
                        p { (say.was_it_right()) }
                        div.pair {
                            button name="answers" value={ (answers) (RIGHT) } { (say.right()) }
                            button.button name="answers" value={ (answers) (WRONG) } { (say.wrong()) }
                        }
                    }
                } @else {
                    (hidden("throws", self.throws + 1)) (hidden("answers", answers))
                    button autofocus style={ "margin-top:0;color:#fff;border:0;background:" (PAWNS[seat].1) } {
                        @if game.next_chance().is_some() { (say.player_takes_a_chance_card(player)) }
                        @else if game.board().cards().is_empty() { (say.player_throws(player)) }
                        @else { (say.player_takes_a_card(player)) }
                    }
                }
            }
        }
    }

    /// The one that is due. A game shuffles each quiz once, and asks all its questions before any again.
    fn question(&self) -> Option<&Question> {
        let (name, quiz) = next_quiz(&self.game)?;
        let turns = self.game.turns().iter();
        let asked = turns
            .filter(|turn| turn.is_chance && self.game.board().chance(turn.from) == Some(name))
            .count();
        let mut order = Vec::from_iter(0..quiz.questions.len());
        order.sort_by_cached_key(|&place| digest((self.seed, place)));
        quiz.questions.get(order[asked % order.len()])
    }

    /// The text and the picture of the card that was just drawn.
    fn last_card(&self) -> Markup {
        let turn = self.game.turns().iter().rfind(|turn| turn.throw.is_some());
        html! {
            @if let Some(card) = turn.and_then(|turn| turn.card(self.game.board())) {
                p.drawn { span.emoji { (card.picture.as_deref().unwrap_or("")) } bdi { (card.text.as_deref().unwrap_or("")) } }
            }
        }
    }

    fn result(&self) -> String {
        let throws = self.game.turns().iter().filter(|turn| turn.throw.is_some()).count();
        match self.game.winner() {
            Some(winner) => self.say.has_won(winner, throws),
            None if self.game.is_stuck() => self.say.is_stuck(),
            None => self.say.is_too_long(),
        }
    }

    fn standings(&self, odds: Option<&Forecast>) -> Markup {
        let say = self.say;
        html! {
            table.figures style="margin:.7rem 0" {
                @for (seat, (name, square)) in self.game.positions().enumerate() {
                    @let chance = odds.map(|odds| 100.0 * odds.win()[seat]);
                    tr {
                        th scope="row" { (say.player_on(seat + 1, name, square)) }
                        td style="width:35%" { div.bar style=(format!("width:{:.0}%;background:{}", chance.unwrap_or(0.0), PAWNS[seat].1)) {} }
                        td.number { @if let Some(chance) = chance { (format!("{chance:.0}%")) } }
                    }
                }
            }
            p.note {
                @match odds {
                    _ if self.game.is_over() => {},
                    Some(Forecast::Exact(_)) => (say.exact_chances()),
                    Some(Forecast::Sample(sample)) => {
                        (say.simulated_chances(say.figure(format!("{:.1}", 50.0 / (sample.games as f64).sqrt()))))
                    },
                    None => (say.chances_too_slow()),
                }
            }
        }
    }
}

fn next_quiz(game: &Game) -> Option<(&str, &Quiz)> {
    let name = game.next_chance()?;
    Some((name, game.board().quiz(name)?))
}

fn is_over(game: &Game) -> bool {
    game.is_over() || game.turns().len() as u64 >= MAX_TURNS
}
