//! A recipe book: one source for each good. It is scored by plain expansion, and improved by swapping
//! one recipe at a time.

use super::first_book::FirstBook;
use super::is_worth_it;
use super::prices::Prices;
use crate::meter::Meter;
use crate::plan::model::question::Question;

/// Costs that differ by less than this share are equal.
pub(super) const ROUNDING: f64 = 1e-9;
const STEPS_TO_IMPROVE: u64 = 12_000_000;
/// Each swap is judged on its own part of the bill, so swaps could go round for ever.
const MAX_PASSES: usize = 6;

/// Where a good comes from, once the hand's own are used up.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Source {
    Fetch,
    Offer(usize),
    /// There is no more of it.
    Hand,
}

pub(super) struct Book<'a> {
    pub(super) question: &'a Question,
    pub(super) prices: &'a Prices,
    /// By good or group. `None` if it cannot be had.
    pub(super) sources: Vec<Option<Source>>,
    /// By good: what spending one that is held costs.
    pub(super) held_prices: Vec<f64>,
    wishes: Vec<usize>,
    /// The held goods that some offer uses up.
    spendable: Vec<usize>,
    /// By good or group. Between two calls, all are at their default.
    marks: Vec<Mark>,
}

#[derive(Clone, Copy, Default)]
struct Mark {
    is_met: bool,
    is_in_order: bool,
    used_up: f64,
    /// The most that one recipe takes as a tool.
    borrowed: f64,
}

/// What plain expansion comes to. By-products are wasted.
#[derive(Default)]
struct Tally {
    cost: f64,
    lines: i32,
    /// What it takes beyond the hand and the limits.
    short: f64,
    /// The goods of which the hand has too few, each before its ingredients.
    lacking: Vec<usize>,
    steps: usize,
}

impl<'a> Book<'a> {
    /// `offers` are those that matter to the question, in rising order.
    pub(super) fn new(question: &'a Question, prices: &'a Prices, offers: &[usize]) -> Self {
        let goods = question.want.len();
        let lines = offers.iter().flat_map(|&offer| question.market.offer_at(offer).lines());
        let spent = lines.filter(|line| line.gain() < 0 && question.held(line.good) > 0);
        let mut spendable: Vec<usize> = spent.map(|line| line.good).collect();
        spendable.sort_unstable();
        spendable.dedup();

        let mut book = Self {
            question,
            prices,
            sources: FirstBook::new(question, prices, offers).sources,
            held_prices: vec![0.0; goods],
            wishes: (0..goods).filter(|&good| question.want[good] > 0).collect(),
            spendable,
            marks: vec![Mark::default(); goods],
        };
        book.price_the_hand();
        book
    }

    pub(super) fn improve(&mut self, meter: &mut Meter<'_>) {
        let wishes = self.wishes.clone();
        meter.within(STEPS_TO_IMPROVE, |meter| {
            for _ in 0..MAX_PASSES {
                let before = self.sources.clone();
                for good in self.expand(&wishes).unwrap_or_default().lacking {
                    self.swap(good, &wishes, meter);
                }
                if self.sources == before {
                    break;
                }
            }
        });
        self.price_the_hand();
    }

    /// The wishes and all that goes into them.
    pub(super) fn goods(&mut self) -> Vec<usize> {
        self.in_order(&self.wishes.clone()).unwrap_or_default()
    }

    /// What the wishes cost that one of these goods goes into.
    pub(super) fn cost_served_by(&mut self, goods: &[usize]) -> f64 {
        let order = self.goods();
        for &good in &order {
            let is_served =
                goods.contains(&good) || self.ingredients(good).any(|it| self.marks[it].is_met);
            self.marks[good].is_met = is_served;
        }
        let served: Vec<usize> =
            self.wishes.iter().copied().filter(|&it| self.marks[it].is_met).collect();
        self.clear_marks(&order);
        self.expand(&served).map_or(0.0, |tally| tally.cost)
    }

    /// Gives a good the best of its other sources, if that is a gain.
    fn swap(&mut self, good: usize, wishes: &[usize], meter: &mut Meter<'_>) {
        let others = self.other_sources(good);
        if others.is_empty() || meter.spend(0).is_err() {
            return;
        }
        let Some(mut best) = self.expand(wishes) else { return };
        let (mut chosen, mut served) = (self.sources[good], self.cost_served_by(&[good]));
        meter.count(3 * best.steps);

        for source in others {
            self.sources[good] = Some(source);
            let tried = self.expand(wishes);
            if meter.spend(tried.as_ref().unwrap_or(&best).steps).is_err() {
                break;
            }
            let Some(tried) = tried else { continue };
            let is_gain = is_worth_it(served, tried.cost - best.cost, tried.lines - best.lines);
            if tried.short < best.short || (tried.short == best.short && is_gain) {
                served += tried.cost - best.cost;
                (best, chosen) = (tried, Some(source));
            }
        }
        self.sources[good] = chosen;
    }

