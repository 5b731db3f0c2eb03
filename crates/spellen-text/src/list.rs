//! The one way to join a list in running text, in any language.

use std::fmt::{self, Display, Formatter};

use crate::grouped;

/// A list as a sentence has it: `a`, `a and b`, `a, b and c`, or `a, b and 7 more`.
///
/// [`Display`] gives it as plain text. A page takes its [`parts`](Self::parts), to mark up each item.
///
/// ```
/// use spellen_text::WordList;
///
/// let dutch = |most| WordList::new(["An", "Bert", "Cas"], most, "en", |rest| format!("nog {rest}"));
/// assert_eq!(dutch(3).to_string(), "An, Bert en Cas");
/// assert_eq!(dutch(1).to_string(), "An en nog 2");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct WordList<T> {
    items: Vec<T>,
    /// The words that stand for the items that are left out.
    rest: Option<String>,
    /// With a space on either side.
    conjunction: String,
}

impl<T> WordList<T> {
    /// Keeps the first `most` items. `rest` puts the number of further items into words.
    pub fn new(
        items: impl IntoIterator<Item = T>,
        most: usize,
        conjunction: &str,
        rest: impl FnOnce(usize) -> String,
    ) -> Self {
        let mut all = items.into_iter();
        let items = all.by_ref().take(most).collect();
        let left_out = all.count();
        let rest = (left_out > 0).then(|| rest(left_out));
        Self { items, rest, conjunction: format!(" {conjunction} ") }
    }

    /// The list in order, as the list's own words and the item that follows those words, if any.
    pub fn parts(&self) -> impl Iterator<Item = (&str, Option<&T>)> {
        let entries = self.items.len() + usize::from(self.rest.is_some());
        let separator = move |place: usize| match place {
            0 => "",
            _ if place + 1 == entries => &*self.conjunction,
            _ => ", ",
        };

        let items = self.items.iter().enumerate();
        let items = items.map(move |(place, item)| (separator(place), Some(item)));
        let rest = self.rest.iter().flat_map(move |rest| [separator(entries - 1), rest]);
        items.chain(rest.map(|words| (words, None)))
    }
}

impl<T: Display> Display for WordList<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (words, item) in self.parts() {
            f.write_str(words)?;
            if let Some(item) = item {
                write!(f, "{item}")?;
            }
        }
        Ok(())
    }
}

/// An English [`WordList`] with "and".
pub fn listed(items: impl IntoIterator<Item = impl Display>, most: usize) -> String {
    WordList::new(items, most, "and", more).to_string()
}

/// An English [`WordList`] with "or".
pub fn alternatives(items: impl IntoIterator<Item = impl Display>, most: usize) -> String {
    WordList::new(items, most, "or", more).to_string()
}

fn more(count: usize) -> String {
    format!("{} more", grouped(count))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_of_each_length() {
        let lists = [0, 1, 2, 3, 4, 1203].map(|length| listed(1..=length, 3));
        let long = ["1, 2, 3 and 1 more", "1, 2, 3 and 1,200 more"];
        assert_eq!(lists, ["", "1", "1 and 2", "1, 2 and 3", long[0], long[1]]);
    }
}
