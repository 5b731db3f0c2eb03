//! The pages for a request that cannot be served. Each says what happened, and what to do now.

use std::sync::Arc;

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use gotcha_core::Game;
use maud::html;

use super::layout;
use crate::store::StoreErrorKind;
use crate::words::Words;

#[derive(Clone, Copy)]
pub(super) enum Problem {
    UnknownLink,
    TooLarge,
    CutShort,
    /// A form of another site, or of an earlier run of this one.
    ForeignForm,
    Busy,
    Full,
    Unwritable,
    Damaged,
}

/// The game gives it only a language and a title.
pub(super) struct ProblemPage {
    pub(super) problem: Problem,
    pub(super) game: Arc<Game>,
}

impl From<&StoreErrorKind> for Problem {
    fn from(error: &StoreErrorKind) -> Self {
        match error {
            StoreErrorKind::Busy => Self::Busy,
            StoreErrorKind::Full => Self::Full,
            StoreErrorKind::Damaged(_) | StoreErrorKind::NotAGame | StoreErrorKind::Newer(_) => {
                Self::Damaged
            }
            _ => Self::Unwritable,
        }
    }
}

impl Problem {
    fn status(self) -> StatusCode {
        match self {
            Self::UnknownLink => StatusCode::NOT_FOUND,
            Self::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::CutShort => StatusCode::REQUEST_TIMEOUT,
            Self::ForeignForm => StatusCode::FORBIDDEN,
            Self::Busy | Self::Full | Self::Unwritable => StatusCode::SERVICE_UNAVAILABLE,
            Self::Damaged => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }

    fn what_happened(self, words: Words) -> &'static str {
        match self {
            Self::UnknownLink => words.pick("This link does not work", "Deze link werkt niet"),
            Self::TooLarge => words.pick("That was too much text", "Dat was te veel tekst"),
            Self::CutShort => words.pick("The form did not arrive", "Het formulier kwam niet aan"),
            Self::ForeignForm => words.pick("This form has expired", "Dit formulier is verlopen"),
            Self::Busy => words.pick("The game is busy", "Het spel is even bezet"),
            Self::Full => words.pick("The server's disk is full", "De schijf van de server is vol"),
            Self::Unwritable => {
                words.pick("The game cannot be saved", "Het spel kan niet worden opgeslagen")
            }
            Self::Damaged => {
                words.pick("The game's file is damaged", "Het spelbestand is beschadigd")
            }
        }
    }

    fn what_to_do(self, words: Words) -> &'static str {
        match self {
            Self::UnknownLink => words.pick(
                "Check that you have all of it. It may also have been replaced: look for a newer \
                 mail, or ask the organiser.",
                "Kijk of je de hele link hebt. Misschien is hij vervangen: zoek een nieuwere mail, \
                 of vraag het de organisator.",
            ),
            Self::TooLarge | Self::CutShort | Self::ForeignForm | Self::Busy => words.pick(
                "Nothing was recorded. Open your page again, and try once more.",
                "Er is niets opgeslagen. Open je pagina opnieuw en probeer het nog eens.",
            ),
            Self::Full | Self::Unwritable | Self::Damaged => words.pick(
                "Nothing was recorded. Tell the organiser. If you have a code, keep it: it will \
                 still work later.",
                "Er is niets opgeslagen. Waarschuw de organisator. Heb je een code? Bewaar die, \
                 want ze werkt later nog.",
            ),
        }
    }
}

impl IntoResponse for ProblemPage {
    fn into_response(self) -> Response {
        let Self { problem, game } = self;
        let words = Words::of(&game);
        let main = html! {
            h1 { (problem.what_happened(words)) }
            p { (problem.what_to_do(words)) }
            @if !matches!(problem, Problem::UnknownLink) {
                a.button href="?" { (words.pick("Back to your page", "Terug naar je pagina")) }
            }
        };
        layout::respond(problem.status(), layout::page(&game, main))
    }
}
