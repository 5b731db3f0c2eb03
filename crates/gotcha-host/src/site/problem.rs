//! The pages for a request that cannot be served. Each says what happened, and what to do now.

use std::time::SystemTime;

use gotcha_core::Game;
use maud::html;
use spellen_web::{BodyError, Fields, Request, Response, StatusCode};

use super::layout;
use super::recent::{has_recent_stamp, stamped};
use crate::store::StoreErrorKind;
use crate::text::{Phrase, Words, title};

/// The size of an upload. A form's export of thousands of sign-ups is a tenth of it.
pub(super) const MAX_SHEET_MIB: usize = 5;
/// The size of a backup that the host uploads. A game of 100,000 players with short answers takes less.
pub(super) const MAX_BACKUP_MIB: usize = 64;

#[derive(Clone, Copy, Debug)]
pub(super) enum Problem {
    UnknownLink,
    TooLarge,
    SheetTooLarge,
    BackupTooLarge,
    NotABackup,
    /// Of a later version.
    NewerBackup,
    CutShort,
    /// A form of another site, or from before the organiser's link was renewed.
    ForeignForm,
    SignUpClosed,
    /// More than the link takes in a minute.
    SignUpRush,
    /// More than the link takes in all.
    SignUpFull,
    TeamFull,
    /// Of a team that has been renamed or is gone, or of none.
    OldTeamLink,
    Busy,
    Full,
    Unwritable,
    Unreadable,
}

impl From<&StoreErrorKind> for Problem {
    fn from(error: &StoreErrorKind) -> Self {
        use StoreErrorKind::{Busy, Damaged, Full, Missing, Newer, NotAGame};
        match error {
            Busy => Self::Busy,
            Full => Self::Full,
            Missing | Damaged(_) | NotAGame | Newer(_) => Self::Unreadable,
            _ => Self::Unwritable,
        }
    }
}

impl From<BodyError> for Problem {
    fn from(error: BodyError) -> Self {
        match error {
            BodyError::TooLarge => Self::TooLarge,
            BodyError::CutShort => Self::CutShort,
        }
    }
}

impl Problem {
    /// Those that only a form meets. The page that a browser is sent to finds the others by itself.
    const OF_A_FORM: [Self; 12] = [
        Self::TooLarge,
        Self::SheetTooLarge,
        Self::BackupTooLarge,
        Self::NotABackup,
        Self::NewerBackup,
        Self::SignUpRush,
        Self::SignUpFull,
        Self::CutShort,
        Self::ForeignForm,
        Self::Busy,
        Self::Full,
        Self::Unwritable,
    ];

    /// A browser's form always ends in a redirect, so that a reload or Back never sends it again.
    pub(super) fn redirect(self, request: &Request, now: SystemTime) -> Option<Response> {
        let query = || stamped(Fields::new(&[("failed", &format!("{self:?}"))]), now);
        (request.is_post() && request.is_navigation()).then(|| Response::see_other(&query().link()))
    }

    pub(super) fn from_query(query: &Fields, now: SystemTime) -> Option<Self> {
        let failed = query.find("failed").filter(|_| has_recent_stamp(query, now))?;
        Self::OF_A_FORM.into_iter().find(|problem| format!("{problem:?}") == failed)
    }

    pub(super) fn page(self, game: &Game) -> Response {
        let words = &Words::of(game);
        if !matches!(self, Self::SignUpClosed) {
            return self.page_under(title(game), words);
        }
        let main = html! {
            h1 { (words.sign_up_closed()) }
            p { @if game.is_over() { (words.game_is_over()) } @else { (words.ask_to_join_late()) } }
            p { (words.find_your_page()) }
            a.button href="../" { (words.scoreboard()) }
        };
        layout::page_under(title(game), words, main).status(self.status())
    }

    pub(super) fn page_under(self, title: &str, words: &Words) -> Response {
        let (what_happened, what_to_do) = self.sentences(words);
        let main = html! {
            h1 { (what_happened) }
            p { (what_to_do) }
            @if !matches!(self, Self::UnknownLink | Self::TeamFull | Self::OldTeamLink) {
                a.button href="?" { (words.back_to_your_page()) }
            }
        };
        layout::page_under(title, words, main).status(self.status())
    }

    fn status(self) -> StatusCode {
        match self {
            Self::UnknownLink | Self::OldTeamLink => StatusCode::NOT_FOUND,
            Self::TooLarge | Self::SheetTooLarge | Self::BackupTooLarge => {
                StatusCode::PAYLOAD_TOO_LARGE
            }
            Self::NotABackup | Self::NewerBackup => StatusCode::UNPROCESSABLE_ENTITY,
            Self::SignUpClosed | Self::TeamFull => StatusCode::GONE,
            Self::SignUpRush | Self::SignUpFull => StatusCode::TOO_MANY_REQUESTS,
            Self::CutShort => StatusCode::REQUEST_TIMEOUT,
            Self::ForeignForm => StatusCode::FORBIDDEN,
            Self::Busy | Self::Full | Self::Unwritable | Self::Unreadable => {
                StatusCode::SERVICE_UNAVAILABLE
            }
        }
    }

    fn sentences(self, words: &Words) -> (Phrase, Phrase) {
        match self {
            Self::UnknownLink => (words.unknown_link(), words.check_the_link()),
            Self::TooLarge => (words.too_much_text(), words.try_once_more()),
            Self::SheetTooLarge => (words.file_too_large(), words.sheet_limit(MAX_SHEET_MIB)),
            Self::BackupTooLarge => (words.file_too_large(), words.backup_limit(MAX_BACKUP_MIB)),
            Self::NotABackup => (words.not_a_backup(), words.choose_a_gotcha_file()),
            Self::NewerBackup => (words.backup_is_newer(), words.upgrade_the_server()),
            Self::SignUpClosed => (words.sign_up_closed(), words.ask_to_join_late()),
            Self::SignUpRush => (words.sign_up_rush(), words.try_in_a_minute()),
            Self::SignUpFull => (words.sign_up_full(), words.ask_to_join_late()),
            Self::TeamFull => (words.this_team_is_full(), words.if_the_team_is_full()),
            Self::OldTeamLink => (words.team_link_is_old(), words.ask_a_team_mate()),
            Self::CutShort => (words.form_cut_short(), words.try_once_more()),
            Self::ForeignForm => (words.form_expired(), words.try_once_more()),
            Self::Busy => (words.game_is_busy(), words.try_once_more()),
            Self::Full => (words.disk_is_full(), words.tell_the_organiser()),
            Self::Unwritable => (words.cannot_be_saved(), words.tell_the_organiser()),
            Self::Unreadable => (words.cannot_be_read(), words.tell_the_organiser()),
        }
    }
}
