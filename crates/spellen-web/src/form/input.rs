//! One field in which something is typed or chosen.

use std::fmt::{self, Display, Formatter};

use maud::{Markup, Render, html};

use super::{Form, hidden};

/// A field of a [`Form`]. It is markup in a page.
///
/// ```
/// use maud::Render;
/// use spellen_web::form::Form;
///
/// let language = Form::new(None).text("lang", "Language").one_of([("en", "English"), ("nl", "Dutch")]);
/// assert!(language.value("nl").render().into_string().contains(r#"value="nl" selected"#));
/// ```
#[must_use]
pub struct Input<'a> {
    form: Form<'a>,
    name: String,
    label: Label,
    hint: Option<Markup>,
    control: Control,
    keyboard: Option<&'static str>,
    value: String,
    is_required: bool,
    is_edit: bool,
}

enum Label {
    Above(Markup),
    Placeholder(String),
}

enum Control {
    /// With its `type`, and the `autocomplete` by which a browser can fill it in.
    Line {
        kind: &'static str,
        autocomplete: &'static str,
    },
    Lines {
        rows: usize,
    },
    /// Each value, with its label.
    Choice(Vec<(String, String)>),
}

impl<'a> Input<'a> {
    pub(super) fn labelled(form: Form<'a>, name: String, label: Markup) -> Self {
        Self::new(form, name, Label::Above(label))
    }

    pub(super) fn compact(form: Form<'a>, name: String, label: &str) -> Self {
        Self::new(form, name, Label::Placeholder(label.to_owned()))
    }

    fn new(form: Form<'a>, name: String, label: Label) -> Self {
        Self {
            value: form.initial(&name).to_owned(),
            form,
            name,
            label,
            hint: None,
            control: Control::Line { kind: "text", autocomplete: "off" },
            keyboard: None,
            is_required: false,
            is_edit: false,
        }
    }

    /// Sets its `type`, such as `email` or `date`.
    pub fn kind(self, kind: &'static str) -> Self {
        Self { control: Control::Line { kind, autocomplete: "off" }, ..self }
    }

    /// Sets its `inputmode`, which is the keyboard that a phone offers.
    pub fn keyboard(self, keyboard: &'static str) -> Self {
        Self { keyboard: Some(keyboard), ..self }
    }

    /// Makes it the visitor's own `name` or `email`, which their browser may know.
    pub fn own(self, autocomplete: &'static str) -> Self {
        let kind = if autocomplete == "email" { "email" } else { "text" };
        Self { control: Control::Line { kind, autocomplete }, ..self }
    }

    /// Makes it a box of this many lines.
    pub fn lines(self, rows: usize) -> Self {
        Self { control: Control::Lines { rows }, ..self }
    }

    /// Makes it a menu of these values, each with its label.
    pub fn one_of(self, options: impl IntoIterator<Item = (impl Display, impl Display)>) -> Self {
        let options =
            options.into_iter().map(|(value, label)| (value.to_string(), label.to_string()));
        Self { control: Control::Choice(options.collect()), ..self }
    }

    /// Adds a line in small print under its label.
    pub fn hint(self, hint: impl Render) -> Self {
        Self { hint: Some(hint.render()), ..self }
    }

    /// Lets the browser ask for it.
    pub fn required(self) -> Self {
        Self { is_required: true, ..self }
    }

    /// Sets what it shows before anything is typed.
    pub fn value(self, value: &str) -> Self {
        Self { value: value.to_owned(), ..self }
    }

    /// Lets it change this stored value. The form also sends the value that it showed, in the field
    /// that [`was`] names, so that the server can tell whether the visitor changed it.
    pub fn editing(self, stored: &str) -> Self {
        Self { is_edit: true, ..self.value(stored) }
    }

    fn shown(&self, name: &str) -> &str {
        self.form.typed(name).unwrap_or(&self.value)
    }

    fn control(&self, placeholder: Option<&str>) -> Markup {
        let name = &self.name;
        let value = self.shown(name);
        let is_at_fault = self.form.is_at_fault(name);
        let invalid = is_at_fault.then_some("true");
        match &self.control {
            Control::Line { kind, autocomplete } => html! {
                input type=(kind) name=(name) value=(value) autocomplete=(autocomplete)
                    inputmode=[self.keyboard] aria-label=[placeholder] placeholder=[placeholder]
                    required[self.is_required] autofocus[is_at_fault] aria-invalid=[invalid];
            },
            Control::Lines { rows } => html! {
                textarea name=(name) rows=(rows) aria-label=[placeholder] placeholder=[placeholder]
                    autofocus[is_at_fault] aria-invalid=[invalid] { (value) }
            },
            Control::Choice(options) => html! {
                select name=(name) aria-label=[placeholder] required[self.is_required] autofocus[is_at_fault] aria-invalid=[invalid] {
                    @for (option, label) in options { option value=(option) selected[option == value] { (label) } }
                }
            },
        }
    }
}

impl Render for Input<'_> {
    fn render(&self) -> Markup {
        html! {
            @match &self.label {
                Label::Above(label) => {
                    label { (label) @if let Some(hint) = &self.hint { small { (hint) } } (self.control(None)) }
                    (self.form.error_at(&self.name))
                },
                Label::Placeholder(label) => (self.control(Some(label))),
            }
            @if self.is_edit {
                @let was = was(&self.name);
                (hidden(&was, self.shown(&was)))
            }
        }
    }
}

/// Shows no value, since a form can hold a secret.
impl fmt::Debug for Input<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Input").field("name", &self.name).finish_non_exhaustive()
    }
}

/// The name of the field that holds what this field showed at first; see [`Input::editing`].
pub fn was(field: &str) -> String {
    format!("was-{field}")
}
