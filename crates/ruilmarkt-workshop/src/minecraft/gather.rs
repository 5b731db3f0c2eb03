//! Which items a player goes out to fetch.
//!
//! Those are the items without a recipe, and the mined ones of the table. That covers the game of today. In
//! an old version or a mod some items are then still out of reach, so the ores that they need are added, and
//! last one item of each circle of recipes.

use std::collections::{BTreeMap, BTreeSet};

use super::id;
use super::offers::{Offer, Offers};
use super::tables::{MINED, ORE};

pub(super) fn gather<'a>(items: &'a BTreeSet<String>, offers: &'a Offers) -> BTreeSet<&'a str> {
    let mut reach = Reach::new(offers);
    let is_ore = |item: &str| id::fits(&[ORE], item);
    let items = || items.iter().map(String::as_str);

    for item in items() {
        let is_smelted_ore = is_ore(item) && reach.takers.contains_key(item);
        if id::is_in(MINED, item) || !(reach.makers.contains_key(item) || is_smelted_ore) {
            reach.fetch(item);
        }
    }
    // The plain ore has the shortest name, and leaves no need for its variants.
    let mut ores: Vec<&str> = items().filter(|item| is_ore(item)).collect();
    ores.sort_by_key(|ore| ore.len());
    for ore in ores {
        if !reach.makers.contains_key(ore) && reach.is_needed(ore) {
            reach.fetch(ore);
        }
    }
    for item in items() {
        while reach.makers.contains_key(item) && !reach.reached.contains(item) {
            reach.fetch(reach.source_of(item));
        }
    }
    reach.fetched
}

/// What can be had from the items that are fetched so far.
struct Reach<'a> {
    /// The offers, and a way from each member of a group to that group.
    ways: Vec<Way<'a>>,
    /// By item or group, the ways that yield it and the ways that take it.
    makers: BTreeMap<&'a str, Vec<usize>>,
    takers: BTreeMap<&'a str, Vec<usize>>,
    fetched: BTreeSet<&'a str>,
    reached: BTreeSet<&'a str>,
}

struct Way<'a> {
    result: &'a str,
    /// The ingredients that are still out of reach.
    lacking: Vec<&'a str>,
    /// Whether it makes several items of one, as when a storage block is unpacked.
    unpacks: bool,
}

impl<'a> Way<'a> {
    fn of(offer: &'a Offer) -> Self {
        let unpacks = offer.count > 1 && offer.give.values().sum::<u64>() == 1;
        Self {
            result: &offer.result,
            lacking: offer.give.keys().map(String::as_str).collect(),
            unpacks,
        }
    }
}

impl<'a> Reach<'a> {
    fn new(offers: &'a Offers) -> Self {
        let mut ways: Vec<Way<'a>> = offers.all.iter().map(Way::of).collect();
        for (group, members) in &offers.groups {
            let choice =
                |member: &'a String| Way { result: group, lacking: vec![member], unpacks: false };
            ways.extend(members.iter().map(choice));
        }

        let (mut makers, mut takers) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::<_, Vec<_>>::new());
        for (place, way) in ways.iter().enumerate() {
            makers.entry(way.result).or_default().push(place);
            for &ingredient in &way.lacking {
                takers.entry(ingredient).or_default().push(place);
            }
        }
        Self { ways, makers, takers, fetched: BTreeSet::new(), reached: BTreeSet::new() }
    }

    fn fetch(&mut self, item: &'a str) {
        self.fetched.insert(item);
        let mut waiting = vec![item];
        while let Some(next) = waiting.pop() {
            if !self.reached.insert(next) {
                continue;
            }
            for &place in self.takers.get(next).into_iter().flatten() {
                let way = &mut self.ways[place];
                way.lacking.retain(|&ingredient| ingredient != next);
                if way.lacking.is_empty() {
                    waiting.push(way.result);
                }
            }
        }
    }

    /// Whether this item, or a group that it is in, goes into an item that is out of reach.
    fn is_needed(&self, name: &str) -> bool {
        let mut results =
            self.takers.get(name).into_iter().flatten().map(|&place| self.ways[place].result);
        results.any(|result| {
            !self.reached.contains(result) && (!is_group(result) || self.is_needed(result))
        })
    }

    /// Follows the lacking ingredients of an item back to where they end or go round. In a circle the item
    /// that is unpacked from another is the one that a player finds.
    fn source_of(&self, item: &'a str) -> &'a str {
        let mut trail: Vec<&Way<'a>> = Vec::new();
        let mut places: BTreeMap<&str, usize> = BTreeMap::new();
        let mut next = item;
        while !places.contains_key(next) {
            let Some(makers) = self.makers.get(next) else { return next };
            places.insert(next, trail.len());
            trail.push(&self.ways[makers[0]]);
            next = self.ways[makers[0]].lacking[0];
        }
        let circle = trail[places[next]..].iter().filter(|way| !is_group(way.result));
        circle.min_by_key(|way| !way.unpacks).map_or(item, |way| way.result)
    }
}

fn is_group(name: &str) -> bool {
    name.contains(['#', '|'])
}
