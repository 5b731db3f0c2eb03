//! What a player holds, from a list, a table of names and counts, or a JSON object.

use ruilmarkt_core::{GoodError, Hand, ListError, Lists};
use spellen_text::{Brief, Entries, Hint, Whole, ambiguous_thousand, read};

/// A game's inventory holds much that no recipe names, so an unknown good is skipped and reported.
///
/// ```
/// use ruilmarkt_core::{Lists, Ruilmarkt};
/// use ruilmarkt_workshop::Chest;
///
/// let market = Ruilmarkt::builtin("catan-en")?;
/// let chest = Chest::read("Ore;1.200\nHat;1\n", &Lists::new(&market)?)?;
/// assert_eq!((chest.goods.count("ore"), chest.skipped.len()), (1200, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Chest {
    /// What it holds of the market's goods.
    pub goods: Hand,
    /// A sentence for each item that was skipped.
    pub skipped: Vec<String>,
}

/// Why a chest was refused.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}{message}", place(*line))]
pub struct ChestError {
    line: Option<u64>,
    message: String,
}

/// An item, and its line where that is known.
type Entry<'m> = (Option<u64>, Result<(&'m str, u64), ListError>);

/// The cells of a row that are not empty.
struct Row {
    line: u64,
    cells: Vec<String>,
}

impl Chest {
    /// Reads the text of a file.
    ///
    /// # Errors
    /// If a count cannot be read, a name fits several goods, or it names no good of the market.
    pub fn read(text: &str, lists: &Lists<'_>) -> Result<Self, ChestError> {
        let entries = entries(text, lists)?;
        let has_known = entries.iter().any(|(_, item)| item.is_ok());
        let mut chest = Self { goods: Hand::new(lists.market()), skipped: Vec::new() };
        for (line, item) in entries {
            let added = item.and_then(|(good, count)| {
                Ok(chest.goods.add(lists.market().good(good)?, count)?)
            });
            let (name, suggestion) = match added {
                Ok(()) => continue,
                Err(ListError::Good(GoodError::Unknown { name, suggestion })) => (name, suggestion),
                Err(ListError::NoneLikeIt { name, .. }) => (name, None),
                Err(error) => return Err(ChestError::new(line, error)),
            };

            let unknown = format!("the market has no good {}", Brief(&name));
            if !has_known {
                let hint = Hint(
                    &suggestion,
                    "check that it is a chest of this game, with names and counts",
                );
                return Err(ChestError::new(
                    line,
                    format!("{unknown}, nor any other in this file; {hint}"),
                ));
            }
            let hint = Hint(&suggestion, "that does no harm if no offer needs it");
            chest.skipped.push(format!("{}{unknown}; {hint}", place(line)));
        }
        Ok(chest)
    }
}

impl ChestError {
    fn new(line: impl Into<Option<u64>>, message: impl ToString) -> Self {
        Self { line: line.into(), message: message.to_string() }
    }
}

fn place(line: Option<u64>) -> String {
    line.map_or(String::new(), |line| format!("line {line}: "))
}

fn entries<'m>(text: &str, lists: &Lists<'m>) -> Result<Vec<Entry<'m>>, ChestError> {
    if text.trim_start().starts_with('{') {
        let counts: Entries<String, Whole<u64>> =
            read::json(text).map_err(|fault| ChestError::new(fault.line as u64, fault.message))?;
        let entry =
            |(name, Whole(count)): (String, _)| (None, lists.name(&name).map(|good| (good, count)));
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

    let lines = (1..).zip(text.lines());
    let list: Vec<Entry<'m>> = lines
        .flat_map(|(line, text)| lists.items(text).map(move |item| (Some(line), item)))
        .collect();
    let is_a_list = list.iter().all(|(_, item)| !matches!(item, Err(ListError::NoName { .. })));
    match of_unknown_goods.filter(|_| !is_a_list) {
        Some((rows, delimiter)) => table(&rows, delimiter, lists).or(Ok(list)),
        None => Ok(list),
    }
}

fn rows(text: &str, delimiter: u8) -> Result<Vec<Row>, ChestError> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(delimiter).has_headers(false).flexible(true).trim(csv::Trim::All);

    // The reader counts lines at a line feed, and only after it has passed one.
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut rows = Vec::new();
    for record in reader.from_reader(text.as_bytes()).records() {
        let record = record.map_err(|error| ChestError::new(None, error))?;
        let cells = record.iter().filter(|cell| !cell.is_empty()).map(str::to_owned).collect();
        rows.push(Row { line: record.position().map_or(0, csv::Position::line), cells });
    }
    Ok(rows)
}

/// A row is a name and a count, or a list such as `3 gem`. Rows above the first of those, with no good
/// and no count, are a title or a header.
fn table<'m>(rows: &[Row], delimiter: u8, lists: &Lists<'m>) -> Result<Vec<Entry<'m>>, ChestError> {
    let mut entries = Vec::new();
    for Row { line, cells } in rows {
        let (counts, names): (Vec<_>, Vec<_>) =
            cells.iter().partition(|cell| is_count(cell, lists));
        let has_a_good = names.iter().any(|name| lists.knows(name));
        let as_list = cells.join(",");
        let items = || lists.items(&as_list).map(|item| (Some(*line), item));
        let has_a_counted_item = || {
            let is_item = |item| {
                matches!(
                    item,
                    Ok(_) | Err(ListError::NotACount { .. } | ListError::SeveralGoods { .. })
                )
            };
            names
                .iter()
                .filter(|name| !lists.knows(name))
                .flat_map(|name| lists.items(name))
                .any(is_item)
        };

        match (&counts[..], &names[..]) {
            ([count], [name]) if has_a_good => {
                let count = whole(count, delimiter).map_err(|why| ChestError::new(*line, why))?;
                entries.push((Some(*line), lists.name(name).map(|good| (good, count))));
            }
            _ if has_a_counted_item() => entries.extend(items()),
            ([_], [name]) => entries.push((Some(*line), lists.name(name).map(|good| (good, 0)))),
            ([], _)
                if !has_a_good && entries.is_empty() && !as_list.starts_with(char::is_numeric) => {}
            ([], _) if !has_a_good => entries.extend(
                cells.first().map(|name| (Some(*line), lists.name(name).map(|good| (good, 0)))),
            ),
            _ if cells.len() > 2 => {
                let why =
                    "keep only the columns with the name and the count, and write a count as 1200";
                return Err(ChestError::new(*line, format!("it has {} cells; {why}", cells.len())));
            }
            _ => {
                let row = Brief(&cells.join(" ")).to_string();
                return Err(ChestError::new(
                    *line,
                    format!("{row} is not a name and a count; give both"),
                ));
            }
        }
    }
    Ok(entries)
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
fn whole(cell: &str, delimiter: u8) -> Result<u64, String> {
    if let Some(why) = ambiguous_thousand(cell) {
        return Err(why);
    }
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
    if !digits.bytes().all(|byte| byte.is_ascii_digit()) || !(groups.is_empty() || is_grouped) {
        return Err(format!(
            "{} is not a count; write a whole number of 0 or more, as in 1200. For a fraction, count that good in tenths in the market too",
            Brief(cell)
        ));
    }
    // The hand refuses what is too large.
    Ok(digits.parse().unwrap_or(u64::MAX))
}
