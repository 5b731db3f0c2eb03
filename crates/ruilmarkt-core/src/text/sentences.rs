//! Every `Display` of the planner's answers: words that a player can work from.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

use spellen_text::{counted, grouped, harmless, listed};

use super::route::Route;
use crate::{Affordable, Answer, Bill, Plan, Stop};

/// A longer list gets a line for each good, with the largest amounts first.
const LONGEST_INLINE_LIST: usize = 6;
/// Of more by-products than this, only the number is told.
const MAX_SPARE_GOODS: usize = 12;
const MAX_NAMED: usize = 20;
const NOTHING_TO_DO: &str = "The hand holds the whole wish list already.";

impl Display for Answer {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let shortage = match self {
            Self::Optimal(plan) | Self::Feasible(plan) => return plan.fmt(f),
            Self::Impossible(shortage) => {
                f.write_str("There is no plan from this hand alone.")?;
                shortage
            }
            Self::Unknown { shortage, .. } => {
                write!(
                    f,
                    "{} with no plan, and no proof that there is none.",
                    shortage.stopped.unwrap_or(Stop::GaveUp)
                )?;
                shortage
            }
        };
        let is_unknown = matches!(self, Self::Unknown { .. });
        match shortage.bill.as_ref().filter(|bill| bill.fetch.is_some() || !is_unknown) {
            Some(bill) => write!(f, "\n{bill}"),
            None => Ok(()),
        }
    }
}

impl Display for Plan {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let trades = counted(self.trades, "trade");
        let mut lines = vec![match (self.stopped, self.value_bound) {
            (None, _) if self.trades == 0 => NOTHING_TO_DO.to_owned(),
            (None, Some(_)) => format!("The cheapest plan takes {trades}:"),
            (None, None) if self.lower_bound == self.trades => {
                format!("The shortest plan takes {trades}:")
            }
            (None, None) => format!("This plan takes {trades}:"),
            (Some(stop), None) => {
                format!(
                    "This plan takes {trades}. {stop}; the shortest takes at least {}.",
                    grouped(self.lower_bound)
                )
            }
            (Some(stop), Some(bound)) => {
                format!(
                    "This plan takes {trades}. {stop}; the cheapest has a value of at least {}.",
                    grouped(bound)
                )
            }
        }];

        let has_value = self.value_bound.is_some() || self.value != self.uses.total();
        let heading =
            if has_value { format!("Used, worth {}", grouped(self.value)) } else { "Used".into() };
        lines.extend(self.route().steps_and_rest(&heading));
        f.write_str(&lines.join("\n"))
    }
}

impl Display for Bill {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Some(route) = self.route() else {
            return match self.stopped {
                None => f.write_str(
                    "There is no bill: nothing that can be fetched leads to the wish list.",
                ),
                Some(stop) => write!(f, "{stop} with no bill, and no proof that there is none."),
            };
        };

        let trades = counted(self.trades, "trade");
        let mut lines = Vec::new();
        match (route.fetched.is_empty(), route.rows.is_empty()) {
            (true, true) if self.is_complete() => return f.write_str(NOTHING_TO_DO),
            (true, true) => {}
            (true, false) => lines.push(format!("There is nothing to fetch. It takes {trades}:")),
            (false, has_no_steps) => {
                lines.push("Fetch:".to_owned());
                lines.extend(route.table(&route.fetched));
                lines.extend((!has_no_steps).then(|| format!("Then it takes {trades}:")));
            }
        }
        lines.extend(route.steps_and_rest("Used from the hand"));
        lines.extend(self.notes());
        f.write_str(&lines.join("\n"))
    }
}

impl Bill {
    /// The sentences that end its text: what is left out, what was assumed or guessed, and for the least
    /// cost how sure that is.
    pub fn notes(&self) -> Vec<String> {
        let market = &self.context.market;
        let names = |goods: &mut dyn Iterator<Item = &str>| {
            listed(goods.map(|good| market.shown_name(good)), MAX_NAMED)
        };
        let mut notes = Vec::new();
        for (wish, goods) in &self.blocked {
            let is_held = |good: &String| self.uses.count(good) + self.left.count(good) > 0;
            let blockers = names(&mut goods.iter().map(String::as_str));
            let why = match &goods[..] {
                [] => "it cannot be had".to_owned(),
                [itself] if itself == wish => {
                    "there is too little of it, and it cannot be fetched or made".to_owned()
                }
                _ if goods.iter().any(is_held) => {
                    format!("it needs more {blockers} than can be had")
                }
                _ => {
                    format!("it needs {blockers}, which the hand lacks and which cannot be fetched")
                }
            };
            notes.push(format!("{} is left out: {why}.", market.shown_name(wish)));
        }

        if let Some((_, value)) = self.assumed_values.iter().next() {
            let goods = names(&mut self.assumed_values.iter().map(|(good, _)| good));
            notes.push(format!(
                "No value is given for {goods}, so the median was taken: {} an item.",
                grouped(value)
            ));
        }
        match (self.advised, self.stopped) {
            (true, Some(stop)) => notes.push(format!("{stop}, so there may be a better bill.")),
            (true, None) => {}
            (false, _) => notes.push(self.cost_in_words()),
        }
        let has_fetched = self.fetch.as_ref().is_some_and(|fetch| !fetch.is_empty());
        notes.extend(
            (self.guessed && has_fetched).then(|| "What can be fetched is a guess.".to_owned()),
        );
        notes
    }

