//! A plan or a bill as a player follows it, for text, pages and pictures alike.

use std::collections::BTreeMap;
use std::fmt::{self, Formatter};

use spellen_text::{counted, grouped, harmless};

use crate::plan::questions::step::combined;
use crate::{Bill, Cost, Hand, Plan, Ruilmarkt, Step};

/// A [`Plan`] or a [`Bill`] in the parts that a page or a picture of your own needs. Every count is at
/// least 1, and goods go by their own names.
///
/// ```
/// use ruilmarkt_core::{Hand, Ruilmarkt};
///
/// let market = Ruilmarkt::builder().offer([("log", 1)], [("plank", 4)]).build()?;
/// let bill = market.bill(&Hand::new(&market), [("plank", 10)])?;
/// let route = bill.route().ok_or("no bill")?;
/// assert_eq!(route.rows[0].sentence, "Make 12 plank from 3 log");
/// assert_eq!(route.spare["plank"], 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Route<'a> {
    /// The market that was asked.
    pub market: &'a Ruilmarkt,
    /// The final hand.
    pub left: &'a Hand,
    /// What is fetched.
    pub fetched: BTreeMap<&'a str, u64>,
    /// What is taken from the hand.
    pub from_hand: BTreeMap<&'a str, u64>,
    /// The steps, in order.
    pub rows: Vec<RouteRow<'a>>,
    /// The wish list, with real goods for its groups.
    pub wished: BTreeMap<&'a str, u64>,
    /// What it ends with beside that, apart from the stock that it never touched.
    pub spare: BTreeMap<&'a str, u64>,
}

/// A step of a [`Route`], or the head of a block.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RouteRow<'a> {
    /// Such as `3`, or `3.1` within a block.
    pub number: String,
    /// The number of blocks around it.
    pub depth: usize,
    /// `Make 12 plank from 3 log`
    pub sentence: String,
    /// ` (alternate, 3 times)`
    pub remarks: String,
    /// `None` for the head of a block.
    pub trade: Option<RouteTrade<'a>>,
}

/// The trade of a [`RouteRow`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct RouteTrade<'a> {
    /// Its place in [`Ruilmarkt::offers`].
    pub offer: usize,
    /// What it takes each time.
    pub give: &'a Cost,
    /// What it yields each time.
    pub get: &'a Cost,
    /// In all rounds together.
    pub times: u64,
}

/// What an answer keeps of its question, in order to tell itself.
#[derive(Clone)]
pub(crate) struct Context {
    pub(crate) market: Ruilmarkt,
    /// With real goods for the groups.
    pub(crate) wished: Cost,
}

impl Plan {
    /// Its steps in words, and its spare goods. See [`Route`].
    pub fn route(&self) -> Route<'_> {
        self.context.route(&self.steps, &self.left, BTreeMap::new(), &self.uses)
    }
}

impl Bill {
    /// Its steps in words, and its spare goods. `None` if there is no bill. [`Route`] has an example.
    pub fn route(&self) -> Option<Route<'_>> {
        Some(self.context.route(
            &self.steps,
            &self.left,
            self.fetch.as_ref()?.iter().collect(),
            &self.uses,
        ))
    }
}

impl Context {
    pub(crate) fn worth<'g>(&self, goods: impl Iterator<Item = (&'g str, u64)>) -> u128 {
        goods
            .map(|(good, count)| {
                u128::from(self.market.value(good).unwrap_or(1)) * u128::from(count)
            })
            .sum()
    }

    fn route<'a>(
        &'a self,
        steps: &'a [Step],
        left: &'a Hand,
        fetched: BTreeMap<&'a str, u64>,
        uses: &'a Cost,
    ) -> Route<'a> {
        let gains = combined(steps);
        let spare = left.iter().map(|(good, _)| {
            let at_start = uses.count(good) + fetched.get(good).unwrap_or(&0);
            let at_end = i128::from(at_start) + gains.get(good).map_or(0, |line| line.gain());
            (good, (at_end as u64).saturating_sub(self.wished.count(good)))
        });
        Route {
            market: &self.market,
            left,
            spare: spare.filter(|&(_, count)| count > 0).collect(),
            fetched,
            from_hand: uses.iter().collect(),
            rows: rows(&self.market, steps, "", 1),
            wished: self.wished.iter().collect(),
        }
    }
}

/// Answers are equal if what they say is.
impl PartialEq for Context {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Context {}

impl fmt::Debug for Context {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Context").finish_non_exhaustive()
    }
}

/// `outer` is the number of the block that the steps are in, and `rounds` how often that is made.
fn rows<'a>(market: &Ruilmarkt, steps: &'a [Step], outer: &str, rounds: u64) -> Vec<RouteRow<'a>> {
    let depth = outer.matches('.').count();
    let mut all = Vec::new();
    for (number, step) in (1..).zip(steps) {
        let number = format!("{outer}{number}");
        let plain = |sentence| RouteRow {
            number: number.clone(),
            depth,
            sentence,
            remarks: String::new(),
            trade: None,
        };
        match step {
            Step::Trade { give, get, times, offer, name, .. } => {
                let is_barter =
                    market.offer(*offer).is_some_and(|it| it.is_rate() || it.limit().is_some());
                // The totals of a recipe that feeds itself would ask for more than the hand needs.
                let feeds_itself =
                    give.iter().any(|(good, count)| ![0, count].contains(&get.count(good)));
                let shown = if feeds_itself { 1 } else { *times };
                all.push(RouteRow {
                    remarks: remarks(*times, shown, name.as_deref()),
                    trade: Some(RouteTrade { offer: *offer, give, get, times: rounds * times }),
                    ..plain(sentence(market, [give, get], shown, is_barter))
                });
            }
            Step::Block { repeat, steps, .. } => {
                all.push(plain(format!("Do this {} times", grouped(repeat))));
                all.extend(rows(market, steps, &format!("{number}."), rounds * repeat));
            }
        }
    }
    all
}

/// `Make 12 plank from 3 log, using 1 saw as a tool`. A tool is a good of which just as many come
/// back, and is counted once.
fn sentence(market: &Ruilmarkt, [give, get]: [&Cost; 2], times: u64, is_barter: bool) -> String {
    let is_tool = |&(good, _): &(&str, u64)| give.count(good) == get.count(good);
    let totals = |side: &Cost| {
        let total = |(good, count)| (good, u128::from(count) * u128::from(times));
        let totals: Vec<_> = side.iter().filter(|item| !is_tool(item)).map(total).collect();
        (!totals.is_empty()).then(|| market.words(totals))
    };
    let mut sentence = match (totals(get), totals(give)) {
        (Some(made), Some(spent)) if is_barter => format!("Trade {spent} for {made}"),
        (Some(made), Some(spent)) => format!("Make {made} from {spent}"),
        (Some(made), None) => format!("Make {made}"),
        (None, spent) => format!("Use up {}", spent.as_deref().unwrap_or("nothing")),
    };

    let tools: Vec<_> = give.iter().filter(is_tool).collect();
    if !tools.is_empty() {
        sentence += &format!(", using {} as a tool", market.words(tools));
    }
    sentence
}

/// The sentence has the totals of so many of the times as are `shown`.
fn remarks(times: u64, shown: u64, name: Option<&str>) -> String {
    let again = if shown < times { "do this " } else { "" };
    let times = (times > 1).then(|| format!("{again}{}", counted(times, "time")));
    let name = name.map(harmless);
    let remarks: Vec<&str> = name.as_deref().into_iter().chain(times.as_deref()).collect();
    if remarks.is_empty() { String::new() } else { format!(" ({})", remarks.join(", ")) }
}
