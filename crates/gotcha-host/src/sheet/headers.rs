//! Which columns of a sheet hold what.

use anyhow::{Result, bail};
use spellen_repr::{Brief, Hint, closest, fold};

use super::Row;
use spellen_repr::listed;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    First,
    Infix,
    Last,
    /// A last name beside a first name, and otherwise a full one.
    Bare,
    Full,
}

#[rustfmt::skip]
const HEADERS: [(Part, &[&str]); 5] = [
    (Part::First, &["firstname", "givenname", "voornaam", "roepnaam"]),
    (Part::Infix, &["tussenvoegsel", "tussenvoegsels"]),
    (Part::Last, &["lastname", "surname", "familyname", "achternaam", "familienaam"]),
    (Part::Bare, &["name", "naam"]),
    (Part::Full, &[
        "fullname", "player", "volledigenaam", "speler", "deelnemer", "voorenachternaam",
        "firstandlastname", "voornaamnaam", "naamvoornaam", "voornaamennaam", "naamenvoornaam",
    ]),
];

/// A header without letter case, spacing, punctuation, a trailing number or a polite opening.
pub(super) fn key(header: &str) -> String {
    let letters: String = fold(header).chars().filter(|c| c.is_alphanumeric()).collect();
    let key = letters.trim_end_matches(|c: char| c.is_ascii_digit());
    let openings = ["whatisyour", "whatsyour", "your", "watisjouw", "watisje", "jouw", "je"];
    openings.into_iter().find_map(|opening| key.strip_prefix(opening)).unwrap_or(key).to_owned()
}

pub(super) fn part(header: &str) -> Option<Part> {
    let key = Some(header).filter(|header| header.len() < 100).map(key)?;
    HEADERS.into_iter().find(|(_, keys)| keys.contains(&&*key)).map(|(part, _)| part)
}

/// The columns that make up a name, in order.
pub(super) fn name(header: Row<'_>, rows: &[Row<'_>]) -> Result<Vec<u32>> {
    let own = forms_name(header);
    let find = |parts: &[Part]| -> Vec<u32> {
        let named = header.cells().filter(|&(column, cell)| {
            Some(column) != own && part(cell).is_some_and(|it| parts.contains(&it))
        });
        named.map(|(column, _)| column).collect()
    };
    let (first, last, full) =
        (find(&[Part::First]), find(&[Part::Last]), find(&[Part::Bare, Part::Full]));
    let last = if last.is_empty() { find(&[Part::Bare]) } else { last };
    let signed_in = own.filter(|&own| 2 * filled(rows, own) > rows.len());
    let parts = match signed_in {
        _ if !first.is_empty() && !last.is_empty() => vec![first, find(&[Part::Infix]), last],
        _ if !full.is_empty() => vec![full],
        Some(own) => vec![vec![own]],
        None if !first.is_empty() => vec![first],
        None => bail!("no column holds the names; choose with --name from {}", header.listed()),
    };
    if let Some(rivals) = parts.iter().find(|columns| columns.len() > 1) {
        let rivals = listed(rivals.iter().map(|&column| Brief(header.cell(column))), 5);
        bail!(
            "the columns {rivals} could each hold the names; choose with --name from {}",
            header.listed()
        );
    }
    Ok(parts.concat())
}

/// The column whose header is `typed`, which was given with `flag`.
pub(super) fn chosen(flag: &str, typed: &str, header: Row<'_>, rows: &[Row<'_>]) -> Result<u32> {
    let mut found: Vec<u32> = header
        .cells()
        .filter(|(_, cell)| fold(cell) == fold(typed))
        .map(|(column, _)| column)
        .collect();
    if found.len() > 1 {
        let own = forms_name(header);
        let (first, is_answer) =
            (found[0], |column: &u32| Some(*column) != own && filled(rows, *column) > 0);
        found.retain(is_answer);
        found.extend(found.is_empty().then_some(first));
    }
    match found[..] {
        [column] => Ok(column),
        [] => {
            let near = closest(typed, header.cells().map(|(_, cell)| cell));
            bail!(
                "{flag}: there is no column {}; {}",
                Brief(typed),
                Hint(&near, &format!("choose from {}", header.listed()))
            )
        }
        _ => bail!("{flag}: several columns are called {}; rename all but one", Brief(typed)),
    }
}

/// The first column in which most rows hold an address, or else in which most answers are one.
pub(super) fn address(rows: &[Row<'_>]) -> Option<u32> {
    let mut addresses = std::collections::BTreeMap::<u32, usize>::new();
    for (column, _) in
        rows.iter().flat_map(|row| row.cells()).filter(|(_, cell)| as_address(cell).is_some())
    {
        *addresses.entry(column).or_default() += 1;
    }
    let mostly = |whole: &dyn Fn(u32) -> usize| {
        addresses.iter().take(100).find(|&(&column, &count)| 2 * count > whole(column))
    };
    mostly(&|_| rows.len())
        .or_else(|| mostly(&|column| filled(rows, column)))
        .map(|(&column, _)| column)
}

pub fn as_address(cell: &str) -> Option<&str> {
    let address = cell.strip_prefix("mailto:").unwrap_or(cell);
    let (user, host) = address.split_once('@')?;
    (!user.is_empty() && host.contains('.') && !host.contains('@') && !address.contains(' '))
        .then_some(address)
}

/// Microsoft Forms puts its own address and name right after the time of completion.
fn forms_name(header: Row<'_>) -> Option<u32> {
    let (time, _) = header
        .cells()
        .find(|(_, cell)| matches!(&*key(cell), "tijdvanvoltooien" | "completiontime"))?;
    let (email, name) = (time.checked_add(1)?, time.checked_add(2)?);
    (key(header.cell(email)) == "email" && part(header.cell(name)) == Some(Part::Bare))
        .then_some(name)
}

fn filled(rows: &[Row<'_>], column: u32) -> usize {
    rows.iter().filter(|row| !row.cell(column).is_empty()).count()
}
