//! `spellen ruilmarkt trade`

use anyhow::{Context, Result, bail};
use serde::Serialize;
use spellen::ruilmarkt::Hand;

use super::arguments::{HandArg, MarketArg};
use super::offers::RateArgs;
use crate::output::{Answer, Output, say};

#[derive(clap::Args)]
#[command(after_help = "\
Example:
  spellen ruilmarkt trade voorbeeld --have \"graan, 3 erts, 2 steen, hout\" --want wol")]
pub(crate) struct Args {
    #[command(flatten)]
    market: MarketArg,
    #[command(flatten)]
    hand: HandArg,
    /// The good to buy
    #[arg(long, value_name = "GOOD", allow_hyphen_values = true)]
    want: String,
    #[command(flatten)]
    rates: RateArgs,
}

#[derive(Serialize)]
struct Json<'a> {
    traded: bool,
    hand: &'a Hand,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let loaded = self.market.load()?;
        let lists = self.market.lists(&loaded)?;
        let market = self.rates.apply(&self.rates.switch_off(&loaded)?, &lists)?;
        let mut hand = self.hand.read(&lists)?;
        let [(good, 1)] = lists.parse(&self.want).context("--want")?[..] else {
            bail!("--want: a trade buys one of one good; for more, use `spellen ruilmarkt plan`");
        };

        let name = market.shown_name(market.good(good).context("--want")?.name());

        let offer = market.offer_for(&hand, good);
        let outcome = match (offer, market.price(good)) {
            (Some(offer), _) => {
                let paid = hand.payment(offer)?;
                hand.trade(offer)?;
                let got = market.words(offer.get().map(|(good, count)| (good.name(), count)));
                format!("Traded {} for {got}.", market.words(paid.iter()))
            }
            (None, Some(price)) => {
                format!("No trade: {name} costs {}.", market.words(price.give_by_name()))
            }
            (None, None) => {
                format!("No trade: {name} has no price, and the hand can pay no offer for it.")
            }
        };

        let answer = out.answer(&Json { traded: offer.is_some(), hand: &hand }, |text| {
            say!(text, "{outcome}");
            say!(text, "The hand holds {}.", market.words(hand.iter()));
        })?;
        Ok(answer.yes_if(offer.is_some()))
    }
}
