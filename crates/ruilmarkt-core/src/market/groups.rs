//! A market's groups.
//!
//! To the planner a group is one more good, with a free trade from each member to it: a choice. So
//! a market grows with its members, and not with their mixes.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{MarketError, Parts, Ruilmarkt};
use crate::goods::Goods;
use crate::group::Groups;
use crate::item::Item;
use crate::{GoodError, Group};

impl Ruilmarkt {
    /// The most members of one group.
    pub const MAX_GROUP: usize = 1000;
    /// The most members of all groups together.
    pub const MAX_MEMBERS: usize = 100_000;

    /// All groups, sorted by name. See [`Group`] for an example.
    pub fn groups(&self) -> impl ExactSizeIterator<Item = Group<'_>> {
        (self.goods().len()..self.goods_and_groups()).map(|number| self.group_at(number))
    }

    pub(crate) fn group_at(&self, number: usize) -> Group<'_> {
        self.0.offers.groups.get(&self.0.goods, number)
    }

    /// How many there are of both together.
    pub(crate) fn goods_and_groups(&self) -> usize {
        self.goods().len() + self.0.offers.groups.spans.len()
    }

    /// The number of the good or the group of this name.
    pub(crate) fn good_or_group(&self, name: &str) -> Result<usize, GoodError> {
        match self.0.offers.groups.names.find(name) {
            Some(place) => Ok(self.goods().len() + place),
            None => self.0.goods.index(name),
        }
    }

    /// The name of the good or the group of this number.
    #[cfg(feature = "plan")]
    pub(crate) fn name_at(&self, number: usize) -> &str {
        if number < self.goods().len() {
            self.0.goods.get(number).name()
        } else {
            self.group_at(number).name()
        }
    }

    /// The place of the first choice among the offers.
    #[inline]
    pub(crate) fn first_choice(&self) -> usize {
        self.0.offers.len() - self.0.offers.groups.members.len()
    }

    /// The same error, unless its unknown good is a group.
    pub(crate) fn explain(&self, error: GoodError) -> GoodError {
        match error {
            GoodError::Unknown { name, .. } if self.0.offers.groups.names.find(&name).is_some() => {
                GoodError::Group { name }
            }
            error => error,
        }
    }
}

impl Parts {
    /// Adds the choices to offers that have none yet: group by group, each as its members are listed.
    pub(super) fn push_choices(&mut self) {
        for place in 0..self.offers.groups.spans.len() {
            let span = self.offers.groups.spans[place].clone();
            let members = self.offers.groups.listed[span].to_vec();
            let group = Item { good: self.goods.0.len() + place, count: 1 };
            for good in members {
                self.offers.push(None, [Item { good, count: 1 }], [group]);
            }
        }
    }
}

/// The names of these groups in order, if none comes twice and all sizes are within the limits.
pub(super) fn checked_names(groups: &mut [(Arc<str>, Vec<usize>)]) -> Result<Goods, MarketError> {
    groups.sort_by(|a, b| a.0.cmp(&b.0));
    if let Some(twins) = groups.windows(2).find(|pair| pair[0].0 == pair[1].0) {
        return Err(MarketError::GroupTwice { group: twins[0].0.to_string() });
    }
    for (group, members) in groups.iter_mut() {
        let mut seen = BTreeSet::new();
        members.retain(|&member| seen.insert(member));
        if !(1..=Ruilmarkt::MAX_GROUP).contains(&members.len()) {
            return Err(MarketError::GroupSize {
                group: group.to_string(),
                members: members.len(),
            });
        }
    }
    let members = groups.iter().map(|(_, members)| members.len()).sum();
    if members > Ruilmarkt::MAX_MEMBERS {
        return Err(MarketError::TooManyMembers { members });
    }
    Ok(Goods(groups.iter().map(|(name, _)| name.clone()).collect()))
}

impl Groups {
    /// `members` go group by group, in the order of the names.
    pub(super) fn new(names: Goods, members: impl Iterator<Item = Vec<usize>>) -> Self {
        let mut groups = Self { names, ..Self::default() };
        for mut members in members {
            groups.listed.extend(&members);
            members.sort_unstable();
            groups.spans.push(groups.members.len()..groups.members.len() + members.len());
            groups.members.extend(members);
        }
        groups
    }

    /// Refuses a group among these names, which stand under this key of the market.
    pub(super) fn refuse_in(
        names: &Goods,
        key: impl FnOnce() -> String,
        list: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<(), MarketError> {
        match list.into_iter().find(|name| names.find(name.as_ref()).is_some()) {
            Some(name) => Err(MarketError::GroupAsGood { key: key(), group: name.as_ref().into() }),
            None => Ok(()),
        }
    }
}
