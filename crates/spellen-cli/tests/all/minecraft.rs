//! Bills from a game's jar and data packs, for a builder's list.

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::desk::Desk;
use crate::made_up_game::{Files, craft, file, game, one_to_one, recipe, tag, zipped};

const CASTLE: &str = r#""Item","Total","Missing","Available"
"Cobblestone Stairs",2000,640,1360
"Window",100,0,100
"Gargoyle",70,70,0
"Windo",1,1,0
"Iron Ore",3,3,0
"Fern",5,5,0
"#;

fn desk() -> Desk {
    Desk::new().with("game.jar", zipped(&game())).with("castle.csv", CASTLE)
}

fn fetched(desk: &Desk, arguments: &str) -> Value {
    desk.json(&format!("ruilmarkt bill {arguments}"))["fetch"].clone()
}

fn with_folder(desk: Desk, folder: &str, files: &Files) -> Desk {
    files.iter().fold(desk, |desk, (path, text)| desk.with(&format!("{folder}/{path}"), text))
}

#[test]
fn a_builders_list() {
    assert_snapshot!(desk().session(
        "ruilmarkt bill game.jar --want-file castle.csv
         ruilmarkt bill game.jar --want-file castle.csv --column missing --want '40 ender pearl' --json
         ruilmarkt bill game.jar --want-file castle.csv --have-file castle.csv --column Needed
         ruilmarkt bill game.jar --want '2 charm'
         ruilmarkt bill game.jar --want windo"
    ));
}

#[test]
fn a_bill_fetches_what_a_player_would() {
    let desk = desk();
    for (question, right) in [
        ("'10 glass'", json!({"sand": 10, "coal": 2})),
        ("'640 minecraft:cobblestone_stairs'", json!({"cobblestone": 640})),
        ("'640 cobblestone_stairs' --without stonecutting", json!({"cobblestone": 1600})),
        ("'12 iron_nugget'", json!({"raw_iron": 2, "coal": 1})),
        ("'8 iron_ingot' --have '5 iron_ore, raw_iron_block'", json!({"raw_iron": 1, "coal": 1})),
        ("'8 Black Concrete'", json!({"sand": 2, "coal": 2})),
        ("'3 wither_rose'", json!({"wither_rose": 3})),
        ("'10 #planks'", json!({"oak_log": 2})),
        ("'10 #planks, 3 stripped_alder_log'", json!({"alder_log": 5})),
        ("'4 mortar, 4 bucket' --have '4 water_bucket'", json!({"sand": 4})),
    ] {
        assert_eq!(fetched(&desk, &format!("game.jar --want {question}")), right, "{question}");
    }
}

#[test]
fn what_show_writes_gives_the_same_bill() {
    let desk = desk();
    let shown = desk.run("ruilmarkt show game.jar").stdout;
    let desk = desk.with("game.toml", shown);
    let bill = |market| desk.run(&format!("ruilmarkt bill {market} --want-file castle.csv")).stdout;
    assert!(
        String::from_utf8(bill("game.toml")).unwrap().contains("1 shulker box + 4 stacks + 16")
    );
    assert_eq!(bill("game.toml"), bill("game.jar"));
}

#[test]
fn a_list_reads_the_same_however_it_was_exported() {
    let table = "+---+---+\n| Material List for 'Keep' |\n+---+---+\n| Item | Total | Missing |\n+---+---+\n\
        | Oak Log | 1200 | 7 |\n| Gargoyle | 3 | 0 |\n+---+---+\n| Item | Total | Missing |\n+---+---+\n";
    for list in [
        table,
        "\"Item\",\"Total (x2)\",\"Missing\",\"Available\"\r\n\"Oak Log\",1200,7,0\r\n\"Gargoyle\",3,0,0",
        "Missing;Total;Item\n7;1.200;Oak Log\n;3;Gargoyle\n7;1.203;Total\n",
        "1,200x Oak Log\n3x Gargoyle\n",
        "Oak Log\t1200\nGargoyle\t3\n",
        "  1,200  Oak Log (18 stacks + 48)\n      3  Gargoyle\n",
        r#"{"oak_log": 1200, "Gargoyle": 3}"#,
    ] {
        let bill = desk().with("list", list).json("ruilmarkt bill game.jar --want-file list");
        let right = (&json!({"oak_log": 1200}), &json!({"Gargoyle": 3}));
        assert_eq!((&bill["fetch"], &bill["as_is"]), right, "{list}");
    }
}

