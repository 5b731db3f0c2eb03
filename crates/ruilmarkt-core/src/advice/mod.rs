//! Advice: the bill that a person would choose, which is often not the cheapest.
//!
//! It is a layer above the exact solver, and the README has its rules.
//!
//! 1. [`prices`] says what each good costs, and which goods may be made.
//! 2. A [`book`] gives each good one recipe. It is chosen without the solver, for few lines.
//! 3. The solver works out how much of that the hand can pay: [`solving::with_the_hand`].
//! 4. It solves again on the offers that it chose, which credits by-products. A further offer is added
//!    only if it pays for its lines.
//!
//! If the book leads nowhere, step 3 takes all offers. If nothing does, some wishes are [`blocked`].

mod blocked;
mod book;
mod draft;
mod first_book;
mod prices;
mod solving;

use std::collections::BTreeMap;

use self::book::Book;
use self::prices::Prices;
pub(crate) use self::prices::lower_median;
use self::solving::{Menu, Outcome};
use crate::PlanError;
use crate::meter::Meter;
use crate::plan::model::moves::Move;
use crate::plan::model::net::Net;
use crate::plan::model::prune::relevant;
use crate::plan::model::question::Question;
use crate::plan::search::problem::Problem;

/// One more line is worth it if it divides the cost by this, and so saves a third.
const COST_OF_A_LINE: f64 = 1.5;
/// So many further offers get a try of their own.
const MAX_TRIED: usize = 8;

pub(crate) struct Advice {
    /// By the market's numbers. `None` if the search ended without a bill.
    pub(crate) moves: Option<Vec<Move>>,
    pub(crate) blocked: BTreeMap<String, Vec<String>>,
    /// What a good without a value counted as, if that is not 1.
    pub(crate) assumed_value: Option<u64>,
}

/// It takes the blocked wishes out of the question.
pub(crate) fn advise(
    question: &mut Question,
    resorts: &[usize],
    counts_hand: bool,
    meter: &mut Meter<'_>,
) -> Result<Advice, PlanError> {
    let prices = &Prices::new(question, resorts, counts_hand);
    let mut blocked = BTreeMap::new();
    let moves = match for_all_wishes(question, prices, meter)? {
        Search::Found(moves) => Some(moves),
        Search::Stopped => None,
        Search::Impossible => match blocked::leave_out(question, prices, meter)? {
            Some(wishes) => {
                blocked = wishes;
                if let Search::Found(moves) = for_all_wishes(question, prices, meter)? {
                    Some(moves)
                } else {
                    None
                }
            }
            None => None,
        },
    };
    Ok(Advice { moves, blocked, assumed_value: prices.assumed_value })
}

enum Search {
    Found(Vec<Move>),
    Impossible,
    Stopped,
}

fn for_all_wishes(
    question: &Question,
    prices: &Prices,
    meter: &mut Meter<'_>,
) -> Result<Search, PlanError> {
    let checked = |outcome: Outcome| {
        Problem::starting_from(Net::new(question.clone()), &outcome.moves).moves()
    };
    let offers = relevant(question).offers;
    let mut book = Book::new(question, prices, &offers);
    book.improve(meter);
    if let Some(moves) = by_the_book(&mut book, meter).and_then(checked) {
        return Ok(Search::Found(moves));
    }

    let mut any = Problem::new(Net::new(question.clone()));
    any.find_any(meter);
    let Some(first) = any.moves() else {
        return Ok(if any.bound()?.is_none() { Search::Impossible } else { Search::Stopped });
    };
    let menu = Menu::of_all(&book, &offers);
    let better = solving::with_the_hand(&menu, meter)
        .map(|found| solving::settled(&menu, &found, &[], meter));
    Ok(Search::Found(better.and_then(checked).unwrap_or(first)))
}

fn by_the_book(book: &mut Book<'_>, meter: &mut Meter<'_>) -> Option<Outcome> {
    let menu = &Menu::of_book(book);
    let mut best = solving::settled(menu, &solving::with_the_hand(menu, meter)?, &[], meter);

    let others = solving::other_offers(menu, &best);
    if others.is_empty() {
        return Some(best);
    }
    let widest = draft::totals(&solving::settled(menu, &best, &others, meter).moves);
    for offer in others.into_iter().filter(|offer| widest.contains_key(offer)).take(MAX_TRIED) {
        let tried = solving::settled(menu, &best, &[offer], meter);
        let served =
            book.cost_served_by(&Vec::from_iter(book.question.market.offer_at(offer).gained()));
        if tried.is_better_than(&best, served) {
            best = tried;
        }
    }
    Some(best)
}

/// Whether a change that adds this cost and these lines is a gain, if the wishes that it touches cost
/// so much. On a long list, the rest of the bill would hide what it does.
fn is_worth_it(served: f64, cost: f64, lines: i32) -> bool {
    (served + cost).max(0.0) * COST_OF_A_LINE.powi(lines) < served * (1.0 - book::ROUNDING)
}
