//! The actions on a game's times.

use std::time::SystemTime;

use gotcha_core::{Deadline, Due, EventKind, Held, Penalty, Phase};

use super::attempt::Attempt;
use crate::site::effect::Effect;
use crate::site::fields::time_value;
use crate::site::layout::deadline_sentences;
use crate::site::refusal::Refusal;
use crate::zone::Zone;

pub(super) fn zone(attempt: &mut Attempt<'_>) -> Result<Effect, Refusal> {
    let words = attempt.words;
    let typed = attempt.form.get("zone");
    let zone = Zone::named(typed).map_err(|_| Refusal::Field("zone", words.no_such_zone(typed)))?;
    attempt.game.set_zone(&zone.name())?;

    let mut effect = Effect::new(words.ask_save(), words.do_change(), words.did_save())
        .will(words.will_use_zone(&zone.name()));
    if attempt.game.next_due().is_some() {
        effect.will.push(words.will_keep_their_moments());
    }
    Ok(effect)
}

pub(super) fn period(attempt: &mut Attempt<'_>) -> Result<Effect, Refusal> {
    let words = attempt.words;
    let (old, phase) = (attempt.game.schedule(), attempt.game.phase());
    let start = typed_time(attempt, "start", old.start)?;
    let end = typed_time(attempt, "end", old.end)?;
    attempt.game.set_period(start, end, attempt.now)?;

    let mut effect = attempt.edits(words.ask_save(), words.did_save());
    match start.map(|time| words.moment(time)) {
        _ if start == old.start => {}
        Some(time) if phase == Phase::SignUp => effect.will.push(words.will_be_drawn_at(time)),
        Some(time) => effect.will.push(words.will_wait_until(time)),
        None if phase == Phase::SignUp => effect.will.push(words.will_wait_for_the_draw()),
        None => effect.will.push(words.will_start_at_once()),
    }
    match end {
        _ if end == old.end => {}
        Some(time) => effect.will.push(words.will_end_at(words.moment(time))),
        None => effect.will.push(words.will_have_no_end()),
    }

    for (new, old) in [(start, old.start), (end, old.end)] {
        let changed = new.filter(|_| new != old);
        effect.asides.extend(changed.map(|time| words.confirmation(time, attempt.now)));
    }
    if effect.will.is_empty() {
        return Err(Refusal::Field("end", words.nothing_new_in_it()));
    }
    Ok(effect.based_on((old.start, old.end)))
}

pub(super) fn deadline(attempt: &mut Attempt<'_>) -> Result<Effect, Refusal> {
    let words = attempt.words;
    let penalty = match attempt.form.get("idle") {
        "out" => Some(Penalty::Out),
        "wanted" => Some(Penalty::Wanted),
        "wanted-out" => Some(Penalty::OutIfWanted),
        _ => None,
    };
    let time = attempt.time_ahead("time")?;
    let deadline = Deadline::at(time).idle(penalty).shuffle(attempt.form.has("shuffle"));
    let schedule = attempt.game.schedule();
    attempt.game.add_deadline(deadline, attempt.now)?;

    let question = words.ask_deadline(words.moment(time));
    let mut effect = Effect::new(question, words.do_deadline(), words.did_save());
    effect.will = deadline_sentences(deadline, words);
    effect.asides.push(words.confirmation(time, attempt.now));
    if schedule.deadlines.iter().any(|other| other.time == time) {
        effect.will.push(words.will_replace_a_deadline());
    }
    if schedule.start.is_some_and(|start| time < start)
        || schedule.end.is_some_and(|end| end < time)
    {
        effect.will.push(words.lies_outside_the_game());
    }
    Ok(effect)
}

pub(super) fn cancel_deadline(attempt: &mut Attempt<'_>) -> Result<Effect, Refusal> {
    let words = attempt.words;
    let time = attempt.time("time")?;
    let waiting = attempt.game.schedule().deadlines.into_iter().find(|it| it.time == time);
    attempt.game.cancel_deadline(time, attempt.now)?;

    let question = words.ask_cancel_deadline(words.moment(time));
    Ok(Effect::new(question, words.do_cancel_deadline(), words.did_save())
        .will(words.will_not_happen())
        .based_on(waiting.map(|it| (it.idle, it.shuffle))))
}

pub(super) fn pause(attempt: &mut Attempt<'_>) -> Result<Effect, Refusal> {
    let words = attempt.words;
    attempt.game.pause(attempt.now)?;
    Ok(Effect::new(words.ask_pause(), words.do_pause(), words.game_was_paused())
        .will(words.will_pause())
        .based_on(pauses(attempt)))
}

pub(super) fn resume(attempt: &mut Attempt<'_>) -> Result<Effect, Refusal> {
    let words = attempt.words;
    attempt.game.resume(attempt.now)?;
    Ok(Effect::new(words.ask_resume(), words.do_resume(), words.game_was_resumed())
        .will(words.will_resume())
        .based_on(pauses(attempt)))
}

/// The question lists what the log will say, so it is asked again if a late kill changes that.
pub(super) fn resume_held(attempt: &mut Attempt<'_>) -> Result<Effect, Refusal> {
    let words = attempt.words;
    let held = attempt.game.schedule().held;
    let choice = if attempt.form.get("held") == "run" { Held::Run } else { Held::Drop };
    let done = attempt.game.resume_held(choice, attempt.now)?;

    let mut effect = match choice {
        Held::Run => Effect::new(words.ask_run_held(), words.do_run_held(), words.did_run_held()),
        Held::Drop => {
            Effect::new(words.ask_drop_held(), words.do_drop_held(), words.did_drop_held())
        }
    };
    if choice == Held::Drop {
        effect.will.extend(held.iter().map(|&time| words.will_be_dropped(words.moment(time))));
    }
    for due in done {
        if let Due::Recorded(event) = due
            && event.kind != EventKind::Resume
        {
            effect.will.push(words.will_be_logged(words.moment(event.time), attempt.told([event])));
        }
    }
    if !attempt.game.is_over() {
        effect.will.push(words.will_resume());
    }
    Ok(effect.based_on(held))
}

/// A question that was left open must not end a later pause than its own.
fn pauses(attempt: &Attempt<'_>) -> usize {
    attempt.game.events().filter(|event| event.kind == EventKind::Pause).count()
}

/// The time in a field that may be empty, or the stored one if the field was left alone.
fn typed_time(
    attempt: &mut Attempt<'_>,
    field: &'static str,
    stored: Option<SystemTime>,
) -> Result<Option<SystemTime>, Refusal> {
    match attempt.changed(field, &time_value(stored, attempt.words)) {
        None => Ok(stored),
        Some("") => Ok(None),
        Some(_) => attempt.time_ahead(field).map(Some),
    }
}
