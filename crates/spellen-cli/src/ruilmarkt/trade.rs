//! `spellen ruilmarkt trade`

use anyhow::{Context, Result, bail};
use serde::Serialize;
use spellen::ruilmarkt::Hand;

use super::{HandArg, MarketArg, list};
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
        let names = self.market.names(&market)?;
        let mut hand = self.hand.read(&market, &names)?;
        let [(good, 1)] = list::parse(&self.want, &market, &names).context("--want")?[..] else {
            bail!("--want: a trade buys one of one good; for more, use `spellen ruilmarkt plan`");
        };
        let price = market.price(good);
        let paid = price.filter(|&price| hand.can_pay(price));
        paid.map(|price| hand.trade(price)).transpose()?;
        let answer = out.answer(&Json { traded: paid.is_some(), hand: &hand }, |text| {
            let price = price
                .map(|price| list::words(price.give().map(|(good, count)| (good.name(), count))));
            match price {
                Some(price) if paid.is_some() => say!(text, "Traded {price} for 1 {good}."),
                Some(price) => say!(text, "No trade: {good} costs {price}."),
                None => say!(text, "No trade: {good} has no price."),
            }
            say!(text, "The hand holds {}.", list::words(hand.iter()));
        })?;
        Ok(answer.yes_if(paid.is_some()))
    }
}
