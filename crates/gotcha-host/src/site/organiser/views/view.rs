//! One of the organiser's pages, before it has its notice.

use gotcha_core::Game;
use maud::{Markup, html};
use spellen_web::Response;

use crate::site::layout;
use crate::text::{Part, Words};

pub(crate) struct View {
    heading: Part,
    body: Markup,
    is_home: bool,
}

impl View {
    pub(super) fn new(heading: impl Into<Part>, body: Markup) -> Self {
        Self { heading: heading.into(), body, is_home: false }
    }

    pub(super) fn home(heading: impl Into<Part>, body: Markup) -> Self {
        Self { is_home: true, ..Self::new(heading, body) }
    }

    pub(crate) fn page(self, game: &Game, notice: Markup) -> Response {
        let main = html! {
            @if !self.is_home { nav { a href="?" { "← " (Words::of(game).overview()) } } }
            h1 { (self.heading) }
            (notice)
            (self.body)
        };
        layout::page(game, main)
    }
}
