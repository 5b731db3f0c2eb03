//! The parts of a player's page about what they have done, and what has happened to them.

use std::time::{Duration, SystemTime};

use gotcha_core::{
    Deadline, Event, EventKind, Game, History, Outlook, Scoring, Team, Threat, WinnerRule,
};
use maud::{Markup, html};
use spellen_web::form::good_news;

use crate::site::layout::deadline_sentences;
use crate::site::recent::is_recent;
use crate::text::Words;

/// For so long a late player is told that they can start. They may not open their link at once.
const WELCOME: Duration = Duration::from_secs(3 * 24 * 3600);

/// Only while that kill is recent, and its victim is still out by it.
pub(super) fn new_kill(
    event: usize,
    game: &Game,
    history: &History,
    words: &Words,
    now: SystemTime,
) -> Markup {
    let is_still_out =
        |kill: &Event| game.history(victim(kill)).is_ok_and(|it| it.out.as_ref() == Some(kill));
    let kill = history
        .kills
        .iter()
        .find(|kill| kill.id == event && is_recent(kill.time, now) && is_still_out(kill));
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
pub(super) fn being_out(event: &Event, game: &Game, team: Option<&Team>, words: &Words) -> Markup {
    let time = words.moment(event.time);
    let is_killed = matches!(event.kind, EventKind::Kill { .. });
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
    let is_on_points = game.winner_rule() == WinnerRule::Points;
    let has_left = |name: &String| {
        game.history(name)
            .is_ok_and(|it| it.out.is_some_and(|out| !matches!(out.kind, EventKind::Kill { .. })))
    };
    let prospect = match team.filter(|team| team.members.len() > 1) {
        Some(team) if is_on_points && team.members.iter().all(has_left) => {
            Some(words.you_cannot_win())
        }
        None if is_on_points && !is_killed => Some(words.you_cannot_win()),
        _ if game.is_over() => None,
        Some(team) if is_on_points || !team.living.is_empty() => {
            Some(words.you_win_with_your_team())
        }
        _ => is_on_points.then(|| words.you_can_still_win()),
    };
    html! {
        section.card {
            h2 { (words.you_are_out()) }
            p { (how) }
            @if let Some(prospect) = prospect { p { (prospect) } }
            p.note { (words.if_out_by_mistake()) }
        }
    }
}

/// The next deadline, the one from which the player is safe and the first that can hurt them, each once.
pub(super) fn deadlines(game: &Game, history: &History, words: &Words) -> Markup {
    let Outlook { safe_from, threat, .. } = history.outlook;
    let mut shown: Vec<Deadline> = [game.next_deadline(), safe_from, threat.map(|it| it.deadline)]
        .into_iter()
        .flatten()
        .collect();
    shown.dedup();

    let verdict = |deadline: Deadline| match threat.filter(|threat| threat.deadline == deadline) {
        None => (safe_from == Some(deadline)).then(|| words.you_are_safe()),
        Some(_) if game.is_paused() => Some(words.a_pause_spares_everyone()),
        Some(Threat { kill_after: Some(time), .. }) => {
            Some(words.you_need_a_kill_after(words.moment(time)))
        }
        Some(_) => Some(words.you_are_not_safe()),
    };
    html! {
        @for deadline in shown {
            section.card {
                h2 { (words.deadline_at(words.moment(deadline.time))) }
                @for sentence in deadline_sentences(deadline, words) { p { (sentence) } }
                @if game.has_teams() && deadline.idle.is_some() { p { (words.one_kill_saves_the_team()) } }
                @if let Some(verdict) = verdict(deadline) { p { b { (verdict) } } }
            }
        }
    }
}

pub(super) fn score(game: &Game, history: &History, words: &Words) -> Markup {
    let has_points = game.winner_rule() == WinnerRule::Points
        || game.scoring() != Scoring::default()
        || !history.awards.is_empty();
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
