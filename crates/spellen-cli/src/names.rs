//! From a typed name to the name that a library knows.

use std::borrow::Cow;

use foldhash::{HashMap, HashMapExt};
use spellen_repr::fold;

/// Known names, found whatever their letter case, spacing or Unicode normal form.
pub(crate) struct Names<'a>(HashMap<Cow<'a, str>, &'a str>);

impl<'a> Names<'a> {
    /// Fails with two names that cannot be told apart when typed.
    pub(crate) fn new(names: impl ExactSizeIterator<Item = &'a str>) -> Result<Self, [&'a str; 2]> {
        let mut known = HashMap::with_capacity(names.len());
        for name in names {
            if let Some(twin) = known.insert(fold(name), name) {
                return Err([twin, name]);
            }
        }
        Ok(Self(known))
    }

    /// The known spelling, or else the text as typed: the library refuses that, with a suggestion.
    pub(crate) fn spelling<'b>(&self, typed: &'b str) -> &'b str
    where
        'a: 'b,
    {
        self.0.get(&*fold(typed)).copied().unwrap_or(typed.trim())
    }
}

/// The items of a list with commas, without outer spaces or empty items.
pub(crate) fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(',').map(str::trim).filter(|item| !item.is_empty())
}
