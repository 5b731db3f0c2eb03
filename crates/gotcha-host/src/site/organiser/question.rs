//! The page that asks whether to go on with an action.

use maud::{Markup, html};
use spellen_web::form::{bad_news, hidden};

use super::actions::{Action, Effect};
use super::context::{Context, way_back};

/// A long list of players comes after the buttons, so that those stay in sight.
pub(super) fn render(context: &Context<'_>, action: &Action, effect: &Effect) -> Markup {
    let words = context.words;
    let fields = action.form.clone().without(&["key", "shown", "again"]);
    html! {
        div.question {
            @if action.form.has("again") { (bad_news(words.asked_again())) }
            h1 { (effect.question) }
            section.card {
                @for sentence in effect.will.iter().chain(&effect.asides) { p { (sentence) } }
                form method="post" action="?" {
                    (hidden("key", &context.key))
                    (hidden("shown", effect.seal()))
                    @for (name, value) in fields.iter() { (hidden(name, value)) }
                    button { (effect.button) }
                }
                a.button href=(way_back(&action.form).link()) { (words.no_go_back()) }
            }
            @if !effect.players.is_empty() {
                section.card { ul.rows { @for name in &effect.players { li { bdi { (name) } } } } }
            }
        }
    }
}
