//! Why a form is refused, in the game's language, and which of its fields is at fault.

use gotcha_core::{CodeError, Game, PlayError, PlayerError, SetupError};
use maud::html;
use spellen_text::{fold, tidy};
use spellen_web::Fields;
use spellen_web::form::{FormError, Refused};

use crate::text::{Phrase, Words};

pub(super) enum Refusal {
    Game(PlayError),
    /// The name of a field, and what is wrong with it.
    Field(&'static str, Phrase),
}

/// So many suggestions fit under a field.
const MAX_SUGGESTIONS: usize = 8;

impl From<PlayError> for Refusal {
    fn from(error: PlayError) -> Self {
        Self::Game(error)
    }
}

impl Refusal {
    /// For a field with a mission or a column on each line.
    pub(super) fn of_list(field: &'static str, error: &SetupError, words: &Words) -> Self {
        match error {
            SetupError::TooManyColumns => Self::Field(field, words.too_many_lines(Game::MAX_SHOWN)),
            SetupError::TooMuchText => Self::Field(field, words.too_much_for_the_messages()),
            _ => Self::Field(field, words.line_too_long(Game::MAX_TEXT)),
        }
    }

    /// The form as it comes back, with what is wrong beside the field at fault.
    pub(super) fn of_form(self, typed: Fields, game: &Game) -> Refused {
        let error = match self {
            Self::Game(error) => explained(&error, &typed, game),
            Self::Field(field, why) => FormError::at(field, why),
        };
        Refused::new(typed, error)
    }
}

/// Each suggested name is a link to the same form, as a query, with that name in the field.
fn explained(error: &PlayError, typed: &Fields, game: &Game) -> FormError {
    let words = &Words::of(game);
    let Some(field) = field_at_fault(error, typed) else {
        return FormError::general(why(error, words));
    };
    let suggestions = match error {
        PlayError::UnknownPlayer { name, .. } => game.suggestions(name),
        _ => Vec::new(),
    };

    let explanation = html! {
        (why(error, words))
        @if !suggestions.is_empty() { " " (words.did_you_mean()) }
        @for name in suggestions.iter().take(MAX_SUGGESTIONS) {
            a.button href=(typed.clone().with(field, name).link()) { bdi { (name) } }
        }
    };
    FormError::at(field, explanation)
}

/// What is wrong with a text that is no code.
pub(super) fn about_code(error: &CodeError, words: &Words) -> Phrase {
    match error {
        CodeError::Typo(_) => words.code_has_a_typo(),
        _ => words.not_a_code(),
    }
}

fn field_at_fault<'a>(error: &PlayError, form: &'a Fields) -> Option<&'a str> {
    let holding = |text: &str| {
        let field = form.iter().find(|(_, typed)| fold(&tidy(typed)) == fold(&tidy(text)));
        field.map(|(name, _)| name)
    };
    let own_name = if form.find("new-name").is_some() { "new-name" } else { "name" };

    match error {
        PlayError::UnknownPlayer { name: text, .. }
        | PlayError::Out { name: text, .. }
        | PlayError::Player(PlayerError::TooLong { text, .. }) => holding(text),
        PlayError::Player(PlayerError::UnreadableName { name }) => holding(name).or(Some(own_name)),
        PlayError::Player(PlayerError::NameTaken { .. } | PlayerError::EmptyName)
        | PlayError::EmptyClaim => Some(own_name),
        PlayError::Player(
            PlayerError::TeamNameTaken { .. }
            | PlayerError::TeamFull { .. }
            | PlayerError::TeamIsFixed,
        ) => Some("team"),
        PlayError::SeveralTargets => Some("name"),
        PlayError::WrongTarget { .. }
        | PlayError::TeamMates
        | PlayError::SeveralHunters
        | PlayError::IncompleteOutside
        | PlayError::OwnKiller { .. } => Some("killer"),
        PlayError::Code(_)
        | PlayError::UnknownCode
        | PlayError::UsedCode { .. }
        | PlayError::ReplacedCode
        | PlayError::WrongCode { .. } => Some("code"),
        PlayError::ImpossibleTime | PlayError::AfterTheEnd => Some("at"),
        PlayError::NobodyLeft => Some("since"),
        PlayError::EndBeforeStart => Some("end"),
        PlayError::EmptyDeadline => Some("idle"),
        PlayError::InvalidAward => Some("points"),
        _ => None,
    }
}

