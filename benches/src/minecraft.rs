//! From a jar on disk to the text of a bill, on a made-up game of Minecraft's size.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use criterion::Criterion;
use rand::RngExt;
use ruilmarkt_workshop::minecraft::Minecraft;
use ruilmarkt_workshop::{ListFile, Wishes};
use serde_json::{Map, json};
use spellen::ruilmarkt::{Hand, Lists};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const RAW_ITEMS: usize = 200;
const MADE_ITEMS: usize = 1050;
const RECIPES: usize = 1500;
const TAGS: usize = 200;
const OTHER_ENTRIES: usize = 30_000;

pub(crate) fn jar_to_bill(criterion: &mut Criterion) {
    let folder = tempfile::tempdir().unwrap();
    let jar = folder.path().join("game.jar");
    write_jar(&jar);

    let mut group = criterion.benchmark_group("minecraft");
    for items in [100, 1000] {
        let made = |place: usize| RAW_ITEMS + place * MADE_ITEMS / items;
        let list: String = (0..items)
            .map(|place| format!("{}x Item {}\n", 1 + place * 37 % 900, made(place)))
            .collect();
        group.bench_function(format!("jar_to_bill/{items}"), |bencher| {
            bencher.iter(|| bill(&jar, &list))
        });
    }
}

fn bill(jar: &Path, list: &str) -> String {
    let market = Minecraft::read(jar, &[]).unwrap().market;
    let lists = Lists::new(&market).unwrap();
    let mut wishes = Wishes::default();
    wishes.add(&ListFile::read(list, None, &lists).unwrap(), &lists).unwrap();

    let bill = market.bill(&Hand::new(&market), wishes.goods.clone()).unwrap();
    assert!(bill.is_complete() && wishes.as_is.is_empty());
    assert!(wishes.goods.iter().all(|(good, &count)| bill.left.count(good) >= count));
    bill.to_string()
}

/// As in the game, an item is made of one to three simpler ones, and many have a second recipe.
fn write_jar(path: &Path) {
    let mut rng = crate::rng();
    let mut jar = ZipWriter::new(File::create(path).unwrap());
    let mut add = |name: String, text: String| {
        jar.start_file(name, SimpleFileOptions::default()).unwrap();
        jar.write_all(text.as_bytes()).unwrap();
    };

    for tag in 0..TAGS {
        let members =
            Vec::from_iter((0..12).map(|_| format!("item_{}", rng.random_range(0..RAW_ITEMS))));
        add(
            format!("data/minecraft/tags/item/tag_{tag}.json"),
            json!({"values": members}).to_string(),
        );
    }
    for number in 0..RECIPES {
        let item = RAW_ITEMS + number % MADE_ITEMS;
        let (kind, count) = (rng.random_range(0..10), rng.random_range(1..=4));
        let (kinds, copies) = (rng.random_range(1..=3), rng.random_range(1..=3));
        let mut ingredient = || match rng.random_range(0..8) {
            0 => format!("#tag_{}", rng.random_range(0..TAGS)),
            _ => format!("item_{}", rng.random_range(0..item / 2)),
        };
        let result = json!({"id": format!("item_{item}"), "count": count});
        let recipe = match kind {
            0 => json!({"type": "smelting", "ingredient": ingredient(), "result": result}),
            1 | 2 => json!({"type": "stonecutting", "ingredient": ingredient(), "result": result}),
            _ => {
                let slots = Vec::from_iter((0..kinds).flat_map(|_| vec![ingredient(); copies]));
                json!({"type": "crafting_shapeless", "ingredients": slots, "result": result})
            }
        };
        add(format!("data/minecraft/recipe/recipe_{number}.json"), recipe.to_string());
    }

    let name = |item| (format!("item.minecraft.item_{item}"), json!(format!("Item {item}")));
    let names: Map<_, _> = (0..2 * (RAW_ITEMS + MADE_ITEMS)).map(name).collect();
    add("assets/minecraft/lang/en_us.json".into(), json!(names).to_string());
    for entry in 0..OTHER_ENTRIES {
        add(format!("net/game/Class{entry}.class"), "not a recipe".into());
    }
    jar.finish().unwrap();
}
