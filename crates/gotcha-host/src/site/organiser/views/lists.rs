//! The views that are one list: the players who were found, the log and the ring.

use std::collections::HashSet;

use gotcha_core::{Phase, Score};
use maud::html;
use spellen_text::alphabetical;

use super::forms;
use super::view::View;
use crate::site::organiser::context::{Context, link_to_player};
use crate::site::organiser::log::{self, Line};

/// The rows of a page of the log, or of a search.
const PAGE: usize = 100;

/// Those whose name or address holds what was typed, and those whose name is like it.
pub(super) fn players(context: &Context<'_>) -> View {
    let Context { game, words, .. } = *context;
    let typed = context.view.get("q");
    let wanted = letters(typed);
    let like: HashSet<&str> = game.suggestions(typed).into_iter().collect();
    let is_found = |Score { name, .. }: &Score| {
        let address = game.player(name).ok().and_then(|player| player.email.as_deref());
        like.contains(&**name)
            || letters(name).contains(&wanted)
            || address.is_some_and(|address| address.to_lowercase().contains(&typed.to_lowercase()))
    };

    let mut found = game.status().players;
    found.retain(is_found);
    found.sort_by_cached_key(|score| alphabetical(&score.name));

    let skipped = context.view.get("skip").parse().unwrap_or(0).min(found.len());
    let is_drawn = game.phase() != Phase::SignUp;

    let body = html! {
        (forms::search(context))
        section.card {
            h2 { (words.found(found.len())) }
            ul.rows {
                @for score in found.iter().skip(skipped).take(PAGE) {
                    li {
                        (link_to_player(&score.name))
                        @if is_drawn { span.note.tap { (words.state(score.alive)) } }
                    }
                }
            }
            @if found.len() > skipped + PAGE {
                a.button href=(context.view.clone().with("skip", skipped + PAGE).link()) { (words.more()) }
            }
        }
    };
    View::new(words.players(), body)
}

pub(super) fn log(context: &Context<'_>) -> View {
    let Context { game, words, .. } = *context;
    let skipped = context.view.get("skip").parse().unwrap_or(0).min(game.events().len());
    let lines: Vec<Line> = log::lines(game.events().rev().skip(skipped)).take(PAGE).collect();
    let seen = skipped + lines.iter().map(|line| line.0.len()).sum::<usize>();

    let body = html! {
        section.card { (log::render(context, &lines)) }
        @if seen < game.events().len() {
            a.button href=(context.view.clone().with("skip", seen).link()) { (words.older()) }
        }
    };
    View::new(words.what_happened(), body)
}

pub(super) fn ring(context: &Context<'_>) -> View {
    let Context { game, words, .. } = *context;
    let body = html! {
        p { (words.each_hunts_the_next()) }
        section.card { ol { @for name in game.ring() { li { bdi { (name) } } } } }
    };
    View::new(words.the_ring(), body)
}

/// Without letter case, accents, spaces, hyphens or apostrophes, on which people's spellings differ.
fn letters(name: &str) -> String {
    alphabetical(name).0.chars().filter(|&c| !matches!(c, ' ' | '-' | '\'' | '’')).collect()
}
