//! The actions before the draw, and the draw.

use gotcha_core::Order;
use spellen_web::Fields;

use super::attempt::Attempt;
use crate::site::effect::Effect;
use crate::site::refusal::Refusal;

pub(super) fn withdraw(attempt: &mut Attempt<'_>) -> Result<Effect, Refusal> {
    let words = attempt.words;
    let name = &attempt.player()?;
    let token = attempt.game.token(name)?;
    attempt.game.withdraw([name], attempt.now)?;
    Ok(Effect::new(words.ask_withdraw(name), words.do_withdraw(name), words.did_withdraw(name))
        .will(words.will_be_gone(name))
        .based_on(token)
        .then_show(Fields::new(&[("view", "players")])))
}

pub(super) fn new_link(attempt: &mut Attempt<'_>) -> Result<Effect, Refusal> {
    let words = attempt.words;
    let old_token = attempt.game.sign_up_token();
    attempt.game.renew_sign_up_token(attempt.now)?;
    Ok(Effect::new(words.ask_new_sign_up_link(), words.do_new_link(), words.did_new_sign_up_link())
        .will(words.will_have_new_sign_up_link())
        .based_on(old_token))
}

pub(super) fn draw(attempt: &mut Attempt<'_>) -> Result<Effect, Refusal> {
    let words = attempt.words;
    let players: Vec<String> = attempt.game.sign_ups().map(|player| player.name.clone()).collect();
    attempt.game.draw(Order::Random, attempt.now)?;

    let hunt = match attempt.game.schedule().start {
        Some(start) => words.will_see_targets_at(words.moment(start)),
        None => words.will_start_at_once(),
    };
    let mut effect = Effect::new(words.ask_draw(players.len()), words.do_draw(), words.did_draw())
        .will(words.will_close_sign_up())
        .will(hunt);
    if attempt.game.has_teams() {
        effect.will.extend(super::teams::about_teams(attempt.game, words).pop());
    }
    effect.players = players;
    Ok(effect)
}
