//! From a typed name to a good or a group.

use std::borrow::Cow;
use std::sync::OnceLock;

use spellen_text::fold;

use crate::Ruilmarkt;

/// Keys in rising order, each with the own name of a good or a group.
type Index<'m> = Vec<(Cow<'m, str>, &'m str)>;

/// Finds own names and other names, whatever their letter case, spacing or Unicode normal form.
#[derive(Debug)]
pub(super) struct Names<'m> {
    own: Index<'m>,
    other: Index<'m>,
    /// All of those, with a space for each `_` and `-`. Few lists need it.
    loose: OnceLock<Index<'m>>,
}

impl<'m> Names<'m> {
    /// Fails with two own names that cannot be told apart when typed.
    pub(super) fn new(market: &'m Ruilmarkt) -> Result<Self, [&'m str; 2]> {
        let own = sorted(own_names(market).map(|name| (fold(name), name)));
        if let Some(twins) = own.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            return Err([twins[0].1, twins[1].1]);
        }
        let other = market
            .other_name_lists()
            .flat_map(|(good, names)| names.into_iter().map(move |name| (fold(name), good)));
        Ok(Self { own, other: sorted(other), loose: OnceLock::new() })
    }

    /// Every good or group that this name fits.
    pub(super) fn find(&self, typed: &str) -> Vec<&'m str> {
        let key = fold(typed);
        let mut found: Vec<&str> =
            with_key(&self.own, &key).chain(with_key(&self.other, &key)).collect();
        if found.is_empty() {
            let all = || {
                self.own.iter().chain(&self.other).map(|(key, good)| (loosely(key).into(), *good))
            };
            found.extend(with_key(self.loose.get_or_init(|| sorted(all())), &loosely(&key)));
        }
        found.sort_unstable();
        found.dedup();
        found
    }
}

pub(super) fn own_names(market: &Ruilmarkt) -> impl Iterator<Item = &str> {
    market.goods().map(|good| good.name()).chain(market.groups().map(|group| group.name()))
}

/// A market's goods mostly come in this order already, and then it costs little.
fn sorted<'m>(entries: impl Iterator<Item = (Cow<'m, str>, &'m str)>) -> Index<'m> {
    let mut index: Index<'m> = entries.collect();
    index.sort_by(|one, other| one.0.cmp(&other.0));
    index
}

fn with_key<'m>(index: &Index<'m>, key: &str) -> impl Iterator<Item = &'m str> {
    let start = index.partition_point(|(known, _)| **known < *key);
    index[start..].iter().take_while(move |(known, _)| known == key).map(|&(_, good)| good)
}

fn loosely(key: &str) -> String {
    fold(&key.replace(['_', '-'], " ")).into_owned()
}
