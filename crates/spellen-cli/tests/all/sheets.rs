//! Sign-up sheets as people save them.

use std::io::{Cursor, Write};

use rust_xlsxwriter::{Format, Workbook};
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
    let sheets: [(&str, &[u8], &str); 27] = [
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
        ("told.csv", b"Naam\rAndr\x8e\r", "--encoding macintosh"),
        ("bare-utf16.csv", b"N\0a\0a\0m\0\n\0A\0n\0", ""),
        ("addresses.txt", b"An Maes : an@example.org\nBert <bert@example.org>\n", ""),
        ("only-address.txt", b"An\nbert@example.org\n", ""),
        ("no-header.csv", b"an@example.org;Speler 1\nan@example.org;Bert\n", ""),
        ("wide.csv", b"An,Maes,an@example.org\n", ""),
        ("remark.csv", b"1. Name (first & last),Parent\nAn Maes,Jo\n", ""),
        ("parent.csv", b"Naam (ouder),Naam\nJo,An\n", ""),
        ("first.csv", b"first_name,Name of your family\nAn,Maes\n", ""),
        ("old.xls", b"\xd0\xcf\x11\xe0", ""),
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

fn zipped(name: &str, content: &str) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
    archive.write_all(content.as_bytes()).unwrap();
    archive.finish().unwrap().into_inner()
}

/// A row of an `.ods`, which ends in empty cells as LibreOffice's do.
fn ods_row(cells: &[&str], repeats: u32) -> String {
    let cell = |text| format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>");
    format!(
        "<table:table-row table:number-rows-repeated='{repeats}'>{}\
         <table:table-cell table:number-columns-repeated='16000'/></table:table-row>",
        cells.iter().map(cell).collect::<String>()
    )
}

#[test]
fn downloads_of_google_and_libreoffice() {
    let quoted = |row: [&str; 4]| row.map(|cell| format!("\"{}\"", cell.replace('"', "\"\"")));
    let csv = ROWS.map(|row| quoted(row).join(",")).join("\n");
    assert_eq!(players("form.csv.zip", &zipped("Form.csv", &csv)), expected());

    let ods = format!(
        "<style:style style:name='hidden'><style:table-properties table:display='false'/></style:style>\
         <table:table table:name='Old' table:style-name='hidden'>{}</table:table>\
         <table:table table:name='Answers'>{}{}</table:table>",
        ods_row(&["Naam"], 1),
        ROWS.map(|row| ods_row(&row, 1)).concat(),
        ods_row(&[], 1_000_000)
    );
    assert_eq!(players("form.ods", &zipped("content.xml", &ods)), expected());
}

#[test]
fn a_small_file_that_would_make_a_huge_game_is_refused() {
    let repeated = format!("<table:table>{}</table:table>", ods_row(&["Speler"; 100], 1_000_000));
    let header = "question ".repeat(110);
    let rows: String = (0..60_000).map(|number| format!("p{number},x,y\n")).collect();
    let desk = Desk::new()
        .with("repeats.ods", zipped("content.xml", &repeated))
        .with("wide.csv", format!("Name,{header}a,{header}b\n{rows}"));

    assert!(desk.session("gotcha new game repeats.ods").contains("64 MiB"));
    let wide = format!("gotcha new game wide.csv --show '{header}a' --show '{header}b'");
    assert!(desk.session(&wide).contains("over 100 MB"));
    assert!(!desk.path("game").exists());
}

#[test]
fn tabs_and_times_of_day() {
    let mut workbook = Workbook::new();
    workbook.add_worksheet().set_name("Notes").unwrap().write(0, 0, "Bring pegs").unwrap();
    for (tab, format, days) in [("Day", "hh:mm", 0.0), ("Night", "[h]:mm", 26.5 / 24.0)] {
        let sheet = workbook.add_worksheet().set_name(tab).unwrap();
        sheet
            .write_row(0, 0, ["Name", "Hour"])
            .unwrap()
            .write_column(1, 0, ["An", "Bert"])
            .unwrap();
        sheet.write_with_format(2, 1, days, &Format::new().set_num_format(format)).unwrap();
    }
    insta::assert_snapshot!(
        Desk::new().with("s.xlsx", workbook.save_to_buffer().unwrap()).session(
            "gotcha new day s.xlsx --show hour
         gotcha target day An
         gotcha new night s.xlsx --show hour --tab night
         gotcha target night An
         gotcha new none s.xlsx --tab Dawn"
        )
    );
}