#[test]
fn a_column_is_for_the_chest_if_the_wishes_have_none() {
    let question = "game.jar --want-file list.txt --have-file castle.csv --column Available";
    let desk = desk().with("list.txt", "1400x Cobblestone Stairs");
    assert_eq!(fetched(&desk, question), json!({"cobblestone": 40}));
}

#[test]
fn every_layout_gives_the_same_bill() {
    let old = |name: &str, json| file(&format!("data/elves/recipes/{name}"), json);
    let item = |id: &str| json!({"item": format!("elves:{id}")});
    let files = vec![
        file("data/elves/tags/items/moss", json!({"values": ["#elves:moss", "#elves:deep/moss"]})),
        file(
            "data/elves/tags/items/deep/moss",
            json!({"values": [{"id": "elves:peat", "required": false}]}),
        ),
        old(
            "a",
            json!({"type": "crafting_shaped", "pattern": ["m m"], "key": {"m": {"tag": "elves:moss"}}, "result": item("clod")}),
        ),
        old(
            "b",
            json!({"type": "smelting", "ingredient": [item("clod"), item("tile")], "result": "elves:slab"}),
        ),
        old(
            "c",
            json!({"type": "stonecutting", "ingredient": item("slab"), "result": "elves:tile", "count": 3}),
        ),
        old(
            "d",
            json!({"type": "smithing", "base": item("tile"), "addition": item("dew"), "result": item("rune")}),
        ),
        old(
            "e",
            json!({"type": "smithing_transform", "base": "elves:rune", "addition": "elves:dew", "result": {"id": "elves:seal"}}),
        ),
        old(
            "f",
            json!({"type": "crafting_transmute", "input": "elves:seal", "material": "elves:dew", "result": "elves:key"}),
        ),
    ];
    let mut nested: Files = files
        .iter()
        .map(|(path, text)| (format!("Elves/{path}"), format!("\u{feff}{text}")))
        .collect();
    nested.push(("Elves/pack.mcmeta".into(), "{}".into()));

    let desk = with_folder(Desk::new(), "folder", &files)
        .with("a.zip", zipped(&files))
        .with("b.ZIP", zipped(&nested));
    for market in ["folder", "a.zip", "b.ZIP"] {
        let right = json!({"elves:peat": 6, "elves:dew": 27, "coal": 1});
        assert_eq!(fetched(&desk, &format!("{market} --want '9 elves:key'")), right, "{market}");
    }
}

#[test]
fn packs_replace_recipes_and_add_to_tags() {
    let stairs = json!({"type": "crafting_shapeless", "ingredients": ["fern"], "result": {"id": "cobblestone_stairs"}});
    let desk = desk()
        .with(
            "adds.zip",
            zipped(&vec![tag("planks", json!({"values": ["reed"]})), recipe("stairs", stairs)]),
        )
        .with(
            "replaces.zip",
            zipped(&vec![tag("planks", json!({"replace": true, "values": ["straw"]}))]),
        );
    let planks = "--want '3 #planks' --have 'oak_planks, reed'";
    assert_eq!(fetched(&desk, &format!("game.jar --pack adds.zip {planks}")), json!({"reed": 1}));
    let replaced =
        "game.jar --pack adds.zip --pack replaces.zip --want '3 #planks' --have oak_planks";
    assert_eq!(fetched(&desk, replaced), json!({"straw": 3}));
    let stairs = "game.jar --pack adds.zip --want '2 cobblestone_stairs' --without stonecutting";
    assert_eq!(fetched(&desk, stairs), json!({"fern": 2}));
}

