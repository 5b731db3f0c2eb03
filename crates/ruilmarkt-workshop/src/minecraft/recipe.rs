//! One recipe file, in any of the layouts since version 1.14.

use serde_json::Value;

use super::id;

/// The game allows 99. Mods go higher, but not this high.
const MAX_RESULT: u64 = 1_000_000;

/// Where a recipe is made. Between equal recipes, a bill takes the earlier station.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Station {
    Stonecutting,
    Crafting,
    Smelting,
    Smithing,
    World,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Recipe {
    pub(super) station: Station,
    pub(super) result: String,
    pub(super) count: u64,
    /// For each item that goes in, the items and tags that will do.
    pub(super) slots: Vec<Vec<String>>,
}

/// Why a recipe is left out.
pub(super) enum Skipped {
    OtherKind,
    Unreadable,
}

impl Station {
    /// The name of its offers.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Stonecutting => "stonecutting",
            Self::Crafting => "crafting",
            Self::Smelting => "smelting",
            Self::Smithing => "smithing",
            Self::World => "world",
        }
    }
}

impl Recipe {
    pub(super) fn read(json: &Value) -> Result<Self, Skipped> {
        let under = |keys: &[&str]| Some(keys.iter().map(|&key| &json[key]).collect());
        let kind = json["type"].as_str().and_then(id::short).ok_or(Skipped::Unreadable)?;
        let (station, slots): (_, Option<Vec<&Value>>) = match &*kind {
            "crafting_shaped" => (Station::Crafting, shaped_slots(json)),
            "crafting_shapeless" => {
                (Station::Crafting, json["ingredients"].as_array().map(Vec::from_iter))
            }
            "crafting_transmute" => (Station::Crafting, under(&["input", "material"])),
            // Most of the faster kinds repeat a recipe of the furnace, and are dropped as doubles.
            "smelting" | "blasting" | "smoking" | "campfire_cooking" => {
                (Station::Smelting, under(&["ingredient"]))
            }
            "stonecutting" => (Station::Stonecutting, under(&["ingredient"])),
            "smithing" | "smithing_transform" => (Station::Smithing, Some(smithing_slots(json))),
            _ => return Err(Skipped::OtherKind),
        };
        slots.and_then(|slots| Self::new(station, &slots, json)).ok_or(Skipped::Unreadable)
    }

    fn new(station: Station, slots: &[&Value], json: &Value) -> Option<Self> {
        let result = &json["result"];
        let item = result.as_str().or(result["id"].as_str()).or(result["item"].as_str())?;
        let count = result.get("count").or(json.get("count")).map_or(Some(1), Value::as_u64)?;

        let slots = slots.iter().map(|slot| choices(slot)).collect::<Option<Vec<_>>>()?;
        let result = id::short(item)?;
        let is_sound =
            !slots.is_empty() && !id::is_tag(&result) && (1..=MAX_RESULT).contains(&count);
        is_sound.then_some(Self { station, result, count, slots })
    }
}

fn shaped_slots(json: &Value) -> Option<Vec<&Value>> {
    let mut slots = Vec::new();
    for row in json["pattern"].as_array()? {
        let symbols = row.as_str()?.chars().filter(|&symbol| symbol != ' ');
        slots.extend(symbols.map(|symbol| &json["key"][symbol.to_string()]));
    }
    Some(slots)
}

/// A smithing recipe may leave a slot empty.
fn smithing_slots(json: &Value) -> Vec<&Value> {
    let slots = ["template", "base", "addition"].into_iter().filter_map(|key| json.get(key));
    slots.filter(|slot| !slot.as_array().is_some_and(Vec::is_empty)).collect()
}

/// An ingredient is one item or tag, or a list of those.
fn choices(ingredient: &Value) -> Option<Vec<String>> {
    let one = |choice: &Value| match choice["tag"].as_str() {
        Some(tag) => id::short(&format!("#{tag}")),
        None => id::short(choice.as_str().or(choice["item"].as_str())?),
    };
    match ingredient {
        Value::Array(list) => list.iter().map(one).collect(),
        single => Some(vec![one(single)?]),
    }
}
