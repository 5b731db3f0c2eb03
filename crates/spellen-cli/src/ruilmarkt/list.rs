//! Lists of goods as people type and read them: `graan, 3 erts, 1,200 hout`.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow, bail};
use spellen::ruilmarkt::{GoodError, Hand, MAX_COUNT, Offer, Ruilmarkt};
use spellen_text::Brief;

use crate::names::Names;
use crate::output::{grouped, listed};

/// Up to this many goods, an unknown one is answered with all of them.
const MAX_GOODS_LISTED: usize = 20;
const EMPTY_LIST: &str = "nothing";

/// Reads and writes the lists of one market. Whatever it writes, it reads.
pub(super) struct Lists<'m> {
    market: &'m Ruilmarkt,
    /// Of its goods and its groups.
    names: Names<'m>,
    /// Where a good is named `7`, the text `7,100 wol` is two items, so counts get no commas.
    has_number_as_name: bool,
}

/// One item of a list.
pub(super) enum Item<'m> {
    Known { good: &'m str, count: u64 },
    Unknown(GoodError),
}

impl<'m> Lists<'m> {
    /// Refuses a market with a good that cannot be typed in a list.
    pub(super) fn new(market: &'m Ruilmarkt) -> Result<Self> {
        let mut has_number_as_name = false;
        let all =
            || market.goods().map(|good| good.name()).chain(market.groups().map(|it| it.name()));
        for name in all() {
            has_number_as_name |= is_number(name.trim());
            let fault = match name.trim() {
                "" => "is empty",
                name if name.contains(',') => "holds a comma",
                name if starts_with_count(name) => "starts with a number and a space",
                _ => continue,
            };
            bail!(
                "the name {} {fault}, so it cannot be typed in a list; rename that good",
                Brief(name)
            );
        }

        let names = Names::new(all()).map_err(|[one, other]| {
            anyhow!(
                "the goods {} and {} are the same when typed; use one spelling",
                Brief(one),
                Brief(other)
            )
        })?;
        Ok(Self { market, names, has_number_as_name })
    }

