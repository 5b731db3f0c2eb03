//! A file of names and counts: a list, a table or a JSON object. It can be read as a chest or as wishes.

mod table;

use ruilmarkt_core::{ListError, Lists};
use spellen_text::{Entries, Whole, fold, read};

use self::table::{Table, USUAL_COLUMN};

const SUM_LABELS: [&str; 3] = ["total", "grand total", "sum"];

/// The items of a file, whether the market knows them or not.
///
/// ```
/// use ruilmarkt_core::{Lists, Ruilmarkt};
/// use ruilmarkt_workshop::{Chest, ListFile};
///
/// let market = Ruilmarkt::builtin("catan-en")?;
/// let lists = Lists::new(&market)?;
/// let file = ListFile::read("Item,Total,Available\nOre,9,2\n", Some("available"), &lists)?;
/// assert!(file.has_column);
/// assert_eq!(Chest::new(&file, &lists)?.goods.count("ore"), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct ListFile {
    /// Whether the counts are those of the column that was asked for.
    pub has_column: bool,
    pub(crate) items: Vec<Item>,
}

/// Why a file of names and counts was refused.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}{message}", place(*line))]
pub struct ListFileError {
    line: Option<u64>,
    message: String,
}

#[derive(Clone, Debug)]
pub(crate) struct Item {
    pub(crate) line: Option<u64>,
    /// As the file has it.
    pub(crate) name: String,
    /// A bad count does no harm in a row that is skipped, so its fault is kept for later.
    count: Result<u64, String>,
}

impl ListFile {
    /// Reads the text of a file. In a table with a header the counts are under `column`, or else under `Total`.
    ///
    /// # Errors
    /// If a row is not a name and a count.
    pub fn read(
        text: &str,
        column: Option<&str>,
        lists: &Lists<'_>,
    ) -> Result<Self, ListFileError> {
        if text.trim_start().starts_with('{') {
            return Ok(Self { has_column: false, items: json_items(text)? });
        }

        let tables = [b'|', b'\t', b';', b','].map(|delimiter| Table::read(text, delimiter));
        let tables = tables.into_iter().collect::<Result<Vec<_>, _>>()?;
        let asked = |heading| tables.iter().find_map(|table| table.by_column(heading, lists));
        if let Some(items) = column.and_then(asked) {
            return Ok(Self { has_column: true, items: without_sum(items?, lists) });
        }
        let mut wide_tables = tables.iter().filter(|table| table.is_wider_than_a_pair());
        let totals = wide_tables.find_map(|table| table.by_column(USUAL_COLUMN, lists));
        let items = totals.unwrap_or_else(|| pairs_or_list(text, &tables, lists))?;
        Ok(Self { has_column: false, items: without_sum(items, lists) })
    }
}

impl ListFileError {
    pub(crate) fn new(line: impl Into<Option<u64>>, message: impl ToString) -> Self {
        Self { line: line.into(), message: message.to_string() }
    }
}

impl Item {
    pub(crate) fn count(&self) -> Result<u64, ListFileError> {
        self.count.clone().map_err(|why| self.error(why))
    }

    pub(crate) fn error(&self, message: impl ToString) -> ListFileError {
        ListFileError::new(self.line, message)
    }

    fn of_list(line: u64, text: &str, lists: &Lists<'_>) -> Result<Vec<Self>, ListFileError> {
        let item = |(name, count): (&str, u64)| Self {
            line: Some(line),
            name: name.to_owned(),
            count: Ok(count),
        };
        let items: Result<_, _> = lists.items_as_typed(text).map(|read| read.map(item)).collect();
        items.map_err(|error| ListFileError::new(line, error))
    }
}

pub(crate) fn place(line: Option<u64>) -> String {
    line.map_or(String::new(), |line| format!("line {line}: "))
}

/// A spreadsheet may end in a row with the sum of its counts.
fn without_sum(mut items: Vec<Item>, lists: &Lists<'_>) -> Vec<Item> {
    let is_sum =
        |item: &mut Item| SUM_LABELS.contains(&&*fold(&item.name)) && !lists.knows(&item.name);
    items.pop_if(is_sum);
    items
}

fn json_items(text: &str) -> Result<Vec<Item>, ListFileError> {
    let counts: Entries<String, Whole<u64>> =
        read::json(text).map_err(|fault| ListFileError::new(fault.line as u64, fault.message))?;
    let item = |(name, Whole(count))| Item { line: None, name, count: Ok(count) };
    Ok(counts.0.into_iter().map(item).collect())
}

/// `tables` has the same text as it reads with each delimiter.
fn pairs_or_list(
    text: &str,
    tables: &[Table],
    lists: &Lists<'_>,
) -> Result<Vec<Item>, ListFileError> {
    if let Some(table) = tables.iter().find(|table| table.has_a_counted_good(lists)) {
        return table.by_pairs(lists);
    }

    // It can still be a table of goods that the market does not know. A comma also parts the items of a list
    // and the thousands of a count, so there it takes a count without a name to tell.
    let has_a_bare_count =
        lists.items_as_typed(text).any(|item| matches!(item, Err(ListError::NoName { .. })));
    for table in tables.iter().filter(|table| table.delimiter != b',' || has_a_bare_count) {
        if table.has_a_counted_pair(lists)
            && let Ok(items) = table.by_pairs(lists)
        {
            return Ok(items);
        }
    }

    let mut items = Vec::new();
    for (line, text) in (1..).zip(text.lines()) {
        items.extend(Item::of_list(line, text, lists)?);
    }
    Ok(items)
}
