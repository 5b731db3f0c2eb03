//! What makes the organiser's forms safe: each is carried out once, and only if this site made it.
//!
//! Every form carries a key: a secret of the game, which no other site can know, and a number of
//! its own. A form that comes twice is the same to the byte, and gets its first receipt again.

use std::collections::VecDeque;
use std::sync::Mutex;
use std::time::SystemTime;

use gotcha_core::{Event, Game};
use spellen_web::{Fields, digest, lock};

use super::actions::{Action, NotDone};
use super::context::way_back;
use crate::site::recent::is_recent;
use crate::store::{Store, StoreError};
use crate::text::Phrase;

const MAX_KEPT: usize = 500;

#[derive(Default)]
pub(super) struct Receipts {
    kept: Mutex<VecDeque<Receipt>>,
}

struct Receipt {
    /// A digest of the form.
    id: String,
    time: SystemTime,
    text: Phrase,
    /// The last event that the form made, if any.
    event: Option<Event>,
    /// The query of the page that shows it.
    page: Fields,
}

impl Receipts {
    /// Carries an action out, unless that was done before. Gives the query of the next page.
    ///
    /// It runs in [`App::write`](crate::site::app::App::write), so never twice at once.
    pub(super) fn carry_out_once(
        &self,
        action: &Action,
        store: &Store,
    ) -> Result<Result<Fields, NotDone>, StoreError> {
        let id = digest(&action.form);
        if let Some(receipt) = lock(&self.kept).iter().find(|receipt| receipt.id == id) {
            return Ok(Ok(receipt.page.clone()));
        }

        let receipt = store.update(|game, time| {
            let events_before = game.events().len();
            let effect = action.carry_out(game, time)?;

            let event = game.events().next_back().filter(|event| event.id > events_before);
            let page = effect.next.unwrap_or_else(|| way_back(&action.form)).with("done", &id);
            Ok(Receipt { id, time, text: effect.receipt, event, page })
        })?;

        Ok(receipt.map(|receipt| {
            let page = receipt.page.clone();
            let mut kept = lock(&self.kept);
            kept.truncate(MAX_KEPT - 1);
            kept.push_front(receipt);
            page
        }))
    }

    /// What the form with this receipt did, for as long as that is recent and stands.
    pub(super) fn text(&self, id: &str, game: &Game, now: SystemTime) -> Option<Phrase> {
        let kept = lock(&self.kept);
        let receipt = kept.iter().find(|receipt| receipt.id == id)?;
        let stands = receipt.event.iter().all(|event| game.event(event.id).as_ref() == Some(event));
        (stands && is_recent(receipt.time, now)).then(|| receipt.text.clone())
    }
}
