//! The questions that advice puts to the exact solver.

use std::collections::{BTreeMap, BTreeSet};

use super::book::{Book, Source};
use super::draft::{Draft, Solved, totals};
use super::is_worth_it;
use super::prices::Prices;
use crate::line::Line;
use crate::meter::Meter;
use crate::plan::model::moves::{Move, renumbered, uses};
use crate::plan::model::prune::relevant;
use crate::plan::model::question::{Measure, Question};

const STEPS_WITH_THE_HAND: u64 = 8_000_000;
const STEPS_TO_SETTLE: u64 = 1_000_000;

/// What a bill may fetch and make, beside what the hand alone can pay for.
pub(super) struct Menu<'a> {
    question: &'a Question,
    prices: &'a Prices,
    held_prices: Vec<f64>,
    fetchable: BTreeSet<usize>,
    /// Each with the goods for which it may be made.
    offers: BTreeMap<usize, Vec<usize>>,
    /// Whether the offers are rivals, between which the usual effort must choose.
    has_rivals: bool,
}

/// A bill, by the market's numbers.
#[derive(Clone)]
pub(super) struct Outcome {
    pub(super) moves: Vec<Move>,
    /// The offers that only the hand pays for, which are no trouble.
    free: BTreeSet<usize>,
    cost: f64,
    lines: usize,
}

impl<'a> Menu<'a> {
    pub(super) fn of_book(book: &mut Book<'a>) -> Self {
        let mut offers = BTreeMap::<_, Vec<_>>::new();
        for good in book.goods() {
            if let Some(Source::Offer(offer)) = book.sources[good] {
                offers.entry(offer).or_default().push(good);
            }
        }
        let is_fetched = |good: &usize| book.sources[*good] == Some(Source::Fetch);
        let fetchable = book.question.fetchable.iter().copied().filter(is_fetched).collect();
        Self { fetchable, offers, has_rivals: false, ..Self::of_all(book, &[]) }
    }

    pub(super) fn of_all(book: &Book<'a>, offers: &[usize]) -> Self {
        let Book { question, prices, .. } = *book;
        let products = |&offer: &usize| {
            (
                offer,
                question
                    .market
                    .offer_at(offer)
                    .gained()
                    .filter(|&it| prices.may_make[it])
                    .collect(),
            )
        };
        Self {
            question,
            prices,
            held_prices: book.held_prices.clone(),
            fetchable: question.fetchable.iter().copied().collect(),
            offers: offers.iter().map(products).collect(),
            has_rivals: true,
        }
    }

    fn draft(&self) -> Draft<'a> {
        let mut draft = Draft::new(self.question);
        for &good in &self.fetchable {
            draft.let_fetch(good, self.prices.fetch[good].unwrap_or(0));
        }
        draft
    }

    /// An offer's lines, in which it gains only the goods that `is_product` accepts.
    fn lines(
        &self,
        offer: usize,
        is_product: impl Fn(usize) -> bool,
    ) -> impl Iterator<Item = Line> {
        let lines = self.question.market.offer_at(offer).lines();
        lines.map(
            move |line| {
                if is_product(line.good) { line } else { Line { get: line.borrowed(), ..line } }
            },
        )
    }

    /// The offers that the hand alone can come to pay, and that lead to something on the menu.
    fn offers_of_the_hand(&self) -> Vec<usize> {
        let market = &self.question.market;
        let mut question = self.question.asking(Measure::Nothing);
        for item in self.offers.keys().flat_map(|&offer| market.offer_at(offer).give) {
            question.want[item.good] = 1;
        }
        let offers = relevant(&question).offers.into_iter();
        offers.filter(|&offer| !market.offer_at(offer).give.is_empty()).collect()
    }
}

impl Outcome {
    /// `served` is the part of the other's cost that the difference touches.
    pub(super) fn is_better_than(&self, other: &Self, served: f64) -> bool {
        is_worth_it(served, self.cost - other.cost, self.lines as i32 - other.lines as i32)
    }
}

