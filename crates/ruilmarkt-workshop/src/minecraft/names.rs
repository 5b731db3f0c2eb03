//! The English names of items.

use std::collections::{BTreeMap, BTreeSet};

use spellen_text::fold;

use super::id;
use super::offers::{HEAT, HEAT_NAME};

/// The texts of `en_us.json`, by their keys.
pub(super) struct Names<'a>(pub(super) &'a BTreeMap<String, String>);

impl Names<'_> {
    /// The items that only the names tell of, such as leaves and grass. One that would be typed like one of the
    /// `known` items is left out, since it is mostly that item in another state.
    pub(super) fn other_items(&self, known: &BTreeSet<String>) -> Vec<String> {
        let typed = |item: &str| [Some(item.to_owned()), self.of(item)].into_iter().flatten();
        let taken: BTreeSet<String> = known
            .iter()
            .flat_map(|item| typed(item))
            .map(|name| fold(&name).into_owned())
            .collect();

        let item = |key: &String| match Vec::from_iter(key.split('.'))[..] {
            [_, namespace, path] => id::short(&format!("{namespace}:{path}")),
            _ => None,
        };
        let items = self.0.keys().filter_map(item).filter(|item| !id::is_tag(item));
        items.filter(|item| typed(item).all(|name| !taken.contains(&*fold(&name)))).collect()
    }

    /// For each item, the name to show and then the others to accept. An item that shares its name with
    /// another is shown by its id.
    pub(super) fn of_all<'i>(&self, items: &'i BTreeSet<String>) -> Vec<(&'i str, Vec<String>)> {
        let named: Vec<(&str, Option<String>)> =
            items.iter().map(|item| (&**item, self.of(item))).collect();
        let mut bearers: BTreeMap<String, usize> = BTreeMap::new();
        for name in named.iter().filter_map(|(_, name)| name.as_ref()) {
            *bearers.entry(fold(name).into_owned()).or_default() += 1;
        }

        let with_names = |(item, name): (&'i str, Option<String>)| {
            let mut names = Vec::new();
            if name.as_ref().is_none_or(|name| bearers[&*fold(name)] > 1) {
                names.push(item.to_owned());
            }
            names.extend(name);
            if !item.contains(':') && item != HEAT {
                names.push(format!("minecraft:{item}"));
            }
            (item, names)
        };
        named.into_iter().map(with_names).collect()
    }

    /// A name that can be typed in a list, so without a comma or a count in front.
    fn of(&self, item: &str) -> Option<String> {
        if item == HEAT {
            return Some(HEAT_NAME.to_owned());
        }
        let (namespace, path) = id::split(item);
        let key = format!("{namespace}.{}", path.replace('/', "."));
        let keys = [
            format!("item.{key}.new"),
            format!("block.{key}.new"),
            format!("item.{key}"),
            format!("block.{key}"),
        ];
        let name = keys.iter().find_map(|key| self.0.get(key))?.replace(',', "");

        let first_word = name.split_whitespace().next()?;
        let is_count = first_word.bytes().all(|byte| byte.is_ascii_digit());
        (!is_count).then_some(name)
    }
}
