//! What a form shows at first, and after it has come back.

use maud::{Markup, html};
use spellen_web::Fields;
use spellen_web::form::{Form, FormError, Refused, Values};

/// Each kind of field, on a line of its own.
fn every_field(refused: Option<&Refused>) -> String {
    let mut values = Values::default();
    values.set("size", 40).set("shape", "spiral").set("with", "dice").tick("timed", true);
    let form = Form::new(refused).showing(&values);
    let fields = [
        html! { (form.text("title", "Title").hint("It is <public>.").editing("Spring").required()) },
        html! { (form.number("size", "Squares")) },
        html! { (form.text("rules", "Rules").lines(3)) },
        html! { (form.text("shape", "Shape").one_of([("rows", "Rows"), ("spiral", "Spiral")])) },
        html! { (form.compact("copies", "Copies")) (form.error_at("copies")) },
        form.checkbox("timed", "Timed"),
        form.radio("with", "dice", "Dice", html! {}),
    ];
    fields.map(Markup::into_string).join("\n")
}

#[test]
fn a_new_form_shows_its_values() {
    insta::assert_snapshot!(every_field(None));
}

#[test]
fn a_refused_form_keeps_what_was_typed_as_text() {
    let typed = Fields::new(&[
        ("title", "\"><b>"),
        ("was-title", "Winter"),
        ("size", "many"),
        ("rules", "</textarea>"),
        ("shape", "rows"),
        ("with", "cards"),
    ]);
    let refused = Refused::new(typed, FormError::at("size", "<many> is no number."));
    insta::assert_snapshot!(every_field(Some(&refused)));
    assert!(refused.unshown_error().is_none());
}

#[test]
fn an_error_whose_field_is_not_on_the_page_is_left_for_the_top() {
    let refused = Refused::new(Fields::default(), FormError::at("gone", "Choose another."));
    assert!(!every_field(Some(&refused)).contains("Choose another."));
    assert_eq!(refused.unshown_error().unwrap().0, "Choose another.");
}
