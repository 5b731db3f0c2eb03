//! Other names for a good, and goods as they are written for a reader.

use std::borrow::Cow;
use std::collections::BTreeMap;

use spellen_text::{closest, grouped, harmless};

use super::{MarketError, Ruilmarkt};
use crate::goods::Goods;

/// What is written for a list without items.
pub(crate) const EMPTY_LIST: &str = "nothing";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct OtherNames {
    /// By the own name of a good or a group. No list is empty.
    pub(super) lists: BTreeMap<String, Vec<String>>,
    /// Where a good is named `7`, the text `7,100 wol` is two items, so counts get no commas.
    has_number_as_name: bool,
}

impl OtherNames {
    pub(super) fn new(
        given: Vec<(String, Vec<String>)>,
        goods: &Goods,
        groups: &Goods,
    ) -> Result<Self, MarketError> {
        let mut lists = BTreeMap::new();
        for (good, names) in given {
            if goods.find(&good).or(groups.find(&good)).is_none() {
                let suggestion = closest(&good, goods.0.iter());
                return Err(MarketError::UnknownGood { key: "names", name: good, suggestion });
            }
            let is_sound = !names.is_empty() && names.iter().all(|name| !name.trim().is_empty());
            if !is_sound || lists.insert(good.clone(), names).is_some() {
                return Err(MarketError::BadNames { good });
            }
        }

        let own = goods.0.iter().chain(groups.0.iter()).map(|name| &**name);
        let has_number_as_name = own
            .chain(lists.values().flatten().map(String::as_str))
            .any(|name| is_number(name.trim()));
        Ok(Self { lists, has_number_as_name })
    }
}

impl Ruilmarkt {
    /// The other names of a good or a group. Typed lists accept them all, and text shows the first.
    ///
    /// ```
    /// use ruilmarkt_core::Ruilmarkt;
    ///
    /// let market = Ruilmarkt::builder().goods(["oak_log"]).other_names("oak_log", ["Oak Log", "wood"]).build()?;
    /// assert_eq!(market.other_names("oak_log"), ["Oak Log", "wood"]);
    /// assert_eq!(market.words([("oak_log", 1200_u64)]), "1,200 Oak Log");
    /// # Ok::<(), ruilmarkt_core::MarketError>(())
    /// ```
    pub fn other_names(&self, good: &str) -> &[String] {
        self.0.other_names.lists.get(good).map_or(&[], Vec::as_slice)
    }

    /// The name by which text shows a good. Control characters in it are escaped.
    pub fn shown_name<'a>(&'a self, good: &'a str) -> Cow<'a, str> {
        harmless(self.other_names(good).first().map_or(good, String::as_str))
    }

    /// A count as it is written in a list: `1,200`.
    pub fn shown_count(&self, count: impl Into<u128>) -> String {
        if self.0.other_names.has_number_as_name {
            count.into().to_string()
        } else {
            grouped(count.into())
        }
    }

    /// `3 erts, 1,200 graan`, or `nothing`. It can be read back as a typed list.
    pub fn words<'a>(&self, goods: impl IntoIterator<Item = (&'a str, impl Into<u128>)>) -> String {
        let item = |(good, count)| format!("{} {}", self.shown_count(count), self.shown_name(good));
        let items: Vec<String> = goods.into_iter().map(item).collect();
        if items.is_empty() { EMPTY_LIST.into() } else { items.join(", ") }
    }

    /// `2 ore -> 1 bar`. It can be read back as a typed offer.
    pub fn offer_in_words(&self, offer: crate::Offer<'_>) -> String {
        let get = offer.get().map(|(good, count)| (good.name(), count));
        format!("{} -> {}", self.words(offer.give_by_name()), self.words(get))
    }
}

pub(crate) fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