    /// The market's spelling of a good.
    pub(super) fn good(&self, typed: &str) -> Result<&'m str> {
        let name = self.find(typed).map_err(|error| self.explain(error))?;
        Ok(self.market.good(name)?.name())
    }

    /// The market's spelling, or else the text as typed.
    pub(super) fn spelling<'t>(&self, typed: &'t str) -> &'t str
    where
        'm: 't,
    {
        self.names.spelling(typed)
    }

    /// The goods of a list, added up.
    pub(super) fn hand(&self, list: &str) -> Result<Hand> {
        Ok(self.market.hand(self.parse(list)?)?)
    }

    /// The goods and groups of a list, added up.
    pub(super) fn totals(&self, list: &str) -> Result<BTreeMap<&'m str, u64>> {
        let mut totals: BTreeMap<&str, u64> = BTreeMap::new();
        for (name, count) in self.parse(list)?.into_iter().filter(|&(_, count)| count > 0) {
            let total = totals.entry(name).or_default();
            *total = total.saturating_add(count);
            if *total > MAX_COUNT {
                return Err(GoodError::TooLarge { name: name.to_owned() }.into());
            }
        }
        Ok(totals)
    }

    /// Whether this is the name of a good or a group.
    pub(super) fn knows(&self, typed: &str) -> bool {
        self.names.find(typed).is_some()
    }

    /// Some of a good in a hand, which holds no groups.
    pub(super) fn held(&self, typed: &str, count: u64) -> Item<'m> {
        match self.market.good(self.names.spelling(typed)) {
            Ok(good) => Item::Known { good: good.name(), count },
            Err(error) => Item::Unknown(error),
        }
    }

    /// Each item of the list with its count. Every one is a good or a group of the market.
    pub(super) fn parse(&self, list: &str) -> Result<Vec<(&'m str, u64)>> {
        let known = |item| match item {
            Item::Known { good, count } => Ok((good, count)),
            Item::Unknown(error) => Err(self.explain(error)),
        };
        self.items(list)?.into_iter().map(known).collect()
    }

    /// The items of a list, which are parted by commas or line breaks.
    pub(super) fn items(&self, list: &str) -> Result<Vec<Item<'m>>> {
        let texts = list.lines().flat_map(|line| self.split(line)).map(str::trim);
        let is_empty = |text: &str| {
            text.is_empty()
                || (text.trim_end_matches('.') == EMPTY_LIST && self.find(text).is_err())
        };
        texts.filter(|text| !is_empty(text)).map(|text| self.item(text)).collect()
    }

    /// `3 erts, 1,200 graan`, or `nothing`.
    pub(super) fn words<'a>(
        &self,
        goods: impl IntoIterator<Item = (&'a str, impl Into<u128>)>,
    ) -> String {
        let item = |(name, count)| format!("{} {name}", self.count(count));
        let items: Vec<String> = goods.into_iter().map(item).collect();
        if items.is_empty() { EMPTY_LIST.into() } else { items.join(", ") }
    }

    /// All that an offer takes, its groups too.
    pub(super) fn price(&self, offer: Offer<'_>) -> String {
        let goods = offer.give().map(|(good, count)| (good.name(), count));
        self.words(goods.chain(offer.give_any().map(|(group, count)| (group.name(), count))))
    }

    /// A count as it is written in a list.
    pub(super) fn count(&self, count: impl Into<u128>) -> String {
        if self.has_number_as_name { count.into().to_string() } else { grouped(count.into()) }
    }

    /// Splits a line at its commas, apart from those within a count.
    fn split<'t>(&self, line: &'t str) -> Vec<&'t str> {
        let mut items = Vec::new();
        let mut start = 0;
        for (comma, _) in line.match_indices(',') {
            let before = line[start..comma].trim_start();
            if !is_within_count(before, &line[comma + 1..]) || self.find(before).is_ok() {
                items.push(before);
                start = comma + 1;
            }
        }
        items.push(&line[start..]);
        items
    }

    fn item(&self, text: &str) -> Result<Item<'m>> {
        let (first_word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let digits = first_word.replace(',', "");
        if is_number(&digits) && !rest.is_empty() {
            let good = match self.find(rest) {
                Ok(good) => good,
                Err(unknown) => return Ok(Item::Unknown(unknown)),
            };
            let count =
                digits.parse().map_err(|_| GoodError::TooLarge { name: good.to_owned() })?;
            return Ok(Item::Known { good, count });
        }

        match self.find(text) {
            Ok(good) => Ok(Item::Known { good, count: 1 }),
            Err(_) if is_number(&digits) => {
                bail!(
                    "{} counts no good; write a count, a space and a name, as in 1000 wol",
                    Brief(text)
                )
            }
            Err(_) if first_word.contains(char::is_numeric) && self.find(rest).is_ok() => {
                let is_fraction = first_word.parse::<f64>().is_ok_and(|it| it.fract() > 0.0);
                let tenths = ". For a fraction, count that good in tenths in the market too";
                bail!(
                    "{} is not a count; write a whole number of 0 or more, as in 1000 or 1,000{}",
                    Brief(first_word),
                    if is_fraction { tenths } else { "" }
                )
            }
            Err(unknown) => Ok(Item::Unknown(unknown)),
        }
    }

    /// A list that was copied from a sentence may end in its full stop.
    fn find(&self, typed: &str) -> Result<&'m str, GoodError> {
        let known = self.names.find(typed).or_else(|| self.names.find(typed.strip_suffix('.')?));
        known.map_or_else(|| self.market.good(typed.trim()).map(|good| good.name()), Ok)
    }

    /// Where there is nothing to suggest, a small market names all its goods.
    fn explain(&self, error: GoodError) -> anyhow::Error {
        let goods = self.market.goods();
        match &error {
            GoodError::Unknown { name, suggestion: None }
                if (1..=MAX_GOODS_LISTED).contains(&goods.len()) =>
            {
                anyhow!(
                    "the market has no good {}; it has {}",
                    Brief(name),
                    listed(goods, MAX_GOODS_LISTED)
                )
            }
            _ => error.into(),
        }
    }
}

/// Whether a comma between these texts groups thousands, as in `1,000 wol`.
fn is_within_count(before: &str, after: &str) -> bool {
    let first_group = before.split(',').next().unwrap_or(before);
    let next_group = after.split(|c: char| c == ',' || c.is_whitespace()).next().unwrap_or(after);
    is_number(first_group)
        && first_group.len() <= 3
        && before.ends_with(|c: char| c.is_ascii_digit())
        && !before.contains(char::is_whitespace)
        && is_number(next_group)
        && next_group.len() == 3
}

fn starts_with_count(name: &str) -> bool {
    name.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with(char::is_whitespace)
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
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
                prop_assert_eq!(lists.parse(&lists.words(goods.iter().copied())).unwrap(), goods);
            }
        }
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
