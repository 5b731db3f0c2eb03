//! A counted hand, and the trade.

use std::fmt::{self, Display, Formatter};
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use spellen_text::Brief;

use crate::cost::write_counts;
use crate::goods::{Goods, add_up};
use crate::item::Item;
use crate::offer::{Lack, Offers};
use crate::{Cost, GoodError, MAX_COUNT, Offer, Ruilmarkt};

/// How many a player holds of each of a market's goods. It trades without allocating.
///
/// It lists its goods in the order in which they came into it, and equality ignores that order.
/// Serde gives it the shape `{"wol": 1}`. A hand that was read back, or that comes from another
/// market, moves over to an offer's market by name at its first trade.
///
/// ```
/// use ruilmarkt_core::{Hand, Ruilmarkt};
///
/// let market = Ruilmarkt::builtin("catan-en")?;
/// let mut hand = Hand::new(&market);
/// hand.add("wool", 5)?;
/// hand.remove("wool", 2)?;
/// assert_eq!(hand, market.hand([("wool", 3)])?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Hand {
    goods: Goods,
    slots: Box<[Slot]>,
    /// Whether it was read back and has not traded since, so that it has no market yet.
    loose: bool,
    /// Counts the times that a count rose from 0.
    clock: u64,
}

#[derive(Clone, Copy, Default)]
struct Slot {
    count: u64,
    /// The clock when the count last rose from 0.
    since: u64,
}

/// Why a trade was refused. The hand is as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum TradeError {
    /// The hand cannot pay.
    #[error("this takes {needed} of {}, and the hand holds {held}", Brief(good))]
    Short { good: Arc<str>, needed: u64, held: u64 },
    /// A count would be too large, or the hand holds a good that the market does not know.
    #[error(transparent)]
    Good(#[from] GoodError),
}

impl Ruilmarkt {
    /// A hand of these goods. A good that is listed twice adds up.
    ///
    /// # Errors
    /// If the market does not know a good, or a count is too large.
    pub fn hand(
        &self,
        goods: impl IntoIterator<Item = (impl AsRef<str>, u64)>,
    ) -> Result<Hand, GoodError> {
        Hand::filled(&self.0.goods, goods).map_err(|error| self.explain(error))
    }

    /// A trade that this hand can pay, and that gets it more of this good: its price, or else the
    /// first such offer, or else the best rate.
    ///
    /// ```
    /// use ruilmarkt_core::{Rate, Ruilmarkt};
    ///
    /// let market = Ruilmarkt::builtin("catan-en")?.with_rates([Rate::Bank, Rate::AnyHarbour])?;
    /// let offer = market.offer_for(&market.hand([("wool", 4)])?, "ore").ok_or("no offer")?;
    /// assert_eq!(offer.to_string(), "{'wool': 3} -> {'ore': 1}");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn offer_for(&self, hand: &Hand, good: impl AsRef<str>) -> Option<Offer<'_>> {
        let price = self.price(&good).filter(|&price| hand.can_pay(price));
        let good = self.0.goods.find(good.as_ref())?;
        let serves =
            |offer: &Offer<'_>| offer.gained().any(|it| it == good) && hand.can_pay(*offer);
        let rates = || self.offers().skip(self.0.listed).filter(serves);
        price
            .or_else(|| self.listed_offers().find(serves))
            .or_else(|| rates().min_by_key(|rate| rate.give[0].count))
    }
}

impl Hand {
    /// An empty hand.
    pub fn new(market: &Ruilmarkt) -> Self {
        Self::empty(&market.0.goods)
    }

    /// How many of this good it holds.
    pub fn count(&self, good: impl AsRef<str>) -> u64 {
        self.goods.find(good.as_ref()).map_or(0, |good| self.slots[good].count)
    }

