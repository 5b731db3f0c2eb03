//! From recipes to offers: with groups for their choices, fuel for the furnace, and containers back.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use ruilmarkt_core::Ruilmarkt;

use super::recipe::{Recipe, Station};
use super::tables::{CONTAINERS, FUELS, IN_THE_WORLD, SMELTED_FROM_LOOT, SMELTS_PER_FUEL, USUAL};
use super::{Fault, id};

/// A made-up good: what a furnace needs for one item. With it, ten glass takes ten sand and two coal.
pub(super) const HEAT: &str = "furnace_heat";
pub(super) const HEAT_NAME: &str = "Furnace Heat";
/// The most entries of tags that are looked at, for all recipes together.
const MAX_TAG_STEPS: usize = 5_000_000;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Offer {
    pub(super) station: Station,
    pub(super) result: String,
    pub(super) count: u64,
    /// Items and groups.
    pub(super) give: BTreeMap<String, u64>,
}

#[derive(Default)]
pub(super) struct Offers {
    pub(super) all: BTreeSet<Offer>,
    /// The tags that a recipe uses, and its own lists under names such as `coal|charcoal`. The usual
    /// members come first. A group without members is no part of the market.
    pub(super) groups: BTreeMap<String, Vec<String>>,
    /// The number of recipes that need a tag without items.
    pub(super) unusable: usize,
    tag_steps: usize,
}

impl Offer {
    /// Its result, and the containers that come back.
    pub(super) fn get(&self) -> BTreeMap<&str, u64> {
        let mut get = BTreeMap::from([(&*self.result, self.count)]);
        for &(full, empty) in CONTAINERS.iter().filter(|_| self.station == Station::Crafting) {
            if let Some(count) = self.give.get(full) {
                *get.entry(empty).or_default() += count;
            }
        }
        get
    }
}

impl Offers {
    pub(super) fn add(
        &mut self,
        recipe: &Recipe,
        tags: &BTreeMap<String, Vec<String>>,
    ) -> Result<(), Fault> {
        let Recipe { station, result, count, slots } = recipe;
        let mut give = BTreeMap::new();
        if *station == Station::Smelting {
            if id::fits(SMELTED_FROM_LOOT, result) {
                return Ok(());
            }
            give.insert(HEAT.to_owned(), 1);
        }
        for choices in slots {
            let Some(ingredient) = self.ingredient(choices, tags)? else {
                self.unusable += 1;
                return Ok(());
            };
            *give.entry(ingredient).or_default() += 1;
        }
        self.all.insert(Offer { station: *station, result: result.clone(), count: *count, give });
        Ok(())
    }

    /// Adds the offers that no file has, between those of these items that have one.
    pub(super) fn add_unwritten(&mut self, items: &BTreeSet<String>) {
        let mut add = |station, from: &str, count, result: &str| {
            let give = BTreeMap::from([(from.to_owned(), 1)]);
            self.all.insert(Offer { station, result: result.to_owned(), count, give });
        };
        if items.contains(HEAT) {
            let others = FUELS[1..].iter().filter(|&&fuel| items.contains(fuel));
            for fuel in FUELS[..1].iter().chain(others) {
                add(Station::Smelting, fuel, SMELTS_PER_FUEL, HEAT);
            }
        }

        for item in items {
            for (before, after) in IN_THE_WORLD {
                let Some(stem) = id::wildcard(after, item) else { continue };
                let source = format!("{}:{}", id::split(item).0, before.replace('*', stem));
                if let Some(source) = id::short(&source).filter(|source| items.contains(source)) {
                    add(Station::World, &source, 1, item);
                }
            }
        }
    }

    /// Every item that an offer or a group names.
    pub(super) fn items(&self) -> BTreeSet<String> {
        let given = self.all.iter().flat_map(|offer| offer.give.keys());
        let mut items: BTreeSet<&str> =
            self.all.iter().flat_map(|offer| offer.get().into_keys()).collect();
        items.extend(given.filter(|name| !self.groups.contains_key(*name)).map(String::as_str));
        items.extend(self.groups.values().flatten().map(String::as_str));
        items.into_iter().map(str::to_owned).collect()
    }

    /// Between equal offers a bill takes the first, so those with a usual ingredient go first.
    pub(super) fn in_order(&self) -> Vec<&Offer> {
        let mut offers = Vec::from_iter(&self.all);
        offers.sort_by_cached_key(|offer| {
            let usual = offer.give.keys().filter(|name| id::is_in(USUAL, name)).count();
            (&offer.result, offer.station, Reverse(usual))
        });
        offers
    }

    /// The item or the group that fills a slot, unless no item does.
    fn ingredient(
        &mut self,
        choices: &[String],
        tags: &BTreeMap<String, Vec<String>>,
    ) -> Result<Option<String>, Fault> {
        let name = choices.join("|");
        if choices.len() == 1 && !id::is_tag(&name) {
            return Ok(Some(name));
        }
        if !self.groups.contains_key(&name) {
            let members = self.members(choices, tags)?;
            self.groups.insert(name.clone(), members);
        }
        Ok((!self.groups[&name].is_empty()).then_some(name))
    }

    /// The items among these choices and in their tags. A tag is opened once, so one may hold itself.
    fn members(
        &mut self,
        choices: &[String],
        tags: &BTreeMap<String, Vec<String>>,
    ) -> Result<Vec<String>, Fault> {
        let mut members = Vec::new();
        let mut seen = BTreeSet::new();
        let mut waiting: Vec<&String> = choices.iter().rev().collect();
        while let Some(next) = waiting.pop() {
            self.tag_steps += 1;
            if self.tag_steps > MAX_TAG_STEPS {
                return Err(Fault::TagsTooLarge);
            }
            if !seen.insert(next) {
                continue;
            }
            if id::is_tag(next) {
                waiting.extend(tags.get(next).into_iter().flatten().rev());
            } else {
                members.push(next.clone());
            }
        }
        members.sort_by_cached_key(|item| !id::is_in(USUAL, item));
        members.truncate(Ruilmarkt::MAX_GROUP);
        Ok(members)
    }
}
