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
