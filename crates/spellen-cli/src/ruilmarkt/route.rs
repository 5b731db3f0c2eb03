//! A plan or a bill as a player follows it, for the text, the page and the pictures alike.

use std::collections::BTreeMap;

use spellen::ruilmarkt::{Bill, Cost, Hand, Plan, Step};

use super::list::Lists;
use super::question::Question;
use crate::output::{Text, counted, grouped, say};

/// A longer list gets a line for each good.
const LONGEST_INLINE_LIST: usize = 6;
/// Of more by-products than this, only the number is told.
const MAX_SPARE_GOODS: usize = 12;

/// Goods with counts of at least 1.
pub(super) type Goods<'a> = BTreeMap<&'a str, u64>;

pub(super) struct Route<'a> {
    pub(super) lists: &'a Lists<'a>,
    pub(super) have: &'a Hand,
    pub(super) left: &'a Hand,
    pub(super) fetched: Goods<'a>,
    pub(super) from_hand: Goods<'a>,
    pub(super) rows: Vec<Row<'a>>,
    /// The wish list, with real goods for its groups.
    pub(super) wished: Goods<'a>,
    /// What it ends with beside that, apart from the stock that it never touched.
    pub(super) spare: Goods<'a>,
}

/// A step, or the head of a block.
pub(super) struct Row<'a> {
    /// Such as `3`, or `3.1` within a block.
    pub(super) number: String,
    /// The number of blocks around it.
    pub(super) depth: usize,
    /// `Make 12 plank from 3 log`
    pub(super) sentence: String,
    /// ` (alternate, 3 times)`
    pub(super) remarks: String,
    pub(super) trade: Option<Trade<'a>>,
}

pub(super) struct Trade<'a> {
    pub(super) offer: usize,
    pub(super) give: &'a Cost,
    pub(super) get: &'a Cost,
    /// In all rounds together.
    pub(super) times: u64,
}

impl<'a> Route<'a> {
    /// The plan starts from the hand, with what is `missing` added.
    pub(super) fn of_plan(
        question: &'a Question<'a>,
        plan: &'a Plan,
        missing: Option<&'a Cost>,
    ) -> Self {
        let fetched: Goods<'a> = missing.into_iter().flat_map(Cost::iter).collect();
        let held =
            |(good, used): (&'a str, u64)| (good, used.saturating_sub(count(&fetched, good)));
        let from_hand = plan.uses.iter().map(held).filter(|&(_, count)| count > 0).collect();
        let untouched =
            |good: &str| question.have.count(good) + count(&fetched, good) - plan.uses.count(good);
        let (wished, spare) = wished_and_spare(question, &plan.chosen, &plan.left, untouched);
        let rows = rows(question, &plan.steps, "", 1);
        Self {
            lists: &question.lists,
            have: &question.have,
            left: &plan.left,
            fetched,
            from_hand,
            rows,
            wished,
            spare,
        }
    }

    pub(super) fn of_bill(question: &'a Question<'a>, bill: &'a Bill) -> Option<Self> {
        let fetched = bill.fetch.as_ref()?.iter().collect();
        let untouched = |good: &str| question.have.count(good) - bill.uses.count(good);
        let (wished, spare) = wished_and_spare(question, &bill.chosen, &bill.left, untouched);
        let rows = rows(question, &bill.steps, "", 1);
        Some(Self {
            lists: &question.lists,
            have: &question.have,
            left: &bill.left,
            fetched,
            from_hand: bill.uses.iter().collect(),
            rows,
            wished,
            spare,
        })
    }

    pub(super) fn tell_steps(&self, text: &mut Text) {
        let cells = |Row { number, depth, sentence, remarks, trade }: &Row<'_>| {
            let end = if trade.is_some() { '.' } else { ':' };
            [format!("{number}."), format!("{}{sentence}{remarks}{end}", "  ".repeat(*depth))]
        };
        text.table("<<", self.rows.iter().map(cells));
    }

    /// What is used from the hand under this heading, if anything is, and what is spare.
    pub(super) fn tell_rest(&self, text: &mut Text, heading: &str) {
        self.tell_list(text, heading, &self.from_hand);
        match self.spare.len() {
            0..=MAX_SPARE_GOODS => self.tell_list(text, "Spare at the end", &self.spare),
            goods => {
                say!(text, "Some of {goods} other goods is spare at the end; --json lists them.")
            }
        }
    }

