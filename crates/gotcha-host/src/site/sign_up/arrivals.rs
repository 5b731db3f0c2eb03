//! The latest sign-ups: to know a form that comes twice, and a rush.

use std::collections::VecDeque;
use std::time::{Duration, SystemTime};

use gotcha_core::Game;
use spellen_web::is_same;

const MAX_A_MINUTE: usize = 300;
const MINUTE: Duration = Duration::from_secs(60);

/// The newest first. A minute's worth is far longer than a double tap takes.
#[derive(Default)]
pub(super) struct Arrivals(VecDeque<Arrival>);

struct Arrival {
    time: SystemTime,
    /// The number of the form, which only the phone that got it knows. A client may send none.
    form: String,
    typed_name: String,
    token: String,
}

impl Arrivals {
    /// Those whom this very form has signed up, the newest first: the name as it was typed, and the
    /// token of their page.
    pub(super) fn by_form(&self, form: &str) -> impl Iterator<Item = (&str, &str)> {
        let is_its = move |it: &&Arrival| !form.is_empty() && is_same(&it.form, form);
        self.0.iter().filter(is_its).map(|it| (&*it.typed_name, &*it.token))
    }

    pub(super) fn is_rush(&self, now: SystemTime) -> bool {
        let oldest = self.0.get(MAX_A_MINUTE - 1);
        oldest.is_some_and(|it| now.duration_since(it.time).is_ok_and(|age| age < MINUTE))
    }

    pub(super) fn note(&mut self, form: &str, typed_name: &str, token: String, time: SystemTime) {
        // The site's own are short, and a stranger's must not fill the memory.
        let [form, typed_name] =
            [form, typed_name].map(|text| text.chars().take(Game::MAX_TEXT).collect());
        self.0.truncate(MAX_A_MINUTE - 1);
        self.0.push_front(Arrival { time, form, typed_name, token });
    }
}
