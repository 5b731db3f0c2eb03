//! A form that was not carried out, and why.

use std::cell::Cell;

use maud::{Markup, Render};

use crate::fields::Fields;

/// What is wrong with a form, in plain words. [`Form`](super::Form) has an example.
#[derive(Clone, Debug)]
pub struct FormError {
    field: Option<String>,
    why: Markup,
}

/// A form that has come back, with what was typed in it.
///
/// ```
/// use spellen_web::Fields;
/// use spellen_web::form::{Form, FormError, Refused};
///
/// let refused = Refused::new(Fields::default(), FormError::at("age", "Give a number."));
/// assert!(refused.unshown_error().is_some());
/// let _beside_the_field = Form::new(Some(&refused)).error_at("age");
/// assert!(refused.unshown_error().is_none());
/// ```
#[derive(Clone, Debug)]
pub struct Refused {
    /// The fields as they were sent.
    pub typed: Fields,
    error: Option<FormError>,
    is_error_shown: Cell<bool>,
}

impl FormError {
    /// An error of the form as a whole.
    pub fn general(why: impl Render) -> Self {
        Self { field: None, why: why.render() }
    }

    /// An error that is shown beside this field.
    pub fn at(field: &str, why: impl Render) -> Self {
        Self { field: Some(field.to_owned()), why: why.render() }
    }
}

impl Refused {
    /// A form with an error.
    pub fn new(typed: Fields, error: FormError) -> Self {
        Self { typed, error: Some(error), is_error_shown: Cell::new(false) }
    }

    /// A form as it was typed, in which nothing is wrong any more.
    pub fn without_error(typed: Fields) -> Self {
        Self { typed, error: None, is_error_shown: Cell::new(false) }
    }

    /// The error, unless a field has shown it. Ask once the fields are made, for the top of the page.
    pub fn unshown_error(&self) -> Option<&Markup> {
        let error = self.error.as_ref()?;
        (!self.is_error_shown.get()).then_some(&error.why)
    }

    pub(super) fn is_at_fault(&self, field: &str) -> bool {
        self.error.as_ref().is_some_and(|error| error.field.as_deref() == Some(field))
    }

    /// The error, if it is this field's. It then counts as shown.
    pub(super) fn show_at(&self, field: &str) -> Option<&Markup> {
        if !self.is_at_fault(field) {
            return None;
        }
        self.is_error_shown.set(true);
        self.error.as_ref().map(|error| &error.why)
    }
}
