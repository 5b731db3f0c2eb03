//! The flags that say which offers the player can use.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail, ensure};
use spellen::ruilmarkt::{Lists, Offer, Rate, Ruilmarkt};
use spellen_text::{Brief, fold};

use crate::names::items;
use crate::output::{Text, counted, say};

/// Of more offers that `--use` switched off, only the number is told.
const MAX_TOLD: usize = 20;
const BANK: &str = "bank";

#[derive(clap::Args)]
pub(super) struct RateArgs {
    /// Add 4 of one resource for 1 of any other; catan and catan-en have that already
    #[arg(long)]
    bank: bool,
    /// Add 2 of this resource for 1 of any other, or with `any`, 3 of each; can be repeated
    #[arg(long, value_name = "GOOD", alias = "harbor")]
    harbour: Vec<String>,
    /// Switch off the offers of this name, or with `bank` the bank; can be repeated
    #[arg(long, value_name = "NAME")]
    without: Vec<String>,
}

#[derive(clap::Args)]
pub(super) struct OfferArgs {
    #[command(flatten)]
    rates: RateArgs,
    /// Add an offer for this question, such as "2 wool -> ore"; can be repeated
    #[arg(long, value_name = "OFFER", allow_hyphen_values = true)]
    offer: Vec<String>,
    /// Add an offer that can be made only once, such as another player's; can be repeated
    #[arg(long, value_name = "OFFER", allow_hyphen_values = true)]
    once: Vec<String>,
    /// Choose the offers of this name, and switch off others for the same goods; can be repeated
    #[arg(long = "use", value_name = "NAME")]
    chosen: Vec<String>,
}

/// The offers that `--use` switched off, in words, if it was given.
pub(super) struct SwitchedOff(Option<Vec<String>>);

impl RateArgs {
    pub(super) fn apply(&self, market: &Ruilmarkt, lists: &Lists<'_>) -> Result<Ruilmarkt> {
        let harbour = |good: &str| {
            if good.eq_ignore_ascii_case("any") {
                Rate::AnyHarbour
            } else {
                Rate::Harbour(lists.name(good).unwrap_or(good).to_owned())
            }
        };
        let harbours = self.harbour.iter().flat_map(|goods| items(goods)).map(harbour);
        Ok(market.with_rates(harbours.chain(self.bank.then_some(Rate::Bank)))?)
    }

    pub(super) fn switch_off(&self, market: &Ruilmarkt) -> Result<Ruilmarkt> {
        let is_bank = self.without.iter().any(|name| fold(name) == BANK);
        ensure!(
            !(is_bank && self.bank),
            "--bank goes against --without bank; leave one of them out"
        );

        let mut names = offer_names(market, &self.without);
        names.retain(|name| {
            fold(name) != BANK || market.offers().any(|offer| offer.name() == Some(name))
        });
        market.without(names.into_iter().chain(is_bank.then_some(BANK))).context("--without")
    }
}

impl OfferArgs {
    /// The market with the player's offers and rates, and without those that are switched off.
    pub(super) fn apply(
        &self,
        market: &Ruilmarkt,
        lists: &Lists<'_>,
    ) -> Result<(Ruilmarkt, SwitchedOff)> {
        let without = offer_names(market, &self.rates.without);
        let chosen = offer_names(market, &self.chosen);
        if let Some(name) = without.intersection(&chosen).next() {
            bail!("{} is in both --use and --without; leave one of them out", Brief(name));
        }

        let allowed = self.rates.switch_off(market)?;
        let rivals = allowed.rivals(&chosen).context("--use")?;
        let rivals = rivals.into_iter().map(|offer| in_words(offer, market)).collect();

        let mut market = allowed.using(&chosen)?;
        for (flag, offers, limit) in
            [("--offer", &self.offer, None), ("--once", &self.once, Some(1))]
        {
            for offer in offers {
                market = with_offer(&market, offer, limit, lists)
                    .with_context(|| format!("{flag} {}", Brief(offer)))?;
            }
        }
        Ok((self.rates.apply(&market, lists)?, SwitchedOff((!chosen.is_empty()).then_some(rivals))))
    }
}

impl SwitchedOff {
    pub(super) fn tell(&self, text: &mut Text) {
        match self.0.as_deref() {
            None => {}
            Some([]) => {
                say!(text, "--use switched nothing off: no other offer yields only those goods.")
            }
            Some(offers) => {
                say!(text, "--use switched off {}:", counted(offers.len(), "offer"));
                offers.iter().take(MAX_TOLD).for_each(|offer| say!(text, "  {offer}"));
                if offers.len() > MAX_TOLD {
                    say!(text, "  and {} more", offers.len() - MAX_TOLD);
                }
            }
        }
    }
}

fn with_offer(
    market: &Ruilmarkt,
    typed: &str,
    limit: Option<u64>,
    lists: &Lists<'_>,
) -> Result<Ruilmarkt> {
    let [give, get] = lists.offer(typed)?;
    Ok(match limit {
        Some(limit) => market.with_limited_offer(give, get, limit)?,
        None => market.with_offer(give, get)?,
    })
}

/// `2 ore -> 1 bar (smelt)`
fn in_words(offer: Offer<'_>, market: &Ruilmarkt) -> String {
    market.offer_in_words(offer) + &offer.name().map_or(String::new(), |name| format!(" ({name})"))
}

/// The names of offers that match a typed one, or else that: the library refuses it with a hint.
fn offer_names<'a>(market: &'a Ruilmarkt, typed: &'a [String]) -> BTreeSet<&'a str> {
    let matching = |typed: &'a String| {
        let key = fold(typed);
        let names = market.offers().filter_map(|offer| offer.name());
        let matching: Vec<&str> = names.filter(|name| fold(name) == key).collect();
        if matching.is_empty() { vec![typed.as_str()] } else { matching }
    };
    typed.iter().flat_map(matching).collect()
}
