//! The actions that move the game on.

use gotcha_core::{Claim, EventKind, PlayError};

use super::attempt::Attempt;
use crate::site::effect::Effect;
use crate::site::organiser::log::Line;
use crate::site::refusal::Refusal;

pub(super) fn kill(attempt: &mut Attempt<'_>) -> Result<Effect, Refusal> {
    let Attempt { form, words, now, .. } = *attempt;
    let time = form.has("at").then(|| attempt.time("at")).transpose()?;
    let mut claim = Claim::new()
        .victim(form.get("name"))
        .by(form.get("killer"))
        .outside(form.has("outside"))
        .at(time);
    if form.has("code") {
        claim = claim.code(form.get("code"));
    }
    let kill = match attempt.game.kill(&claim, now) {
        // A killer alone twice in a row may be a slip, but here the question names the victim.
        Err(PlayError::Repeated { killer }) => {
            let mut message = attempt.game.message(&killer)?;
            let victim = message.target_members.pop().map_or(message.target, |member| member.name);
            attempt.game.kill(&claim.victim(victim), now)
        }
        Err(PlayError::Over) if attempt.game.ring().len() > 1 => Err(PlayError::AfterTheEnd),
        other => other,
    }?;

    let receipt = attempt.told(attempt.game.event(kill.event));
    let mut effect =
        Effect::new(words.ask_kill(&kill.killer, &kill.victim), words.do_kill(), receipt)
            .will(words.will_be_killed(&kill.victim, &kill.killer));
    effect.will.extend(time.map(|time| words.will_count_from(words.moment(time))));
    effect.asides.extend(time.map(|time| words.confirmation(time, now)));
    Ok(effect)
}

pub(super) fn leave(attempt: &mut Attempt<'_>) -> Result<Effect, Refusal> {
    let words = attempt.words;
    let name = &attempt.player()?;
    let events = attempt.game.leave([name], attempt.now)?;
    let has_mates_left = attempt.game.team_of(name).is_ok_and(|team| !team.living.is_empty());
    let what_follows =
        if has_mates_left { words.will_leave_a_team(name) } else { words.will_leave(name) };
    Ok(Effect::new(words.ask_leave(name), words.do_leave(name), attempt.told(events))
        .will(what_follows))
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