    /// Each good that it holds, with its count.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, u64)> {
        let mut held: Vec<usize> =
            (0..self.slots.len()).filter(|&at| self.slots[at].count > 0).collect();
        held.sort_unstable_by_key(|&at| self.slots[at].since);
        held.into_iter().map(|at| (self.goods.get(at).name(), self.slots[at].count))
    }

    /// Whether it holds nothing.
    pub fn is_empty(&self) -> bool {
        self.slots.iter().all(|slot| slot.count == 0)
    }

    /// Adds some of a good.
    ///
    /// # Errors
    /// If the hand's market does not know the good, or the count would be too large.
    pub fn add(&mut self, good: impl AsRef<str>, count: u64) -> Result<(), GoodError> {
        let name = good.as_ref();
        if self.loose && self.goods.find(name).is_none() {
            *self = Self::loose(self.iter().chain([(name, 0)]).collect())?;
        }
        let good = self.goods.index(name)?;
        add_up(name, self.slots[good].count, count, 1)?;
        self.slots[good].gain(count, &mut self.clock);
        Ok(())
    }

    /// Takes some of a good away.
    ///
    /// # Errors
    /// If the hand holds fewer.
    pub fn remove(&mut self, good: impl AsRef<str>, count: u64) -> Result<(), TradeError> {
        let good = self.goods.index(good.as_ref())?;
        self.check_holds(Item { good, count })?;
        self.slots[good].count -= count;
        Ok(())
    }

    /// Whether it holds all that the offer takes.
    #[inline]
    pub fn can_pay(&self, offer: Offer<'_>) -> bool {
        if offer.takes_groups() {
            self.items_for(offer).is_ok()
        } else if self.is_of(offer.goods) {
            offer.give.iter().all(|item| self.slots[item.good].count >= item.count)
        } else {
            offer.give().all(|(good, count)| self.count(good) >= count)
        }
    }

    /// The goods that [`trade`](Self::trade) would pay the offer with. For a group, those are its
    /// members of the least value.
    ///
    /// ```
    /// use ruilmarkt_core::Ruilmarkt;
    ///
    /// let market = Ruilmarkt::builder()
    ///     .group("fish", ["carp", "legend"])
    ///     .values([("legend", 5000)])
    ///     .offer([("fish", 2)], [("roll", 1)])
    ///     .build()?;
    /// let hand = market.hand([("legend", 3), ("carp", 1)])?;
    /// let payment = hand.payment(market.offer(0).ok_or("no offer")?)?;
    /// assert_eq!(payment.to_string(), "{'carp': 1, 'legend': 1}");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the hand cannot pay.
    pub fn payment(&self, offer: Offer<'_>) -> Result<Cost, TradeError> {
        let named = |item: Item| (offer.goods.0[item.good].clone(), item.count);
        if offer.takes_groups() {
            return Ok(Cost(self.items_for(offer)?.into_iter().map(named).collect()));
        }
        self.items_for(offer)?;
        Ok(Cost(offer.give.iter().copied().map(named).collect()))
    }

    /// Pays all that the offer takes, then adds all that it yields.
    ///
    /// ```
    /// use ruilmarkt_core::Ruilmarkt;
    ///
    /// let market = Ruilmarkt::builtin("catan-en")?;
    /// let city = market.price("city").ok_or("not for sale")?;
    /// let mut hand = market.hand([("ore", 5), ("grain", 4)])?;
    ///
    /// hand.trade(city)?;
    /// assert!(hand.trade(city).is_err());
    /// assert_eq!(hand.to_string(), "{'ore': 2, 'grain': 2, 'city': 1}");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the hand cannot pay, or a count would be too large.
    #[inline]
    pub fn trade(&mut self, offer: Offer<'_>) -> Result<(), TradeError> {
        let is_roomy = |item: &Item| self.slots[item.good].count + item.count <= MAX_COUNT;
        if !(self.is_of(offer.goods) && !offer.takes_groups() && offer.get.iter().all(is_roomy)) {
            // Handing over the whole offer would copy it in every trade, which takes half as long again.
            return self.trade_unusual(offer.goods, offer.offers, offer.index, offer.mix);
        }

        let slots = &mut *self.slots;
        for (paid, item) in offer.give.iter().enumerate() {
            let held = &mut slots[item.good].count;
            match held.checked_sub(item.count) {
                Some(left) => *held = left,
                None => return self.refund(&offer.give[..paid], *item),
            }
        }
        for item in offer.get {
            slots[item.good].gain(item.count, &mut self.clock);
        }
        Ok(())
    }

    /// Of a group it holds none.
    #[cfg(feature = "plan")]
    pub(crate) fn count_at(&self, good: usize) -> u64 {
        self.slots.get(good).map_or(0, |slot| slot.count)
    }

    #[cfg(feature = "plan")]
    pub(crate) fn set_count_at(&mut self, good: usize, count: u64) {
        let slot = &mut self.slots[good];
        slot.gain(count, &mut self.clock);
        slot.count = count;
    }

    /// The same goods, numbered as this market does.
    #[cfg(feature = "plan")]
    pub(crate) fn on(&self, market: &Ruilmarkt) -> Result<Self, GoodError> {
        if self.is_of(&market.0.goods) { Ok(self.clone()) } else { market.hand(self.iter()) }
    }

    #[cold]
    fn items_for(&self, offer: Offer<'_>) -> Result<Vec<Item>, TradeError> {
        let short =
            |Lack { name, needed, held }| TradeError::Short { good: name.into(), needed, held };
        offer.payment(|good| self.count(good)).map_err(short)
    }

    /// Takes back a payment that fell short at `item`. Checking first would cost every trade a pass.
    #[cold]
    fn refund(&mut self, paid: &[Item], item: Item) -> Result<(), TradeError> {
        for item in paid {
            self.slots[item.good].count += item.count;
        }
        self.check_holds(item)
    }

    /// A trade on another market, with groups, or near the limit. The hand moves to that market.
    #[cold]
    fn trade_unusual(
        &mut self,
        goods: &Goods,
        offers: &Offers,
        index: usize,
        mix: Option<&Cost>,
    ) -> Result<(), TradeError> {
        let mut hand =
            if self.is_of(goods) { self.clone() } else { Self::filled(goods, self.iter())? };
        let (give, get) = offers.sides(index);
        for item in
            hand.items_for(Offer { goods, offers, index, is_rate: false, give, get, mix })?
        {
            hand.slots[item.good].count -= item.count;
        }
        for item in get {
            add_up(&goods.0[item.good], hand.slots[item.good].count, item.count, 1)?;
            hand.slots[item.good].gain(item.count, &mut hand.clock);
        }
        *self = hand;
        Ok(())
    }

    fn check_holds(&self, Item { good, count: needed }: Item) -> Result<(), TradeError> {
        match self.slots[good].count {
            held if held < needed => {
                Err(TradeError::Short { good: self.goods.0[good].clone(), needed, held })
            }
            _ => Ok(()),
        }
    }

    #[inline]
    fn is_of(&self, goods: &Goods) -> bool {
        Arc::ptr_eq(&self.goods.0, &goods.0)
    }

    fn empty(goods: &Goods) -> Self {
        Self {
            goods: goods.clone(),
            slots: vec![Slot::default(); goods.0.len()].into(),
            loose: false,
            clock: 0,
        }
    }

    /// A hand that knows just these goods, which all differ.
    fn loose(counts: Vec<(&str, u64)>) -> Result<Self, GoodError> {
        let mut names: Vec<Arc<str>> = counts.iter().map(|&(name, _)| name.into()).collect();
        names.sort_unstable();
        Ok(Self { loose: true, ..Self::filled(&Goods(names.into()), counts)? })
    }

    fn filled(
        goods: &Goods,
        counts: impl IntoIterator<Item = (impl AsRef<str>, u64)>,
    ) -> Result<Self, GoodError> {
        let mut hand = Self::empty(goods);
        counts.into_iter().try_for_each(|(good, count)| hand.add(good, count))?;
        Ok(hand)
    }
}

impl Slot {
    #[inline]
    fn gain(&mut self, count: u64, clock: &mut u64) {
        if self.count == 0 {
            *clock += 1;
            self.since = *clock;
        }
        self.count += count;
    }
}

impl PartialEq for Hand {
    fn eq(&self, other: &Self) -> bool {
        fn by_name(hand: &Hand) -> impl Iterator<Item = (&Arc<str>, u64)> {
            let counts = hand.goods.0.iter().zip(hand.slots.iter().map(|slot| slot.count));
            counts.filter(|&(_, count)| count > 0)
        }
        by_name(self).eq(by_name(other))
    }
}

impl Eq for Hand {}

/// `{'wol': 1, 'steen': 3}`
impl Display for Hand {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write_counts(f, self.iter())
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "Hand({self})")
    }
}

impl Serialize for Hand {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

impl<'de> Deserialize<'de> for Hand {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let counts = Cost::deserialize(deserializer)?;
        Self::loose(counts.iter().collect()).map_err(serde::de::Error::custom)
    }
}