    fn cost_in_words(&self) -> String {
        let fetched = self.context.worth(self.fetch.iter().flat_map(|fetch| fetch.iter()));
        let used = if self.counts_hand { self.context.worth(self.uses.iter()) } else { 0 };
        let parts = [
            (fetched, "for what is fetched"),
            (used, "for what is used from the hand"),
            (self.cost - fetched - used, "for the effort of the trades"),
        ];
        let parts = parts.iter().filter(|(amount, _)| *amount > 0);
        let parts: Vec<_> =
            parts.map(|(amount, what)| format!("{} {what}", grouped(amount))).collect();

        let cost = match &parts[..] {
            [] => return "It costs nothing.".to_owned(),
            [only] => format!("It costs {only}."),
            parts => format!("It costs {}: {}.", grouped(self.cost), parts.join(", ")),
        };
        match (self.stopped, self.cost_bound) {
            (None, _) => format!("{cost} No bill costs less."),
            (Some(stop), 0) => format!("{cost} {stop}; another bill may cost far less."),
            (Some(stop), bound) => {
                format!("{cost} {stop}; no bill costs less than {}.", grouped(bound))
            }
        }
    }
}

impl Route<'_> {
    /// The numbered steps, what is used from the hand under this heading, and what is spare.
    fn steps_and_rest(&self, heading: &str) -> Vec<String> {
        let width = 1 + self.rows.iter().map(|row| row.number.len()).max().unwrap_or(0);
        let mut lines = Vec::new();
        for row in &self.rows {
            let (number, end) =
                (format!("{}.", row.number), if row.trade.is_some() { '.' } else { ':' });
            lines.push(format!(
                "{number:width$}  {}{}{}{end}",
                "  ".repeat(row.depth),
                row.sentence,
                row.remarks
            ));
        }

        lines.extend(self.list(heading, &self.from_hand));
        match self.spare.len() {
            0..=MAX_SPARE_GOODS => lines.extend(self.list("Spare at the end", &self.spare)),
            goods => lines.push(format!("At the end, {goods} goods have some to spare.")),
        }
        lines
    }

    fn list(&self, heading: &str, goods: &BTreeMap<&str, u64>) -> Vec<String> {
        match goods.len() {
            0 => Vec::new(),
            1..=LONGEST_INLINE_LIST => {
                vec![format!("{heading}: {}.", self.market.words(goods.clone()))]
            }
            _ => [format!("{heading}:")].into_iter().chain(self.table(goods)).collect(),
        }
    }

    fn table(&self, goods: &BTreeMap<&str, u64>) -> Vec<String> {
        let width = goods.values().max().map_or(0, |&most| self.market.shown_count(most).len());
        let mut rows = Vec::from_iter(goods);
        if rows.len() > LONGEST_INLINE_LIST {
            rows.sort_by_key(|&(_, count)| Reverse(count));
        }
        let line = |(good, &count): (&&str, &u64)| {
            let (shown, name) = (self.market.shown_count(count), self.market.shown_name(good));
            match self.market.in_stacks(good, count) {
                Some(stacks) => format!("  {shown:>width$}  {name} ({stacks})"),
                None => format!("  {shown:>width$}  {name}"),
            }
        };
        rows.into_iter().map(line).collect()
    }
}

/// The start of a sentence, such as `The search was cut short`.
impl Display for Stop {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Budget | Self::Watcher => "The search was cut short",
            Self::GaveUp => "The search reached its limits",
        })
    }
}

/// `3 road`, `3 road or more` or `any amount of road`.
impl Display for Affordable {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (good, doubt) = (harmless(&self.good), if self.proven { "" } else { " or more" });
        match self.most {
            Some(most) => write!(f, "{} {good}{doubt}", grouped(most)),
            None => write!(f, "any amount of {good}"),
        }
    }
}