fn why(error: &PlayError, words: &Words) -> Phrase {
    match error {
        PlayError::UnknownPlayer { name, .. } if name.is_empty() => words.fill_in_a_name(),
        PlayError::UnknownPlayer { name, .. } => words.no_such_player(name),
        PlayError::Out { name, .. } => words.is_already_out(name),
        PlayError::WrongTarget { killer } => words.hunts_someone_else(killer),
        PlayError::Player(PlayerError::NameTaken { name }) => words.name_is_taken(name),
        PlayError::Player(PlayerError::TooLong { limit, .. }) => words.too_long(*limit),
        PlayError::Player(PlayerError::UnreadableName { .. }) => words.name_needs_a_letter(),
        PlayError::Player(PlayerError::TooMuchText) => words.too_much_for_the_messages(),
        PlayError::Player(PlayerError::TeamNameTaken { name }) => words.team_name_is_taken(name),
        PlayError::Player(PlayerError::TeamFull { team, limit }) => {
            words.team_is_full(team, *limit)
        }
        PlayError::Player(PlayerError::TeamIsFixed) => words.teams_are_fixed(),
        PlayError::TeamMates => words.team_mates_cannot_kill(),
        PlayError::SeveralHunters | PlayError::SeveralTargets => words.several_could_be_meant(),
        PlayError::TooFewTeams => words.draw_needs_two_teams(),
        PlayError::Erased { .. } => words.was_erased(),
        PlayError::Player(PlayerError::TooManyPlayers) => words.game_is_full(),
        PlayError::Player(PlayerError::EmptyName) | PlayError::EmptyClaim => words.fill_in_a_name(),
        PlayError::IncompleteOutside | PlayError::OwnKiller { .. } => {
            words.name_killer_and_victim()
        }
        PlayError::Code(error) => about_code(error, words),
        PlayError::UnknownCode => words.nobodys_code(),
        PlayError::UsedCode { .. } | PlayError::ReplacedCode => words.code_no_longer_works(),
        PlayError::WrongCode { victim } => words.not_the_code_of(victim),
        PlayError::ImpossibleTime => words.time_outside_the_game(),
        PlayError::Over => words.over_until_undone(),
        PlayError::NobodyLeft => words.would_leave_nobody(),
        PlayError::UnknownEvent { .. } => words.no_such_event(),
        PlayError::UndoneAlready { .. } => words.already_undone(),
        PlayError::NotLast { .. } => words.later_events_rest_on_it(),
        PlayError::Revived { name, .. } => words.was_revived_since(name),
        PlayError::NotDrawn => words.not_drawn_yet(),
        PlayError::Drawn => words.already_drawn(),
        PlayError::TooFewToDraw => words.draw_needs_two(),
        PlayError::Started => words.start_has_passed(),
        PlayError::Paused => words.is_paused(),
        PlayError::AfterTheEnd => words.must_be_before_the_end(),
        PlayError::Held => words.choose_about_the_held_first(),
        PlayError::NothingHeld => words.nothing_is_held(),
        PlayError::NotPaused => words.is_not_paused(),
        PlayError::NotAhead { .. } => words.time_has_passed(),
        PlayError::EndBeforeStart => words.end_before_start(),
        PlayError::EmptyDeadline => words.deadline_does_nothing(),
        PlayError::UnknownDeadline => words.no_such_deadline(),
        PlayError::OpenSeason => words.it_is_open_season(),
        PlayError::Alive { name } => words.is_still_alive(name),
        PlayError::NobodyToRevive => words.nobody_to_revive(),
        PlayError::InvalidAward => words.not_an_award(Game::MAX_AWARD),
        other => words.cannot_be_done(&other.to_string()),
    }
}
