//! From a typed name to the name that a library knows.

use std::borrow::Cow;

use spellen_text::fold;

/// Known names, found whatever their letter case, spacing or Unicode normal form.
/// Sorted by folded name.
pub(crate) struct Names<'a>(Vec<(Cow<'a, str>, &'a str)>);

impl<'a> Names<'a> {
    /// Fails with two names that cannot be told apart when typed.
    pub(crate) fn new(names: impl Iterator<Item = &'a str>) -> Result<Self, [&'a str; 2]> {
        let mut known: Vec<_> = names.map(|name| (fold(name), name)).collect();
        known.sort_by(|a, b| a.0.cmp(&b.0));
        if let Some(twins) = known.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            return Err([twins[0].1, twins[1].1]);
        }
        Ok(Self(known))
    }

    /// The known spelling, or else the text as typed: the library refuses that, with a suggestion.
    pub(crate) fn spelling<'b>(&self, typed: &'b str) -> &'b str
    where
        'a: 'b,
    {
        self.find(typed).unwrap_or(typed.trim())
    }

    pub(crate) fn find(&self, typed: &str) -> Option<&'a str> {
        let key = fold(typed);
        let place = self.0.binary_search_by(|(known, _)| known.cmp(&key)).ok()?;
        Some(self.0[place].1)
    }
}

/// The items of a list with commas, without outer spaces or empty items.
pub(crate) fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(',').map(str::trim).filter(|item| !item.is_empty())
}
