//! `spellen ruilmarkt`

use insta::assert_snapshot;

use crate::desk::Desk;

#[test]
fn trade_and_cost() {
    let desk =
        Desk::new().with("bar.json", r#"{"prices": {"7up": ["2x4", "rode wol", "rode wol"]}}"#);
    assert_snapshot!(desk.session(
        "ruilmarkt trade voorbeeld --have 'graan, 3 erts, 2 steen, hout, goud' --want Wol
         ruilmarkt trade voorbeeld --have 'graan, 3 erts, 2 steen, hout, goud' --want wol --json
         ruilmarkt trade voorbeeld --have 'wol, erts' --want steen
         ruilmarkt trade voorbeeld --want hout
         ruilmarkt trade bar.json --have '2x4, 0 7up, RODE WOL, 2 rode  wol,' --want 7up
         ruilmarkt cost voorbeeld --want 'goud, 2 erts'
         ruilmarkt cost voorbeeld --want 'goud, 2 erts' --json"
    ));
}

#[test]
fn refusals() {
    let desk = Desk::new()
        .with("comma.toml", "goods = ['zout, grof']")
        .with("number.toml", "goods = ['2 ogen']")
        .with("empty.toml", "goods = [' ']")
        .with("twins.toml", "goods = ['Wol', 'wol']");
    assert_snapshot!(desk.session(
        "ruilmarkt cost voorbeeld --want '2 stenen'
         ruilmarkt cost voorbeeld --want hout
         ruilmarkt cost voorbeeld --want '-2 wol'
         ruilmarkt cost voorbeeld --want '1.5 wol'
         ruilmarkt cost voorbeeld --want '1,00 wol'
         ruilmarkt cost voorbeeld --want '99999999999999999999 wol'
         ruilmarkt trade voorbeeld --want '2 wol'
         ruilmarkt cost comma.toml --want wol
         ruilmarkt cost number.toml --want wol
         ruilmarkt cost empty.toml --want wol
         ruilmarkt cost twins.toml --want wol"
    ));
}

const WELL: &str = r#"offers = [
    { give = { emmer = 1, bron = 1 }, get = { 'volle "emmer"' = 1 } },
    { give = { 'volle "emmer"' = 1 }, get = { emmer = 1, water = 1 } },
    { give = { munt = 2 }, get = { emmer = 1 } }]"#;

#[test]
fn plans() {
    assert_snapshot!(Desk::new().with("well.toml", WELL).session(
        "ruilmarkt plan catan --have '9 wol, 5 hout, graan' --want 'stad' --bank --harbour WOL
         ruilmarkt plan catan --have '3 wol, hout' --want straat --harbour any --json
         ruilmarkt plan catan --have 'stad, wol' --want stad
         ruilmarkt plan well.toml --have '3 munt, 1000000000000 bron' --want '1000000000000 water'
         ruilmarkt plan well.toml --have '3 munt, 500 bron' --want '500 water' --json
         ruilmarkt plan voorbeeld --want '2 goud' --dot plan.dot
         ruilmarkt plan voorbeeld --have '3 hout' --want '2 erts' --json
         ruilmarkt plan voorbeeld --have '3 hout' --want '2 erts' --gather steen
         ruilmarkt plan voorbeeld --want steen --gather hout
         ruilmarkt plan voorbeeld --want steen --gather huot
         ruilmarkt plan catan --want stad --harbour dorp
         ruilmarkt plan voorbeeld --want '1000000000000000000 goud'"
    ));
}

#[test]
fn the_graph() {
    let desk = Desk::new().with("well.toml", WELL);
    desk.json(
        "ruilmarkt plan well.toml --have '3 munt, 500 bron' --want '500 water' --dot plan.dot",
    );
    assert_snapshot!(desk.read("plan.dot"));
}

const FORGE: &str = r#"values = { gem = 40 }
offers = [
    { give = { ore = 8 }, get = { plate = 1, slag = 2 } },
    { name = "Alternate", give = { gem = 1, water = 4 }, get = { plate = 13 } },
    { give = { plate = 2, hammer = 1 }, get = { gear = 1, hammer = 1 } },
    { give = { plate = 3 }, get = { hammer = 1 } },
    { get = { water = 100 } }]"#;

