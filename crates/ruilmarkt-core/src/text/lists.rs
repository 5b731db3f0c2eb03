//! Lists of goods as people type them: `graan, 3 erts, 1,200 hout`.

use std::collections::BTreeMap;

use spellen_text::{Brief, ambiguous_thousand, closest, listed};

use super::names::{Names, own_names};
use crate::goods::add_up;
use crate::market::other_names::{EMPTY_LIST, is_number};
use crate::{GoodError, Hand, Ruilmarkt};

/// Up to this many goods, an unknown one is answered with all of them.
const MAX_GOODS_LISTED: usize = 20;
/// The sign in `3x wool`.
const TIMES: [char; 3] = ['x', 'X', '×'];

/// Reads the typed lists of one market, and all that [`Ruilmarkt::words`] writes.
///
/// An item is `wool`, `3 wool`, `3x wool` or `wool x3`. Commas or line breaks part the items. A name
/// matches whatever its letter case, and `_`, `-` and a space match each other if that fits one good.
///
/// ```
/// use ruilmarkt_core::{Lists, Ruilmarkt};
///
/// let market = Ruilmarkt::builtin("catan-en")?;
/// let lists = Lists::new(&market)?;
/// assert_eq!(lists.hand("5 Sheep, 2 grain, ore")?.to_string(), "{'wool': 5, 'grain': 2, 'ore': 1}");
///
/// let [give, get] = lists.offer("2 wool -> ore")?;
/// assert_eq!(market.with_offer(give, get)?.offers().len(), market.offers().len() + 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Lists<'m> {
    market: &'m Ruilmarkt,
    names: Names<'m>,
}

/// Why a typed list was refused, or why no list can be typed for a market.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum ListError {
    /// A good is unknown or a group, or its count is too large.
    #[error(transparent)]
    Good(#[from] GoodError),
    /// A good is unknown in a small market, and like none of its `goods`.
    #[error("the market has no good {}; it has {}", Brief(name), listed(goods, MAX_GOODS_LISTED))]
    NoneLikeIt { name: String, goods: Vec<String> },
    /// A name fits several goods.
    #[error("{} fits {}; use a name that only one of them has", Brief(name), listed(goods.iter().map(|it| Brief(it)), MAX_GOODS_LISTED))]
    SeveralGoods { name: String, goods: Vec<String> },
    /// A count has no name after it.
    #[error("{} counts no good; write a count, a space and a name, as in 1000 wol", Brief(count))]
    NoName { count: String },
    /// A count is not a whole number of 0 or more, or is ambiguous.
    #[error("{}", about_count(count))]
    NotACount { count: String },
    /// An offer has no arrow, or nothing after it.
    #[error("write what is given, an arrow and what is got, as in \"2 wool -> ore\"")]
    NotAnOffer,
    /// A name of the market has this `fault`.
    #[error("the name {} {fault}, so it cannot be typed in a list; rename that good", Brief(name))]
    Untypable { name: String, fault: &'static str },
    /// Two goods of the market differ only in letter case or spacing.
    #[error(
        "the goods {} and {} are the same when typed; use one spelling",
        Brief(one),
        Brief(other)
    )]
    Twins { one: String, other: String },
}

impl<'m> Lists<'m> {
    /// Makes the index of a market's names.
    ///
    /// # Errors
    /// If the market has a name that cannot be typed in a list, or told from another.
    pub fn new(market: &'m Ruilmarkt) -> Result<Self, ListError> {
        for name in own_names(market).chain(market.other_name_lists().flat_map(|(_, names)| names))
        {
            let fault = match name.trim() {
                "" => "is empty",
                name if name.contains(',') => "holds a comma",
                name if starts_with_count(name) => "starts with a number and a space",
                _ => continue,
            };
            return Err(ListError::Untypable { name: name.to_owned(), fault });
        }
        let names = Names::new(market)
            .map_err(|[one, other]| ListError::Twins { one: one.into(), other: other.into() })?;
        Ok(Self { market, names })
    }

