//! What a player wants, of which the market may know only a part.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use ruilmarkt_core::{Bill, GoodError, Lists, MAX_COUNT, Ruilmarkt};
use spellen_text::harmless;

use crate::chest::{MAX_HINTS, similar};
use crate::list_file::{ListFile, ListFileError};

/// A wish list. A build needs every item on its list, so one that the market does not know is neither
/// refused nor skipped, but kept to be fetched as it is.
///
/// ```
/// use ruilmarkt_core::{Lists, Ruilmarkt};
/// use ruilmarkt_workshop::{ListFile, Wishes};
///
/// let market = Ruilmarkt::builtin("catan-en")?;
/// let lists = Lists::new(&market)?;
/// let mut wishes = Wishes::typed(lists.totals("road")?);
/// wishes.add(&ListFile::read("2x Road\n3x Gargoyle\n", None, &lists)?, &lists)?;
/// assert_eq!((wishes.goods["road"], wishes.as_is["Gargoyle"]), (3, 3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Wishes<'m> {
    /// The goods and groups to ask the market for.
    pub goods: BTreeMap<&'m str, u64>,
    /// What to fetch beside the bill, by the name that the player knows.
    pub as_is: BTreeMap<String, u64>,
    /// Whether the market knows less than half of a file's items.
    pub is_mostly_unknown: bool,
    /// What the list is for, such as the name of its file.
    pub title: Option<String>,
    /// For an unknown name, the good that it may stand for.
    similar: BTreeMap<String, Option<String>>,
    /// The goods that a file has asked for.
    listed: Vec<&'m str>,
}

/// An item to fetch as it is, for a reader.
#[derive(Clone, Debug)]
pub struct AsIs {
    /// How many.
    pub count: u64,
    /// Its name, with control characters escaped.
    pub name: String,
    /// `2 stacks + 5`, or a good that may be meant.
    pub remark: Option<String>,
}

impl<'m> Wishes<'m> {
    /// The wishes of [`Lists::totals`].
    pub fn typed(goods: BTreeMap<&'m str, u64>) -> Self {
        Self { goods, ..Self::default() }
    }

    /// Adds the items of a file.
    ///
    /// # Errors
    /// If it has none, a count cannot be read or is too large, or a name fits several goods.
    pub fn add(&mut self, file: &ListFile, lists: &Lists<'m>) -> Result<(), ListFileError> {
        if file.items.is_empty() {
            return Err(ListFileError::new(
                None,
                "it lists nothing; write a line such as 12x Oak Planks",
            ));
        }
        let unknown = file.items.iter().filter(|item| !lists.knows(&item.name)).count();
        self.is_mostly_unknown = 2 * unknown > file.items.len();

        for item in &file.items {
            let (name, count) = (item.name.trim(), item.count()?);
            if count == 0 {
                continue;
            }
            let total = if lists.knows(name) {
                let good = lists.name(name).map_err(|error| item.error(error))?;
                self.listed.push(good);
                self.goods.entry(good).or_default()
            } else {
                // In another language, a similar name is mostly a false friend.
                if self.similar.len() < MAX_HINTS && !self.is_mostly_unknown {
                    self.similar.entry(name.to_owned()).or_insert_with(|| similar(name, lists));
                }
                self.as_is.entry(name.to_owned()).or_default()
            };
            *total = total.saturating_add(count);
            if *total > MAX_COUNT {
                return Err(item.error(GoodError::TooLarge { name: name.to_owned() }));
            }
        }
        Ok(())
    }

    /// Takes over a file's wishes that a bill has left out because the market neither makes nor fetches
    /// them. A bill mines no ore block to smelt, but a build may have some as decoration.
    pub fn take_blocked(&mut self, bill: &mut Bill, market: &Ruilmarkt) {
        for good in std::mem::take(&mut self.listed) {
            if bill.blocked.get(good).is_some_and(|blockers| *blockers == [good]) {
                bill.blocked.remove(good);
                let lacking = self.goods[good].saturating_sub(bill.left.count(good));
                self.as_is.insert(market.shown_name(good).into_owned(), lacking);
            }
        }
    }

    /// The items to fetch as they are, with the largest amounts first.
    pub fn as_is_rows(&self, market: &Ruilmarkt) -> Vec<AsIs> {
        let row = |(name, &count): (&String, &u64)| {
            let hint = self.similar.get(name).and_then(Option::as_ref);
            let hint = hint.map(|good| format!("is {good} meant?"));
            let remarks: Vec<String> =
                market.in_stacks(name, count).into_iter().chain(hint).collect();
            let remark = (!remarks.is_empty()).then(|| remarks.join("; "));
            AsIs { count, name: harmless(name).into_owned(), remark }
        };
        let mut rows: Vec<AsIs> = self.as_is.iter().map(row).collect();
        rows.sort_by_key(|row| Reverse(row.count));
        rows
    }
}
