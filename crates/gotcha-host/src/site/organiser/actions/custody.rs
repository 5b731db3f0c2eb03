//! The actions on who has the game's data: erasing a player, deleting it all, and a new link.

use spellen_web::Fields;

use super::attempt::Attempt;
use crate::site::deletion;
use crate::site::effect::{Effect, OnFiles};
use crate::site::refusal::Refusal;

/// Neither the receipt nor the next page names the player.
pub(super) fn erase(attempt: &mut Attempt<'_>) -> Result<Effect, Refusal> {
    let words = attempt.words;
    let name = attempt.player().unwrap_or_else(|_| attempt.form.get("name").to_owned());
    let token = attempt.game.token(&name).ok();
    let label = attempt.game.erase(&name, attempt.now)?;

    let mut effect = Effect::new(words.ask_erase(&name), words.do_erase(), words.did_erase())
        .will(words.will_erase(&name))
        .based_on(token)
        .then_show(Fields::new(&[("view", "players")]));
    effect.will.extend(label.map(|label| words.kills_stay_under(&label)));
    effect.will.push(words.cannot_be_undone());
    effect.on_files = Some(OnFiles::Erase(name));
    Ok(effect)
}

pub(super) fn new_organiser_link(attempt: &mut Attempt<'_>) -> Result<Effect, Refusal> {
    let words = attempt.words;
    let old_token = attempt.game.organiser_token();
    attempt.game.renew_organiser_token(attempt.now);
    Ok(Effect::new(
        words.ask_new_organiser_link(),
        words.do_new_link(),
        words.bookmark_the_new_link(),
    )
    .will(words.will_have_new_organiser_link())
    .based_on(old_token))
}

pub(super) fn delete(attempt: &mut Attempt<'_>) -> Result<Effect, Refusal> {
    let mut effect =
        deletion::effect(attempt.game, Fields::new(&[("download", "backup")]), attempt.words);
    effect.on_files = Some(OnFiles::Delete);
    Ok(effect)
}
