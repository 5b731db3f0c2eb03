//! Adding the players of an uploaded sheet to the sign-ups.

use gotcha_core::{PlayError, PlayerError};
use spellen_text::fold;

use super::attempt::Attempt;
use super::effect::Effect;
use crate::sheet::{SheetErrorKind, SignUps, Warning};
use crate::site::refusal::Refusal;
use crate::text::{Phrase, Words};

/// More would push the button out of sight.
const MAX_WARNINGS: usize = 10;

/// A name that has signed up is passed over, so a sheet that has grown can be uploaded again.
pub(super) fn import(attempt: &mut Attempt<'_>) -> Result<Effect, Refusal> {
    let words = attempt.words;
    let upload = attempt.upload.ok_or_else(|| Refusal::Field("sheet", words.upload_it_again()))?;
    let sheet = upload.0.as_ref().map_err(|error| unreadable(&error.kind, words))?;

    let mut added = Vec::new();
    for (row, player) in &sheet.players {
        let mut player = player.clone();
        let is_asked =
            |column: &str| attempt.game.shown().iter().any(|it| fold(it) == fold(column));
        player.about.retain(|column, _| is_asked(column));

        let name = player.name.clone();
        match attempt.game.sign_up(player, attempt.now) {
            Ok(()) => added.push(name),
            Err(PlayError::Player(PlayerError::NameTaken { .. })) => {}
            Err(PlayError::Player(PlayerError::TooLong { limit, .. })) => {
                return Err(Refusal::Field("sheet", words.row_too_long(*row as usize, limit)));
            }
            Err(error) => return Err(error.into()),
        }
    }

    let count = added.len();
    if count == 0 {
        return Err(Refusal::Field("sheet", words.all_have_signed_up()));
    }
    let mut effect =
        Effect::new(words.ask_import(count), words.do_import(count), words.did_import(count));
    effect.will = what_was_read(sheet, words);
    if count < sheet.players.len() {
        effect.will.push(words.will_pass_over(sheet.players.len() - count));
    }
    effect.players = added;
    Ok(effect)
}

fn what_was_read(sheet: &SignUps, words: &Words) -> Vec<Phrase> {
    let has_addresses = sheet.players.iter().any(|(_, player)| player.email.is_some());
    let mut columns = sheet.name_columns.clone();
    columns.extend(sheet.email_column.iter().chain(&sheet.shown_columns).cloned());
    columns.dedup();

    let mut sentences = Vec::new();
    sentences.extend((!columns.is_empty()).then(|| words.will_use_columns(words.list(&columns))));
    sentences.extend((!has_addresses).then(|| words.sheet_has_no_addresses()));
    sentences.extend(sheet.warnings.iter().take(MAX_WARNINGS).map(|it| warning(it, words)));
    if sheet.warnings.len() > MAX_WARNINGS {
        sentences.push(words.more_warnings(sheet.warnings.len() - MAX_WARNINGS));
    }
    sentences
}

fn warning(warning: &Warning, words: &Words) -> Phrase {
    match warning {
        Warning::GuessedEncoding { .. } => words.check_the_accents(),
        Warning::HiddenRows(count) => words.hidden_rows_are_left_out(*count),
        Warning::OnlyFirstNames(_) => words.only_first_names(),
        Warning::NoName(row) | Warning::HeaderAgain(row) | Warning::MergedName(row) => {
            words.row_is_skipped(*row as usize)
        }
        Warning::BadAddress { name, .. } => words.has_a_bad_address(name),
        Warning::SignedUpAgain { name, .. } => words.signed_up_twice(name),
        Warning::Numbered { name, .. } => words.namesakes_are_numbered(name),
        Warning::SharedAddress { names, .. } => words.share_an_address(words.list(names)),
        Warning::DoubtfulQuote(row)
        | Warning::DoubtfulName { row, .. }
        | Warning::NotAPlayer { row, .. }
        | Warning::Absent { row, .. } => words.check_row(*row as usize),
    }
}

fn unreadable(error: &SheetErrorKind, words: &Words) -> Refusal {
    use SheetErrorKind::*;
    let why = match error {
        NoNameColumn(headers) | RivalNameColumns { headers, .. } | NoSuchColumn { headers, .. } => {
            return Refusal::Field("column", words.which_column(words.list(headers)));
        }
        ColumnTwice(_) | NoColumns(_) | WideWithoutHeader => words.sheet_needs_a_header(),
        TooLarge | TooManyRows | TooManyCells | RowTooLong(_) | TooManyStyles | TooManyPlayers
        | TooMuchText => words.sheet_holds_too_much(),
        Locked => words.sheet_has_a_password(),
        OldWorkbook => words.save_in_another_format(".xls"),
        BinaryWorkbook => words.save_in_another_format(".xlsb"),
        AllHidden(count) => words.hidden_rows_are_left_out(*count),
        Empty | NoPlayers => words.sheet_has_no_players(),
        UnclosedQuote(row) | StrayQuote(row) => words.row_has_a_stray_quote(*row as usize),
        OnlyAnAddress(row) => words.row_has_no_name(*row as usize),
        Namesakes { error, .. } => words.name_is_there_twice(&error.name),
        _ => words.not_a_sheet(),
    };
    Refusal::Field("sheet", why)
}
