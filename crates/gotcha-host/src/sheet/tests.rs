//! The sheet readers, on files with bytes cut out and put in. They may refuse, but not panic.

use std::io::{Cursor, Read, Write};

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use super::{SignUpOptions, SignUps};

const CSV: &[u8] = b"sep=;\r\nTitle\r\n\r\nCompletion time;Email;Name;Voornaam;Naam\r\n1;a@b.c;\"x\ny\";Zo\xc3\xab;Smet\r\n2;;;An;\r\n";
const ODS: &[u8] = br#"<t:table t:name="a"><t:table-row><t:table-cell t:number-columns-repeated="9"/><t:table-cell t:number-rows-spanned="2"><x:p>Naam</x:p></t:table-cell></t:table-row><t:table-row t:number-rows-repeated="9"/><t:table-row><t:table-cell t:number-columns-repeated="10"><o:annotation><x:p>no</x:p></o:annotation><x:p>An<x:s/>&amp; co</x:p></t:table-cell></t:table-row></t:table>"#;
#[rustfmt::skip]
const PIECES: &[&[u8]] = &[
    b"", b"\"", b";", b",", b"\t", b"\n", b"\r", b"\0", b"\x01", b"\xff\xfe", b"\xe9", b"Naam", b"0", b"9", b"A", b"-", b"<", b">", b"/",
    b"&", b"4294967295", b"99999999999", b"XFDXFDXFD",
];

type Edits = Vec<(Index, usize, &'static [u8])>;

fn edits() -> impl Strategy<Value = Edits> {
    vec((any::<Index>(), 0..7usize, select(PIECES)), 1..4)
}

fn edited(bytes: &[u8], edits: &Edits) -> Vec<u8> {
    edits.iter().fold(bytes.to_vec(), |bytes, &(place, cut, piece)| {
        let at = place.index(bytes.len() + 1);
        [&bytes[..at], piece, &bytes[bytes.len().min(at + cut * (cut % 2))..]].concat()
    })
}

/// Each part of a small workbook, by name.
static PARTS: std::sync::LazyLock<Vec<(String, Vec<u8>)>> = std::sync::LazyLock::new(|| {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let date = rust_xlsxwriter::Format::new().set_num_format("yyyy-mm-dd");
    let phone = rust_xlsxwriter::Format::new().set_num_format(r"0000\ 00\.00");
    workbook
        .add_worksheet()
        .write_column(0, 0, ["Naam", "An"])
        .unwrap()
        .write_with_format(1, 1, 46_000, &date)
        .unwrap()
        .write_with_format(1, 2, 470_123_456, &phone)
        .unwrap()
        .merge_range(1, 3, 2, 4, "red", &phone)
        .unwrap();
    let mut archive =
        zip::ZipArchive::new(Cursor::new(workbook.save_to_buffer().unwrap())).unwrap();
    let names = [
        "_rels/.rels",
        "xl/_rels/workbook.xml.rels",
        "xl/workbook.xml",
        "xl/styles.xml",
        "xl/sharedStrings.xml",
        "xl/worksheets/sheet1.xml",
    ];
    let part = |name: &str| {
        let mut bytes = Vec::new();
        archive.by_name(name).unwrap().read_to_end(&mut bytes).unwrap();
        (name.to_owned(), bytes)
    };
    names.map(part).into()
});

/// Packed after the edits, so that they get past the checksums.
fn workbook(part: usize, edits: &Edits) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (at, (name, bytes)) in PARTS.iter().enumerate() {
        archive
            .start_file(
                name,
                zip::write::SimpleFileOptions::default()
                    .compression_method(zip::CompressionMethod::Stored),
            )
            .unwrap();
        archive.write_all(&if at == part { edited(bytes, edits) } else { bytes.clone() }).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// An `.ods` with this `content.xml`.
fn open_document(content: &[u8]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    archive.start_file("content.xml", stored).unwrap();
    archive.write_all(content).unwrap();
    archive.finish().unwrap().into_inner()
}

fn players(bytes: Vec<u8>, name: &str) -> Vec<String> {
    let sign_ups = SignUps::from_bytes(name, &bytes, &SignUpOptions::default(), &[]);
    sign_ups.unwrap_or_default().players.into_iter().map(|(_, player)| player.name).collect()
}

#[test]
fn the_files_are_whole_before_the_edits() {
    assert_eq!(players(CSV.to_vec(), "a.csv"), ["Zoë Smet", "An"]);
    assert_eq!(players(workbook(0, &Vec::new()), "a.xlsx"), ["An"]);
    assert_eq!(players(open_document(ODS), "a.ods"), ["An & co"]);
}

proptest! {
    #![proptest_config(Config { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_mangled_sheet_is_read_or_refused(edits in edits(), part in 0..9usize) {
        let inside = workbook(part.min(5), &edits);
        let outside = edited(&workbook(6, &edits), &edits);
        for (bytes, name) in [(edited(CSV, &edits), "a.csv"), (edited(&CSV[7..], &edits), "a.txt"), (inside, "a.xlsx"), (outside, "a.xlsx"), (open_document(&edited(ODS, &edits)), "a.ods")] {
            prop_assert!(players(bytes, name).iter().all(|name| !name.is_empty() && name.trim() == name));
        }
    }
}
