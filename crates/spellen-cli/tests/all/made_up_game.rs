//! A small game in the layout of Minecraft's jar. Its recipes are made up, and only borrow the ids that the
//! tables of game knowledge speak of.

use std::io::{Cursor, Write};

use serde_json::{Value, json};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub(crate) type Files = Vec<(String, String)>;

pub(crate) fn zipped(files: &Files) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, text) in files {
        archive.start_file(path, SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

pub(crate) fn file(path: &str, json: Value) -> (String, String) {
    (format!("{path}.json"), json.to_string())
}

pub(crate) fn recipe(id: &str, json: Value) -> (String, String) {
    file(&format!("data/minecraft/recipe/{id}"), json)
}

pub(crate) fn tag(id: &str, json: Value) -> (String, String) {
    file(&format!("data/minecraft/tags/item/{id}"), json)
}

/// `from` has one word for each item that goes in.
pub(crate) fn craft(count: u32, result: &str, from: &str) -> (String, String) {
    let id = format!("{result}_from_{}", from.replace(['#', ' ', ':'], "_")).replace(':', "_");
    let ingredients = Vec::from_iter(from.split(' '));
    let result = json!({"id": result, "count": count});
    recipe(&id, json!({"type": "crafting_shapeless", "ingredients": ingredients, "result": result}))
}

pub(crate) fn one_to_one(kind: &str, result: &str, from: &str) -> (String, String) {
    let json = json!({"type": kind, "ingredient": from, "result": {"id": result}});
    recipe(&format!("{result}_by_{kind}_{from}").replace(':', "_"), json)
}

pub(crate) fn game() -> Files {
    let names = [
        ("block", "oak_log", "Oak Log"),
        ("block", "oak_planks", "Oak Planks"),
        ("block", "alder_log", "Alder Log"),
        ("block", "alder_planks", "Alder Planks"),
        ("block", "stripped_alder_log", "Stripped Alder Log"),
        ("block", "cobblestone", "Cobblestone"),
        ("block", "cobblestone_stairs", "Cobblestone Stairs"),
        ("block", "sand", "Sand"),
        ("block", "glass", "Glass"),
        ("block", "window", "Window"),
        ("block", "fern", "Fern"),
        ("block", "iron_ore", "Iron Ore"),
        ("block", "black_concrete", "Black Concrete"),
        ("item", "coal", "Coal"),
        ("item", "raw_iron", "Raw Iron"),
        ("item", "iron_ingot", "Iron Ingot"),
        ("item", "water_bucket", "Water Bucket"),
        ("item", "ender_pearl", "Ender Pearl"),
        ("item", "sun_charm", "Charm"),
        ("item", "moon_charm", "Charm"),
    ];
    let names = names.map(|(kind, id, name)| (format!("{kind}.minecraft.{id}"), json!(name)));
    let stairs = json!({
        "type": "minecraft:crafting_shaped",
        "pattern": [" c", "cc", "cc"],
        "key": {"c": "minecraft:cobblestone"},
        "result": {"id": "minecraft:cobblestone_stairs", "count": 2},
    });
    vec![
        file("assets/minecraft/lang/en_us", Value::Object(names.into_iter().collect())),
        tag("planks", json!({"values": ["alder_planks", "oak_planks"]})),
        recipe("stairs", stairs),
        recipe("odd", json!({"type": "crafting_special_juggling"})),
        one_to_one("stonecutting", "cobblestone_stairs", "cobblestone"),
        one_to_one("smelting", "glass", "sand"),
        one_to_one("smelting", "iron_ingot", "iron_ore"),
        one_to_one("smelting", "iron_ingot", "raw_iron"),
        one_to_one("blasting", "iron_ingot", "raw_iron"),
        one_to_one("smelting", "iron_nugget", "iron_crown"),
        craft(5, "oak_planks", "oak_log"),
        craft(5, "alder_planks", "alder_log"),
        craft(2, "window", "glass #planks iron_nugget"),
        craft(6, "iron_nugget", "iron_ingot"),
        craft(1, "raw_iron_block", "raw_iron raw_iron"),
        craft(2, "raw_iron", "raw_iron_block"),
        craft(1, "black_dye", "wither_rose"),
        craft(1, "soot", "coal"),
        craft(1, "black_dye", "soot"),
        craft(4, "black_concrete_powder", "sand black_dye"),
        craft(1, "bucket", "iron_ingot iron_ingot"),
        craft(1, "mortar", "water_bucket sand"),
        ("net/game/Main.class".into(), "no JSON".into()),
    ]
}
