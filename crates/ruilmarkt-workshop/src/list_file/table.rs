//! Tables of names and counts, as a spreadsheet or a game's tool saves them.

use ruilmarkt_core::{ListError, Lists};
use spellen_text::{Brief, ambiguous_thousand, fold};

use super::{Item, ListFileError};

/// The column that Litematica fills with what a build takes in all.
pub(super) const USUAL_COLUMN: &str = "Total";
const NAME_COLUMNS: [&str; 2] = ["item", "name"];

pub(super) struct Table {
    pub(super) delimiter: u8,
    rows: Vec<Row>,
}

struct Row {
    line: u64,
    cells: Vec<String>,
}

impl Row {
    fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    /// Whether it is empty, or a ruled line such as `+-----+---+`.
    fn is_blank(&self) -> bool {
        self.cells.iter().flat_map(|cell| cell.chars()).all(|c| "+-=:".contains(c))
    }

    /// The place of the cell with this heading. Litematica writes `Total (x2)` for a build that is made twice.
    fn column(&self, heading: &str) -> Option<usize> {
        let is_heading = |cell: &String| {
            let bare = cell.split_once(" (").map_or(&**cell, |(bare, _)| bare);
            fold(cell) == fold(heading) || fold(bare) == fold(heading)
        };
        self.cells.iter().position(is_heading)
    }
}

impl Table {
    pub(super) fn read(text: &str, delimiter: u8) -> Result<Self, ListFileError> {
        let mut reader = csv::ReaderBuilder::new();
        reader.delimiter(delimiter).has_headers(false).flexible(true).trim(csv::Trim::All);

        // The reader counts lines at a line feed, and only after it has passed one.
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let mut rows = Vec::new();
        for record in reader.from_reader(text.as_bytes()).records() {
            let record = record.map_err(|error| ListFileError::new(None, error))?;
            let cells = record.iter().map(str::to_owned).collect();
            rows.push(Row { line: record.position().map_or(0, csv::Position::line), cells });
        }
        rows.retain(|row| !row.is_blank());
        Ok(Self { delimiter, rows })
    }

    /// Whether some row has a count in one cell and a good in another.
    pub(super) fn has_a_counted_good(&self, lists: &Lists<'_>) -> bool {
        self.counted_rows(lists).any(|row| row.filled().any(|cell| lists.knows(cell)))
    }

    pub(super) fn has_a_counted_pair(&self, lists: &Lists<'_>) -> bool {
        self.counted_rows(lists).any(|row| row.filled().count() == 2)
    }

    fn counted_rows(&self, lists: &Lists<'_>) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(|row| row.filled().any(|cell| is_count(cell, lists)))
    }

    pub(super) fn is_wider_than_a_pair(&self) -> bool {
        self.rows.iter().any(|row| row.filled().count() > 2)
    }

    /// The items with the counts under this heading, or `None` if no header above the counts has it.
    pub(super) fn by_column(
        &self,
        heading: &str,
        lists: &Lists<'_>,
    ) -> Option<Result<Vec<Item>, ListFileError>> {
        let has_no_count = |row: &&Row| !row.filled().any(|cell| is_count(cell, lists));
        let is_header = |row: &Row| row.filled().count() > 1 && row.column(heading).is_some();
        let top = self.rows.iter().take_while(has_no_count).position(is_header)?;
        let header = &self.rows[top];

        let counts = header.column(heading)?;
        let first_other =
            header.cells.iter().zip(0..).find(|&(cell, at)| at != counts && !cell.is_empty());
        let named = NAME_COLUMNS.iter().find_map(|heading| header.column(heading));
        let names = named.unwrap_or(first_other?.1);

        // A row that ends right after its count may have been cut within it.
        let last_filled = header.cells.iter().rposition(|cell| !cell.is_empty())?;
        let fewest_cells = 1 + names.max(last_filled.min(counts + 1));
        let item = |row: &Row| {
            if row.cells.len() < fewest_cells
                || row.cells[names].is_empty()
                || is_count(&row.cells[names], lists)
            {
                let why = "this row lacks a name or a count; complete it, or export the list again";
                return Err(ListFileError::new(row.line, why));
            }
            Ok(self.item(row, &row.cells[names], &row.cells[counts]))
        };
        // A text table repeats its header at the foot.
        let rows = self.rows[top..].iter().filter(|row| row.cells != header.cells);
        Some(rows.map(item).collect())
    }

    /// A row is a name and a count, or a list such as `3 gem`. Rows above the first of those, with no good
    /// and no count, are a title or a header.
    pub(super) fn by_pairs(&self, lists: &Lists<'_>) -> Result<Vec<Item>, ListFileError> {
        let mut items = Vec::new();
        for row in &self.rows {
            let cells: Vec<&str> = row.filled().collect();
            let (counts, names): (Vec<&str>, Vec<&str>) =
                cells.iter().partition(|cell| is_count(cell, lists));
            let has_a_good = names.iter().any(|name| lists.knows(name));
            let as_list = cells.join(",");
            let has_a_counted_item = || {
                let is_item = |item: Result<(&str, u64), ListError>| match item {
                    Ok((name, _)) => lists.knows(name),
                    Err(error) => matches!(error, ListError::NotACount { .. }),
                };
                let others = names.iter().filter(|name| !lists.knows(name));
                others.flat_map(|name| lists.items_as_typed(name)).any(is_item)
            };
            let is_title = items.is_empty() && !as_list.starts_with(char::is_numeric);

            match (&counts[..], &names[..]) {
                ([count], [name]) if has_a_good => items.push(self.item(row, name, count)),
                _ if has_a_counted_item() => {
                    items.extend(Item::of_list(row.line, &as_list, lists)?)
                }
                ([count], [name]) => items.push(self.item(row, name, count)),
                ([], _) if !has_a_good && is_title => {}
                ([], [name, ..]) if !has_a_good => {
                    items.extend(Item::of_list(row.line, name, lists)?)
                }
                _ if cells.len() > 2 => {
                    let how = "name the column of the counts with --column, or keep only that and the names, \
                        and write a count as 1200";
                    let why = format!("it has {} cells; {how}", cells.len());
                    return Err(ListFileError::new(row.line, why));
                }
                _ => {
                    let why =
                        format!("{} is not a name and a count; give both", Brief(&cells.join(" ")));
                    return Err(ListFileError::new(row.line, why));
                }
            }
        }
        Ok(items)
    }

    fn item(&self, row: &Row, name: &str, count: &str) -> Item {
        Item { line: Some(row.line), name: name.to_owned(), count: whole(count, self.delimiter) }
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
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    if !is_number || !(groups.is_empty() || is_grouped) {
        return Err(format!(
            "{} is not a count; write a whole number of 0 or more, as in 1200. For a fraction, count that good in tenths in the market too",
            Brief(cell)
        ));
    }
    // The hand refuses what is too large.
    Ok(digits.parse().unwrap_or(u64::MAX))
}
