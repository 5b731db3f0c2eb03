//! The fields of a form. After a refusal each keeps what was typed, and one says what is wrong.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use maud::{Markup, Render, html};
use spellen_web::Fields;

/// What is wrong with a form, in plain words.
#[derive(Clone)]
pub(super) struct Slip {
    /// `None` if it is told at the top of the page.
    pub(super) field: Option<String>,
    pub(super) why: String,
}

/// A form that was not carried out.
#[derive(Clone)]
pub(super) struct Refusal {
    pub(super) typed: Fields,
    pub(super) slip: Slip,
}

/// Makes the fields of one form.
pub(super) struct Form<'a> {
    action: &'a str,
    values: Fields,
    slip: Option<&'a Slip>,
}

/// What a form shows before anything is typed.
#[derive(Default)]
pub(super) struct Values(Vec<(String, String)>);

impl Slip {
    pub(super) fn general(why: impl Into<String>) -> Self {
        Self { field: None, why: why.into() }
    }

    pub(super) fn at(field: &str, why: impl Into<String>) -> Self {
        Self { field: Some(field.into()), why: why.into() }
    }
}

impl Values {
    pub(super) fn set(&mut self, field: impl Into<String>, value: impl Display) -> &mut Self {
        let field = field.into();
        self.0.push((field, value.to_string()));
        self
    }

    pub(super) fn tick(&mut self, field: impl Into<String>, is_ticked: bool) -> &mut Self {
        self.set(field, if is_ticked { "on" } else { "" })
    }
}

impl<'a> Form<'a> {
    /// Of a value that was set twice, the last counts.
    pub(super) fn new(action: &'a str, values: Values, refusal: Option<&'a Refusal>) -> Self {
        let values =
            refusal.map_or_else(|| values.0.into_iter().rev().collect(), |it| it.typed.clone());
        Self { action, values, slip: refusal.map(|refusal| &refusal.slip) }
    }

    /// The form around these fields, for the board with this version.
    pub(super) fn around(&self, version: &str, button: &str, fields: Markup) -> Markup {
        html! {
            form method="post" action="./" novalidate {
                (hidden("do", self.action)) (hidden("version", version))
                (fields)
                button.main-button { (button) }
            }
        }
    }

    pub(super) fn text(&self, field: &str, label: impl Render) -> Markup {
        html! { label { (label) (self.input(field, "text", None)) } (self.complaint(field)) }
    }

    pub(super) fn number(&self, field: &str, label: impl Render) -> Markup {
        html! { label { (label) (self.input(field, "decimal", None)) } (self.complaint(field)) }
    }

    /// Each option is a value with its label.
    pub(super) fn choice(
        &self,
        field: &str,
        label: &str,
        options: &[(impl AsRef<str>, impl AsRef<str>)],
    ) -> Markup {
        html! { label { (label) (self.select(field, None, options)) } (self.complaint(field)) }
    }

    pub(super) fn check(&self, field: &str, label: impl Render) -> Markup {
        html! { label.check { input type="checkbox" name=(field) checked[self.values.has(field)]; span { (label) } } }
    }

    /// One of several, with the fields that are shown only while it is chosen.
    pub(super) fn radio(&self, field: &str, value: &str, label: &str, details: Markup) -> Markup {
        html! {
            div.option {
                label.check { input type="radio" name=(field) value=(value) checked[self.values.get(field) == value]; (label) }
                div.details { (details) }
            }
        }
    }

    /// A bare field, which needs a `name` if no label is around it. `keys` is the keyboard to offer.
    pub(super) fn input(&self, field: &str, keys: &str, name: Option<&str>) -> Markup {
        let is_wrong = self.slip_at(field).is_some();
        html! {
            input name=(field) value=(self.values.get(field)) inputmode=(keys) autocomplete="off"
                aria-label=[name] placeholder=[name] autofocus[is_wrong] aria-invalid=[is_wrong.then_some("true")];
        }
    }

    pub(super) fn select(
        &self,
        field: &str,
        name: Option<&str>,
        options: &[(impl AsRef<str>, impl AsRef<str>)],
    ) -> Markup {
        html! {
            select name=(field) aria-label=[name] autofocus[self.slip_at(field).is_some()] {
                @for (value, label) in options {
                    option value=(value.as_ref()) selected[self.values.get(field) == value.as_ref()] { (label.as_ref()) }
                }
            }
        }
    }

    /// What is wrong with this field, if anything.
    pub(super) fn complaint(&self, field: &str) -> Markup {
        html! { @if let Some(slip) = self.slip_at(field) { div.notice.bad role="alert" { (slip.why) } } }
    }

    fn slip_at(&self, field: &str) -> Option<&Slip> {
        self.slip.filter(|slip| slip.field.as_deref() == Some(field))
    }
}

pub(super) fn hidden(field: &str, value: impl Display) -> Markup {
    html! { input type="hidden" name=(field) value=(value.to_string()); }
}

/// The number in a field. A comma counts as a decimal point.
pub(super) fn number<T>(typed: &Fields, field: &str, allowed: RangeInclusive<T>) -> Result<T, Slip>
where
    T: FromStr + PartialOrd + Display,
{
    let number = typed.get(field).replace(',', ".").parse().ok().filter(|it| allowed.contains(it));
    number.ok_or_else(|| {
        Slip::at(field, format!("Give a number from {} to {}.", allowed.start(), allowed.end()))
    })
}

/// The numbers in a field, with commas or spaces between them.
pub(super) fn numbers(
    typed: &Fields,
    field: &str,
    allowed: RangeInclusive<u32>,
) -> Result<Vec<u32>, Slip> {
    let items = typed.get(field).split([',', ' ', ';']).filter(|item| !item.is_empty());
    let all: Option<Vec<u32>> =
        items.map(|item| item.parse().ok().filter(|it| allowed.contains(it))).collect();
    let (lowest, highest) = (allowed.start(), allowed.end());
    all.ok_or_else(|| {
        Slip::at(
            field,
            format!("Give numbers from {lowest} to {highest}, with commas between them."),
        )
    })
}
