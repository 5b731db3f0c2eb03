//! The actions on a game's texts and settings.

use gotcha_core::{Game, Language, WinnerRule};

use super::attempt::Attempt;
use crate::site::effect::Effect;
use crate::site::layout::rules_of;
use crate::site::refusal::Refusal;
use crate::text::Words;

/// The default rules are shown but not stored, so they follow a change of language.
pub(super) fn about(attempt: &mut Attempt<'_>) -> Result<Effect, Refusal> {
    let words = attempt.words;
    let game = &*attempt.game;
    let (title, rules) = (game.title().unwrap_or("").to_owned(), rules_of(game, words));

    if let Some(typed) = attempt.edited("title", words.game_title(), &title) {
        attempt.game.set_title(typed)?;
    }
    if let Some(typed) = attempt.edited("rules", words.rules(), &rules) {
        attempt.game.set_rules(typed)?;
    }
    if let Some(typed) = attempt.edited("lang", words.language(), words.tag()) {
        attempt.game.set_language(Language::from_tag(typed).unwrap_or_default());
    }

    let receipt = Words::of(attempt.game).did_save();
    Ok(attempt.edits(words.ask_save(), receipt))
}

pub(super) fn columns(attempt: &mut Attempt<'_>) -> Result<Effect, Refusal> {
    let words = attempt.words;
    let answers = |game: &Game| -> usize {
        let players = game.tokens().into_iter().flat_map(|(name, _)| game.player(name));
        players.map(|player| player.about.len()).sum()
    };
    let before = answers(attempt.game);
    if let Some(typed) = attempt.changed("columns", &attempt.game.shown().join("\n")) {
        let set = attempt.game.set_shown(typed.lines());
        set.map_err(|error| Refusal::of_list("columns", &error, words))?;
    }

    let mut effect =
        attempt.edits(words.ask_save(), words.did_save()).will(match attempt.game.shown() {
            [] => words.will_ask_nothing(),
            columns => words.will_ask(words.list(columns)),
        });
    if let erased @ 1.. = before - answers(attempt.game) {
        effect.will.push(words.will_erase_answers(erased));
    }
    Ok(effect)
}

pub(super) fn missions(attempt: &mut Attempt<'_>) -> Result<Effect, Refusal> {
    let words = attempt.words;
    let stored = attempt.game.missions().join("\n");
    if let Some(typed) = attempt.edited("missions", words.missions(), &stored) {
        let set = attempt.game.set_missions(typed.lines());
        set.map_err(|error| Refusal::of_list("missions", &error, words))?;
    }
    Ok(attempt.edits(words.ask_save(), words.did_save()))
}

pub(super) fn winner(attempt: &mut Attempt<'_>) -> Result<Effect, Refusal> {
    let words = attempt.words;
    let is_on_points = attempt.form.get("winner") == "points";
    attempt.game.set_winner_rule(if is_on_points { WinnerRule::Points } else { WinnerRule::Alive });

    for field in ["kill-points", "death-points"] {
        let mut scoring = attempt.game.scoring();
        let points = if field == "kill-points" { &mut scoring.kill } else { &mut scoring.death };
        if let Some(typed) = attempt.changed(field, &points.to_string()) {
            let refusal = || {
                Refusal::Field(field, words.not_a_number_from(-Game::MAX_AWARD, Game::MAX_AWARD))
            };
            *points = typed.parse().map_err(|_| refusal())?;
            attempt.game.set_scoring(scoring).map_err(|_| refusal())?;
        }
    }

    let mut effect = Effect::new(words.ask_save(), words.do_change(), words.did_save());
    effect.will = words.how_to_win(attempt.game);
    Ok(effect)
}

pub(super) fn announce(attempt: &mut Attempt<'_>) -> Result<Effect, Refusal> {
    let words = attempt.words;
    let stored = attempt.game.announcement().unwrap_or("").to_owned();
    if let Some(typed) = attempt.changed("text", &stored) {
        attempt.game.set_announcement(typed)?;
    }

    let effect = match attempt.game.announcement() {
        text if text.unwrap_or("") == stored => {
            return Err(Refusal::Field("text", words.nothing_new_in_it()));
        }
        Some(text) => Effect::new(words.ask_announce(), words.do_announce(), words.did_announce())
            .will(words.quoted(text))
            .will(words.will_announce()),
        None => Effect::new(words.ask_unannounce(), words.do_change(), words.did_save()),
    };
    Ok(effect.based_on(stored))
}
