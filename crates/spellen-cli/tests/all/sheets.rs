//! Sign-up sheets as people save them.

use rust_xlsxwriter::Workbook;
use serde_json::{Value, json};

use crate::desk::Desk;

const ROWS: [[&str; 4]; 4] = [
    ["Opmerking, vrij", "Voornaam", "Achternaam", "E-mail"],
    ["ja; \"graag\"", "Zoë", "'t Hooft", "zoe@example.org"],
    ["twee\nregels", " Anne\u{a0}Cécile ", "Cœur", "anne@example.org"],
    ["", "Šimon", "De Smet, jr.", "simon@example.org"],
];

fn players(name: &str, bytes: &[u8]) -> Value {
    let desk = Desk::new().with(name, bytes);
    desk.json(&format!("gotcha new game {name}"));
    let told = desk.json("gotcha messages game -o messages.csv");
    told["messages"]
        .as_array()
        .unwrap()
        .iter()
        .map(|message| json!([message["name"], message["email"]]))
        .collect()
}

fn expected() -> Value {
    json!([
        ["Anne Cécile Cœur", "anne@example.org"],
        ["Šimon De Smet, jr.", "simon@example.org"],
        ["Zoë 't Hooft", "zoe@example.org"]
    ])
}

#[test]
fn every_separator_encoding_and_title_gives_the_same_players() {
    for separator in [",", ";", "\t"] {
        let row = |row: [&str; 4]| {
            row.map(|cell| format!("\"{}\"", cell.replace('"', "\"\""))).join(separator)
        };
        let table = ROWS.map(row).join("\r\n\r\n");
        for start in [
            "".into(),
            format!("sep={separator}\r\n"),
            format!("Gotcha, lente; noord\r\n{separator}\r\n"),
        ] {
            let text = start + &table;
            let utf16: Vec<u8> =
                format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
            for bytes in [text.as_bytes(), &utf16, &encoding_rs::WINDOWS_1252.encode(&text).0] {
                assert_eq!(players("sheet.csv", bytes), expected(), "{text}");
            }
        }
    }
}

#[test]
fn a_workbook_with_a_stray_cell_far_out() {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write(0, 0, "Inschrijvingen").unwrap().write_row_matrix(2, 1, ROWS).unwrap();
    sheet.write(1_048_575, 16_383, 1).unwrap();
    workbook.add_worksheet().write(0, 0, "Naam").unwrap();
    assert_eq!(players("sheet.xlsx", &workbook.save_to_buffer().unwrap()), expected());
}

#[test]
fn what_new_says_of_odd_sheets() {
    let sheets: [(&str, &[u8], &str); 17] = [
        ("list.txt", b"Speler 1\n\n\"Peeters, An\"\nClaes, Bert\n", ""),
        ("headed.txt", b"Naam\nAn\nBert\n", ""),
        ("one-column.csv", b"What is your name?\nPeeters, An\nClaes, Bert\n", ""),
        ("belgian.csv", b"NAAM;Voornaam:\nPeeters;An\n;\nClaes\n", ""),
        (
            "forms.csv",
            b"Completion time,Email,Name,Name2\nmon,anonymous,,An\ntue,anonymous,,\n",
            "",
        ),
        (
            "signed-in.csv",
            b"Completion time,Email,Name,First name\nmon,an@example.org,An Peeters,An\n",
            "",
        ),
        (
            "twice.csv",
            b"Name,Mail\nAn,a@example.org\nAN,A@example.org\nAn,b@example.org\nBert,none\n",
            "",
        ),
        ("chosen.csv", b"Naam,Totem,Tak\nAn,Gans,Jin\n", "--name tak --name TOTEM"),
        ("namesakes.csv", b"Title\n\nName,Note\nAn,\"a\nb\"\n\nan\n", ""),
        ("two.csv", b"Speler,Deelnemer\nAn,Bert\n", ""),
        ("none.csv", b"Totem,Tak\nGans,Jin\n", ""),
        ("typo.csv", b"Naam,Richting\nAn,Bio\n", "--show Richtng"),
        ("quote.csv", b"Naam\nAn\n\"Bert\nCas\n", ""),
        ("mixed.csv", b"Naam\nZo\xc3\xab\nAndr\xe9\n", ""),
        ("mac.csv", b"Naam\rAndr\x8e\r", ""),
        ("empty.csv", b"Naam\n", ""),
        ("cut.xlsx", b"PK\x03\x04 and no more", ""),
    ];
    let said = sheets.map(|(name, bytes, flags)| {
        let desk = Desk::new().with(name, bytes);
        let said = desk.session(&format!("gotcha new game {name} --in-order --json {flags}"));
        said + &String::from_utf8(desk.run("gotcha ring game --json").stdout).unwrap()
    });
    insta::assert_snapshot!(said.concat().replace("\n\n", "\n"));
}
