//! The page that asks whether to go on with an action.

use maud::{Markup, html};
use spellen_web::Fields;
use spellen_web::form::{bad_news, hidden};

use super::deletion;
use super::effect::{Effect, OnFiles};
use crate::text::Words;

/// `form` asked for the action, `key` makes the answer this site's own, and "No" leads `back`.
///
/// Long lists of players come after the buttons, so that those stay in sight.
pub(super) fn render(
    effect: &Effect,
    form: &Fields,
    key: &str,
    back: &Fields,
    words: &Words,
) -> Markup {
    let fields = form.clone().without(&["key", "shown", "again"]);
    let action = match effect.on_files {
        Some(OnFiles::Delete) => deletion::farewell_query(words),
        _ => Fields::default(),
    };
    html! {
        div.question {
            @if form.has("again") { (bad_news(words.asked_again())) }
            h1 { (effect.question) }
            section.card {
                @for sentence in effect.will.iter().chain(&effect.asides) { p { (sentence) } }
                @if let Some(query) = &effect.backup {
                    form {
                        @for (name, value) in query.iter() { (hidden(name, value)) }
                        button.button { (words.download_a_backup()) }
                    }
                }
                form method="post" action=(action.link()) {
                    (hidden("key", key))
                    (hidden("shown", effect.seal()))
                    @for (name, value) in fields.iter() { (hidden(name, value)) }
                    button { (effect.button) }
                }
                a.button href=(back.link()) { (words.no_go_back()) }
            }
            @if !effect.players.is_empty() { section.card { (names(&effect.players)) } }
            @for (heading, players) in effect.groups.iter().filter(|(_, players)| !players.is_empty()) {
                section.card { h2 { (heading) } (names(players)) }
            }
        }
    }
}

fn names(players: &[String]) -> Markup {
    html! { ul.rows { @for name in players { li { bdi { (name) } } } } }
}
