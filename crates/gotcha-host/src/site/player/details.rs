//! Until the draw, a player can correct their own name and answers, or withdraw.
//!
//! As on the organiser's pages, a form that is refused comes back as a query, which is tried on a
//! copy of the game.

use std::time::SystemTime;

use gotcha_core::{Game, Phase, PlayError, Player};
use maud::{Markup, html};
use spellen_web::form::{Form, bad_news, good_news, hidden, was};
use spellen_web::{Fields, Response, digest};

use crate::address::split_from_name;
use crate::site::effect::Effect;
use crate::site::fields::asked;
use crate::site::recent::has_recent_stamp;
use crate::site::refusal::Refusal;
use crate::site::sign_up::check_questions;
use crate::site::{layout, question};
use crate::text::{Part, Words, title};

/// Applies the fields that were changed. One that was left alone must not undo what the organiser has
/// stored since.
pub(super) fn correct(game: &mut Game, name: &str, form: &Fields) -> Result<(), Refusal> {
    if game.phase() != Phase::SignUp {
        return Err(PlayError::Drawn.into());
    }
    check_questions(form, game, &Words::of(game))?;
    let changed =
        |field: &str| form.find(field).filter(|&typed| form.find(&was(field)) != Some(typed));

    let mut player = game.player(name)?.clone();
    if let Some(typed) = changed("name") {
        player.name = split_from_name(typed).0;
    }
    for (place, column) in game.shown().iter().enumerate() {
        if let Some(typed) = changed(&asked(place)) {
            player = player.about(column, typed);
        }
    }
    Ok(game.edit(name, player)?)
}

/// What came of a form, for the top of the page, and the card with the form.
pub(super) fn render(
    game: &Game,
    player: &Player,
    query: &Fields,
    words: &Words,
    now: SystemTime,
) -> (Markup, Markup) {
    if game.phase() != Phase::SignUp {
        let is_too_late = query.has("action");
        return (
            html! { @if is_too_late { (bad_news(words.ask_the_organiser_to_change_it())) } },
            html! {},
        );
    }

    let refusal = (query.get("action") == "correct")
        .then(|| correct(&mut game.clone(), &player.name, query).err());
    let refused = refusal.flatten().map(|refusal| refusal.of_form(query.clone(), game));
    let inputs = Form::new(refused.as_ref());
    let card = html! {
        details.card open[refused.is_some()] {
            summary { (words.correct_or_withdraw()) }
            form method="post" action="?" {
                (hidden("action", "correct")) (hidden("columns", digest(game.shown())))
                (inputs.text("name", words.your_name()).editing(&player.name).required())
                @for (place, column) in game.shown().iter().enumerate() {
                    @let stored = player.about.get(column).map_or("", String::as_str);
                    (inputs.text(asked(place), Part::from(column)).editing(stored))
                }
                button { (words.save()) }
            }
            a.button href="?action=withdraw" { (words.offer_own_withdrawal()) }
        }
    };
    let notice = html! {
        @if let Some(refused) = &refused {
            (bad_news(html! { (words.nothing_was_changed()) @if let Some(error) = refused.unshown_error() { " " (error) } }))
        } @else if query.has("saved") && has_recent_stamp(query, now) {
            (good_news(words.did_save()))
        }
    };
    (notice, card)
}

pub(super) fn ask_to_withdraw(game: &Game, name: &str) -> Response {
    let words = &Words::of(game);
    let effect =
        Effect::new(words.ask_withdraw(name), words.do_withdraw(name), words.did_withdraw(name))
            .will(words.will_be_gone(name));
    let form = Fields::new(&[("action", "withdraw")]);
    layout::page(game, question::render(&effect, &form, "", &Fields::default(), words))
}

pub(super) fn withdrawn(game: &Game) -> Response {
    let words = &Words::of(game);
    let main = html! { h1 { (words.you_have_withdrawn()) } p { (words.you_can_sign_up_again()) } };
    layout::page_under(title(game), words, main)
}
