//! Adding the players of an uploaded sheet to the sign-ups.

use gotcha_core::{PlayError, PlayerError, RowError, RowOutcome};
use spellen_text::fold;

use super::attempt::Attempt;
use super::teams::about_teams;
use crate::sheet::{SheetErrorKind, SignUps, Warning};
use crate::site::effect::Effect;
use crate::site::fields::team_rule;
use crate::site::refusal::Refusal;
use crate::text::{Phrase, Words};

/// More would push the button out of sight.
const MAX_WARNINGS: usize = 10;

/// A row that is a player already is passed over, so a sheet that has grown can be uploaded again.
pub(super) fn import(attempt: &mut Attempt<'_>) -> Result<Effect, Refusal> {
    let words = attempt.words;
    let upload = attempt.upload.ok_or_else(|| Refusal::Field("sheet", words.upload_it_again()))?;
    let team_column = attempt.form.get("team-column");
    let sheet = upload.0.as_ref().map_err(|error| unreadable(&error.kind, team_column, words))?;
    let has_teams = !team_column.is_empty();
    if let Some(rule) = team_rule(attempt.form.get("rule")).filter(|_| has_teams) {
        attempt.game.set_team_rule(rule)?;
    }

    // The questions may have changed since the upload.
    let asked: Vec<_> = attempt.game.shown().iter().map(|column| fold(column)).collect();
    let dropped =
        Vec::from_iter(sheet.shown_columns.iter().filter(|it| !asked.contains(&fold(it))));
    let mut rows = sheet.unnumbered();
    rows.iter_mut().for_each(|row| row.about.retain(|column, _| !dropped.contains(&column)));
    let outcomes = attempt.game.sign_up_rows(&rows, attempt.now);
    let outcomes = outcomes.map_err(|error| refused_row(error, sheet, words))?;
    if has_teams && attempt.game.has_teams() && attempt.game.teams().len() < 2 {
        return Err(Refusal::Field("team-column", words.column_gives_one_team()));
    }

    let [mut new, mut known, mut same_name, mut removed] = Default::default();
    let mut filled_in = 0;
    for (row, outcome) in rows.into_iter().zip(outcomes) {
        let (group, name, answers): (&mut Vec<String>, _, _) = match outcome {
            RowOutcome::New { name } => (&mut new, name, 0),
            RowOutcome::Known { name, answers } => (&mut known, name, answers),
            RowOutcome::SameName { name, answers } => (&mut same_name, name, answers),
            _ => (&mut removed, row.name, 0),
        };
        group.push(name);
        filled_in += answers;
    }

    let mut effect = match new.len() {
        0 => Effect::new(words.sheet_has_nobody_new(), words.do_go_on(), words.did_save()),
        count => {
            Effect::new(words.ask_import(count), words.do_import(count), words.did_import(count))
        }
    };
    effect.will = what_was_read(sheet, words);
    effect.will.extend((filled_in > 0).then(|| words.will_fill_in(filled_in)));
    if has_teams {
        effect.will.extend(about_teams(attempt.game, words));
    }
    effect.groups = vec![
        (words.new_players(), new),
        (words.passed_over_by_name(), same_name),
        (words.passed_over_as_removed(), removed),
        (words.passed_over_as_known(), known),
    ];
    Ok(effect)
}

fn refused_row(RowError { index, error, .. }: RowError, sheet: &SignUps, words: &Words) -> Refusal {
    let row = sheet.players[index].0 as usize;
    let why = match error {
        PlayError::Player(PlayerError::TooLong { limit, .. }) => words.row_too_long(row, limit),
        PlayError::Player(PlayerError::UnreadableName { .. }) => words.row_has_no_name(row),
        PlayError::Player(PlayerError::TooMuchText) => words.too_much_for_the_messages(),
        PlayError::Player(PlayerError::TeamFull { team, limit }) => {
            words.team_is_full(&team, limit)
        }
        error => return error.into(),
    };
    Refusal::Field("sheet", why)
}

fn what_was_read(sheet: &SignUps, words: &Words) -> Vec<Phrase> {
    let has_addresses = sheet.players.iter().any(|(_, player)| player.email.is_some());
    let mut columns = sheet.name_columns.clone();
    columns.extend(
        sheet.email_column.iter().chain(&sheet.team_column).chain(&sheet.shown_columns).cloned(),
    );
    columns.dedup();

    let mut sentences = Vec::new();
    sentences.extend((!columns.is_empty()).then(|| words.will_use_columns(words.list(&columns))));
    let unused = &sheet.unused_columns;
    sentences.extend((!unused.is_empty()).then(|| words.will_not_use_columns(words.list(unused))));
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

fn unreadable(error: &SheetErrorKind, team_column: &str, words: &Words) -> Refusal {
    use SheetErrorKind::*;
    let why = match error {
        NoSuchColumn { column, headers, .. } if column == team_column => {
            return Refusal::Field("team-column", words.no_such_team_column(words.list(headers)));
        }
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
