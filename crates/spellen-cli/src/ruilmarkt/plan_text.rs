//! The planner's answer in words that a player can work from.

use spellen::ruilmarkt::{Answer, Cost, Hand, Plan, Ruilmarkt, Shortage, Step, Stop};

use super::list::Lists;
use crate::output::{Text, counted, grouped, say};

/// A longer list gets a line for each good.
const LONGEST_INLINE_LIST: usize = 6;
/// Of more by-products than this, only the number is told.
const MAX_SPARE_GOODS: usize = 12;

pub(super) struct PlanText<'a> {
    pub(super) market: &'a Ruilmarkt,
    pub(super) lists: &'a Lists<'a>,
    pub(super) have: &'a Hand,
    pub(super) want: &'a Hand,
}

impl PlanText<'_> {
    pub(super) fn tell(&self, text: &mut Text, answer: &Answer) {
        if let Some(plan) = answer.plan() {
            self.tell_plan(text, plan);
        } else if let Some(shortage) = answer.shortage() {
            self.tell_shortage(text, shortage, matches!(answer, Answer::Impossible(_)));
        }
    }

    fn tell_plan(&self, text: &mut Text, plan: &Plan) {
        let trades = counted(plan.trades, "trade");
        match (plan.stopped, plan.value_bound) {
            (None, _) if plan.trades == 0 => {
                say!(text, "The hand holds the whole wish list already.")
            }
            (None, None) => say!(text, "The shortest plan takes {trades}:"),
            (None, Some(_)) => say!(text, "The cheapest plan takes {trades}:"),
            (Some(stop), None) => {
                let least = grouped(plan.lower_bound);
                say!(
                    text,
                    "This plan takes {trades}. {}; the shortest takes at least {least}.",
                    reason(stop)
                );
            }
            (Some(stop), Some(bound)) => {
                let least = grouped(bound);
                say!(
                    text,
                    "This plan takes {trades}. {}; the cheapest has a value of at least {least}.",
                    reason(stop)
                );
            }
        }
        self.tell_steps(text, plan);

        let has_value = plan.value_bound.is_some() || plan.value != plan.uses.total();
        let heading =
            if has_value { format!("Used, worth {}", grouped(plan.value)) } else { "Used".into() };
        self.tell_list(text, &heading, plan.uses.iter().collect());
        self.tell_spare(text, plan, &Cost::default());
    }

    fn tell_shortage(&self, text: &mut Text, shortage: &Shortage, is_impossible: bool) {
        let Some(missing) = &shortage.missing else {
            return tell_no_bill(text, shortage.stopped, is_impossible);
        };

        let opening = match (self.have.is_empty(), is_impossible) {
            (true, _) => "From an empty hand",
            (false, true) => "There is no plan yet. For one",
            (false, false) => "No plan was found, though there may be one. To be sure of one",
        };
        let mut amount = counted(missing.total(), "item");
        let has_values = shortage.value != missing.total();
        if has_values {
            amount += &format!(", worth {}", grouped(shortage.value));
        }
        let proof = match (shortage.fewest, has_values) {
            (true, true) => " (nothing cheaper will do)",
            (true, false) => " (no fewer will do)",
            (false, _) => "",
        };
        say!(text, "{opening}, fetch {amount}{proof}:");
        self.tell_table(text, missing.iter());
        if let Some(stop) = shortage.stopped {
            tell_gap(text, stop, shortage, has_values);
        }

        match &shortage.then {
            None => say!(text, "The steps are not shown, as their counts would pass 10^18."),
            Some(then) if then.trades == 0 => {}
            Some(then) => self.tell_then(text, then, missing),
        }
    }

    fn tell_then(&self, text: &mut Text, then: &Plan, missing: &Cost) {
        say!(text, "Then it takes {}:", counted(then.trades, "trade"));
        self.tell_steps(text, then);

        let held =
            then.uses.iter().map(|(good, count)| (good, count.saturating_sub(missing.count(good))));
        let held: Vec<_> = held.filter(|&(_, count)| count > 0).collect();
        if !held.is_empty() {
            self.tell_list(text, "Used from the hand", held);
        }
        self.tell_spare(text, then, missing);
    }

    /// What the plan ends with beside the wish list, apart from the stock that it never touched.
    fn tell_spare(&self, text: &mut Text, plan: &Plan, fetched: &Cost) {
        let untouched =
            |good: &str| self.have.count(good) + fetched.count(good) - plan.uses.count(good);
        let spare = plan
            .left
            .iter()
            .map(|(good, left)| (good, left - untouched(good) - self.want.count(good)));
        let spare: Vec<_> = spare.filter(|&(_, count)| count > 0).collect();
        match spare.len() {
            0 => {}
            1..=MAX_SPARE_GOODS => self.tell_list(text, "Spare at the end", spare),
            goods => {
                say!(text, "Some of {goods} other goods is spare at the end; --json lists them.")
            }
        }
    }

    fn tell_list(&self, text: &mut Text, heading: &str, goods: Vec<(&str, u64)>) {
        if goods.len() <= LONGEST_INLINE_LIST {
            say!(text, "{heading}: {}.", self.lists.words(goods));
        } else {
            say!(text, "{heading}:");
            self.tell_table(text, goods.into_iter());
        }
    }

    fn tell_table<'g>(&self, text: &mut Text, goods: impl Iterator<Item = (&'g str, u64)>) {
        text.table(
            "><",
            goods.map(|(good, count)| [format!("  {}", self.lists.count(count)), good.to_owned()]),
        );
    }

    fn tell_steps(&self, text: &mut Text, plan: &Plan) {
        let mut rows = Vec::new();
        self.number_steps(&plan.steps, "", &mut rows);
        text.table("<<", rows);
    }

    /// Adds a row for each step. `outer` is the number of the block that they are in.
    fn number_steps(&self, steps: &[Step], outer: &str, rows: &mut Vec<[String; 2]>) {
        let indent = "  ".repeat(outer.matches('.').count());
        for (number, step) in (1..).zip(steps) {
            let number = format!("{outer}{number}.");
            match step {
                Step::Trade { give, get, times, offer, name, .. } => {
                    let is_rate = self.market.offer(*offer).is_some_and(|offer| offer.is_rate());
                    let totals = self.totals(give, get, *times, is_rate);
                    rows.push([
                        number,
                        format!("{indent}{totals}{}.", remarks(*times, name.as_deref())),
                    ]);
                }
                Step::Block { repeat, steps, .. } => {
                    rows.push([
                        number.clone(),
                        format!("{indent}Do this {} times:", grouped(repeat)),
                    ]);
                    self.number_steps(steps, &number, rows);
                }
                _ => rows.push([number, format!("{step:?}")]),
            }
        }
    }

    /// `Make 12 plank from 3 log, using 1 saw`. What comes back is a tool, and is counted once.
    fn totals(&self, give: &Cost, get: &Cost, times: u64, is_rate: bool) -> String {
        let made = self.surplus(get, give, times);
        let spent = self.surplus(give, get, times);
        let mut sentence = match (made, spent) {
            (Some(made), Some(spent)) if is_rate => format!("Trade {spent} for {made}"),
            (Some(made), Some(spent)) => format!("Make {made} from {spent}"),
            (Some(made), None) => format!("Make {made}"),
            (None, spent) => format!("Use up {}", spent.as_deref().unwrap_or("nothing")),
        };

        let tools = give.iter().map(|(good, count)| (good, count.min(get.count(good))));
        let tools: Vec<_> = tools.filter(|&(_, count)| count > 0).collect();
        if !tools.is_empty() {
            sentence += &format!(", using {} as a tool", self.lists.words(tools));
        }
        sentence
    }

    /// What one side of a trade has more than the other, `times` over, if anything.
    fn surplus(&self, side: &Cost, other: &Cost, times: u64) -> Option<String> {
        let more = side.iter().map(|(good, count)| (good, count.saturating_sub(other.count(good))));
        let totals = more.map(|(good, count)| (good, u128::from(count) * u128::from(times)));
        let totals: Vec<_> = totals.filter(|&(_, total)| total > 0).collect();
        (!totals.is_empty()).then(|| self.lists.words(totals))
    }
}

