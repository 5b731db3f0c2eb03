//! `spellen ruilmarkt trade`

use anyhow::{Context, Result, bail};
use serde::Serialize;
use spellen::ruilmarkt::Hand;

use super::arguments::{HandArg, MarketArg};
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
}

#[derive(Serialize)]
struct Json<'a> {
    traded: bool,
    hand: &'a Hand,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let market = self.market.load()?;
        let lists = self.market.lists(&market)?;
        let mut hand = self.hand.read(&lists)?;
        let [(good, 1)] = lists.parse(&self.want).context("--want")?[..] else {
            bail!("--want: a trade buys one of one good; for more, use `spellen ruilmarkt plan`");
        };

        let price = market.price(good);
        let paid = price.filter(|&price| hand.can_pay(price));
        if let Some(price) = paid {
            hand.trade(price)?;
        }

        let answer = out.answer(&Json { traded: paid.is_some(), hand: &hand }, |text| {
            let price = price
                .map(|price| lists.words(price.give().map(|(good, count)| (good.name(), count))));
            match price {
                Some(price) if paid.is_some() => say!(text, "Traded {price} for 1 {good}."),
                Some(price) => say!(text, "No trade: {good} costs {price}."),
                None => say!(text, "No trade: {good} has no price."),
            }
            say!(text, "The hand holds {}.", lists.words(hand.iter()));
        })?;
        Ok(answer.yes_if(paid.is_some()))
    }
}
