//! A player's page. It shows whom they hunt and where to type a code, before anything else.

use std::time::{Duration, SystemTime};

use gotcha_core::{Code, Event, EventKind, Game, History, Message, PlayError};
use maud::{Markup, html};

use super::notice::Notice;
use crate::site::layout::{self, bad_news, good_news};
use crate::site::recent::is_recent;
use crate::site::refusal::about_code;
use crate::text::{Phrase, Words};
use crate::web::Response;

/// For so long a late player is told that they can start. They may not open their link at once.
const WELCOME: Duration = Duration::from_secs(3 * 24 * 3600);

pub(super) fn render(
    game: &Game,
    name: &str,
    notice: Option<&Notice>,
    now: SystemTime,
) -> Result<Response, PlayError> {
    let words = &Words::of(game);
    let history = game.history(name)?;
    let message = if game.is_over() { None } else { game.message(name).ok() };

    let main = html! {
        h1 { bdi { (name) } }
        @match notice {
            Some(&Notice::Reported { event }) => (new_kill(event, &history, words, now)),
            Some(_) if message.is_none() => (bad_news(words.code_came_too_late())),
            None if message.is_some() => (welcome(&history, words, now)),
            _ => {}
        }
        @if game.is_over() { (the_end(game, name, words)) }
        @if let Some(event) = &history.out { (being_out(event, words)) }
        @if let Some(message) = &message {
            (hunt(game, message, notice, words))
            (own_code(message.code, &history, words))
        }
        (kills(&history, words))
        @if let Some(rules) = game.rules() {
            section.card { h2 { (words.rules()) } p.rules { (rules) } }
        }
        a.button href="../" { (words.scoreboard()) }
    };
    Ok(layout::page(game, main))
}

fn hunt(game: &Game, message: &Message, notice: Option<&Notice>, words: &Words) -> Markup {
    let (typed, complaint) = match notice {
        Some(Notice::Refused { typed }) => (&**typed, Some(wrong_code(typed, words))),
        Some(&Notice::TooManyGuesses { seconds }) => ("", Some(words.too_many_guesses(seconds))),
        _ => ("", None),
    };
    html! {
        section.card {
            h2.label { (words.your_target()) }
            p.target { bdi { (message.target) } }
            @for (label, text) in words.about_target(game, message) {
                p { @if let Some(label) = label { b { bdi { (label) } ": " } } bdi { (text) } }
            }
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

/// Only while that kill stands, and is recent.
fn new_kill(event: usize, history: &History, words: &Words, now: SystemTime) -> Markup {
    let kill = history.kills.iter().find(|kill| kill.id == event && is_recent(kill.time, now));
    html! { @if let Some(kill) = kill { (good_news(words.gotcha(victim(kill)))) } }
}

/// For someone who has just joined a game under way, until their first kill.
fn welcome(history: &History, words: &Words, now: SystemTime) -> Markup {
    let is_new = |joined: &&Event| history.kills.is_empty() && now < joined.time + WELCOME;
    html! {
        @if let Some(joined) = history.joined.as_ref().filter(is_new) {
            (good_news(words.you_joined_late(words.day(joined.time))))
        }
    }
}

fn being_out(event: &Event, words: &Words) -> Markup {
    let time = words.minute(event.time);
    let how = match &event.kind {
        EventKind::Kill { killer, .. } => words.got_you(killer, time),
        _ => words.organiser_took_you_out(time),
    };
    html! {
        section.card {
            h2 { (words.you_are_out()) }
            p { (how) }
            p.note { (words.if_out_by_mistake()) }
        }
    }
}

fn the_end(game: &Game, name: &str, words: &Words) -> Markup {
    html! {
        section.card.winner {
            h2 { (words.game_is_over()) }
            p.lead {
                @if game.winner() == Some(name) { (words.you_win()) }
                @else { (words.outcome(game.winner())) }
            }
            p { (words.thanks_for_playing()) }
        }
    }
}

fn kills(history: &History, words: &Words) -> Markup {
    html! {
        section.card {
            h2 { (words.your_kills(history.kills.len())) }
            ul.rows {
                @for kill in history.kills.iter().rev() {
                    li { bdi { (victim(kill)) } span.note { (words.minute(kill.time)) } }
                }
            }
        }
    }
}

fn victim(kill: &Event) -> &str {
    match &kill.kind {
        EventKind::Kill { victim, .. } => victim,
        _ => "",
    }
}