    /// The market that it reads for.
    pub fn market(&self) -> &'m Ruilmarkt {
        self.market
    }

    /// The own name of the good or the group that is meant.
    ///
    /// # Errors
    /// If the name fits none, or several.
    pub fn name(&self, typed: &str) -> Result<&'m str, ListError> {
        match self.find(typed)[..] {
            [name] => Ok(name),
            [] => Err(self.unknown(typed.trim())),
            ref goods => {
                let goods = goods.iter().map(|good| good.to_string()).collect();
                Err(ListError::SeveralGoods { name: typed.trim().to_owned(), goods })
            }
        }
    }

    /// As [`name`](Self::name), where only a good will do.
    ///
    /// # Errors
    /// Also if it is a group.
    pub fn good(&self, typed: &str) -> Result<&'m str, ListError> {
        Ok(self.market.good(self.name(typed)?)?.name())
    }

    /// Whether this name fits any good or group.
    pub fn knows(&self, typed: &str) -> bool {
        !self.find(typed).is_empty()
    }

    /// The goods of a list, added up.
    ///
    /// # Errors
    /// The first item that is not a good with a count.
    pub fn hand(&self, list: &str) -> Result<Hand, ListError> {
        Ok(self.market.hand(self.parse(list)?)?)
    }

    /// The goods and groups of a list, added up, as for a wish list.
    ///
    /// # Errors
    /// The first item that is not a good or a group with a count.
    pub fn totals(&self, list: &str) -> Result<BTreeMap<&'m str, u64>, ListError> {
        let mut totals: BTreeMap<&str, u64> = BTreeMap::new();
        for (name, count) in self.parse(list)?.into_iter().filter(|&(_, count)| count > 0) {
            let total = totals.entry(name).or_default();
            *total = add_up(name, *total, count, 1)?;
        }
        Ok(totals)
    }

    /// What is given and what is got in an offer such as `2 wool -> ore`.
    ///
    /// # Errors
    /// If it has no arrow, yields nothing, or has a side that is no list.
    pub fn offer(&self, typed: &str) -> Result<[BTreeMap<&'m str, u64>; 2], ListError> {
        let (give, get) = typed
            .split_once("->")
            .or_else(|| typed.split_once('→'))
            .ok_or(ListError::NotAnOffer)?;
        let give = self.totals(give)?;
        if self.hand(get)?.is_empty() {
            Err(ListError::NotAnOffer)
        } else {
            Ok([give, self.totals(get)?])
        }
    }

    /// Each item of a list with its count, as typed.
    ///
    /// # Errors
    /// As for [`totals`](Self::totals).
    pub fn parse(&self, list: &str) -> Result<Vec<(&'m str, u64)>, ListError> {
        self.items(list).collect()
    }

    /// As [`parse`](Self::parse), but each item can fail on its own.
    pub fn items(&self, list: &str) -> impl Iterator<Item = Result<(&'m str, u64), ListError>> {
        self.items_as_typed(list).map(|item| {
            let (typed, count) = item?;
            Ok((self.name(typed)?, count))
        })
    }

    /// As [`items`](Self::items), with each name as it was typed, whether the market knows it or not.
    pub fn items_as_typed<'t>(
        &self,
        list: &'t str,
    ) -> impl Iterator<Item = Result<(&'t str, u64), ListError>> {
        let texts = list.lines().flat_map(|line| self.split(line)).map(str::trim);
        let is_empty = |text: &str| {
            text.is_empty() || (text.trim_end_matches('.') == EMPTY_LIST && !self.knows(text))
        };
        texts.filter(move |text| !is_empty(text)).map(|text| self.item(text))
    }

    /// Splits a line at its commas, apart from those within a count.
    fn split<'t>(&self, line: &'t str) -> Vec<&'t str> {
        let mut items = Vec::new();
        let mut start = 0;
        for (comma, _) in line.match_indices(',') {
            let before = line[start..comma].trim_start();
            if !is_within_count(before, &line[comma + 1..]) || self.knows(before) {
                items.push(before);
                start = comma + 1;
            }
        }
        items.push(&line[start..]);
        items
    }

    fn item<'t>(&self, text: &'t str) -> Result<(&'t str, u64), ListError> {
        // No name starts with a count, so `3 ore` is three of `ore` even if there is a good `3-ore`.
        let counted = self.count_and_name(text);
        let is_counted = starts_with_count(text) && counted.is_some_and(|(_, it)| self.knows(it));
        if !is_counted && self.knows(text) {
            return Ok((text, 1));
        }
        if let Some((count, name)) = counted {
            let too_large = |_| GoodError::TooLarge { name: name.to_owned() };
            return Ok((name, count.replace(',', "").parse().map_err(too_large)?));
        }

        let (first_word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        if is_count(first_word) {
            return Err(ListError::NoName { count: text.to_owned() });
        }
        if first_word.contains(char::is_numeric) && self.knows(rest) {
            return Err(ListError::NotACount { count: first_word.to_owned() });
        }
        Ok((text, 1))
    }

    fn count_and_name<'t>(&self, text: &'t str) -> Option<(&'t str, &'t str)> {
        let (first_word, rest) = text.split_once(char::is_whitespace)?;
        let count = first_word.strip_suffix(TIMES).unwrap_or(first_word);
        if is_count(count) {
            return Some((count, self.bare_name(rest.trim_start())));
        }
        let (name, last_word) = text.rsplit_once(char::is_whitespace)?;
        let count = last_word.strip_prefix(TIMES)?;
        is_number(count).then_some((count, name.trim_end()))
    }

    /// What follows a count, without the `x` of `3 x wool`, or the stacks that a bill prints after a name.
    fn bare_name<'t>(&self, text: &'t str) -> &'t str {
        if self.knows(text) {
            return text;
        }
        if let Some(name) = text.strip_prefix(TIMES).filter(|name| name.starts_with(' ')) {
            return name.trim_start();
        }
        match text.rsplit_once(" (") {
            Some((name, stacks))
                if self.market.0.stacks.is_some() && stacks.starts_with(char::is_numeric) =>
            {
                name
            }
            _ => text,
        }
    }

    /// A list that was copied from a sentence may end in its full stop.
    fn find(&self, typed: &str) -> Vec<&'m str> {
        match (self.names.find(typed), typed.strip_suffix('.')) {
            (found, Some(bare)) if found.is_empty() => self.names.find(bare),
            (found, _) => found,
        }
    }

    /// Where there is nothing to suggest, a small market names all its goods.
    fn unknown(&self, typed: &str) -> ListError {
        let name = typed.to_owned();
        let suggestion =
            closest(typed, self.market.goods().map(|good| self.market.shown_name(good.name())));
        let goods = self.market.goods();
        if suggestion.is_none() && (1..=MAX_GOODS_LISTED).contains(&goods.len()) {
            return ListError::NoneLikeIt {
                name,
                goods: goods.map(|good| self.market.shown_name(good.name()).into()).collect(),
            };
        }
        GoodError::Unknown { name, suggestion }.into()
    }
}

