//! Which columns of a sign-up sheet hold the names and the addresses.

use std::collections::BTreeMap;

use super::error::{SheetErrorKind, Warning};
use super::headers::{self, NamePart, exact_name_part, filled, name_part};
use super::table::Row;
use crate::address;

/// The columns that make up a name, in order.
pub(super) fn names(
    header: Row<'_>,
    rows: &[Row<'_>],
    warnings: &mut Vec<Warning>,
) -> Result<Vec<u32>, SheetErrorKind> {
    let account = headers::account_name(header);
    let find = |parts: &[NamePart]| asking_for(parts, header, account);
    let first = find(&[NamePart::First]);
    let full = find(&[NamePart::Bare, NamePart::Full]);
    let mut last = find(&[NamePart::Last]);
    if last.is_empty() {
        last = find(&[NamePart::Bare]);
    }

    // A full name in just those words goes before a last name with a remark, such as "Naam (ouder)".
    let is_exact = |columns: &[u32]| exact_name_part(header.cell(columns[0])).is_some();
    let is_full_better = || !is_exact(&last) && !full.is_empty() && is_exact(&full);
    let parts = if !first.is_empty() && !last.is_empty() && !is_full_better() {
        vec![first, find(&[NamePart::Infix]), last]
    } else if !full.is_empty() {
        vec![full]
    } else if let Some(account) = account.filter(|&column| 2 * filled(rows, column) > rows.len()) {
        vec![vec![account]]
    } else if !first.is_empty() {
        warnings.extend(other_name_header(header, &first, account).map(Warning::OnlyFirstNames));
        vec![first]
    } else {
        return Err(SheetErrorKind::NoNameColumn(header.texts()));
    };

    if let Some(rivals) = parts.iter().find(|columns| columns.len() > 1) {
        let rivals = header.texts_in(rivals);
        return Err(SheetErrorKind::RivalNameColumns { rivals, headers: header.texts() });
    }
    Ok(parts.concat())
}

/// The first column in which most rows hold an address, or else in which most answers are one.
pub(super) fn addresses(rows: &[Row<'_>]) -> Option<u32> {
    let mut counts = BTreeMap::<u32, usize>::new();
    for (column, cell) in rows.iter().flat_map(|row| row.cells()) {
        if address::parse(cell).is_some() {
            *counts.entry(column).or_default() += 1;
        }
    }

    let candidates = || counts.iter().take(100).map(|(&column, &count)| (column, count));
    let most_rows = candidates().find(|&(_, count)| 2 * count > rows.len());
    let most_answers = || candidates().find(|&(column, count)| 2 * count > filled(rows, column));
    most_rows.or_else(most_answers).map(|(column, _)| column)
}

/// The columns that ask for one of these parts. Those with a remark count only if no other does.
fn asking_for(parts: &[NamePart], header: Row<'_>, account: Option<u32>) -> Vec<u32> {
    let matching = |part_of: fn(&str) -> Option<NamePart>| -> Vec<u32> {
        let asks = |cell| part_of(cell).is_some_and(|part| parts.contains(&part));
        let found = header.cells().filter(|&(column, cell)| Some(column) != account && asks(cell));
        found.map(|(column, _)| column).collect()
    };
    let exact = matching(exact_name_part);
    if exact.is_empty() { matching(name_part) } else { exact }
}

/// A header that was not used, and may hold the rest of the name.
fn other_name_header(header: Row<'_>, used: &[u32], account: Option<u32>) -> Option<String> {
    let (_, other) = header.cells().find(|&(column, cell)| {
        let letters = headers::letters(cell);
        let is_unused = !used.contains(&column) && Some(column) != account;
        is_unused && (letters.contains("naam") || letters.contains("name"))
    })?;
    Some(other.to_owned())
}
