//! The actions on teams.

use gotcha_core::{Game, PlayError, PlayerError};

use super::attempt::Attempt;
use crate::site::effect::Effect;
use crate::site::fields::team_rule;
use crate::site::organiser::context::player_view;
use crate::site::refusal::Refusal;
use crate::text::{Phrase, Words};

/// Sets what a team means, and how large one can be.
pub(super) fn rule(attempt: &mut Attempt<'_>) -> Result<Effect, Refusal> {
    let Attempt { form, words, .. } = *attempt;
    let game = &mut *attempt.game;
    game.set_team_size(None)?;
    game.set_team_rule(team_rule(form.get("rule")).unwrap_or(game.team_rule()))?;

    if game.has_teams() && form.has("size") {
        let size = form.get("size").parse().unwrap_or(0);
        game.set_team_size(Some(size)).map_err(|error| match error {
            PlayError::Player(PlayerError::TeamFull { team, limit }) => {
                Refusal::Field("size", words.team_is_full(&team, limit))
            }
            _ => Refusal::Field("size", words.not_a_number_from(1usize, Game::MAX_TEAM)),
        })?;
    }

    let mut effect = Effect::new(words.ask_save(), words.do_change(), words.did_save());
    effect.will = about_teams(game, words);
    Ok(effect)
}

pub(super) fn rename(attempt: &mut Attempt<'_>) -> Result<Effect, Refusal> {
    let words = attempt.words;
    let member = &attempt.player()?;
    let old = attempt.game.team_of(member)?.name;
    if let Some(typed) = attempt.edited("team", words.name_of_the_team(), &old) {
        attempt.game.rename_team(member, typed)?;
    }
    Ok(attempt.edits(words.ask_save(), words.did_save()).then_show(player_view(member)))
}

/// What a team means in this game, and which there are.
pub(super) fn about_teams(game: &Game, words: &Words) -> Vec<Phrase> {
    let mut sentences = vec![words.about_teams(game.team_rule())];
    sentences.extend(game.team_size().map(|size| words.teams_have_up_to(size)));
    let teams = game.teams();
    if !teams.is_empty() {
        sentences.push(
            words.will_have_teams(words.list(teams.iter().map(|team| &team.name)), teams.len()),
        );
    }
    sentences
}
