//! `spellen ruilmarkt bill`, and the flags and chests that it shares with `plan` and `afford`.

use std::io::Write;
use std::process::Stdio;

use insta::assert_snapshot;
use serde_json::json;

use crate::desk::Desk;

const WORKSHOP: &str = r#"
groups.planks = ["oak plank", "birch plank"]
values = { "birch plank" = 3, ore = 4 }
offers = [
    { give = { log = 1 }, get = { "oak plank" = 4 } },
    { give = { planks = 8 }, get = { chest = 1 } },
    { give = { ore = 2 }, get = { bar = 1 }, name = "smelt", effort = 30 },
    { give = { ore = 3, water = 1 }, get = { bar = 2 }, name = "pure" },
    { give = { bar = 5, chest = 1 }, get = { hopper = 1 } },
    { give = { yeast = 1, water = 2 }, get = { yeast = 6 } },
]"#;

fn desk() -> Desk {
    Desk::new().with("shop.toml", WORKSHOP)
}

#[test]
fn bills() {
    assert_snapshot!(desk().session(
        "ruilmarkt bill shop.toml --want '2 hopper' --have '11 birch plank'
         ruilmarkt bill shop.toml --want '2 hopper' --have '11 birch plank' --least-cost
         ruilmarkt bill shop.toml --want hopper --have '11 birch plank' --cheapest --gather 'log, ore, water' --least-cost
         ruilmarkt bill shop.toml --want '3 bar' --use SMELT --json
         ruilmarkt bill shop.toml --want '3 bar' --use smelt --offer 'planks, log -> 2 bar' --effort 0 --least-cost
         ruilmarkt bill shop.toml --want '6 planks, 10 yeast' --have 'yeast, 2 birch plank'
         ruilmarkt bill shop.toml --want log --have '2 log'
         ruilmarkt bill shop.toml --want bar --gather log
         ruilmarkt bill shop.toml --want bar --gather log --least-cost
         ruilmarkt bill shop.toml --want bar --gather log --json
         ruilmarkt afford shop.toml --have '6 ore, water, 5 oak plank, 3 birch plank' --use pure
         ruilmarkt trade shop.toml --have '5 oak plank, 9 birch plank' --want chest
         ruilmarkt trade catan-en --have '4 wool' --want ore --bank --harbour wool
         ruilmarkt show shop.toml"
    ));
}

#[test]
fn refusals() {
    let desk = desk()
        .with("other.csv", "Item,Count\nBoot,4\nHat,3\n")
        .with("wide.csv", "id,name,count\n7,log,1\n")
        .with("half.csv", "name,count\r\nlog,3\r\nore,1.500\r\n")
        .with("gap.csv", "log;3\nore;\n")
        .with("group.json", r#"{"planks": 2}"#)
        .with("nested.json", r#"{"log": {"count": 2}}"#);
    let files = ["other.csv", "wide.csv", "half.csv", "gap.csv", "group.json", "nested.json"];
    let files = files.map(|file| format!("--have-file {file}"));
    let flags = [
        "--effort -1",
        "--have planks",
        "--have '0.5 log'",
        "--gather planks",
        "--value '2 planks'",
        "--offer '2 log'",
        "--offer 'log ->'",
        "--offer 'log -> planks'",
        "--use pur",
        "--use pure --without pure",
    ];
    let flags = flags.into_iter().chain(files.iter().map(String::as_str));
    let lines: Vec<_> =
        flags.map(|it| format!("ruilmarkt bill shop.toml --want bar {it}")).collect();
    assert_snapshot!(
        desk.session(&(lines.join("\n") + "\nruilmarkt afford shop.toml --want planks"))
    );
}

#[test]
fn a_chest_reads_the_same_however_it_was_exported() {
    let chests = [
        "1,200 log\n3 oak plank",
        "Log,1200\nOld Boot,7\nOak Plank,3\n",
        "\u{feff}Chest of Ann\r\n\r\nname,quantity,\r\nlog,\"1,000\",\r\n\"oak plank\",3.0,\r\nlog,200,\r\n,,\r\n",
        "sep=;\nAantal;Voorwerp\n1.200;log\n3;oak plank\n",
        "1200\tlog\r3\toak plank\r",
        r#"{"Log": 1000, "oak plank": 3, "Old Boot": 7, "log": 200}"#,
    ];
    let question = "ruilmarkt bill shop.toml --want '' --have-file";
    for chest in chests {
        let desk = desk().with("chest", chest);
        let left = json!({"log": 1200, "oak plank": 3});
        assert_eq!(desk.json(&format!("{question} chest"))["left"], left, "{chest:?}");

        let mut command = desk.command(&format!("{question} - --json"));
        let mut piped = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        piped.stdin.take().unwrap().write_all(chest.as_bytes()).unwrap();
        let answer: serde_json::Value =
            serde_json::from_slice(&piped.wait_with_output().unwrap().stdout).unwrap();
        assert_eq!(answer["left"], left, "{chest:?}");
    }
    assert_eq!(desk().with("chest", "").json(&format!("{question} chest"))["left"], json!({}));
}

#[test]
fn the_page_has_a_box_for_each_thing_to_do() {
    let desk = desk().with("odd.toml", WORKSHOP.replace("hopper", "\"<b>hopper\""));
    desk.json("ruilmarkt bill odd.toml --want '<b>hopper' --have '3 birch plank' --html bill.html");
    assert_snapshot!(desk.page("bill.html"));
}

#[test]
fn a_long_bill_has_no_picture() {
    let link =
        |at: usize| json!({"give": {format!("g{at}"): 1}, "get": {format!("g{}", at + 1): 1}});
    let desk = Desk::new()
        .with("chain.json", json!({"offers": Vec::from_iter((0..61).map(link))}).to_string());
    for (steps, has_picture) in [(60, true), (61, false)] {
        desk.json(&format!("ruilmarkt bill chain.json --want g{steps} --html bill.html"));
        let page = desk.read("bill.html");
        assert_eq!(
            (page.matches("checkbox").count(), page.contains("<svg")),
            (1 + steps, has_picture)
        );
    }
}
