//! Groups of goods, of which any mix will do, and how items are shared out among them.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;

use crate::Good;
use crate::goods::Goods;
use crate::item::Item;

/// A name for any mix of some goods. It can stand in the `give` of an offer, and in a wish list.
///
/// ```
/// use ruilmarkt_core::Ruilmarkt;
///
/// let market = Ruilmarkt::builder()
///     .group("planks", ["oak", "birch"])
///     .offer([("planks", 8)], [("chest", 1)])
///     .build()?;
/// let planks = market.groups().next().ok_or("no group")?;
/// assert!(planks.members().map(|good| good.name()).eq(["birch", "oak"]));
///
/// let mut hand = market.hand([("oak", 5), ("birch", 4)])?;
/// hand.trade(market.offer(0).ok_or("no offer")?)?;
/// assert_eq!(hand.to_string(), "{'oak': 1, 'chest': 1}");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Group<'m> {
    name: &'m str,
    members: &'m [usize],
    goods: &'m Goods,
}

/// A market's groups. In an [`Item`] they are numbered after its goods, in the order of their names.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Groups {
    pub(crate) names: Goods,
    /// Group by group, the least value first.
    pub(crate) members: Vec<usize>,
    /// The same, in the order in which the market lists them.
    pub(crate) listed: Vec<usize>,
    /// By group, where its members are.
    pub(crate) spans: Vec<Range<usize>>,
}

impl<'m> Group<'m> {
    /// The name.
    pub fn name(self) -> &'m str {
        self.name
    }

    /// Its goods, those of the least value first. A [`Hand`](crate::Hand) pays in this order.
    pub fn members(self) -> impl ExactSizeIterator<Item = Good<'m>> {
        self.members.iter().map(|&good| self.goods.get(good))
    }
}

impl std::fmt::Debug for Group<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Group({:?})", self.name)
    }
}

impl Groups {
    /// The group that has this number in an [`Item`].
    pub(crate) fn get<'m>(&'m self, goods: &'m Goods, number: usize) -> Group<'m> {
        let place = number - goods.0.len();
        let members = &self.members[self.spans[place].clone()];
        Group { name: &self.names.0[place], members, goods }
    }
}

/// By good, how many go to filling the groups, with as much as can be of the first supplies.
/// If they cannot all be filled: the place of one that is not, and what it lacks.
///
/// An item that fits two groups may have gone to the wrong one. So a supply may also take the place
/// of another in a full group, which moves that one on to a group with room (an augmenting path).
pub(crate) fn share_out(
    needs: &[(Group<'_>, u64)],
    supplies: &[Item],
) -> Result<BTreeMap<usize, u64>, (usize, u64)> {
    let mut sharing = Sharing::new(needs);
    let mut taken = BTreeMap::new();
    for supply in supplies {
        let mut left = supply.count;
        while left > 0 {
            let Some(path) = sharing.path_to_room(supply.good) else { break };
            let count = sharing.shift(&path, left);
            *taken.entry(supply.good).or_default() += count;
            left -= count;
        }
    }

    match sharing.room.iter().position(|&room| room > 0) {
        Some(place) => Err((place, sharing.room[place])),
        None => Ok(taken),
    }
}

/// Groups being filled. They go by their place among the needs.
struct Sharing {
    /// By good, the groups that it fits.
    fits: BTreeMap<usize, Vec<usize>>,
    room: Vec<u64>,
    /// By group, its goods with their counts.
    filled: Vec<BTreeMap<usize, u64>>,
    /// By group, whether no path from it leads to room. That never changes back.
    is_closed: Vec<bool>,
}

/// A good goes into a group. On a path, it comes out of the group of the step before.
#[derive(Clone, Copy)]
struct Shift {
    good: usize,
    group: usize,
}

impl Sharing {
    fn new(needs: &[(Group<'_>, u64)]) -> Self {
        let mut fits: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        for (place, (group, _)) in needs.iter().enumerate() {
            for &good in group.members {
                fits.entry(good).or_default().push(place);
            }
        }
        let room = needs.iter().map(|&(_, count)| count).collect();
        let filled = vec![BTreeMap::new(); needs.len()];
        Self { fits, room, filled, is_closed: vec![false; needs.len()] }
    }

    /// The shortest, by a search in breadth.
    fn path_to_room(&mut self, good: usize) -> Option<Vec<Shift>> {
        // By group, the good that would go into it, and the group that this leaves.
        let mut reached: BTreeMap<usize, (usize, Option<usize>)> = BTreeMap::new();
        let mut queue = VecDeque::from([(good, None)]);
        while let Some((good, from)) = queue.pop_front() {
            for &group in self.fits.get(&good).into_iter().flatten() {
                if self.is_closed[group] || reached.contains_key(&group) {
                    continue;
                }
                reached.insert(group, (good, from));
                if self.room[group] > 0 {
                    let groups = std::iter::successors(Some(group), |group| reached[group].1);
                    let mut path: Vec<_> =
                        groups.map(|group| Shift { good: reached[&group].0, group }).collect();
                    path.reverse();
                    return Some(path);
                }
                queue.extend(self.filled[group].keys().map(|&good| (good, Some(group))));
            }
        }
        for group in reached.into_keys() {
            self.is_closed[group] = true;
        }
        None
    }

    /// Moves up to `most` items along the path, and gives their number.
    fn shift(&mut self, path: &[Shift], most: u64) -> u64 {
        let last = path[path.len() - 1].group;
        let movable = path.windows(2).map(|pair| self.filled[pair[0].group][&pair[1].good]);
        let count = movable.fold(most.min(self.room[last]), u64::min);

        self.room[last] -= count;
        for step in path {
            *self.filled[step.group].entry(step.good).or_default() += count;
        }
        for pair in path.windows(2) {
            let filled = &mut self.filled[pair[0].group];
            filled.entry(pair[1].good).and_modify(|held| *held -= count);
            filled.retain(|_, held| *held > 0);
        }
        count
    }
}
