//! The page of a bill, on a phone.

use crate::chromium::{Chromium, PHONE};
use crate::program::Folder;

const MARKET: &str = r#"
stacks = { size = 64 }
offers = [
    { name = "smelting", give = { sand = 1 }, get = { glass = 1 } },
    { name = "crafting", give = { glass = 2, log = 1 }, get = { window = 1 } },
]"#;

#[test]
fn ticks_last_over_a_reload_and_belong_to_one_wish_list() {
    let folder = Folder::new();
    std::fs::write(folder.path("game.toml"), MARKET).unwrap();
    let bill = |name: &str, list: &str| {
        std::fs::write(folder.path(&format!("{name}.txt")), list).unwrap();
        folder.run(&format!("ruilmarkt bill game.toml --want-file {name}.txt --html {name}.html"));
        format!("file://{}", folder.path(&format!("{name}.html")).display())
    };
    let (castle, shed) = (bill("castle", "100x window\n3x Gargoyle"), bill("shed", "200x glass"));

    let chromium = Chromium::start(PHONE);
    let tab = chromium.open(&castle);
    tab.shows("3 stacks + 8").choose("200 sand 3 stacks + 8").choose("3 Gargoyle");
    assert_eq!(tab.reload().ticked(), ["200 sand 3 stacks + 8", "3 Gargoyle"]);

    // A second tab has the same ticks.
    let other = chromium.open(&castle);
    other.choose("3 Gargoyle");
    assert_eq!(other.ticked(), ["200 sand 3 stacks + 8"]);

    // The shed also takes 200 sand, which is still to be fetched.
    assert!(tab.go(&shed).shows("200 sand").ticked().is_empty());
    assert_eq!(tab.back().ticked(), ["200 sand 3 stacks + 8"]);
}
