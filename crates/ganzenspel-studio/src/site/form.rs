//! What the studio's forms share: the frame around their fields, and the reading of numbers and text.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use ganzenspel_core::Board;
use maud::{Markup, html};
use spellen_text::ambiguous_thousand;
use spellen_web::Fields;
use spellen_web::form::{FormError, hidden};

use crate::words::Language;

/// A form as it was sent, with the language in which to say what is wrong with it.
#[derive(Clone, Copy)]
pub(super) struct Typed<'a> {
    pub(super) fields: &'a Fields,
    pub(super) say: Language,
}

/// The form of an action around these fields and buttons, for the board with this version.
pub(super) fn posting(action: &str, version: &str, content: Markup) -> Markup {
    html! {
        form method="post" action="./" novalidate { (hidden("do", action)) (hidden("version", version)) (content) }
    }
}

impl<'a> Typed<'a> {
    pub(super) fn get(self, field: &str) -> &'a str {
        self.fields.get(field)
    }

    pub(super) fn has(self, field: &str) -> bool {
        self.fields.has(field)
    }

    /// The number in a field. A comma counts as a decimal point.
    pub(super) fn number<T>(self, field: &str, allowed: RangeInclusive<T>) -> Result<T, FormError>
    where
        T: FromStr + PartialOrd + Display,
    {
        let text = self.get(field).replace(',', ".");
        let number = text
            .parse()
            .ok()
            .filter(|it| allowed.contains(it) && ambiguous_thousand(&text).is_none());
        let [lowest, highest] = [allowed.start(), allowed.end()].map(|it| self.say.figure(it));
        number.ok_or_else(|| FormError::at(field, self.say.give_a_number(lowest, highest)))
    }

    /// As [`number`](Self::number), but an empty field is 1.
    pub(super) fn number_or_one(self, field: &str, most: u32) -> Result<u32, FormError> {
        if self.has(field) { self.number(field, 1..=most) } else { Ok(1) }
    }

    /// The numbers in a field, with commas or spaces between them.
    pub(super) fn numbers(
        self,
        field: &str,
        allowed: RangeInclusive<u32>,
    ) -> Result<Vec<u32>, FormError> {
        let items = self.get(field).split([',', ' ', ';']).filter(|item| !item.is_empty());
        let all: Option<Vec<u32>> =
            items.map(|item| item.parse().ok().filter(|it| allowed.contains(it))).collect();
        all.ok_or_else(|| {
            FormError::at(field, self.say.give_numbers(allowed.start(), allowed.end()))
        })
    }

    /// The text in a field, unless it is empty.
    pub(super) fn text(self, field: &str, most: usize) -> Result<Option<&'a str>, FormError> {
        match self.get(field) {
            text if text.chars().count() > most => {
                Err(FormError::at(field, self.say.too_long(most)))
            }
            text => Ok(Some(text).filter(|text| !text.is_empty())),
        }
    }

    /// The text in a field, which is short enough for a name and may be empty.
    pub(super) fn name(self, field: &str) -> Result<&'a str, FormError> {
        Ok(self.text(field, Board::MAX_NAME)?.unwrap_or(""))
    }

    /// The emoji in a field, unless it is empty.
    pub(super) fn picture(self, field: &str) -> Result<Option<&'a str>, FormError> {
        match self.get(field) {
            "" => Ok(None),
            picture if Board::is_picture(picture) => Ok(Some(picture)),
            _ => Err(FormError::at(field, self.say.no_emoji())),
        }
    }
}