fn about_count(count: &str) -> String {
    let is_fraction = count.parse::<f64>().is_ok_and(|it| it.fract() > 0.0);
    let tenths = if is_fraction {
        ". For a fraction, count that good in tenths in the market too"
    } else {
        ""
    };
    ambiguous_thousand(count).unwrap_or_else(|| {
        format!(
            "{} is not a count; write a whole number of 0 or more, as in 1000 or 1,000{tenths}",
            Brief(count)
        )
    })
}

/// Whether a comma between these texts groups thousands, as in `1,000 wol`.
fn is_within_count(before: &str, after: &str) -> bool {
    let first_group = before.split(',').next().unwrap_or(before);
    let next_group = after.split(|c: char| c == ',' || c.is_whitespace()).next().unwrap_or(after);
    let next_group = next_group.trim_end_matches(TIMES);
    is_number(first_group)
        && first_group.len() <= 3
        && before.ends_with(|c: char| c.is_ascii_digit())
        && !before.contains(char::is_whitespace)
        && is_number(next_group)
        && next_group.len() == 3
}

fn is_count(word: &str) -> bool {
    is_number(&word.replace(',', ""))
}

fn starts_with_count(name: &str) -> bool {
    name.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with(char::is_whitespace)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(Config { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn a_mangled_list_is_refused_or_reads_back(
            list in "( |,|\n|wol|7UP|0|7|100|-|é|\u{a0}|99999999999){0,8}",
            third_good in "7|zout",
        ) {
            let market = Ruilmarkt::builder().goods(["wol", "7up", &third_good]).build().unwrap();
            let lists = Lists::new(&market).unwrap();
            if let Ok(goods) = lists.parse(&list) {
                prop_assert_eq!(lists.parse(&market.words(goods.iter().copied())).unwrap(), goods);
            }
        }
    }

    #[test]
    fn a_count_can_have_a_sign_for_times() {
        let market = Ruilmarkt::builder().goods(["wol", "x ray", "2x saw"]).build().unwrap();
        let lists = Lists::new(&market).unwrap();
        let typed = "12x wol, 1,200× wol, 3 x wol, wol x4, 5 x ray, 2x saw";
        let read =
            [("wol", 12), ("wol", 1200), ("wol", 3), ("wol", 4), ("x ray", 5), ("2x saw", 1)];
        assert_eq!(lists.parse(typed).unwrap(), read);
        assert!(lists.parse("1.200x wol").is_err());
    }

    #[test]
    fn a_comma_groups_thousands_unless_it_ends_a_good() {
        let market = Ruilmarkt::builder().goods(["wol", "7", "mk2"]).build().unwrap();
        let lists = Lists::new(&market).unwrap();
        let parse = |list| lists.parse(list).unwrap();

        assert_eq!(parse("  1,234,567  wol\n 8 mk2."), [("wol", 1_234_567), ("mk2", 8)]);
        assert_eq!(parse("3 mk2,100 wol"), [("mk2", 3), ("wol", 100)]);
        assert_eq!(parse("7,100 wol"), [("7", 1), ("wol", 100)]);
        assert!(lists.parse("1,5 wol").is_err() && lists.parse("1234,567 wol").is_err());
    }
}
