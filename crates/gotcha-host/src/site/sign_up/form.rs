//! The first thing that a player sees, on a phone in a corridor: when it starts, and a short form.

use gotcha_core::{Game, PlayError, Player, PlayerError, Team};
use maud::html;
use spellen_web::form::{Form, Refused, bad_news, hidden};
use spellen_web::{Fields, Response, digest, unique};

use super::MAX_PER_ADDRESS;
use crate::address::{self, split_from_name};
use crate::pages::bulletin;
use crate::site::fields::asked;
use crate::site::layout;
use crate::site::refusal::Refusal;
use crate::text::{Part, Words, title};

/// Why a form that is filled in well was not taken. That depends on who has signed up, so only a
/// `POST` finds it out, and passes it on in the query. A `GET` must give no names away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Conflict {
    NameTaken,
    TeamTaken,
    AddressUsedUp,
    /// This form has signed up another name with the same address.
    SentBefore,
}

impl Conflict {
    pub(super) fn add_to(self, typed: Fields) -> Fields {
        typed.with("conflict", format!("{self:?}"))
    }

    fn of(query: &Fields) -> Option<Self> {
        let all = [Self::NameTaken, Self::TeamTaken, Self::AddressUsedUp, Self::SentBefore];
        all.into_iter().find(|conflict| format!("{conflict:?}") == query.get("conflict"))
    }
}

/// The empty form, or one that has come back with what is wrong with it. It is for this `team`, if any.
pub(super) fn page(game: &Game, team: Option<&Team>, typed: Option<Fields>) -> Response {
    let words = &Words::of(game);
    let conflict = typed.as_ref().and_then(Conflict::of);
    let is_asking = conflict == Some(Conflict::SentBefore);
    let earlier = typed.as_ref().map(|typed| typed.get("earlier").to_owned()).unwrap_or_default();
    let refused = typed.map(|typed| {
        let refusal = match (checked(&typed, team, game), conflict) {
            (Err(refusal), _) => refusal,
            (_, Some(Conflict::NameTaken)) => Refusal::Field("name", words.name_has_signed_up()),
            (_, Some(Conflict::TeamTaken)) => Refusal::Field("team", words.team_has_signed_up()),
            (_, Some(Conflict::AddressUsedUp)) => {
                Refusal::Field("email", words.address_is_used_up(MAX_PER_ADDRESS))
            }
            (_, Some(Conflict::SentBefore) | None) => return Refused::without_error(typed),
        };
        refusal.of_form(typed, game)
    });
    let inputs = Form::new(refused.as_ref());

    let fields = html! {
        (hidden("form", unique())) (hidden("columns", digest(game.shown())))
        @if !earlier.is_empty() { (hidden("earlier", earlier)) }
        (inputs.text("name", words.your_name()).hint(words.name_is_public()).own("name").required())
        (inputs.text("email", words.address_optional()).hint(words.address_is_for()).own("email"))
        @if game.has_teams() && team.is_none() {
            (inputs.text("team", words.name_of_your_team()).hint(words.name_of_your_team_hint()))
        }
        @for (place, column) in game.shown().iter().enumerate() {
            (inputs.text(asked(place), Part::from(column)).hint(words.your_hunter_sees_this()))
        }
        @if is_asking {
            button name="choice" value="correction" { (words.it_is_a_correction()) }
            button.button name="choice" value="second" { (words.it_is_a_second_player()) }
        } @else {
            button { (words.sign_me_up()) }
        }
    };
    let main = html! {
        h1 { (words.sign_up_for(title(game))) }
        @if let Some(team) = team { p.lead { (words.you_join_team(&team.name)) } }
        @else if let Some(size) = game.team_size() { p { (words.teams_have_up_to(size)) } }
        (bulletin::times(game, words))
        @if is_asking { (bad_news(words.correction_or_second_player())) }
        @if let Some(error) = refused.as_ref().and_then(Refused::unshown_error) { (bad_news(error)) }
        section.card { form method="post" action="?" { (fields) } }
        (bulletin::announcement(game, words))
        (layout::rules(game, words))
    };
    layout::page_under(title(game), words, main)
}

/// The player of this form, if it is filled in well. A name that is taken is a [`Conflict`].
pub(super) fn checked(typed: &Fields, team: Option<&Team>, game: &Game) -> Result<Player, Refusal> {
    use PlayerError::{NameTaken, TeamFull, TeamNameTaken};
    let words = &Words::of(game);
    check_questions(typed, game, words)?;
    let mut player = player_of(typed, game, words)?;
    if game.has_teams() {
        player = player.team(team.map_or(typed.get("team"), |team| &team.name));
    }
    match game.check_sign_up(&player) {
        Ok(())
        | Err(PlayError::Player(NameTaken { .. } | TeamNameTaken { .. } | TeamFull { .. })) => {
            Ok(player)
        }
        Err(error) => Err(error.into()),
    }
}

/// The answers go by their place, so they fit only the questions that the form showed.
pub(in crate::site) fn check_questions(
    typed: &Fields,
    game: &Game,
    words: &Words,
) -> Result<(), Refusal> {
    if typed.has("columns") && typed.get("columns") != digest(game.shown()) {
        return Err(Refusal::Field("ask1", words.questions_have_changed()));
    }
    Ok(())
}

/// The player that the fields `name`, `email`, `ask1` and so on describe.
pub(in crate::site) fn player_of(
    typed: &Fields,
    game: &Game,
    words: &Words,
) -> Result<Player, Refusal> {
    let address = address::typed(typed.get("email"));
    let address = address.map_err(|_| Refusal::Field("email", words.not_an_address()))?;
    let (name, address_in_name) = split_from_name(typed.get("name"));

    let mut player = Player::new(name);
    player.email = address.map(String::from).or(address_in_name);
    for (place, column) in game.shown().iter().enumerate() {
        player = player.about(column, typed.get(&asked(place)));
    }
    Ok(player)
}
