//! The parts of a player's page about what they have done, and what has happened to them.

use std::time::{Duration, SystemTime};

use gotcha_core::{Event, EventKind, Game, History, WinnerRule};
use maud::{Markup, html};
use spellen_web::form::good_news;

use crate::site::layout::deadline_sentences;
use crate::site::recent::is_recent;
use crate::text::Words;

/// For so long a late player is told that they can start. They may not open their link at once.
const WELCOME: Duration = Duration::from_secs(3 * 24 * 3600);

/// Only while that kill stands, and is recent.
pub(super) fn new_kill(event: usize, history: &History, words: &Words, now: SystemTime) -> Markup {
    let kill = history.kills.iter().find(|kill| kill.id == event && is_recent(kill.time, now));
    html! { @if let Some(kill) = kill { (good_news(words.gotcha(victim(kill)))) } }
}

/// For someone who has just joined a game under way or come back into it, until their next kill.
pub(super) fn welcome(history: &History, words: &Words, now: SystemTime) -> Markup {
    let is_new = |&since: &SystemTime| {
        now < since + WELCOME && history.kills.iter().all(|kill| kill.time < since)
    };
    let joined = history.joined.as_ref().map(|event| event.time);
    html! {
        @if let Some(revived) = history.revived {
            @if is_new(&revived) { (good_news(words.you_are_back(words.day(revived)))) }
        } @else if let Some(joined) = joined.filter(is_new) {
            (good_news(words.you_joined_late(words.day(joined))))
        }
    }
}

#[warn(clippy::wildcard_enum_match_arm)]
pub(super) fn being_out(event: &Event, words: &Words) -> Markup {
    let time = words.minute(event.time);
    let how = match &event.kind {
        EventKind::Kill { killer, .. } => words.got_you(killer, time),
        EventKind::Deadline { .. } => words.you_missed_the_deadline(time),
        EventKind::Leave { .. } => words.organiser_took_you_out(time),
        EventKind::Join { .. }
        | EventKind::Shuffle
        | EventKind::End
        | EventKind::Pause
        | EventKind::Resume
        | EventKind::Wanted { .. }
        | EventKind::Revive { .. }
        | EventKind::Award { .. }
        | _ => words.something_happened(),
    };
    html! {
        section.card {
            h2 { (words.you_are_out()) }
            p { (how) }
            p.note { (words.if_out_by_mistake()) }
        }
    }
}

pub(super) fn next_deadline(game: &Game, history: &History, words: &Words) -> Markup {
    let Some(deadline) = game.next_deadline() else { return html! {} };
    html! {
        section.card {
            h2 { (words.deadline_at(words.moment(deadline.time))) }
            @for sentence in deadline_sentences(deadline, words) { p { (sentence) } }
            @if deadline.idle.is_some() {
                p { b { @if history.is_safe { (words.you_are_safe()) } @else { (words.you_are_not_safe()) } } }
            }
        }
    }
}

pub(super) fn score(game: &Game, history: &History, words: &Words) -> Markup {
    let has_points = game.winner_rule() == WinnerRule::Points || !history.awards.is_empty();
    html! {
        section.card {
            h2 { (words.your_kills(history.kills.len())) }
            ul.rows {
                @for kill in history.kills.iter().rev() {
                    li { bdi { (victim(kill)) } span.note { (words.minute(kill.time)) } }
                }
            }
            @if has_points { h2 { (words.your_points(history.points)) } }
            @for award in history.awards.iter().rev() {
                @if let EventKind::Award { points, reason, .. } = &award.kind {
                    p { b { (format!("{points:+}")) } " " bdi { (reason.as_deref().unwrap_or("")) } }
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
