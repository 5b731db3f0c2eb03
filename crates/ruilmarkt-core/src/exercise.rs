//! The exercise's three functions, on lists of names. They read a market's prices only.

use crate::{Cost, Good, GoodError, Ruilmarkt};

/// Whether `hand` holds the price of `good`. A good that has no price cannot be traded for.
///
/// ```
/// use ruilmarkt_core::{Ruilmarkt, wisselen_mogelijk};
///
/// let markt = Ruilmarkt::builtin("voorbeeld")?;
/// assert!(wisselen_mogelijk(&markt, "steen", &["hout", "wol", "graan"]));
/// assert!(!wisselen_mogelijk(&markt, "steen", &["wol", "erts"]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn wisselen_mogelijk<S: AsRef<str>>(market: &Ruilmarkt, good: &str, hand: &[S]) -> bool {
    let holds = |(wanted, count): (Good<'_>, u64)| {
        let mut copies = hand.iter().filter(|held| held.as_ref() == wanted.name());
        copies.nth(count as usize - 1).is_some()
    };
    market.price(good).is_some_and(|price| price.named(price.give).all(holds))
}

/// The hand after paying the price of `good`, or the same hand if it cannot be paid.
///
/// The price is taken from the front of the hand, and the new good goes at the end.
///
/// ```
/// use ruilmarkt_core::{Ruilmarkt, wisselen};
///
/// let markt = Ruilmarkt::builtin("voorbeeld")?;
/// assert_eq!(wisselen(&markt, "steen", &["hout", "wol", "graan"]), ["wol", "steen"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn wisselen<'a, S: AsRef<str> + Clone + From<&'a str>>(
    market: &Ruilmarkt,
    good: &'a str,
    hand: &[S],
) -> Vec<S> {
    let Some(price) = market.price(good).filter(|_| wisselen_mogelijk(market, good, hand)) else {
        return hand.to_vec();
    };

    let mut owed: Vec<_> = price.named(price.give).collect();
    let mut kept = Vec::with_capacity(hand.len() + 1);
    for held in hand {
        match owed.iter_mut().find(|(good, count)| *count > 0 && good.name() == held.as_ref()) {
            Some((_, count)) => *count -= 1,
            None => kept.push(held.clone()),
        }
    }
    kept.push(good.into());
    kept
}

/// What the `wishes` cost together, at their prices.
///
/// ```
/// use ruilmarkt_core::{Ruilmarkt, bereken_ruilmiddelen};
///
/// let markt = Ruilmarkt::builtin("voorbeeld")?;
/// let cost = bereken_ruilmiddelen(&markt, &["goud", "erts", "erts"])?;
/// assert_eq!(cost.to_string(), "{'wol': 1, 'steen': 3, 'erts': 1, 'hout': 2}");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If a wish has no price.
pub fn bereken_ruilmiddelen<S: AsRef<str>>(
    market: &Ruilmarkt,
    wishes: &[S],
) -> Result<Cost, GoodError> {
    market.cost(wishes.iter().map(|wish| (wish, 1)))
}
