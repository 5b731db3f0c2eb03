//! Large counts as a player carries them: in stacks, and in boxes of stacks.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use spellen_text::{closest, counted, harmless};

use super::{MarketError, Ruilmarkt};
use crate::goods::Goods;

/// How many items make a stack in a game's inventory. It changes no plan, only how counts are told.
///
/// ```
/// use ruilmarkt_core::{Ruilmarkt, Stacks};
///
/// let stacks = Stacks::of(50).except("egg", 12).in_boxes(10, "crate", "crates");
/// let market = Ruilmarkt::builder().goods(["ore", "egg"]).stacks(stacks).build()?;
/// assert_eq!(market.in_stacks("ore", 1120).as_deref(), Some("2 crates + 2 stacks + 20"));
/// assert_eq!(market.in_stacks("egg", 12).as_deref(), Some("1 stack"));
/// assert_eq!(market.in_stacks("egg", 11), None);
/// # Ok::<(), ruilmarkt_core::MarketError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[must_use]
pub struct Stacks {
    pub(super) size: u32,
    pub(super) sizes: BTreeMap<String, u32>,
    #[serde(rename = "box", skip_serializing_if = "Option::is_none")]
    pub(super) container: Option<Container>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Container {
    pub(super) stacks: u32,
    pub(super) one: String,
    pub(super) many: String,
}

impl Stacks {
    /// Stacks of this size for every good. A size of 0 means that a good is not told in stacks.
    pub fn of(size: u32) -> Self {
        Self { size, ..Self::default() }
    }

    /// Gives one good another size.
    pub fn except(mut self, good: impl Into<String>, size: u32) -> Self {
        self.sizes.insert(good.into(), size);
        self
    }

    /// Adds a box that holds so many stacks, with the words for one box and for many.
    pub fn in_boxes(self, stacks: u32, one: impl Into<String>, many: impl Into<String>) -> Self {
        Self { container: Some(Container { stacks, one: one.into(), many: many.into() }), ..self }
    }

    pub(super) fn check(&self, goods: &Goods) -> Result<(), MarketError> {
        match self.sizes.keys().find(|good| goods.find(good).is_none()) {
            Some(name) => Err(MarketError::UnknownGood {
                key: "stacks.sizes",
                name: name.clone(),
                suggestion: closest(name, goods.0.iter()),
            }),
            None => Ok(()),
        }
    }
}

impl Ruilmarkt {
    /// A count in boxes, stacks and loose items, such as `3 stacks + 12`. It is `None` if the market has no
    /// [`Stacks`], or the count fills none.
    pub fn in_stacks(&self, good: &str, count: u64) -> Option<String> {
        let stacks = self.0.stacks.as_ref()?;
        let size = u64::from(*stacks.sizes.get(good).unwrap_or(&stacks.size));
        let mut parts = Vec::new();
        let mut left = count;

        if let Some(container) = &stacks.container {
            let per_box = size * u64::from(container.stacks);
            if let Some(boxes @ 1..) = left.checked_div(per_box) {
                let word = if boxes == 1 { &container.one } else { &container.many };
                parts.push(format!("{boxes} {}", harmless(word)));
                left %= per_box;
            }
        }
        if size > 1 && left >= size {
            parts.push(counted(left / size, "stack"));
            left %= size;
        }

        if parts.is_empty() {
            return None;
        }
        if left > 0 {
            parts.push(left.to_string());
        }
        // A comma would end the item, if the text is pasted back as a list.
        Some(parts.join(" + ").replace(',', ""))
    }
}
