//! What the scoreboard and every player's page tell alike. All of it can be published.

use gotcha_core::{Game, Phase};
use maud::{Markup, html};

use crate::text::Words;

pub(crate) fn announcement(game: &Game, words: &Words) -> Markup {
    html! {
        @if let Some(text) = game.announcement() {
            section.card.winner { h2.label { (words.announcement()) } p.lines dir="auto" { (text) } }
        }
    }
}

/// The start and the end.
pub(crate) fn times(game: &Game, words: &Words) -> Markup {
    let schedule = game.schedule();
    html! {
        @if let Some(start) = schedule.start.map(|time| words.moment(time)) {
            @match game.phase() {
                Phase::SignUp | Phase::Waiting => p { (words.starts_at(start)) },
                _ => p { (words.started_at(start)) },
            }
        }
        @if let Some(end) = game.ended() {
            p { (words.ended_at(words.moment(end))) }
        } @else if let Some(end) = schedule.end.filter(|end| !game.is_over() && !schedule.held.contains(end)) {
            p { (words.ends_at(words.moment(end))) }
        }
    }
}

/// Its cost grows with the number of the wanted.
pub(crate) fn wanted(game: &Game, words: &Words) -> Markup {
    if game.is_open_season() {
        return html! { section.card.wanted { h2 { (words.wanted()) } p { (words.it_is_open_season()) } } };
    }

    let wanted = game.wanted();
    html! {
        @if !wanted.is_empty() {
            section.card.wanted {
                h2 { (words.wanted()) }
                p.note { (words.anyone_may_get_them()) }
                p { @for (place, name) in wanted.iter().enumerate() {
                    @if place > 0 { ", " }
                    bdi { (name) }
                } }
            }
        }
    }
}

pub(crate) fn how_to_win(game: &Game, words: &Words) -> Markup {
    html! {
        @for (place, sentence) in words.how_to_win(game).into_iter().enumerate() {
            @if place > 0 { " " }
            (sentence)
        }
    }
}
