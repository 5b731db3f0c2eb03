//! The actions that move the game on.

use gotcha_core::{Claim, EventKind};

use super::attempt::Attempt;
use super::effect::Effect;
use crate::site::organiser::log::Line;
use crate::site::refusal::Refusal;

pub(super) fn kill(attempt: &mut Attempt<'_>) -> Result<Effect, Refusal> {
    let Attempt { form, words, now, .. } = *attempt;
    let time = form.has("at").then(|| attempt.time("at")).transpose()?;
    let mut claim = Claim::new()
        .victim(form.get("name"))
        .by(form.get("killer"))
        .code(form.get("code"))
        .outside(form.has("outside"))
        .at(time);

    // The core refuses a killer alone twice in a row, as that may be a slip. Here the question
    // names the victim.
    if !["name", "code", "outside"].iter().any(|field| form.has(field)) && form.has("killer") {
        claim = claim.victim(attempt.game.message(form.get("killer"))?.target);
    }

    let kill = attempt.game.kill(&claim, now)?;
    let receipt = attempt.told(attempt.game.event(kill.event));
    let mut effect =
        Effect::new(words.ask_kill(&kill.killer, &kill.victim), words.do_kill(), receipt)
            .will(words.will_be_killed(&kill.victim, &kill.killer));
    effect.will.extend(time.map(|time| words.will_count_from(words.minute(time))));
    Ok(effect)
}

pub(super) fn leave(attempt: &mut Attempt<'_>) -> Result<Effect, Refusal> {
    let words = attempt.words;
    let name = &attempt.player()?;
    let events = attempt.game.leave([name], attempt.now)?;
    Ok(Effect::new(words.ask_leave(name), words.do_leave(name), attempt.told(events))
        .will(words.will_leave(name)))
}

pub(super) fn leave_idle(attempt: &mut Attempt<'_>) -> Result<Effect, Refusal> {
    let words = attempt.words;
    let since = attempt.time("since")?;
    let sweep = Line(attempt.game.leave_idle(since, attempt.now)?);
    let count = sweep.0.len();
    if count == 0 {
        return Err(Refusal::Field("since", words.nobody_is_idle(words.date(since))));
    }

    let receipt = sweep.sentence(attempt.game, words);
    let mut effect =
        Effect::new(words.ask_leave_idle(words.date(since)), words.do_leave_idle(count), receipt);
    effect.players = sweep.leavers().map(String::from).collect();
    Ok(effect.will(words.will_leave_idle(count)))
}

pub(super) fn shuffle(attempt: &mut Attempt<'_>) -> Result<Effect, Refusal> {
    let words = attempt.words;
    attempt.game.shuffle(None, attempt.now)?;
    let shuffles = attempt.game.events().filter(|event| event.kind == EventKind::Shuffle).count();
    Ok(Effect::new(words.ask_shuffle(), words.do_shuffle(), words.ring_was_shuffled())
        .will(words.will_shuffle())
        .based_on(shuffles))
}

pub(super) fn end(attempt: &mut Attempt<'_>) -> Result<Effect, Refusal> {
    let words = attempt.words;
    attempt.game.end(attempt.now)?;
    Ok(Effect::new(words.ask_end(), words.do_end(), words.game_was_ended()).will(words.will_end()))
}
