//! One run of an action: the game that it changes, and the reading of its form.

use std::time::SystemTime;

use gotcha_core::{Game, PlayError};

use super::effect::Effect;
use crate::address;
use crate::site::inputs::was;
use crate::site::refusal::Refusal;
use crate::text::{Part, Phrase, Words};
use crate::time::parse_year_first;
use crate::web::Fields;

pub(super) struct Attempt<'a> {
    pub(super) game: &'a mut Game,
    pub(super) form: &'a Fields,
    pub(super) words: &'a Words,
    pub(super) now: SystemTime,
    /// A sentence for each field that was [edited](Self::edited).
    edits: Vec<Phrase>,
    /// Whether someone else has changed one of those fields since the form was made.
    has_conflict: bool,
}

impl<'a> Attempt<'a> {
    pub(super) fn new(
        game: &'a mut Game,
        form: &'a Fields,
        words: &'a Words,
        now: SystemTime,
    ) -> Self {
        Self { game, form, words, now, edits: Vec::new(), has_conflict: false }
    }

    /// The player whom the form names, spelled as in the game.
    pub(super) fn player(&self) -> Result<String, PlayError> {
        Ok(self.game.player(self.form.get("name"))?.name.clone())
    }

    pub(super) fn address(&self) -> Result<Option<String>, Refusal> {
        let address = address::typed(self.form.get("email")).map(|it| it.map(String::from));
        address.map_err(|_| Refusal::Field("email", self.words.not_an_address()))
    }

    pub(super) fn time(&self, field: &'static str) -> Result<SystemTime, Refusal> {
        let time = parse_year_first(self.form.get(field));
        time.ok_or_else(|| Refusal::Field(field, self.words.not_a_time()))
    }

    /// What was typed in a field, if that is a change both to what the form showed and to what is
    /// stored. A field that was left alone must not undo what someone else has stored since.
    pub(super) fn edited(
        &mut self,
        field: &str,
        label: impl Into<Part>,
        stored: &str,
    ) -> Option<&'a str> {
        let showed = self.form.find(&was(field)).unwrap_or(stored);
        let typed = self.form.find(field).filter(|&typed| typed != showed && typed != stored)?;

        self.has_conflict |= showed != stored;
        self.edits.push(self.words.will_change(label, stored, typed));
        Some(typed)
    }

    /// The effect of the fields that were [edited](Self::edited).
    pub(super) fn edits(&mut self, question: Phrase, receipt: Phrase) -> Effect {
        let mut effect = Effect::new(question, self.words.do_change(), receipt);
        effect.will = std::mem::take(&mut self.edits);
        effect.must_be_asked = self.has_conflict;
        effect
    }
}
