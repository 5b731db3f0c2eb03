//! Which columns of a form's export hold the parts of a kill. The headers are the form's questions.

use std::cmp::Reverse;

use super::error::SheetErrorKind;
use super::headers::{self, NamePart};
use super::table::{Row, Table};

/// A header that holds one of these, in its [letters](headers::letters), may ask for that part.
#[rustfmt::skip]
const VICTIM_WORDS: [&str; 9] =
    ["victim", "target", "whodidyou", "slachtoffer", "doelwit", "wiehebje", "opfer", "zielperson", "wenhastdu"];
const KILLER_WORDS: [&str; 6] =
    ["killer", "whoareyou", "moordenaar", "wiebenje", "mörder", "werbistdu"];

/// What a column of a [`KillSheet`](super::KillSheet) holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KillColumn {
    /// Who made the kill.
    Killer,
    /// Who was killed.
    Victim,
    /// The code that the victim handed over.
    Code,
    /// When it was reported.
    Time,
}

/// How sure it is that a header asks for a part. Only the surest columns for a part count.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Match {
    /// It is the name of the account, which Microsoft Forms adds itself.
    Account,
    /// It holds a word for the part, as "Victim's dorm" does too.
    Loose,
    Exact,
}

impl KillColumn {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Killer, Self::Victim, Self::Code, Self::Time];

    /// In lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Killer => "killer",
            Self::Victim => "victim",
            Self::Code => "code",
            Self::Time => "time",
        }
    }

    fn identifies_victim(self) -> bool {
        matches!(self, Self::Victim | Self::Code)
    }
}

/// The row with the chosen headers, or else the one that asks for a victim or a code.
pub(super) fn find_header<'t>(
    table: &'t Table,
    chosen: &[(KillColumn, String)],
) -> Option<Row<'t>> {
    if table.is_list {
        return None;
    }
    let typed = || chosen.iter().map(|(_, header)| &**header).filter(|header| !header.is_empty());
    if typed().next().is_some()
        && let Some(row) = table.rows().find(|&row| headers::has_all(row, typed()))
    {
        return Some(row);
    }

    // A title such as "Victims of week 1" can match too, so the next few rows may do better.
    let asks = |row: Row<'_>| Vec::from_iter(row.cells().filter_map(|(_, cell)| asks_for(cell)));
    let could_be = |row: &Row<'_>| asks(*row).iter().any(|(part, _)| part.identifies_victim());
    let merit = |row: &Row<'_>| {
        let asked = asks(*row);
        let is_asked = |&&part: &&KillColumn| asked.iter().any(|&(asked, _)| asked == part);
        let exact = asked.iter().filter(|&&(_, how)| how == Match::Exact).count();
        (KillColumn::ALL.iter().filter(is_asked).count(), exact, Reverse(row.number))
    };
    table.rows().skip_while(|row| !could_be(row)).take(5).filter(could_be).max_by_key(merit)
}

/// The column of each part that the sheet has. A part that was chosen with an empty header has none.
pub(super) fn columns(
    header: Row<'_>,
    rows: &[Row<'_>],
    chosen: &[(KillColumn, String)],
) -> Result<Vec<(KillColumn, u32)>, SheetErrorKind> {
    let mut columns = Vec::new();
    for part in KillColumn::ALL {
        if let Some((_, typed)) = chosen.iter().rfind(|(chosen, _)| *chosen == part)
            && !typed.is_empty()
        {
            columns.push((part, headers::chosen(typed, header, rows)?));
        }
    }

    let taken: Vec<u32> = columns.iter().map(|&(_, column)| column).collect();
    for part in KillColumn::ALL {
        if chosen.iter().all(|(chosen, _)| *chosen != part) {
            columns.extend(best_column(part, header, &taken)?.map(|column| (part, column)));
        }
    }

    if !columns.iter().any(|(part, _)| part.identifies_victim()) {
        return Err(SheetErrorKind::NoKillColumn(header.texts()));
    }
    columns.sort_by_key(|&(part, _)| part as u8);
    Ok(columns)
}

fn best_column(
    part: KillColumn,
    header: Row<'_>,
    taken: &[u32],
) -> Result<Option<u32>, SheetErrorKind> {
    let account = headers::account_name(header);
    let mut matches = Vec::new();
    for (column, cell) in header.cells().filter(|(column, _)| !taken.contains(column)) {
        if let Some((_, how)) = asks_for(cell).filter(|&(asked, _)| asked == part) {
            matches.push((column, if Some(column) == account { Match::Account } else { how }));
        }
    }

    let surest = matches.iter().map(|&(_, how)| how).max();
    matches.retain(|&(_, how)| Some(how) == surest);
    let rivals: Vec<u32> = matches.into_iter().map(|(column, _)| column).collect();
    if rivals.len() > 1 {
        let rivals = header.texts_in(&rivals);
        return Err(SheetErrorKind::RivalKillColumns { part: part.name(), rivals });
    }
    Ok(rivals.first().copied())
}

fn asks_for(header: &str) -> Option<(KillColumn, Match)> {
    let exact = match &*headers::key(header) {
        "killer" | "moordenaar" | "mörder" | "mörderin" => Some(KillColumn::Killer),
        "victim" | "slachtoffer" | "opfer" => Some(KillColumn::Victim),
        "code" => Some(KillColumn::Code),
        "timestamp" | "tijdstempel" | "zeitstempel" => Some(KillColumn::Time),
        key if headers::COMPLETION_TIME.contains(&key) => Some(KillColumn::Time),
        _ => None,
    };
    if let Some(part) = exact {
        return Some((part, Match::Exact));
    }

    let letters = headers::letters(header);
    let holds = |words: &[&str]| words.iter().any(|word| letters.contains(word));
    let is_full_name = matches!(headers::name_part(header), Some(NamePart::Bare | NamePart::Full));
    let part = if holds(&["code"]) && !holds(&["postcode", "postalcode", "zipcode"]) {
        KillColumn::Code
    } else if holds(&VICTIM_WORDS) {
        KillColumn::Victim
    } else if holds(&KILLER_WORDS) || is_full_name {
        KillColumn::Killer
    } else {
        return None;
    };
    Some((part, Match::Loose))
}
