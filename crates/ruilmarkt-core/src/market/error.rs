//! What can be wrong with a market.

use spellen_text::{Brief, Hint};

use super::Ruilmarkt;

/// An invalid market. An `offer` is an index into the listed offers.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum MarketError {
    /// The text is not TOML or JSON in the shape of a market.
    #[error("line {line}: {message}")]
    Syntax { line: usize, message: String },
    /// No built-in market has this name.
    #[error("there is no built-in market {}; {}", Brief(name), Hint(suggestion, &choices()))]
    UnknownBuiltin { name: String, suggestion: Option<String> },
    /// A good has two prices.
    #[error("`prices`: {} has two prices; keep one, and make the other an offer", Brief(good))]
    PriceTwice { good: String },
    /// One side of an offer names a good twice.
    #[error("`offers[{offer}]`: {} appears twice on one side; add its counts up", Brief(good))]
    GoodTwice { offer: usize, good: String },
    /// An offer counts none of a good.
    #[error(
        "`offers[{offer}]`: the count of {} is 0; use at least 1, or leave it out",
        Brief(good)
    )]
    ZeroCount { offer: usize, good: String },
    /// A count is past [`MAX_COUNT`](crate::MAX_COUNT).
    #[error("`offers[{offer}]`: the count of {} is too large; counts go up to 10^18", Brief(good))]
    TooLarge { offer: usize, good: String },
    /// An offer yields nothing.
    #[error("`offers[{offer}]`: `get` is empty; name what the trade yields, or drop the offer")]
    GetsNothing { offer: usize },
    /// More than [`Ruilmarkt::MAX_OFFERS`].
    #[error("{offers} prices and offers are too many; a market holds up to 100,000")]
    TooManyOffers { offers: usize },
    /// `resources`, `gather`, `values` or `names` names something that is no good.
    #[error(
        "`{key}`: no price or offer names {}; {}",
        Brief(name),
        Hint(suggestion, "add it to `goods`")
    )]
    UnknownGood { key: &'static str, name: String, suggestion: Option<String> },
    /// A harbour for something that is no resource.
    #[error(
        "a harbour takes a resource, and {} is none; {}",
        Brief(name),
        Hint(suggestion, "see `resources`")
    )]
    NoResource { name: String, suggestion: Option<String> },
    /// A rate in a market of more than [`Ruilmarkt::MAX_RESOURCES`].
    #[error(
        "{resources} resources are too many for a bank or harbour; list up to 100 in `resources`"
    )]
    TooManyResources { resources: usize },
    /// A value is 0, or past [`Ruilmarkt::MAX_VALUE`].
    #[error("the value of {} is {value}; use a whole number from 1 to 10^9", Brief(good))]
    ValueOutOfRange { good: String, value: u64 },
    /// A good has two values.
    #[error("{} has two values; keep one", Brief(good))]
    ValueTwice { good: String },
    /// No offer has this name.
    #[error(
        "no offer is named {}; {}",
        Brief(name),
        Hint(suggestion, "use the `name` of an offer")
    )]
    UnknownOffer { name: String, suggestion: Option<String> },
    /// An effort is past [`Ruilmarkt::MAX_EFFORT`].
    #[error("`{key}`: {effort} is too large; use a whole number from 0 to 10^9")]
    EffortTooLarge { key: String, effort: u64 },
    /// An offer's limit is 0, or past [`MAX_COUNT`](crate::MAX_COUNT).
    #[error("`offers[{offer}].limit`: use a whole number from 1 to 10^18, or drop the offer")]
    LimitOutOfRange { offer: usize },
    /// A good has two lists of other names, or one that is empty or has an empty name.
    #[error("`names`: give {} one list, with one or more names that are not empty", Brief(good))]
    BadNames { good: String },
    /// A group stands where only a good can.
    #[error(
        "`{key}`: {} is a group, which can only stand in a `give` or a wish list; name a good here, or rename the group",
        Brief(group)
    )]
    GroupAsGood { key: String, group: String },
    /// Two groups have one name.
    #[error("`groups`: {} is there twice; make one list of them", Brief(group))]
    GroupTwice { group: String },
    /// A group is empty, or past [`Ruilmarkt::MAX_GROUP`].
    #[error("`groups`: {} has {members} members; list from 1 to 1,000 goods", Brief(group))]
    GroupSize { group: String, members: usize },
    /// More than [`Ruilmarkt::MAX_MEMBERS`].
    #[error("`groups`: {members} members are too many; all groups together hold up to 100,000")]
    TooManyMembers { members: usize },
}

fn choices() -> String {
    format!("choose from {}", Ruilmarkt::BUILTINS.join(", "))
}
