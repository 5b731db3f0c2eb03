//! The first thing that a player sees, on a phone in a corridor: when it starts, and a short form.

use gotcha_core::{Game, PlayError, Player, PlayerError};
use maud::html;
use spellen_web::form::{Form, Refused, bad_news, hidden};
use spellen_web::{Fields, Response, digest, unique};

use crate::address::{self, split_from_name};
use crate::pages::bulletin;
use crate::site::fields::asked;
use crate::site::layout;
use crate::site::refusal::Refusal;
use crate::text::{Part, Words, title};

/// The empty form, or one that has come back with what is wrong with it now.
pub(super) fn page(game: &Game, typed: Option<Fields>) -> Response {
    let words = &Words::of(game);
    let refused = typed.map(|typed| match checked(&typed, game) {
        Ok(_) => Refused::without_error(typed),
        Err(refusal) => refusal.of_form(typed, game),
    });
    let inputs = Form::new(refused.as_ref());

    let fields = html! {
        (hidden("form", unique())) (hidden("columns", digest(game.shown())))
        (inputs.text("name", words.your_name()).hint(words.name_is_public()).own("name").required())
        (inputs.text("email", words.address_optional()).hint(words.address_is_for()).own("email"))
        @for (place, column) in game.shown().iter().enumerate() {
            (inputs.text(asked(place), Part::from(column)).hint(words.your_hunter_sees_this()))
        }
    };
    let main = html! {
        h1 { (words.sign_up_for(title(game))) }
        (bulletin::times(game, words))
        @if let Some(error) = refused.as_ref().and_then(Refused::unshown_error) { (bad_news(error)) }
        section.card { form method="post" action="?" { (fields) button { (words.sign_me_up()) } } }
        (bulletin::announcement(game, words))
        (layout::rules(game, words))
    };
    layout::page_under(title(game), words, main)
}

/// The player of this form, if the game would take them.
pub(super) fn checked(typed: &Fields, game: &Game) -> Result<Player, Refusal> {
    let words = &Words::of(game);
    if typed.has("columns") && typed.get("columns") != digest(game.shown()) {
        return Err(Refusal::Field("ask1", words.questions_have_changed()));
    }

    let player = player_of(typed, game, words)?;
    match game.check_sign_up(&player) {
        Ok(()) => Ok(player),
        Err(PlayError::Player(PlayerError::NameTaken { .. })) => {
            Err(Refusal::Field("name", words.name_has_signed_up()))
        }
        Err(error) => Err(error.into()),
    }
}

/// The player that the fields `name`, `email`, `ask1` and so on describe.
pub(crate) fn player_of(typed: &Fields, game: &Game, words: &Words) -> Result<Player, Refusal> {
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
