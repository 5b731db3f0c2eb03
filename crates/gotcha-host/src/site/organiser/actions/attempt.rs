//! One run of an action: the game that it changes, and the reading of its form.

use std::time::SystemTime;

use gotcha_core::{Event, Game, PlayError};
use spellen_web::Fields;
use spellen_web::form::was;

use crate::address;
use crate::site::effect::Effect;
use crate::site::organiser::log::Line;
use crate::site::refusal::Refusal;
use crate::site::uploads::Upload;
use crate::text::{Part, Phrase, Words};
use crate::time::{TypedTime, TypedTimeError};

pub(super) struct Attempt<'a> {
    pub(super) game: &'a mut Game,
    pub(super) form: &'a Fields,
    pub(super) upload: Option<&'a Upload>,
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
        upload: Option<&'a Upload>,
        words: &'a Words,
        now: SystemTime,
    ) -> Self {
        Self { game, form, upload, words, now, edits: Vec::new(), has_conflict: false }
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
        let words = self.words;
        let time = self.form.get(field).parse().and_then(|it: TypedTime| it.in_zone(&words.zone));
        time.map_err(|error| match error {
            TypedTimeError::Skipped { .. } => Refusal::Field(field, words.clocks_skip_that_time()),
            _ => Refusal::Field(field, words.not_a_time()),
        })
    }

    /// As [`time`](Self::time), for the schedule.
    pub(super) fn time_ahead(&self, field: &'static str) -> Result<SystemTime, Refusal> {
        let time = Some(self.time(field)?).filter(|&time| time > self.now);
        time.ok_or_else(|| Refusal::Field(field, self.words.time_has_passed()))
    }

    /// These new events, as the log tells them.
    pub(super) fn told(&self, events: impl IntoIterator<Item = Event>) -> Phrase {
        Line(events.into_iter().collect()).sentence(self.game, self.words)
    }

    /// What was typed in a field, if that is a change both to what the form showed and to what is
    /// stored. A field that was left alone must not undo what someone else has stored since.
    pub(super) fn changed(&mut self, field: &str, stored: &str) -> Option<&'a str> {
        let showed = self.form.find(&was(field)).unwrap_or(stored);
        let typed = self.form.find(field).filter(|&typed| typed != showed && typed != stored)?;
        self.has_conflict |= showed != stored;
        Some(typed)
    }

    /// As [`changed`](Self::changed), and it notes the change for [`edits`](Self::edits).
    pub(super) fn edited(
        &mut self,
        field: &str,
        label: impl Into<Part>,
        stored: &str,
    ) -> Option<&'a str> {
        let typed = self.changed(field, stored)?;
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
