//! The latest sign-ups: to know a form that comes twice, and a rush.

use std::collections::VecDeque;
use std::time::{Duration, SystemTime};

use gotcha_core::Game;
use spellen_web::{Fields, is_same};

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
    name: String,
    token: String,
}

impl Arrivals {
    /// The token of the player whom this very form has signed up under this very name.
    pub(super) fn earlier(&self, typed: &Fields, game: &Game) -> Option<String> {
        let is_twin = |it: &&Arrival| {
            typed.has("form")
                && is_same(&it.form, typed.get("form"))
                && it.typed_name == typed.get("name")
        };
        let twin = self.0.iter().find(is_twin)?;

        // They may have been removed since, and someone else may have that name.
        game.token(&twin.name).ok().filter(|token| *token == twin.token)
    }

    pub(super) fn is_rush(&self, now: SystemTime) -> bool {
        let oldest = self.0.get(MAX_A_MINUTE - 1);
        oldest.is_some_and(|it| now.duration_since(it.time).is_ok_and(|age| age < MINUTE))
    }

    pub(super) fn note(&mut self, typed: &Fields, name: String, token: String, time: SystemTime) {
        // The site's own are short, and a stranger's must not fill the memory.
        let [form, typed_name] =
            ["form", "name"].map(|field| typed.get(field).chars().take(Game::MAX_TEXT).collect());
        self.0.truncate(MAX_A_MINUTE - 1);
        self.0.push_front(Arrival { time, form, typed_name, name, token });
    }
}
