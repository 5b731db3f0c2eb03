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
use crate::site::app::App;
use crate::site::deletion;
use crate::site::effect::OnFiles;
use crate::site::recent::is_recent;
use crate::store::StoreError;
use crate::text::{Phrase, Words};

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
    /// To the page that shows it.
    link: String,
}

impl Receipts {
    /// Carries an action out, unless that was done before. Gives the link to the next page.
    ///
    /// It runs in [`App::write`], so never twice at once.
    pub(super) fn carry_out_once(
        &self,
        action: &Action,
        app: &App,
    ) -> Result<Result<String, NotDone>, StoreError> {
        let id = digest(&action.form);
        if let Some(receipt) = lock(&self.kept).iter().find(|receipt| receipt.id == id) {
            return Ok(Ok(receipt.link.clone()));
        }

        let mut change = app.store.begin()?;
        let (before, time) = (change.game.clone(), change.now);
        let effect = match action.carry_out(&mut change.game, time) {
            Ok(effect) => effect,
            Err(not_done) => return Ok(Err(not_done)),
        };

        match (&effect.on_files, app.folder()) {
            (Some(OnFiles::Delete), _) => {
                drop(change);
                deletion::delete(&app.store, &app.copies(&before))?;
                return Ok(Ok(deletion::farewell_query(&Words::of(&before)).link()));
            }
            (Some(OnFiles::Erase(name)), Some(folder)) => {
                folder.erase_in_copies(app.store.path(), &before, name)?;
            }
            _ => {}
        }
        let game = change.commit()?;

        let event = game.events().next_back().filter(|event| event.id > before.events().len());
        let page = effect.next.unwrap_or_else(|| way_back(&action.form)).with("done", &id);
        let link = format!("{}?{page}", game.organiser_token());

        let mut kept = lock(&self.kept);
        // A receipt may name the player who was erased, or lead to a link that was replaced.
        if effect.on_files.is_some() || game.organiser_token() != before.organiser_token() {
            kept.clear();
        }
        kept.truncate(MAX_KEPT - 1);
        kept.push_front(Receipt { id, time, text: effect.receipt, event, link: link.clone() });
        Ok(Ok(link))
    }

    /// The new link, if this very form has recently replaced the organiser's.
    pub(super) fn link_after(&self, form: &Fields, now: SystemTime) -> Option<String> {
        let id = (form.get("action") == "new-organiser-link").then(|| digest(form))?;
        let kept = lock(&self.kept);
        kept.iter().find(|it| it.id == id && is_recent(it.time, now)).map(|it| it.link.clone())
    }

    /// What the form with this receipt did, for as long as that is recent and stands.
    pub(super) fn text(&self, id: &str, game: &Game, now: SystemTime) -> Option<Phrase> {
        let kept = lock(&self.kept);
        let receipt = kept.iter().find(|receipt| receipt.id == id)?;
        let stands = receipt.event.iter().all(|event| game.event(event.id).as_ref() == Some(event));
        (stands && is_recent(receipt.time, now)).then(|| receipt.text.clone())
    }
}
