//! The option or command that solves a problem. The libraries say only what is wrong.

use anyhow::{Error, anyhow};
use gotcha_host::mail::SettingError;
use gotcha_host::sheet::{SheetError, SheetErrorKind, Warning};
use gotcha_host::store::{StoreError, StoreErrorKind};
use spellen::gotcha::PlayError;
use spellen_text::input::InputError;

pub(super) fn with_advice(error: Error) -> Error {
    let advice = if let Some(error) = error.downcast_ref::<SheetError>() {
        for_sheet(&error.kind)
    } else if let Some(error) = error.downcast_ref::<StoreError>() {
        for_store(&error.kind)
    } else if let Some(error) = error.downcast_ref::<PlayError>() {
        for_play(error)
    } else if let Some(SettingError::PasswordInUrl | SettingError::NoPassword) =
        error.downcast_ref()
    {
        Some("put it in the environment variable SPELLEN_SMTP_PASSWORD")
    } else {
        None
    };

    match advice {
        Some(advice) => anyhow!("{error}; {advice}"),
        None => error,
    }
}

pub(super) fn warning(warning: &Warning) -> String {
    let advice = match warning {
        Warning::GuessedEncoding { .. } => "if that is wrong, use --encoding, such as macintosh",
        Warning::OnlyFirstNames(_) => "to join several columns, repeat --name",
        Warning::Numbered { .. } => "`spellen gotcha edit` gives a better name",
        _ => return warning.to_string(),
    };
    format!("{warning}; {advice}")
}

fn for_play(error: &PlayError) -> Option<&'static str> {
    Some(match error {
        PlayError::WrongTarget { .. } => "to count it all the same, add --outside",
        PlayError::NotDrawn => "run `spellen gotcha draw` first",
        PlayError::UnknownDeadline => "`spellen gotcha set` lists those that do",
        PlayError::Over => {
            "undo its last event to reopen it, or date a kill before its end with --at"
        }
        PlayError::AfterTheEnd => "give that time with --at",
        PlayError::JustFellDue => "look at `spellen gotcha log`, and undo by its id",
        PlayError::Held => "use `spellen gotcha resume` with --held run or --held drop",
        PlayError::NothingHeld => "leave out --held",
        _ => return None,
    })
}

fn for_sheet(kind: &SheetErrorKind) -> Option<&'static str> {
    Some(match kind {
        SheetErrorKind::NoNameColumn(_) => "add a header, or choose with --name",
        SheetErrorKind::RivalNameColumns { .. } => "choose with --name",
        SheetErrorKind::NoKillColumn(_) | SheetErrorKind::RivalKillColumns { .. } => {
            "choose with --column killer|victim|code|time=HEADER"
        }
        SheetErrorKind::Input(InputError::NotText | InputError::Damaged(_)) => {
            "or name its --encoding"
        }
        _ => return None,
    })
}

fn for_store(kind: &StoreErrorKind) -> Option<&'static str> {
    Some(match kind {
        StoreErrorKind::Missing => "start one with `spellen gotcha new`",
        StoreErrorKind::NotAGame => "name the file that `spellen gotcha new` made",
        _ => return None,
    })
}
