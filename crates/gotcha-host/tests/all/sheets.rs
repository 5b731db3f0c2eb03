//! Sign-up sheets as people save them.

mod cells;
mod hidden;
mod limits;
mod merges;
mod names;
mod pairs;
mod quotes;

use std::io::{Cursor, Write};

use gotcha_host::sheet::{Encoding, FileOptions, SheetError, SignUpOptions, SignUps};
use rust_xlsxwriter::{Format, Workbook};

const ROWS: [[&str; 4]; 4] = [
    ["Opmerking, vrij", "Voornaam", "Achternaam", "E-mail"],
    ["ja; \"graag\"", "Zoë", "'t Hooft", "zoe@example.org"],
    ["twee\nregels", " Anne\u{a0}Cécile ", "Cœur", "anne@example.org"],
    ["", "Šimon", "De Smet, jr.", "simon@example.org"],
];

const PLAYERS: [&str; 3] = [
    "Zoë 't Hooft <zoe@example.org>",
    "Anne Cécile Cœur <anne@example.org>",
    "Šimon De Smet, jr. <simon@example.org>",
];

fn read(name: &str, bytes: &[u8], options: &SignUpOptions<'_>) -> Result<SignUps, SheetError> {
    SignUps::from_bytes(name, bytes, options, &[])
}

/// Each as `Name <address>`.
fn names_and_addresses(sign_ups: &SignUps) -> Vec<String> {
    let players = sign_ups.players.iter().map(|(_, player)| match &player.email {
        Some(address) => format!("{} <{address}>", player.name),
        None => player.name.clone(),
    });
    players.collect()
}

/// The players of a sheet that must be read without a warning.
fn players(name: &str, bytes: &[u8]) -> Vec<String> {
    let sign_ups = read(name, bytes, &SignUpOptions::default()).unwrap();
    assert_eq!(sign_ups.warnings, []);
    names_and_addresses(&sign_ups)
}

/// All that an organiser learns of a sheet, for a snapshot.
fn outcome(name: &str, bytes: &[u8], options: &SignUpOptions<'_>) -> String {
    let mut lines = vec![name.to_owned()];
    match read(name, bytes, options) {
        Ok(sign_ups) => {
            let (names, addresses) = (&sign_ups.name_columns, &sign_ups.email_column);
            lines.push(format!("names from {names:?}, addresses from {addresses:?}"));
            lines.push(format!("players: {}", names_and_addresses(&sign_ups).join(" | ")));
            lines.extend(sign_ups.warnings.iter().map(|warning| format!("warning: {warning}")));
        }
        Err(error) => lines.push(format!("error: {}", error.kind)),
    }
    lines.join("\n  ") + "\n"
}

/// What a column shows of each player.
fn shown(name: &str, bytes: &[u8], column: &str, tab: Option<&str>) -> Vec<String> {
    let file = FileOptions { tab, encoding: None };
    let options = SignUpOptions { file, show: &[column.into()], ..SignUpOptions::default() };
    let players = read(name, bytes, &options).unwrap().players;
    players.into_iter().flat_map(|(_, player)| player.about).map(|(_, text)| text).collect()
}

#[test]
fn every_separator_encoding_and_title_gives_the_same_players() {
    let windows = Encoding::for_label(b"windows-1252").unwrap();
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
            for bytes in [text.as_bytes(), &utf16, &windows.encode(&text).0] {
                let sign_ups = read("sheet.csv", bytes, &SignUpOptions::default()).unwrap();
                assert_eq!(names_and_addresses(&sign_ups), PLAYERS, "{text}");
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

    let bytes = workbook.save_to_buffer().unwrap();
    let sign_ups = read("sheet.xlsx", &bytes, &SignUpOptions::default()).unwrap();
    assert_eq!(names_and_addresses(&sign_ups), PLAYERS);
}

#[test]
fn odd_sheets() {
    let sheets: &[(&str, &[u8])] = &[
        ("list.txt", b"Speler 1\n\n\"Peeters, An\"\nClaes, Bert\n"),
        ("headed.txt", b"Naam\nAn\nBert\n"),
        ("one-column.csv", b"What is your name?\nPeeters, An\nClaes, Bert\n"),
        ("belgian.csv", b"NAAM;Voornaam:\nPeeters;An\n;\nClaes\n"),
        ("forms.csv", b"Completion time,Email,Name,Name2\nmon,anonymous,,An\ntue,anonymous,,\n"),
        (
            "signed-in.csv",
            b"Completion time,Email,Name,First name\nmon,an@example.org,An Peeters,An\n",
        ),
        (
            "twice.csv",
            b"Name,Mail\nAn,a@example.org\nAN,A@example.org\nAn,b@example.org\nBert,none\n",
        ),
        ("namesakes.csv", b"Title\n\nName,Note\nAn,\"a\nb\"\n\nan\n"),
        ("two.csv", b"Speler,Deelnemer\nAn,Bert\n"),
        ("none.csv", b"Totem,Tak\nGans,Jin\n"),
        ("quote.csv", b"Naam\nAn\n\"Bert\nCas\n"),
        ("mixed.csv", b"Naam\nZo\xc3\xab\nAndr\xe9\n"),
        ("mac.csv", b"Naam\rAndr\x8e\r"),
        ("bare-utf16.csv", b"N\0a\0a\0m\0\n\0A\0n\0"),
        ("addresses.txt", b"An Maes : an@example.org\nBert <bert@example.org>\n"),
        ("only-address.txt", b"An\nbert@example.org\n"),
        ("no-header.csv", b"an@example.org;Speler 1\nan@example.org;Bert\n"),
        ("wide.csv", b"An,Maes,an@example.org\n"),
        ("remark.csv", b"1. Name (first & last),Parent\nAn Maes,Jo\n"),
        ("parent.csv", b"Naam (ouder),Naam\nJo,An\n"),
        ("first.csv", b"first_name,Name of your family\nAn,Maes\n"),
        ("old.xls", b"\xd0\xcf\x11\xe0"),
        ("empty.csv", b"Naam\n"),
        ("cut.xlsx", b"PK\x03\x04 and no more"),
    ];
    let options = SignUpOptions::default();
    let outcomes = sheets.iter().map(|(name, bytes)| outcome(name, bytes, &options));
    insta::assert_snapshot!(outcomes.collect::<String>());
}

#[test]
fn chosen_columns_and_encodings() {
    let usual = SignUpOptions::default();
    let joined = SignUpOptions { name: &["tak".into(), "TOTEM".into()], ..usual };
    let mistyped = SignUpOptions { show: &["Richtng".into()], ..usual };
    let file = FileOptions { tab: None, encoding: Encoding::for_label(b"macintosh") };
    let outcomes = [
        outcome("chosen.csv", b"Naam,Totem,Tak\nAn,Gans,Jin\n", &joined),
        outcome("typo.csv", b"Naam,Richting\nAn,Bio\n", &mistyped),
        outcome("told.csv", b"Naam\rAndr\x8e\r", &SignUpOptions { file, ..usual }),
    ];
    insta::assert_snapshot!(outcomes.concat());
}

fn zipped(name: &str, content: &str) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
    archive.write_all(content.as_bytes()).unwrap();
    archive.finish().unwrap().into_inner()
}

