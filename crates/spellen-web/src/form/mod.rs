//! The fields of a form, as markup. After a refusal each field keeps what was typed, and the field
//! that is at fault says what is wrong.

mod input;
mod refused;

use std::collections::HashMap;
use std::fmt::{self, Display, Formatter};

use maud::{Markup, Render, html};

pub use self::input::{Input, was};
pub use self::refused::{FormError, Refused};

/// Makes the fields of one form.
///
/// ```
/// use maud::Render;
/// use spellen_web::Fields;
/// use spellen_web::form::{Form, FormError, Refused};
///
/// let refused = Refused::new(Fields::parse("age=old"), FormError::at("age", "Give a number."));
/// let field = Form::new(Some(&refused)).number("age", "Your age").render().into_string();
/// assert!(field.contains(r#"value="old""#) && field.contains("Give a number."));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Form<'a> {
    refused: Option<&'a Refused>,
    values: Option<&'a Values>,
}

/// What a form shows before anything is typed.
///
/// ```
/// use spellen_web::form::{Form, Values};
///
/// let mut values = Values::default();
/// values.set("players", 4).tick("timed", true);
/// let form = Form::new(None).showing(&values);
/// assert!(form.checkbox("timed", "Timed").into_string().contains("checked"));
/// ```
#[derive(Default)]
pub struct Values(HashMap<String, String>);

impl<'a> Form<'a> {
    /// An empty form, or one that has come back.
    pub fn new(refused: Option<&'a Refused>) -> Self {
        Self { refused, values: None }
    }

    /// Fills the form in with these values, unless it has come back.
    #[must_use]
    pub fn showing(self, values: &'a Values) -> Self {
        Self { values: Some(values), ..self }
    }

    /// Whether it has come back.
    pub fn is_refused(self) -> bool {
        self.refused.is_some()
    }

    /// A line of text with its label. The methods of [`Input`] make it any other kind of field.
    pub fn text(self, name: impl Into<String>, label: impl Render) -> Input<'a> {
        Input::labelled(self, name.into(), label.render())
    }

    /// A line for which a phone offers digits. It takes any text, so that the server can explain a
    /// mistake in its own words.
    pub fn number(self, name: impl Into<String>, label: impl Render) -> Input<'a> {
        self.text(name, label).keyboard("decimal")
    }

    /// A field for a row of fields, with its label as its placeholder. The caller places its
    /// [error](Self::error_at).
    pub fn compact(self, name: impl Into<String>, label: &str) -> Input<'a> {
        Input::compact(self, name.into(), label)
    }

    /// A box to tick.
    pub fn checkbox(self, name: &str, label: impl Render) -> Markup {
        let is_ticked = match self.refused {
            // A browser does not send a box that is not ticked.
            Some(refused) => refused.typed.has(name),
            None => !self.initial(name).is_empty(),
        };
        html! { label.check { input type="checkbox" name=(name) checked[is_ticked]; span { (label) } } }
    }

    /// One of several options, with the fields that are shown only while it is chosen.
    pub fn radio(self, name: &str, value: &str, label: impl Render, details: Markup) -> Markup {
        let is_chosen = self.typed(name).unwrap_or(self.initial(name)) == value;
        html! {
            div.option {
                label.check { input type="radio" name=(name) value=(value) checked[is_chosen]; (label) }
                div.details { (details) }
            }
        }
    }

    /// What is wrong with this field, if anything. A field with a label shows that by itself.
    pub fn error_at(self, name: &str) -> Markup {
        html! { @if let Some(why) = self.refused.and_then(|it| it.show_at(name)) { (bad_news(why)) } }
    }

    fn is_at_fault(self, name: &str) -> bool {
        self.refused.is_some_and(|refused| refused.is_at_fault(name))
    }

    fn typed(self, name: &str) -> Option<&'a str> {
        self.refused?.typed.find(name)
    }

    fn initial(self, name: &str) -> &'a str {
        self.values.and_then(|values| values.0.get(name)).map_or("", |value| value.trim())
    }
}

impl Values {
    /// Gives a field this value, in place of any earlier one.
    pub fn set(&mut self, field: impl Into<String>, value: impl Display) -> &mut Self {
        self.0.insert(field.into(), value.to_string());
        self
    }

    /// What the form sends if nothing in it is changed.
    pub fn untouched(&self) -> crate::Fields {
        self.0.clone().into_iter().collect()
    }

    /// Ticks or clears a box.
    pub fn tick(&mut self, field: impl Into<String>, is_ticked: bool) -> &mut Self {
        self.set(field, if is_ticked { "on" } else { "" })
    }
}

/// Shows no value, since a form can hold a secret.
impl fmt::Debug for Values {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.0.keys()).finish()
    }
}

/// A field that the form sends without showing it.
pub fn hidden(name: &str, value: impl Display) -> Markup {
    html! { input type="hidden" name=(name) value=(value.to_string()); }
}

/// A notice that something was done.
pub fn good_news(text: impl Render) -> Markup {
    html! { div.notice role="status" { (text) } }
}

/// A notice that something is wrong.
pub fn bad_news(text: impl Render) -> Markup {
    html! { div.notice.bad role="alert" { (text) } }
}
