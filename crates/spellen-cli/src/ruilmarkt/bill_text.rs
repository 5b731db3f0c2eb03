//! A bill in words, for the terminal and for its page.

use spellen::ruilmarkt::Bill;

use super::plan_text::{advice, reason};
use super::question::Question;
use super::route::{Goods, Route, tell_table};
use crate::output::{Text, counted, grouped, say};

pub(super) struct BillText<'a> {
    pub(super) question: &'a Question<'a>,
    pub(super) bill: &'a Bill,
    /// Whether what is used from the hand counts in the cost.
    pub(super) counts_hand: bool,
}

impl BillText<'_> {
    pub(super) fn tell(&self, text: &mut Text, route: Option<&Route<'_>>) {
        let Some(route) = route else { return self.tell_no_bill(text) };
        let trades = counted(self.bill.trades, "trade");
        if route.fetched.is_empty() && route.rows.is_empty() {
            return say!(text, "The hand holds the whole wish list already.");
        }

        if route.fetched.is_empty() {
            say!(text, "There is nothing to fetch. It takes {trades}:");
        } else {
            say!(text, "Fetch:");
            tell_table(text, route.lists, route.fetched.clone());
            if !route.rows.is_empty() {
                say!(text, "Then it takes {trades}:");
            }
        }
        route.tell_steps(text);
        route.tell_rest(text, "Used from the hand");
        self.notes(route).iter().for_each(|note| say!(text, "{note}"));
    }

    /// What it costs, how sure that is, and what was guessed.
    pub(super) fn notes(&self, route: &Route<'_>) -> Vec<String> {
        let Bill { cost, cost_bound, stopped, guessed, .. } = *self.bill;
        let fetched = self.worth(&route.fetched);
        let used = if self.counts_hand { self.worth(&route.from_hand) } else { 0 };
        let parts = [
            (fetched, "for what is fetched"),
            (used, "for what is used from the hand"),
            (cost - fetched - used, "for the effort of the trades"),
        ];
        let parts = parts.iter().filter(|(amount, _)| *amount > 0);
        let parts: Vec<_> =
            parts.map(|(amount, what)| format!("{} {what}", grouped(amount))).collect();

        let mut note = match &parts[..] {
            [] => "It costs nothing.".to_owned(),
            [only] => format!("It costs {only}."),
            parts => format!("It costs {}: {}.", grouped(cost), parts.join(", ")),
        };
        note += &match stopped.map(reason) {
            None if cost == 0 => String::new(),
            None => " No bill costs less.".to_owned(),
            Some(reason) if cost_bound == 0 => {
                format!(" {reason}; another bill may cost far less.")
            }
            Some(reason) => format!(" {reason}; no bill costs less than {}.", grouped(cost_bound)),
        };

        let guess = "What can be fetched is a guess; name those goods with --gather, or list them in the market.";
        [note].into_iter().chain(guessed.then(|| guess.to_owned())).collect()
    }

    fn tell_no_bill(&self, text: &mut Text) {
        match self.bill.stopped {
            None => say!(
                text,
                "There is no bill: nothing that can be fetched leads to the wish list. Name other goods with --gather."
            ),
            Some(stop) => say!(
                text,
                "{} with no bill, and no proof that there is none. {}",
                reason(stop),
                advice(stop)
            ),
        }
    }

    fn worth(&self, goods: &Goods<'_>) -> u128 {
        let value = |good| u128::from(self.question.market.value(good).unwrap_or(1));
        goods.iter().map(|(good, &count)| value(good) * u128::from(count)).sum()
    }
}