/// ` (alternate, 3 times)`
fn remarks(times: u64, name: Option<&str>) -> String {
    let times = (times > 1).then(|| counted(times, "time"));
    let remarks: Vec<&str> = name.into_iter().chain(times.as_deref()).collect();
    if remarks.is_empty() { String::new() } else { format!(" ({})", remarks.join(", ")) }
}

/// How far from the least a bill without a proof can be.
fn tell_gap(text: &mut Text, stop: Stop, shortage: &Shortage, has_values: bool) {
    let reason = reason(stop);
    match shortage.value_bound.unwrap_or(0) {
        0 => say!(text, "{reason}; far less may do."),
        bound => {
            let saving = (100 * (shortage.value - bound)).div_ceil(shortage.value);
            let least = if has_values {
                format!("a value of {}", grouped(bound))
            } else {
                counted(bound, "item")
            };
            say!(text, "{reason}; up to {saving}% less may do, but not less than {least}.");
        }
    }
}

fn tell_no_bill(text: &mut Text, stopped: Option<Stop>, is_impossible: bool) {
    let Some(stop) = stopped else {
        return say!(
            text,
            "There is no plan, and nothing that can be fetched helps. Name other goods with --gather."
        );
    };
    let advice =
        if stop == Stop::GaveUp { "Try a smaller wish." } else { "Try a higher --time-limit." };
    if is_impossible {
        say!(
            text,
            "There is no plan. {} before it was known what to fetch. {advice}",
            reason(stop)
        );
    } else {
        say!(text, "{} with no plan, and no proof that there is none. {advice}", reason(stop));
    }
}

fn reason(stop: Stop) -> &'static str {
    match stop {
        Stop::GaveUp => "The search reached its limits",
        _ => "Time ran out",
    }
}
