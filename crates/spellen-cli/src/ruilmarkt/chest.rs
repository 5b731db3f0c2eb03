//! The file of `--have-file`: a list, a table of names and counts, or a JSON object.

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use spellen::ruilmarkt::{GoodError, Hand};
use spellen_text::{Brief, Entries, Hint, Whole, input, read};

use super::list::{Item, Lists};
use crate::output::warn_all;

const MAX_MIB: u64 = 1;

/// An item, and its line where that is known.
type Entry<'m> = (Option<u64>, Item<'m>);

/// The cells of a row that are not empty.
struct Row {
    line: u64,
    cells: Vec<String>,
}

pub(super) fn add(hand: &mut Hand, path: &Path, lists: &Lists<'_>) -> Result<()> {
    let (name, bytes) = if path == Path::new("-") {
        ("standard input".to_owned(), input::standard_input(MAX_MIB))
    } else {
        (path.display().to_string(), input::bytes(path, MAX_MIB))
    };
    let entries = || entries(&input::decode(&bytes?, None)?.text, lists);
    let skipped = entries().and_then(|entries| fill(hand, entries)).context(name.clone())?;
    warn_all(skipped.iter().map(|warning| format!("{name}: {warning}")));
    Ok(())
}

/// A game's inventory holds much that no recipe names, so an unknown good only gives a warning.
fn fill(hand: &mut Hand, entries: Vec<Entry<'_>>) -> Result<Vec<String>> {
    let has_known = entries.iter().any(|(_, item)| matches!(item, Item::Known { .. }));
    let mut skipped = Vec::new();
    for (line, item) in entries {
        let place = line.map_or(String::new(), |line| format!("line {line}: "));
        match item {
            Item::Known { good, count } => {
                hand.add(good, count).map_err(|error| anyhow!("{place}{error}"))?;
            }
            Item::Unknown(GoodError::Unknown { name, suggestion }) => {
                ensure!(
                    has_known,
                    "{place}the market has no good {}, nor any other in this file; {}",
                    Brief(&name),
                    Hint(
                        &suggestion,
                        "check that it is a chest of this game, with names and counts"
                    )
                );
                skipped.push(format!(
                    "{place}the market has no good {}, so it is skipped; {}",
                    Brief(&name),
                    Hint(&suggestion, "that does no harm if no offer needs it")
                ));
            }
            Item::Unknown(error) => bail!("{place}{error}"),
        }
    }
    Ok(skipped)
}

fn entries<'m>(text: &str, lists: &Lists<'m>) -> Result<Vec<Entry<'m>>> {
    if text.trim_start().starts_with('{') {
        let counts: Entries<String, Whole<u64>> =
            read::json(text).map_err(|fault| anyhow!("line {}: {}", fault.line, fault.message))?;
        let entry = |(name, Whole(count)): (String, _)| (None, lists.held(&name, count));
        return Ok(counts.0.into_iter().map(entry).collect());
    }

    // It is a table if some row has a count in one cell and a good in another.
    let mut of_unknown_goods = None;
    for delimiter in [b'\t', b';', b','] {
        let rows = rows(text, delimiter)?;
        let mut counted = rows.iter().filter(|row| row.cells.iter().any(|it| is_count(it, lists)));
        if counted.clone().any(|row| row.cells.iter().any(|cell| lists.knows(cell))) {
            return table(&rows, delimiter, lists);
        }
        if counted.any(|row| row.cells.len() == 2) {
            of_unknown_goods.get_or_insert((rows, delimiter));
        }
    }

    match (list(text, lists), of_unknown_goods) {
        (Err(error), Some((rows, delimiter))) if !rows.iter().any(|row| row.has_an_item(lists)) => {
            table(&rows, delimiter, lists).or(Err(error))
        }
        (entries, _) => entries,
    }
}