/// Solves on two copies of the goods. The hand starts in one, where any offer can be made without the
/// usual effort. From there an item can pass to the other, where the menu's offers and the wishes are.
pub(super) fn with_the_hand(menu: &Menu<'_>, meter: &mut Meter<'_>) -> Option<Outcome> {
    let Menu { question, prices, .. } = *menu;
    let (market, goods) = (&question.market, question.want.len());
    let mut draft = menu.draft();
    (0..goods).for_each(|_| _ = draft.add_good(0));

    // Both copies of a limited offer draw on one stock of tokens.
    let limits = market.0.offers.limits.iter();
    let tokens: BTreeMap<usize, usize> =
        limits.map(|(&offer, &limit)| (offer, draft.add_good(limit))).collect();
    let token = |offer: usize| tokens.get(&offer).map(|&good| Line { good, give: 1, get: 0 });

    for (&offer, products) in &menu.offers {
        let effort = if menu.has_rivals {
            prices.effort(question, offer)
        } else {
            Prices::stated_effort(question, offer)
        };
        let lines = menu.lines(offer, |good| products.contains(&good)).chain(token(offer));
        draft.add_offer(Some(offer), lines, effort as f64);
    }
    let mut in_hand: BTreeSet<usize> = (0..goods).filter(|&good| question.held(good) > 0).collect();
    for offer in menu.offers_of_the_hand() {
        let lines =
            market.offer_at(offer).lines().map(|line| Line { good: goods + line.good, ..line });
        draft.add_offer(
            Some(offer),
            lines.chain(token(offer)),
            Prices::stated_effort(question, offer) as f64,
        );
        in_hand.extend(market.offer_at(offer).gained());
    }

    let passing = |from, to| {
        [Line { good: from, give: 1, get: 0 }, Line { good: to, give: 0, get: 1 }].into_iter()
    };
    for good in in_hand {
        draft.add_offer(None, passing(goods + good, good), 0.0);
        if menu.held_prices[good] > 0.0 {
            let stock = draft.add_good(question.have.count_at(good));
            draft.add_offer(None, passing(stock, goods + good), menu.held_prices[good]);
        } else {
            draft.hold(goods + good, question.have.count_at(good));
        }
    }

    let solved = draft.solve(&[], STEPS_WITH_THE_HAND, meter)?;
    let (of_menu, of_hand): (Vec<usize>, Vec<usize>) = uses(&solved.moves)
        .into_iter()
        .map(|(offer, _)| offer)
        .partition(|&offer| offer < menu.offers.len());
    let real = |offers: Vec<usize>| {
        BTreeSet::from_iter(offers.into_iter().filter_map(|it| draft.originals[it]))
    };
    let free = &real(of_hand) - &real(of_menu);
    Some(Outcome {
        moves: draft.in_real_offers(&solved.moves),
        free,
        cost: f64::INFINITY,
        lines: 0,
    })
}

/// Solves on the offers of a bill, each at most as often as there, and on some `others` without such a
/// limit. That joins the two copies of an offer, and credits by-products without making more for them.
pub(super) fn settled(
    menu: &Menu<'_>,
    bill: &Outcome,
    others: &[usize],
    meter: &mut Meter<'_>,
) -> Outcome {
    let Menu { question, prices, .. } = *menu;
    let mut draft = menu.draft();
    (0..question.want.len()).for_each(|good| draft.hold(good, question.have.count_at(good)));

    let counts = totals(&bill.moves);
    for (&offer, &times) in &counts {
        let is_free = bill.free.contains(&offer);
        let effort = if is_free {
            Prices::stated_effort(question, offer)
        } else {
            prices.effort(question, offer)
        };
        draft.add_offer(Some(offer), menu.lines(offer, |_| true), effort as f64);
        draft.limit(times);
    }
    for &offer in others {
        let lines = menu.lines(offer, |good| prices.may_make[good]);
        draft.add_offer(Some(offer), lines, prices.effort(question, offer) as f64);
        question.market.offer_at(offer).limit().inspect(|&limit| draft.limit(limit.into()));
    }

    let places: BTreeMap<usize, usize> = counts.into_keys().zip(0..).collect();
    let known = renumbered(&bill.moves, &|offer| places.get(&offer).copied());
    let Some(solved) = draft.solve(&known, STEPS_TO_SETTLE, meter) else { return bill.clone() };

    let outcome = |solved: &Solved| {
        let moves = draft.in_real_offers(&solved.moves);
        let is_line = |(offer, _): &(usize, i128)| {
            *offer < question.market.first_choice() && !bill.free.contains(offer)
        };
        let lines = solved.goods_fetched + uses(&moves).into_iter().filter(is_line).count();
        Outcome { moves, free: bill.free.clone(), cost: solved.cost, lines }
    };

    // Feeding a by-product back takes the same recipes over and over, and each of those is a line too.
    let looped = outcome(&solved);
    let has_repeats = uses(&solved.moves).len() > totals(&solved.moves).len();
    let plain =
        has_repeats.then(|| draft.in_one_go(&solved.moves)).flatten().map(|it| outcome(&it));
    plain.filter(|plain| !looped.is_better_than(plain, plain.cost)).unwrap_or(looped)
}

/// The other offers for the goods of a bill, which it could pay without further recipes.
pub(super) fn other_offers(menu: &Menu<'_>, bill: &Outcome) -> Vec<usize> {
    let Menu { question, prices, .. } = *menu;
    let (market, made) = (&question.market, totals(&bill.moves));
    let offers = || made.keys().map(|&offer| market.offer_at(offer));
    let gained: BTreeSet<usize> = offers().flat_map(|offer| offer.gained()).collect();
    let is_at_hand = |good: usize| match question.held(good) {
        0 => gained.contains(&good) || menu.fetchable.contains(&good),
        _ => menu.held_prices[good] == 0.0,
    };

    let wished = (0..question.want.len()).filter(|&good| question.want[good] > 0);
    let needed = offers().flat_map(|offer| offer.give).map(|item| item.good).chain(wished);
    let makers = BTreeSet::from_iter(needed.filter(|&good| prices.may_make[good]))
        .into_iter()
        .flat_map(|good| market.makers().of(good));
    let can_pay =
        |offer: &usize| market.offer_at(*offer).give.iter().all(|item| is_at_hand(item.good));
    Vec::from_iter(BTreeSet::from_iter(
        makers.copied().filter(|offer| !made.contains_key(offer)).filter(can_pay),
    ))
}