    fn tell_list(&self, text: &mut Text, heading: &str, goods: &Goods<'_>) {
        match goods.len() {
            0 => {}
            1..=LONGEST_INLINE_LIST => {
                say!(text, "{heading}: {}.", self.lists.words(goods.clone()))
            }
            _ => {
                say!(text, "{heading}:");
                tell_table(text, self.lists, goods.clone());
            }
        }
    }
}

pub(super) fn tell_table<'g>(
    text: &mut Text,
    lists: &Lists<'_>,
    goods: impl IntoIterator<Item = (&'g str, u64)>,
) {
    let cells = |(good, count): (&str, u64)| [format!("  {}", lists.count(count)), good.to_owned()];
    text.table("><", goods.into_iter().map(cells));
}

pub(super) fn count(goods: &Goods<'_>, good: &str) -> u64 {
    goods.get(good).copied().unwrap_or(0)
}

fn wished_and_spare<'a>(
    question: &Question<'a>,
    chosen: &Cost,
    left: &'a Hand,
    untouched: impl Fn(&str) -> u64,
) -> (Goods<'a>, Goods<'a>) {
    let wish = |good: &str| count(&question.want, good) + chosen.count(good);
    let is_some = |&(_, count): &(&str, u64)| count > 0;
    let wished = left.iter().map(|(good, _)| (good, wish(good)));
    let spare = left.iter().map(|(good, left)| (good, left - untouched(good) - wish(good)));
    (wished.filter(is_some).collect(), spare.filter(is_some).collect())
}

/// `outer` is the number of the block that the steps are in, and `rounds` how often that is made.
#[warn(clippy::wildcard_enum_match_arm)]
fn rows<'a>(question: &Question<'_>, steps: &'a [Step], outer: &str, rounds: u64) -> Vec<Row<'a>> {
    let depth = outer.matches('.').count();
    let mut all = Vec::new();
    for (number, step) in (1..).zip(steps) {
        let number = format!("{outer}{number}");
        let plain = |sentence| Row {
            number: number.clone(),
            depth,
            sentence,
            remarks: String::new(),
            trade: None,
        };
        match step {
            Step::Trade { give, get, times, offer, name, .. } => {
                let is_rate = question.market.offer(*offer).is_some_and(|offer| offer.is_rate());
                // The totals of a recipe that feeds itself would ask for more than the hand needs.
                let feeds_itself =
                    give.iter().any(|(good, count)| ![0, count].contains(&get.count(good)));
                let shown = if feeds_itself { 1 } else { *times };
                all.push(Row {
                    remarks: remarks(*times, shown, name.as_deref()),
                    trade: Some(Trade { offer: *offer, give, get, times: rounds * times }),
                    ..plain(sentence(&question.lists, [give, get], shown, is_rate))
                });
            }
            Step::Block { repeat, steps, .. } => {
                all.push(plain(format!("Do this {} times", grouped(repeat))));
                all.extend(rows(question, steps, &format!("{number}."), rounds * repeat));
            }
            _ => all.push(plain(format!("{step:?}"))),
        }
    }
    all
}

/// `Make 12 plank from 3 log, using 1 saw as a tool`. A tool is a good of which just as many come
/// back, and is counted once.
fn sentence(lists: &Lists<'_>, [give, get]: [&Cost; 2], times: u64, is_rate: bool) -> String {
    let is_tool = |&(good, _): &(&str, u64)| give.count(good) == get.count(good);
    let totals = |side: &Cost| {
        let total = |(good, count)| (good, u128::from(count) * u128::from(times));
        let totals: Vec<_> = side.iter().filter(|item| !is_tool(item)).map(total).collect();
        (!totals.is_empty()).then(|| lists.words(totals))
    };
    let mut sentence = match (totals(get), totals(give)) {
        (Some(made), Some(spent)) if is_rate => format!("Trade {spent} for {made}"),
        (Some(made), Some(spent)) => format!("Make {made} from {spent}"),
        (Some(made), None) => format!("Make {made}"),
        (None, spent) => format!("Use up {}", spent.as_deref().unwrap_or("nothing")),
    };

    let tools: Vec<_> = give.iter().filter(is_tool).collect();
    if !tools.is_empty() {
        sentence += &format!(", using {} as a tool", lists.words(tools));
    }
    sentence
}

/// The sentence has the totals of so many of the times as are `shown`.
fn remarks(times: u64, shown: u64, name: Option<&str>) -> String {
    let again = if shown < times { "do this " } else { "" };
    let times = (times > 1).then(|| format!("{again}{}", counted(times, "time")));
    let remarks: Vec<&str> = name.into_iter().chain(times.as_deref()).collect();
    if remarks.is_empty() { String::new() } else { format!(" ({})", remarks.join(", ")) }
}