fn list<'m>(text: &str, lists: &Lists<'m>) -> Result<Vec<Entry<'m>>> {
    let mut entries = Vec::new();
    for (line, text) in (1..).zip(text.lines()) {
        for item in lists.items(text).with_context(|| format!("line {line}"))? {
            let item = match item {
                Item::Known { good, count } => lists.held(good, count),
                unknown => unknown,
            };
            entries.push((Some(line), item));
        }
    }
    Ok(entries)
}

fn rows(text: &str, delimiter: u8) -> Result<Vec<Row>> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(delimiter).has_headers(false).flexible(true).trim(csv::Trim::All);

    // The reader counts lines at a line feed, and only after it has passed one.
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut rows = Vec::new();
    for record in reader.from_reader(text.as_bytes()).records() {
        let record = record?;
        let cells = record.iter().filter(|cell| !cell.is_empty()).map(str::to_owned).collect();
        rows.push(Row { line: record.position().map_or(0, csv::Position::line), cells });
    }
    Ok(rows)
}

/// A row with neither a count nor a good is a title or a header.
fn table<'m>(rows: &[Row], delimiter: u8, lists: &Lists<'m>) -> Result<Vec<Entry<'m>>> {
    let mut entries = Vec::new();
    for Row { line, cells } in rows {
        let (counts, names): (Vec<_>, Vec<_>) =
            cells.iter().partition(|cell| is_count(cell, lists));
        match (&counts[..], &names[..]) {
            ([count], [name]) if lists.knows(name) => {
                let count = whole(count, delimiter).with_context(|| format!("line {line}"))?;
                entries.push((Some(*line), lists.held(name, count)));
            }
            ([_], [name]) => entries.push((Some(*line), lists.held(name, 0))),
            ([], _) if !names.iter().any(|name| lists.knows(name)) => {}
            _ if cells.len() > 2 => bail!(
                "line {line}: it has {} cells; keep only the columns with the name and the count, and write a count as 1200",
                cells.len()
            ),
            _ => bail!(
                "line {line}: {} is not a name and a count; give both",
                Brief(&cells.join(" "))
            ),
        }
    }
    Ok(entries)
}

impl Row {
    /// Whether a cell reads as an item of a list, such as `3 wool`.
    fn has_an_item(&self, lists: &Lists<'_>) -> bool {
        let items = self.cells.iter().flat_map(|cell| lists.items(cell).unwrap_or_default());
        items.into_iter().any(|item| matches!(item, Item::Known { .. }))
    }
}

/// Whether a cell is meant as a number, be it one that is no count.
fn is_count(cell: &str, lists: &Lists<'_>) -> bool {
    let is_of_number = |c: char| c.is_ascii_digit() || c.is_whitespace() || ".,'+-E".contains(c);
    cell.contains(|c: char| c.is_ascii_digit())
        && cell.chars().all(is_of_number)
        && !lists.knows(cell)
}

/// A spreadsheet that parts its cells with semicolons writes 1.200,00 for what others write as
/// 1,200.00. The other way round, a count could be either, and is refused.
fn whole(cell: &str, delimiter: u8) -> Result<u64> {
    let (thousands, point) = if delimiter == b';' { ('.', ',') } else { (',', '.') };
    let units = match cell.rsplit_once(point) {
        Some((units, "0" | "00")) => units,
        _ => cell,
    };
    let mut groups = units.split(|c: char| c == thousands || c == '\'' || c.is_whitespace());
    let first = groups.next().unwrap_or_default();
    let groups: Vec<&str> = groups.collect();
    let digits = [first, &groups.concat()].concat();

    let is_grouped = !first.starts_with('0') && groups.iter().all(|group| group.len() == 3);
    ensure!(
        digits.bytes().all(|byte| byte.is_ascii_digit()) && (groups.is_empty() || is_grouped),
        "{} is not a count; write a whole number of 0 or more, as in 1200. For a fraction, count that good in tenths in the market too",
        Brief(cell)
    );
    // The hand refuses what is too large.
    Ok(digits.parse().unwrap_or(u64::MAX))
}
