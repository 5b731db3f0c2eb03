//! The actions on one player's details and secrets.

use gotcha_core::{Game, Phase, PlayError, Player};
use spellen_web::Fields;

use super::attempt::Attempt;
use crate::address::split_from_name;
use crate::mail_merge::{mark_merged, with_a_target};
use crate::site::effect::Effect;
use crate::site::fields::asked;
use crate::site::organiser::context::{mark_of, player_view};
use crate::site::refusal::Refusal;
use crate::site::sign_up::player_of;

pub(super) fn join(attempt: &mut Attempt<'_>) -> Result<Effect, Refusal> {
    let Attempt { form, words, now, .. } = *attempt;
    let player = player_of(form, attempt.game, words)?.team(form.get("team"));
    let name = &player.name.clone();
    let mut effect = Effect::new(words.ask_join(name), words.do_join(), words.did_join(name));

    if attempt.game.phase() == Phase::SignUp {
        attempt.game.sign_up(player, now)?;
    } else {
        let teams_before = attempt.game.ring().len();
        attempt.game.join(player, None, now)?;
        if attempt.game.ring().len() > teams_before {
            effect.will.push(words.will_join(name));
        }
    }
    effect
        .will
        .extend(attempt.game.team_of(name).map(|team| words.will_join_team(name, &team.name)));
    Ok(effect.then_show(player_view(name)))
}

pub(super) fn edit(attempt: &mut Attempt<'_>) -> Result<Effect, Refusal> {
    let words = attempt.words;
    let old = edited_player(attempt.game, attempt.form)?.clone();
    let mut new = old.clone();

    if let Some(typed) = attempt.edited("new-name", words.name(), &old.name) {
        let (name, address_in_name) = split_from_name(typed);
        new.name = name;
        new.email = new.email.or(address_in_name);
    }
    if attempt.edited("email", words.address(), old.email.as_deref().unwrap_or("")).is_some() {
        new.email = attempt.address()?;
    }
    if let Some(typed) = attempt.edited("team", words.team(), old.team.as_deref().unwrap_or("")) {
        new = new.team(typed);
    }
    for (place, column) in attempt.game.shown().to_vec().iter().enumerate() {
        let stored = old.about.get(column).map_or("", String::as_str);
        if let Some(typed) = attempt.edited(&asked(place), column, stored) {
            new = new.about(column, typed);
        }
    }

    let name = new.name.clone();
    attempt.game.edit(&old.name, new)?;
    Ok(attempt
        .edits(words.ask_edit(&old.name), words.did_edit(&name))
        .then_show(player_view(&name)))
}

pub(super) fn new_link(attempt: &mut Attempt<'_>) -> Result<Effect, Refusal> {
    let words = attempt.words;
    let name = &attempt.player()?;
    let old_token = attempt.game.token(name)?;
    attempt.game.renew_token(name, attempt.now)?;
    Ok(Effect::new(words.ask_new_link(name), words.do_new_link(), words.did_new_link(name))
        .will(words.will_have_new_link(name))
        .based_on(old_token)
        .then_show(player_view(name)))
}

pub(super) fn new_code(attempt: &mut Attempt<'_>) -> Result<Effect, Refusal> {
    let words = attempt.words;
    let name = &attempt.player()?;
    let old_code = attempt.game.message(name)?.code;
    attempt.game.renew_code(name, attempt.now)?;
    Ok(Effect::new(words.ask_new_code(name), words.do_new_code(), words.did_new_code(name))
        .will(words.will_have_new_code(name))
        .based_on(old_code))
}

/// For after a mail merge. It is tied to the news that was there to download.
pub(super) fn told(attempt: &mut Attempt<'_>) -> Result<Effect, Refusal> {
    let words = attempt.words;
    let letters = with_a_target(attempt.game.due_letters());
    mark_merged(attempt.game, attempt.now);

    let mut effect = Effect::new(words.ask_told(), words.do_told(), words.did_save())
        .will(words.will_count_as_told(letters.len()))
        .based_on(&letters);
    effect.players = letters.into_iter().map(|letter| letter.name).collect();
    Ok(effect)
}

/// The player of this form, also if they have been renamed since it was made.
fn edited_player<'a>(game: &'a Game, form: &Fields) -> Result<&'a Player, PlayError> {
    let marked = game.tokens().into_iter().find(|(_, token)| mark_of(token) == form.get("mark"));
    game.player(marked.map_or(form.get("name"), |(name, _)| name))
}
