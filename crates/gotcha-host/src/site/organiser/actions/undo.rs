//! Taking back a line of the log.

use gotcha_core::{EventKind, Game, Penalty, PlayError};
use spellen_web::Fields;

use super::attempt::Attempt;
use crate::site::effect::Effect;
use crate::site::organiser::log::{Line, lines};
use crate::site::refusal::Refusal;
use crate::text::{Phrase, Words};

pub(super) fn undo(attempt: &mut Attempt<'_>) -> Result<Effect, Refusal> {
    let words = attempt.words;
    let Line(events) = named_line(attempt.game, attempt.form)?;
    let (events, kept) =
        events.into_iter().partition(|event| attempt.game.check_undo(event.id).is_ok());
    let (line, kept) = (Line(events), Line(kept));

    let mut consequences = consequences(&line, attempt.game, words)?;
    if !kept.0.is_empty() {
        consequences.push(words.stays_as_revived(words.list(kept.leavers()), kept.0.len()));
    }
    attempt.game.undo_events(line.0.iter().map(|event| event.id), attempt.now)?;

    let what = line.sentence(attempt.game, words);
    let mut effect = Effect::new(words.ask_undo(), words.do_undo(), words.did_undo(what.clone()));
    effect.will = [what].into_iter().chain(consequences).collect();
    Ok(effect)
}

/// The form names an event, or the first and the last of a sweep. At least one can be undone.
fn named_line(game: &Game, form: &Fields) -> Result<Line, PlayError> {
    let first = form.get("event").parse().unwrap_or(0);
    let last = form.get("last").parse().unwrap_or(first);
    game.event(last).ok_or(PlayError::UnknownEvent { event: last })?;
    if (first..=last).all(|id| game.check_undo(id).is_err()) {
        game.check_undo(first)?;
    }

    let mut lines = lines((first..=last).rev().filter_map(|id| game.event(id)));
    match (lines.next(), lines.next()) {
        (Some(line), None) => Ok(line),
        _ => Err(PlayError::UnknownEvent { event: last }),
    }
}

/// What follows from taking this line back, given the game before that.
#[warn(clippy::wildcard_enum_match_arm)]
fn consequences(line: &Line, game: &Game, words: &Words) -> Result<Vec<Phrase>, PlayError> {
    Ok(match &line.0[0].kind {
        EventKind::Kill { killer, victim } => {
            let mut all = vec![words.will_return(victim, 1usize), words.will_lose_the_kill(killer)];
            if game.history(victim)?.is_out_by_code {
                all.push(words.will_have_new_code(victim));
            }
            all
        }
        EventKind::Leave { .. } => {
            vec![words.will_return(words.list(line.leavers()), line.0.len())]
        }
        EventKind::Join { player } => vec![words.will_be_gone(player)],
        EventKind::Shuffle => vec![words.will_have_old_targets()],
        EventKind::Deadline { idle, players, shuffled } => {
            let (names, count) = (words.list(players), players.len());
            let returned = (count > 0 && idle.is_some_and(Penalty::puts_out))
                .then(|| words.will_return(names, count));
            let unshuffled = shuffled.then(|| words.will_have_old_targets());
            [returned, unshuffled, Some(words.will_not_fall_due_again())]
                .into_iter()
                .flatten()
                .collect()
        }
        EventKind::Revive { players } => {
            vec![words.will_be_out_again(words.list(players), players.len())]
        }
        EventKind::End
        | EventKind::Pause
        | EventKind::Resume
        | EventKind::Wanted { .. }
        | EventKind::Award { .. }
        | _ => Vec::new(),
    })
}
