//! The actions that liven a game up: wanted players, revivals and points.

use gotcha_core::{EventKind, PlayError};

use super::attempt::Attempt;
use crate::site::effect::Effect;
use crate::site::refusal::Refusal;

pub(super) fn wanted(attempt: &mut Attempt<'_>) -> Result<Effect, Refusal> {
    let words = attempt.words;
    let name = &attempt.player()?;
    let was_wanted = attempt.game.history(name)?.is_wanted;
    let event = attempt.game.make_wanted([name], attempt.now)?;
    Ok(Effect::new(words.ask_wanted(name), words.do_wanted(name), attempt.told([event]))
        .will(words.will_be_wanted(name))
        .based_on(was_wanted))
}

pub(super) fn lift(attempt: &mut Attempt<'_>) -> Result<Effect, Refusal> {
    let words = attempt.words;
    let name = &attempt.player()?;
    if !attempt.game.history(name)?.is_wanted {
        return Err(Refusal::Field("name", words.is_not_wanted(name)));
    }
    let event = attempt.game.lift_wanted([name], attempt.now)?;
    Ok(Effect::new(words.ask_lift(name), words.do_lift(), attempt.told([event]))
        .will(words.will_have_one_hunter(name)))
}

pub(super) fn open_season(attempt: &mut Attempt<'_>) -> Result<Effect, Refusal> {
    let words = attempt.words;
    if attempt.game.is_open_season() {
        return Err(PlayError::OpenSeason.into());
    }
    attempt.game.open_season(attempt.now)?;
    Ok(Effect::new(words.ask_open_season(), words.do_open_season(), words.season_was_opened())
        .will(words.will_be_open_season()))
}

pub(super) fn lift_all(attempt: &mut Attempt<'_>) -> Result<Effect, Refusal> {
    let words = attempt.words;
    let was_open_season = attempt.game.is_open_season();
    let wanted: Vec<String> = attempt.game.wanted().into_iter().map(String::from).collect();
    if wanted.is_empty() {
        return Err(Refusal::Field("name", words.nobody_is_wanted()));
    }
    attempt.game.lift_all_wanted(attempt.now)?;

    let mut effect =
        Effect::new(words.ask_lift_all(), words.do_lift(), words.all_wanted_was_lifted())
            .will(words.will_all_have_one_hunter());
    effect.players = if was_open_season { Vec::new() } else { wanted };
    Ok(effect)
}

pub(super) fn revive(attempt: &mut Attempt<'_>) -> Result<Effect, Refusal> {
    let words = attempt.words;
    let name = &attempt.player()?;
    let fall = attempt.game.history(name)?.out.map(|event| event.id);
    let event = attempt.game.revive([name], None, attempt.now)?;
    Ok(Effect::new(words.ask_revive(name), words.do_revive(name), attempt.told([event]))
        .will(words.will_be_revived(name, 1usize))
        .based_on(fall))
}

pub(super) fn revive_all(attempt: &mut Attempt<'_>) -> Result<Effect, Refusal> {
    let words = attempt.words;
    let event = attempt.game.revive_all(None, attempt.now)?;
    let players = match &event.kind {
        EventKind::Revive { players } => players.clone(),
        _ => Vec::new(),
    };

    let count = players.len();
    let mut effect =
        Effect::new(words.ask_revive_all(), words.do_revive_all(count), attempt.told([event]))
            .will(words.will_be_revived(words.list(&players), count));
    effect.players = players;
    Ok(effect)
}

pub(super) fn award(attempt: &mut Attempt<'_>) -> Result<Effect, Refusal> {
    let words = attempt.words;
    let name = &attempt.player()?;
    let points: i64 = attempt.form.get("points").parse().map_err(|_| PlayError::InvalidAward)?;
    let event = attempt.game.award(name, points, attempt.form.get("reason"), attempt.now)?;

    let history = attempt.game.history(name)?;
    let mut effect =
        Effect::new(words.ask_award(name, points), words.do_award(), attempt.told([event]))
            .based_on(history.awards.len());
    effect.asides.push(words.will_have_points(name, history.points));
    Ok(effect)
}
