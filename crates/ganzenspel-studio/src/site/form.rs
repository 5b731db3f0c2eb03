//! What the studio's forms share: the frame around their fields, and the reading of numbers.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use maud::{Markup, html};
use spellen_web::Fields;
use spellen_web::form::{FormError, hidden};

/// The form of an action around these fields, for the board with this version.
pub(super) fn posting(action: &str, version: &str, button: &str, fields: Markup) -> Markup {
    html! {
        form method="post" action="./" novalidate {
            (hidden("do", action)) (hidden("version", version))
            (fields)
            button.main-button { (button) }
        }
    }
}

/// The number in a field. A comma counts as a decimal point.
pub(super) fn number<T>(
    typed: &Fields,
    field: &str,
    allowed: RangeInclusive<T>,
) -> Result<T, FormError>
where
    T: FromStr + PartialOrd + Display,
{
    let number = typed.get(field).replace(',', ".").parse().ok().filter(|it| allowed.contains(it));
    number.ok_or_else(|| {
        FormError::at(
            field,
            format!("Give a number from {} to {}.", allowed.start(), allowed.end()),
        )
    })
}

/// The numbers in a field, with commas or spaces between them.
pub(super) fn numbers(
    typed: &Fields,
    field: &str,
    allowed: RangeInclusive<u32>,
) -> Result<Vec<u32>, FormError> {
    let items = typed.get(field).split([',', ' ', ';']).filter(|item| !item.is_empty());
    let all: Option<Vec<u32>> =
        items.map(|item| item.parse().ok().filter(|it| allowed.contains(it))).collect();
    let (lowest, highest) = (allowed.start(), allowed.end());
    all.ok_or_else(|| {
        FormError::at(
            field,
            format!("Give numbers from {lowest} to {highest}, with commas between them."),
        )
    })
}