#[test]
fn values_names_and_files() {
    let desk = Desk::new()
        .with("forge.toml", FORGE)
        .with("chest.txt", "5,000 ore\r\n3 Gem, 2 torch\r\n")
        .with("bad.txt", "ore\n2.5 gem\n");
    assert_snapshot!(desk.session(
        "ruilmarkt plan forge.toml --have-file chest.txt --want '2 gear'
         ruilmarkt plan forge.toml --have-file chest.txt --want 'gear' --cheapest --value '90 gem'
         ruilmarkt plan forge.toml --have '4 plate' --want '600 gear' --without alternate
         ruilmarkt plan forge.toml --want '600 gear' --time-limit 0 --json
         ruilmarkt plan forge.toml --want gear --without alternat
         ruilmarkt plan forge.toml --want gear --value '0 gem'
         ruilmarkt plan forge.toml --want gear --have-file bad.txt
         ruilmarkt plan forge.toml --want gear --have-file chest.txt --dot chest.txt
         ruilmarkt plan catan-en --have '4 wool' --want ore --harbour ore
         ruilmarkt plan catan-en --want castle
         ruilmarkt afford forge.toml --have '50 ore'
         ruilmarkt afford catan-en --have '7 wool, 3 lumber, grain, ore' --bank --want 'city,road' --json
         ruilmarkt afford catan-en --have wool
         ruilmarkt show forge.toml
         ruilmarkt show catan-en --json"
    ));
}

#[test]
fn a_bill_can_be_pasted_into_the_hand() {
    let desk = Desk::new();
    let bill = desk.session("ruilmarkt plan voorbeeld --want '123456 goud'");
    let table: Vec<&str> = bill.lines().filter(|line| line.starts_with("  ")).collect();
    assert_eq!(table, ["  493,824  graan", "  864,192  hout"]);

    let plan = desk.json(&format!(
        "ruilmarkt plan voorbeeld --want '123456 goud' --have '{}'",
        table.join("\n")
    ));
    assert_eq!(plan["left"], serde_json::json!({"goud": 123_456}));
}

/// Only a search that time has stopped may say so.
#[test]
fn an_answer_without_a_proof_gives_the_true_reason() {
    let links: String = (0..20_000).map(|link| format!("g{} = ['g{link}']\n", link + 1)).collect();
    let desk = Desk::new().with("chain.toml", format!("[prices]\n{links}"));
    let first_lines = |command: &str| {
        desk.session(command).lines().skip(1).take(3).collect::<Vec<_>>().join("\n")
    };
    assert_snapshot!(
        [
            first_lines("ruilmarkt plan chain.toml --want g20000 --time-limit 0"),
            first_lines("ruilmarkt plan chain.toml --want g20000 --have g0 --time-limit 0"),
            first_lines("ruilmarkt plan chain.toml --want g20000 --time-limit 1000"),
        ]
        .join("\n\n")
    );
}

#[test]
fn files_as_a_dutch_reader_writes_them() {
    let offer = |give: &str| format!("[[offers]]\ngive = {{ {give} }}\nget = {{ brood = 1 }}");
    let desk = Desk::new()
        .with("thousand.toml", offer("graan = 1.000"))
        .with("thousand.json", r#"{"offers": [{"give": {"graan": 2.000}, "get": {"brood": 1}}]}"#)
        .with("more.toml", offer("graan = 1.500"))
        .with("million.toml", offer("graan = 1.000.000"))
        .with("accent.toml", offer("maïs = 2"))
        .with("table.toml", "[prices]\ncrème = ['melk']")
        .with("board.toml", "size = 2.000");
    let plan = |file| format!("ruilmarkt plan {file} --want brood\n");
    let files = [
        "thousand.toml",
        "thousand.json",
        "more.toml",
        "million.toml",
        "accent.toml",
        "table.toml",
    ];
    insta::assert_snapshot!(
        desk.session(&(files.map(plan).concat() + "ganzenspel show board.toml"))
    );
}
