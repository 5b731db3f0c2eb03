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
         ruilmarkt cost voorbeeld --want '1,000 wol'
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
