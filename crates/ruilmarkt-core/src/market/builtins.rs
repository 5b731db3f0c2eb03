//! The built-in markets.

use spellen_text::closest;

use crate::{MarketError, Rate, Ruilmarkt};

const GRONDSTOFFEN: [&str; 5] = ["hout", "steen", "wol", "graan", "erts"];
const RESOURCES: [&str; 5] = ["lumber", "brick", "wool", "grain", "ore"];

impl Ruilmarkt {
    /// The names that [`builtin`](Self::builtin) knows.
    pub const BUILTINS: &[&str] = &["catan", "catan-en", "voorbeeld"];

    /// A built-in market, by its name in any letter case. Those of Catan include the [bank](Rate::Bank).
    ///
    /// ```
    /// use ruilmarkt_core::Ruilmarkt;
    ///
    /// assert!(Ruilmarkt::builtin("catan")?.price("stad").is_some());
    /// assert!(Ruilmarkt::builtin("catan-en")?.price("city").is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the name is not one of [`BUILTINS`](Self::BUILTINS).
    pub fn builtin(name: &str) -> Result<Self, MarketError> {
        match &*name.trim().to_lowercase() {
            "catan" => Self::builder()
                .resources(GRONDSTOFFEN)
                .gather(GRONDSTOFFEN)
                .price("straat", ["hout", "steen"])
                .price("dorp", ["hout", "steen", "wol", "graan"])
                .price("stad", ["graan", "graan", "erts", "erts", "erts"])
                .price("ontwikkelingskaart", ["wol", "graan", "erts"])
                .build()?
                .with_rates([Rate::Bank]),
            "catan-en" => Self::builder()
                .resources(RESOURCES)
                .gather(RESOURCES)
                .price("road", ["lumber", "brick"])
                .price("settlement", ["lumber", "brick", "wool", "grain"])
                .price("city", ["grain", "grain", "ore", "ore", "ore"])
                .price("development card", ["wool", "grain", "ore"])
                .other_names("lumber", ["lumber", "wood"])
                .other_names("brick", ["brick", "clay"])
                .other_names("wool", ["wool", "sheep"])
                .other_names("grain", ["grain", "wheat"])
                .build()?
                .with_rates([Rate::Bank]),
            "voorbeeld" => Self::builder()
                .price("goud", ["wol", "steen", "erts"])
                .price("wol", ["hout", "steen", "erts"])
                .price("erts", ["hout", "steen"])
                .price("steen", ["hout", "graan"])
                .build(),
            _ => Err(MarketError::UnknownBuiltin {
                name: name.to_owned(),
                suggestion: closest(name, Self::BUILTINS),
            }),
        }
    }
}
