//! Lists of goods as people type and read them: `graan, 3 erts`.

use anyhow::{Result, anyhow, bail};
use spellen::ruilmarkt::{GoodError, Hand, Ruilmarkt};
use spellen_repr::Brief;

use crate::names::{Names, items};

/// The names of a market in which every good can be typed in a list.
pub(super) fn typable(market: &Ruilmarkt) -> Result<Names<'_>> {
    for name in market.goods().map(|good| good.name()) {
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
    Names::new(market.goods().map(|good| good.name())).map_err(|[one, other]| {
        anyhow!(
            "the goods {} and {} are the same when typed; use one spelling",
            Brief(one),
            Brief(other)
        )
    })
}

/// Each good of the list with its count. Every good is one of the market's.
pub(super) fn parse<'m>(
    list: &str,
    market: &'m Ruilmarkt,
    names: &Names<'m>,
) -> Result<Vec<(&'m str, u64)>> {
    let good = |typed| market.good(names.spelling(typed)).map(|good| good.name());
    let item = |item| match split_count(item) {
        Some((count, name)) if is_number(count) => {
            let name = good(name)?;
            Ok((name, count.parse().map_err(|_| GoodError::TooLarge { name: name.to_owned() })?))
        }
        Some((count, name))
            if good(item).is_err()
                && count.contains(|c: char| c.is_numeric())
                && good(name).is_ok() =>
        {
            bail!(
                "{} is not a count; write a whole number of 0 or more, in digits alone",
                Brief(count)
            )
        }
        _ => Ok((good(item)?, 1)),
    };
    // In `1,000 wol` the comma would end an item.
    if let Some(number) = items(list).find(|&item| is_number(item) && good(item).is_err()) {
        bail!(
            "{} counts no good; write a count, a space and a name, as in 1000 wol",
            Brief(number)
        );
    }
    items(list).map(item).collect()
}

/// The goods of a list, added up.
pub(super) fn hand<'m>(list: &str, market: &'m Ruilmarkt, names: &Names<'m>) -> Result<Hand> {
    Ok(market.hand(parse(list, market, names)?)?)
}

/// `3 erts, 1 graan`, which can be typed in again, or `nothing`.
pub(super) fn words<'a>(goods: impl Iterator<Item = (&'a str, u64)>) -> String {
    let items: Vec<String> = goods.map(|(name, count)| format!("{count} {name}")).collect();
    if items.is_empty() { "nothing".into() } else { items.join(", ") }
}

fn starts_with_count(name: &str) -> bool {
    name.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with(char::is_whitespace)
}

fn split_count(item: &str) -> Option<(&str, &str)> {
    item.split_once(char::is_whitespace)
}

fn is_number(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn a_mangled_list_is_refused_or_reads_back(list in "( |,|wol|7UP|0|7|-|é|\u{a0}|99999999999){0,8}") {
            let market = Ruilmarkt::builder().goods(["wol", "7up", "7"]).build().unwrap();
            let names = typable(&market).unwrap();
            if let Ok(goods @ [_, ..]) = parse(&list, &market, &names).as_deref() {
                prop_assert_eq!(parse(&words(goods.iter().copied()), &market, &names).unwrap(), goods);
            }
        }
    }
}