    fn other_sources(&self, good: usize) -> Vec<Source> {
        let market = &self.question.market;
        let can_pay = |offer: &&usize| {
            market.offer_at(**offer).give.iter().all(|it| self.sources[it.good].is_some())
        };
        let makers = if self.prices.may_make[good] { market.makers().of(good) } else { &[] };
        let offers = makers.iter().filter(can_pay).map(|&offer| Source::Offer(offer));
        let all = self.prices.fetch[good].map(|_| Source::Fetch).into_iter().chain(offers);
        all.filter(|&source| Some(source) != self.sources[good]).collect()
    }

    /// `None` if the recipes go round in a circle.
    fn expand(&mut self, wishes: &[usize]) -> Option<Tally> {
        let Self { question, prices, .. } = *self;
        let order = self.in_order(wishes)?;
        for &wish in wishes {
            self.marks[wish].used_up = question.want[wish] as f64;
        }

        let mut tally = Tally { steps: 8 * order.len(), ..Tally::default() };
        for &good in order.iter().rev() {
            let (Mark { used_up, borrowed, .. }, held) =
                (self.marks[good], question.held(good) as f64);
            tally.cost += used_up.min(held) * self.held_prices[good];
            let lacking = used_up + borrowed - held;
            if lacking <= 0.0 {
                continue;
            }

            tally.lacking.push(good);
            match (self.sources[good], prices.fetch[good]) {
                (Some(Source::Offer(offer)), _) => self.make(good, lacking, offer, &mut tally),
                (Some(Source::Fetch), Some(price)) => {
                    tally.cost += lacking * price as f64;
                    tally.lines += 1;
                }
                _ => tally.short += lacking,
            }
        }
        self.clear_marks(&order);
        Some(tally)
    }

    fn make(&mut self, good: usize, count: f64, number: usize, tally: &mut Tally) {
        let market = &self.question.market;
        let offer = market.offer_at(number);
        let gain = offer.lines().find(|line| line.good == good).map_or(1, |line| line.gain());
        let times = (count / gain as f64).ceil();

        tally.cost += times * self.prices.effort(self.question, number) as f64;
        tally.lines += i32::from(number < market.first_choice());
        tally.short += offer.limit().map_or(0.0, |limit| (times - limit as f64).max(0.0));
        for line in offer.lines().take(offer.give.len()) {
            let mark = &mut self.marks[line.good];
            mark.used_up += times * (line.give - line.borrowed()) as f64;
            mark.borrowed = mark.borrowed.max(line.borrowed() as f64);
        }
    }

    /// A held item costs half of what it is worth: its stated value, or what replacing it costs if
    /// that is less. So it is spent only to save at least that half.
    fn price_the_hand(&mut self) {
        let Self { question, prices, .. } = *self;
        let mut unit_costs = vec![f64::INFINITY; self.sources.len()];
        for good in self.in_order(&self.spendable.clone()).unwrap_or_default() {
            unit_costs[good] = match self.sources[good] {
                Some(Source::Offer(offer)) => {
                    let lines = || question.market.offer_at(offer).lines();
                    let spent = lines()
                        .filter(|it| it.gain() < 0)
                        .map(|it| -it.gain() as f64 * unit_costs[it.good]);
                    let gain = lines().find(|line| line.good == good).map_or(1, |line| line.gain());
                    (spent.sum::<f64>() + Prices::stated_effort(question, offer) as f64)
                        / gain as f64
                }
                _ => prices.fetch[good].map_or(f64::INFINITY, |price| price as f64),
            };
        }

        for &good in &self.spendable {
            self.held_prices[good] = match question.market.stated_value(good) {
                _ if prices.counts_hand => question.market.value_at(good) as f64,
                Some(value) => unit_costs[good].min(value as f64) / 2.0,
                None => 0.0,
            };
        }
    }

    /// These goods and all that goes into them, each after its ingredients. `None` if there is a circle.
    fn in_order(&mut self, goods: &[usize]) -> Option<Vec<usize>> {
        let (mut met, mut order) = (Vec::new(), Vec::new());
        let mut stack: Vec<(usize, bool)> = goods.iter().map(|&good| (good, false)).collect();
        let mut has_circle = false;
        while let Some((good, are_ingredients_done)) = stack.pop().filter(|_| !has_circle) {
            let mark = &mut self.marks[good];
            if are_ingredients_done {
                mark.is_in_order = true;
                order.push(good);
            } else if std::mem::replace(&mut mark.is_met, true) {
                has_circle = !mark.is_in_order;
            } else {
                met.push(good);
                stack.push((good, true));
                stack.extend(self.ingredients(good).map(|ingredient| (ingredient, false)));
            }
        }
        self.clear_marks(&met);
        (!has_circle).then_some(order)
    }

    fn ingredients(&self, good: usize) -> impl Iterator<Item = usize> + use<'a> {
        let give = match self.sources[good] {
            Some(Source::Offer(offer)) => self.question.market.offer_at(offer).give,
            _ => &[],
        };
        give.iter().map(|item| item.good)
    }

    fn clear_marks(&mut self, goods: &[usize]) {
        goods.iter().for_each(|&good| self.marks[good] = Mark::default());
    }
}
