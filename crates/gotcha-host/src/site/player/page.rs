//! A player's page. It shows whom they hunt and where to type a code, before anything else.

use std::sync::Arc;

use gotcha_core::{Code, Ending, Game, History, Message, Phase, PlayError};
use maud::{Markup, html};
use spellen_web::form::{bad_news, good_news};
use spellen_web::{Request, Response};

use super::notice::Notice;
use super::{details, standing, team};
use crate::pages::bulletin;
use crate::site::app::App;
use crate::site::layout;
use crate::site::refusal::about_code;
use crate::text::{Detail, Phrase, Words, about_target, title};

pub(super) fn render(
    app: &App,
    game: &Arc<Game>,
    name: &str,
    notice: Option<&Notice>,
    request: &Request,
) -> Result<Response, PlayError> {
    let words = &Words::of(game);
    let now = app.store.now();
    let phase = game.phase();
    let history = game.history(name)?;
    let has_begun = matches!(phase, Phase::Running | Phase::Paused);
    let message = game.message(name).ok().filter(|_| has_begun);
    let is_waiting = matches!(phase, Phase::SignUp | Phase::Waiting) && history.out.is_none();
    let (about_details, details) =
        details::render(game, game.player(name)?, &request.query(), words, now);

    let team = game.team_of(name).ok();
    let side = team.as_ref().map_or(name, |team| &team.name);
    let site = || app.url(game, request);

    let main = html! {
        h1 { bdi { (name) } }
        (about_details)
        @match notice {
            Some(&Notice::Reported { event }) => (standing::new_kill(event, game, &history, words, now)),
            Some(Notice::NotNow) => (bad_news(words.code_was_not_taken())),
            Some(_) if message.is_none() => (bad_news(words.code_came_too_late())),
            None if message.is_some() => (standing::welcome(&history, words, now)),
            _ => {}
        }
        @if is_waiting {
            (waiting(game, &format!("{}/p/{}", site(), game.token(name)?), words))
            @if let Some(team) = &team {
                (team::card(team, name, words, team::invitation(game, team, name, &site(), words)))
            }
            (details)
        }
        @if game.is_held() { p.card.winner { b { (words.is_paused()) } " " (words.waits_for_the_organiser()) } }
        @else if let Some(ending) = game.ending() { (the_end(ending, ending.winner() == Some(side), side != name, words)) }
        @else if phase == Phase::Paused { p.card.winner { b { (words.is_paused()) } " " (words.no_kill_counts_now()) } }
        (bulletin::announcement(game, words))
        @if let Some(event) = &history.out { (standing::being_out(event, game, team.as_ref(), words)) }
        @if let Some(message) = &message {
            @if let Some(wanted) = message.wanted.filter(|_| !game.is_open_season()) { (bad_news(words.being_wanted(wanted))) }
            (hunt(game, message, notice, words))
            (own_code(message.code, &history, words))
            (standing::deadlines(game, &history, words))
        }
        @if let Some(team) = team.as_ref().filter(|team| !is_waiting && team.members != [side]) {
            (team::card(team, name, words, html! {}))
        }
        (app.wanted(game, words))
        @if !is_waiting {
            (standing::score(game, &history, words))
            (bulletin::times(game, words))
        }
        (layout::rules(game, words))
        a.button href="../" { (words.scoreboard()) }
    };
    Ok(layout::page_under(title(game), words, main))
}

/// Until the start. A player without an address has nothing but this link.
fn waiting(game: &Game, link: &str, words: &Words) -> Markup {
    html! {
        (good_news(html! { b { (words.you_are_in()) } }))
        @if game.schedule().start.is_none() { p { (words.start_not_set_yet()) } }
        (bulletin::times(game, words))
        section.card {
            h2 { (words.keep_this_link()) }
            p { (words.target_will_be_here()) }
            (layout::link_to_copy(link, words.to_copy(), words))
        }
    }
}

fn hunt(game: &Game, message: &Message, notice: Option<&Notice>, words: &Words) -> Markup {
    html! {
        section.card {
            h2.label { (words.target_heading(message)) }
            p.target { bdi { (message.target) } }
            @for detail in about_target(game, message) {
                @let (label, text) = words.labelled(&detail);
                @if let Detail::Member(_) = detail { p.member { bdi { (text) } } }
                @else { p { @if let Some(label) = label { b { bdi { (label) } ": " } } bdi { (text) } } }
            }
            @if !game.is_paused() { (code_form(notice, words)) }
        }
    }
}

fn code_form(notice: Option<&Notice>, words: &Words) -> Markup {
    let (typed, complaint) = match notice {
        Some(Notice::Refused { typed }) => (&**typed, Some(wrong_code(typed, words))),
        Some(&Notice::TooManyGuesses { seconds }) => ("", Some(words.too_many_guesses(seconds))),
        _ => ("", None),
    };
    html! {
        form method="post" {
            label for="code" { (words.type_the_code()) }
            input.code #code name="code" value=(typed) placeholder="···-···-···" required
                autocomplete="off" autocapitalize="characters" autocorrect="off"
                spellcheck="false" autofocus[complaint.is_some()];
            @if let Some(complaint) = complaint { (bad_news(complaint)) }
            button { (words.report_the_kill()) }
        }
    }
}

/// It never says whose code it was, nor whether it was anyone's.
fn wrong_code(typed: &str, words: &Words) -> Phrase {
    match typed.parse::<Code>() {
        Ok(_) => words.not_your_targets_code(),
        Err(error) => about_code(&error, words),
    }
}

fn own_code(code: Code, history: &History, words: &Words) -> Markup {
    html! {
        @if history.has_new_code { p { (words.code_has_changed()) } }
        details.card {
            summary { (words.show_own_code()) }
            p.code { (code) }
            p.note { (words.keep_it_secret()) }
        }
    }
}

fn the_end(ending: &Ending, has_won: bool, is_in_a_team: bool, words: &Words) -> Markup {
    html! {
        section.card.winner {
            h2 { (words.game_is_over()) }
            @if has_won {
                p.lead { @if is_in_a_team { (words.your_team_wins()) } @else { (words.you_win()) } }
                p { (words.outcome(ending)) }
            } @else { p.lead { (words.outcome(ending)) } }
            p { (words.thanks_for_playing()) }
        }
    }
}