/// An `.ods` with one tab. Each row is the XML of its cells.
fn ods(rows: &[String]) -> Vec<u8> {
    let rows = rows.iter().map(|cells| format!("<table:table-row>{cells}</table:table-row>"));
    zipped("content.xml", &format!("<table:table>{}</table:table>", rows.collect::<String>()))
}

fn ods_cell(attributes: &str, text: &str) -> String {
    format!("<table:table-cell {attributes}><text:p>{text}</text:p></table:table-cell>")
}

/// A row of an `.ods`, which ends in empty cells as LibreOffice's do.
fn ods_row(cells: &[&str], repeats: u32) -> String {
    format!(
        "<table:table-row table:number-rows-repeated='{repeats}'>{}\
         <table:table-cell table:number-columns-repeated='16000'/></table:table-row>",
        cells.iter().map(|text| ods_cell("", text)).collect::<String>()
    )
}

#[test]
fn downloads_of_google_and_libreoffice() {
    let quoted = |row: [&str; 4]| row.map(|cell| format!("\"{}\"", cell.replace('"', "\"\"")));
    let csv = ROWS.map(|row| quoted(row).join(",")).join("\n");
    assert_eq!(players("form.csv.zip", &zipped("Form.csv", &csv)), PLAYERS);

    let ods = format!(
        "<style:style style:name='hidden'><style:table-properties table:display='false'/></style:style>\
         <table:table table:name='Old' table:style-name='hidden'>{}</table:table>\
         <table:table table:name='Answers'>{}{}</table:table>",
        ods_row(&["Naam"], 1),
        ROWS.map(|row| ods_row(&row, 1)).concat(),
        ods_row(&[], 1_000_000)
    );
    assert_eq!(players("form.ods", &zipped("content.xml", &ods)), PLAYERS);
}

#[test]
fn a_small_file_that_would_make_a_huge_game_is_refused() {
    let repeated = format!("<table:table>{}</table:table>", ods_row(&["Speler"; 100], 1_000_000));
    let error = read("a.ods", &zipped("content.xml", &repeated), &SignUpOptions::default());
    assert!(error.unwrap_err().to_string().contains("64 MiB"));

    let show = ["a", "b"].map(|end| "question ".repeat(110) + end);
    let rows: String = (0..60_000).map(|number| format!("p{number},x,y\n")).collect();
    let wide = format!("Name,{}\n{rows}", show.join(","));
    let options = SignUpOptions { show: &show, ..SignUpOptions::default() };
    let error = read("wide.csv", wide.as_bytes(), &options);
    assert!(error.unwrap_err().to_string().contains("over 100 MB"));
}

#[test]
fn an_upload_has_the_limit_of_a_file_packed_and_unpacked() {
    let huge = " ".repeat((64 << 20) + 1);
    for bytes in [huge.as_bytes(), &zipped("a.csv", &huge)] {
        assert_eq!(
            read("upload", bytes, &SignUpOptions::default()).unwrap_err().to_string(),
            "upload: the sheet is too large; the limit is 64 MiB, unpacked"
        );
    }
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
    let bytes = workbook.save_to_buffer().unwrap();

    assert_eq!(shown("s.xlsx", &bytes, "hour", None), ["", "00:00"]);
    assert_eq!(shown("s.xlsx", &bytes, "hour", Some("night")), ["", "26:30"]);

    let file = FileOptions { tab: Some("Dawn"), encoding: None };
    let error = read("s.xlsx", &bytes, &SignUpOptions { file, ..SignUpOptions::default() });
    assert_eq!(
        error.unwrap_err().kind.to_string(),
        "there is no tab 'Dawn'; choose from 'Notes', 'Day' and 'Night'"
    );
}
