//! The log as the organiser reads it. Players who were taken out together make one line.

use gotcha_core::{Event, EventKind, Game, Penalty};
use maud::{Markup, html};
use spellen_web::Fields;

use super::context::{Context, player_view};
use crate::text::{Part, Phrase, Words};

/// The events of one line, the oldest first. There is at least one.
pub(super) struct Line(pub(super) Vec<Event>);

/// Events, given the newest first, as lines in that order.
pub(super) fn lines(events: impl Iterator<Item = Event>) -> impl Iterator<Item = Line> {
    let mut events = events.peekable();
    std::iter::from_fn(move || {
        let mut line = vec![events.next()?];
        while let Some(earlier) = events.next_if(|it| is_same_sweep(it, &line[line.len() - 1])) {
            line.push(earlier);
        }
        line.reverse();
        Some(Line(line))
    })
}

/// These lines, each with a way to take it back if there is one.
pub(super) fn render(context: &Context<'_>, lines: &[Line]) -> Markup {
    let Context { game, words, .. } = *context;
    html! {
        ul.rows {
            @for line in lines {
                @let first = &line.0[0];
                @let what = line.sentence(game, words);
                li {
                    span {
                        @if first.undone { s { (what) } } @else { (what) }
                        br; span.note { (words.minute(first.time)) }
                    }
                    @if first.undone {
                        span.note.tap { (words.undone()) }
                    } @else if line.0.iter().any(|event| game.check_undo(event.id).is_ok()) {
                        a.tap href=(context.link_to_action(line.undo())) { (words.offer_undo()) }
                    }
                }
            }
        }
    }
}

impl Line {
    /// What happened. Each name leads to its player.
    #[warn(clippy::wildcard_enum_match_arm)]
    pub(super) fn sentence(&self, game: &Game, words: &Words) -> Phrase {
        let link = |name: &str| match game.player(name) {
            Ok(_) => Part::Link { text: name.to_owned(), href: player_view(name).link() },
            Err(_) => name.into(),
        };
        let links = |names: &[String]| words.list(names.iter().map(|name| link(name)));
        match &self.0[0].kind {
            EventKind::Kill { killer, victim } => words.killed(link(killer), link(victim)),
            EventKind::Leave { .. } => {
                words.were_taken_out(words.list(self.leavers().map(link)), self.0.len())
            }
            EventKind::Join { player } => words.joined(link(player)),
            EventKind::Shuffle => words.ring_was_shuffled(),
            EventKind::Pause => words.game_was_paused(),
            EventKind::Resume => words.game_was_resumed(),
            EventKind::Deadline { idle, players, shuffled } => {
                let what = match players.len() {
                    0 => words.deadline_passed(),
                    count if idle.is_some_and(Penalty::puts_out) => {
                        words.deadline_put_out(links(players), count)
                    }
                    count => words.deadline_made_wanted(links(players), count),
                };
                if *shuffled { words.and_then_shuffled(what) } else { what }
            }
            EventKind::Wanted { players, lifted } => match (players.len(), lifted) {
                (0, false) => words.season_was_opened(),
                (0, true) => words.all_wanted_was_lifted(),
                (count, false) => words.became_wanted(links(players), count),
                (count, true) => words.are_no_longer_wanted(links(players), count),
            },
            EventKind::Revive { players } => words.were_revived(links(players), players.len()),
            EventKind::Award { player, points, reason } => {
                let what = words.got_points(link(player), *points);
                reason.as_ref().map_or(what.clone(), |reason| words.with_reason(what, reason))
            }
            EventKind::End => words.game_was_ended(),
            _ => words.something_happened(),
        }
    }

    pub(super) fn leavers(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter_map(|event| match &event.kind {
            EventKind::Leave { player } => Some(&**player),
            _ => None,
        })
    }

    /// The fields of the action that takes it back.
    fn undo(&self) -> Fields {
        let undo = Fields::new(&[("action", "undo")]).with("event", self.0[0].id);
        match &self.0[..] {
            [_, .., last] => undo.with("last", last.id),
            _ => undo,
        }
    }
}

/// A game keeps a sweep as a leave for each player, all in a row and at one time.
fn is_same_sweep(earlier: &Event, later: &Event) -> bool {
    let is_leave = |event: &Event| matches!(event.kind, EventKind::Leave { .. });
    is_leave(earlier)
        && is_leave(later)
        && (earlier.id + 1, earlier.time, earlier.undone) == (later.id, later.time, later.undone)
}
