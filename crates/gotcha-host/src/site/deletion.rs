//! Deleting a game, as both its organiser and the host can.

use gotcha_core::{Game, Language};
use maud::html;
use spellen_web::{Fields, Request, Response};

use super::effect::Effect;
use super::layout::{self, TITLE};
use crate::folder::GameFile;
use crate::store::{Store, StoreError, delete_file};
use crate::text::{Phrase, Words, title};

/// `backup` is the query that downloads the game.
pub(super) fn effect(game: &Game, backup: Fields, words: &Words) -> Effect {
    let name = title(game);
    let mut effect = Effect::new(words.ask_delete(name), words.do_delete(), words.did_delete(name))
        .will(words.will_delete_everything())
        .will(words.cannot_be_undone())
        .based_on(game.sign_up_token());
    effect.asides.push(layout::state_of_play(game, words));
    effect.backup = Some(backup);
    effect
}

/// Names the other files of a game that a deletion or an erasure reaches.
pub(super) fn about_copies(copies: &[GameFile], words: &Words) -> Option<Phrase> {
    let names: Vec<String> = copies.iter().map(GameFile::file_name).collect();
    (!names.is_empty()).then(|| words.will_include_copies(words.list(&names)))
}

/// The copies go first. If one were left alone, it would be served.
pub(super) fn delete(store: &Store, copies: &[GameFile]) -> Result<(), StoreError> {
    copies.iter().try_for_each(|copy| delete_file(&copy.path))?;
    store.delete()
}

/// The query of the [`farewell`]. The organiser's form is sent to it too, since the second half of a
/// double tap finds no game.
pub(super) fn farewell_query(words: &Words) -> Fields {
    Fields::new(&[("deleted", words.tag())])
}

/// For a request to a game that is not there: the answer, if it follows the deletion.
pub(super) fn farewell(request: &Request) -> Option<Response> {
    let words = &Words::new(Language::from_tag(request.query().find("deleted")?)?);
    if request.is_post() {
        return Some(Response::see_other(&farewell_query(words).link()));
    }
    let main = html! { h1 { (words.game_was_deleted()) } p { (words.nothing_of_it_is_left()) } };
    Some(layout::page_under(TITLE, words, main))
}