#[test]
fn an_old_version_or_a_mod_has_a_way_to_every_item() {
    let files = vec![
        one_to_one("smelting", "lead_ingot", "lead_ore"),
        one_to_one("smelting", "lead_ingot", "deep_lead_ore"),
        one_to_one("smelting", "elves:tin", "elves:tin_lump"),
        one_to_one("smelting", "elves:tin", "elves:tin_ore"),
        craft(1, "elves:a_heap", "elves:salt elves:salt"),
        craft(2, "elves:salt", "elves:a_heap"),
    ];
    let desk = Desk::new().with("mod.jar", zipped(&files));
    assert_eq!(
        fetched(&desk, "mod.jar --want 'lead_ingot, elves:tin, elves:a_heap'"),
        json!({"lead_ore": 1, "elves:tin_lump": 1, "elves:salt": 2, "coal": 1})
    );
}

#[test]
fn bad_input() {
    let whole = zipped(&game());
    let huge = vec![("data/a/recipe/b.json".to_owned(), " ".repeat((64 << 20) + 1))];
    let flawed =
        vec![("data/a/recipe/b.json".to_owned(), "{".to_owned()), craft(1, "hat", "#felt")];
    let desk = desk()
        .with("cut.jar", &whole[..whole.len() / 2])
        .with("empty.zip", "")
        .with("photos.zip", zipped(&vec![file("photo", json!(1))]))
        .with("huge.zip", zipped(&huge))
        .with("flawed.zip", zipped(&flawed))
        .with("empty.txt", "\n")
        .with("cut.csv", &CASTLE[..CASTLE.find("00,640").unwrap()])
        .with("dutch.txt", "12x Eiken planken\n70x Zand\n");
    assert_snapshot!(desk.session(
        "ruilmarkt bill cut.jar --want glass
         ruilmarkt bill game.jar --pack empty.zip --want glass
         ruilmarkt bill photos.zip --want glass
         ruilmarkt bill huge.zip --want glass
         ruilmarkt bill catan --pack game.jar --want stad
         ruilmarkt bill game.jar --pack flawed.zip --want sand
         ruilmarkt bill game.jar --want-file empty.txt
         ruilmarkt bill game.jar --want-file cut.csv
         ruilmarkt bill game.jar --want-file dutch.txt
         ruilmarkt bill game.jar --want-file - --have-file -
         ruilmarkt bill game.jar --want-file castle.csv --html castle.csv"
    ));
}

#[test]
#[cfg(target_os = "linux")]
fn the_installed_game_is_the_newest_release() {
    let ask = |desk: &Desk| {
        let mut command = desk.command("ruilmarkt bill minecraft --want hat");
        let done = command.env("HOME", desk.path("home")).output().unwrap();
        String::from_utf8([done.stdout, done.stderr].concat()).unwrap()
    };
    let mut desk = Desk::new();
    let refusal = ask(&desk);
    assert!(
        refusal.contains("home/.minecraft/versions") && refusal.contains("name its jar"),
        "{refusal}"
    );

    for (version, material) in
        [("1.9.4", "straw"), ("1.21.11", "felt"), ("1.22-rc1", "silk"), ("25w45a", "fur")]
    {
        let jar = format!("home/.minecraft/versions/{version}/{version}.jar");
        desk = desk.with(&jar, zipped(&vec![craft(1, "hat", material)]));
    }
    let said = ask(&desk.with("home/.minecraft/versions/26.1/26.1.json", "{}"));
    assert!(said.contains("1  felt") && said.contains("Minecraft 1.21.11"), "{said}");
}

#[test]
fn the_page_has_stacks_and_stations_and_keeps_names_as_text() {
    let names = json!({"block.minecraft.glass": "<script>alert(1)</script>"});
    let desk = desk()
        .with("names.zip", zipped(&vec![file("assets/minecraft/lang/en_us", names)]))
        .with("castle.csv", CASTLE.replace("Gargoyle", "<img src=x>"));
    desk.json("ruilmarkt bill game.jar --pack names.zip --want-file castle.csv --html castle.html");
    let page = desk.read("castle.html");
    assert_eq!((page.matches("<script>").count(), page.contains("<img")), (1, false));
    assert_snapshot!(desk.page("castle.html"));
}
