//! `spellen ganzenspel`

use insta::assert_snapshot;

use crate::desk::Desk;

const HOUSE: &str = "size = 12\noccupied = 'home'\nagain = [6]\n[squares]\n3 = { skip = 2 }\n4 = 'trap'\n5 = 'goose'\n";

#[test]
fn play() {
    assert_snapshot!(Desk::new().with("house.toml", HOUSE).session(
        "ganzenspel play ganzenbord --players Jan,An --seed 4
         ganzenspel play house.toml --players 'Jan, Zoë' --rolls 'jan:3,ZOË:4,Jan:1,Zoë:1,Jan:1,Jan:6,Jan:6,Jan:2'
         ganzenspel play house.toml --players Jan,An --rolls Jan:2,An:2 --json
         ganzenspel play house.toml --players Jan --rolls Jan:4
         ganzenspel play chutes-and-ladders --players Jan --seed 1 --max-turns 2
         ganzenspel play voorbeeld --players Jan,An"
    ));
}

#[test]
fn refusals() {
    assert_snapshot!(Desk::new().with("wrong.toml", "size = 9\n[squares]\n3 = 'gose'").session(
        "ganzenspel play wrong.toml --players Jan
         ganzenspel play ganzebord --players Jan
         ganzenspel play ganzenbord --players Jan,JAN
         ganzenspel play ganzenbord --players ,
         ganzenspel play ganzenbord --players Joris --rolls Jors:1+1
         ganzenspel play ganzenbord --players Jan --rolls Jan:9
         ganzenspel play ganzenbord --players Jan --rolls Jan:twee
         ganzenspel play ganzenbord --players Jan --rolls Jan"
    ));
}

#[test]
fn a_board_reads_the_same_however_it_is_saved() {
    let windows = format!("# café\n{HOUSE}").replace('\n', "\r\n");
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let marked = format!("\u{feff}{windows}");
    let play = |name: &str, bytes: Vec<u8>| {
        Desk::new()
            .with(name, bytes)
            .json(&format!("ganzenspel play '{name}' --players Jan,An --seed 1"))
    };
    let clean = play("board.toml", HOUSE.into());
    for (name, bytes) in [
        ("My board.TOML", marked.clone().into()),
        ("board.toml.txt", utf16(&marked, u16::to_le_bytes)),
        ("board.toml", utf16(&marked, u16::to_be_bytes)),
        ("board.toml", utf16(&windows, u16::to_le_bytes)),
        ("board.toml", windows.chars().map(|c| c as u8).collect()),
        ("board.toml", HOUSE.replace('\n', "\r").into()),
    ] {
        assert_eq!(play(name, bytes), clean, "{name}");
    }
}

#[test]
fn odds() {
    let desk = Desk::new()
        .with("house.toml", HOUSE)
        .with("pit.toml", "size = 12\ndice = '2d3'")
        .with("my board.toml", "size = 900\noccupied = 'swap'");
    assert_snapshot!(desk.session(
        "ganzenspel analyse ganzenbord --players 2 --lengths
         ganzenspel analyse chutes-and-ladders --players 1 --lengths
         ganzenspel analyse house.toml --players 3
         ganzenspel analyse pit.toml --players 2
         ganzenspel analyse voorbeeld --players 9 --lengths
         ganzenspel analyse voorbeeld --players 2 --lengths --json
         ganzenspel analyse 'my board.toml' --players 4 --memory 0.01
         ganzenspel analyse house.toml --players 2 --html ./house.toml
         ganzenspel analyse house.toml --players 2 --html nowhere/odds.html
         ganzenspel simulate ganzenbord --players 6 --games 100000 --seed 1 --lengths
         ganzenspel simulate house.toml --players 2 --games 100 --seed 1 --max-turns 8
         ganzenspel simulate ganzenbord --players 2 --games 1000 --seed 1 --json"
    ));
}

#[test]
fn the_page() {
    let desk = Desk::new()
        .with("a&b.toml", "size = 6\ndice = '1d2'\n[squares]\n1 = 2\n2 = 'trap'\n4 = -4");
    desk.json("ganzenspel analyse 'a&b.toml' --players 2 --html odds.html");
    assert_snapshot!(desk.page("odds.html"));
}
