//! Workbooks that are packed in an odd way, or that would take too much memory.

use std::io::{Cursor, Read, Write};

use gotcha_host::sheet::{SheetErrorKind, SignUpOptions};
use rust_xlsxwriter::Workbook;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::{ods, ods_cell, players, read, zipped};

/// A workbook of one player, with the name and the text of each part changed.
fn repacked(change: impl Fn(&str, &str) -> (String, String)) -> Vec<u8> {
    let mut workbook = Workbook::new();
    workbook.add_worksheet().write_column(0, 0, ["Name", "An"]).unwrap();
    let mut old = ZipArchive::new(Cursor::new(workbook.save_to_buffer().unwrap())).unwrap();

    let mut new = ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..old.len() {
        let (mut part, mut text) = (old.by_index(index).unwrap(), String::new());
        part.read_to_string(&mut text).unwrap();
        let (name, text) = change(&part.name().unwrap(), &text);
        let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        new.start_file(name, stored).unwrap();
        new.write_all(text.as_bytes()).unwrap();
    }
    new.finish().unwrap().into_inner()
}

fn with_before(mark: &str, piece: &str) -> Vec<u8> {
    repacked(|name, text| (name.into(), text.replacen(mark, &format!("{piece}{mark}"), 1)))
}

fn refusal(file: &[u8]) -> SheetErrorKind {
    *read("a.csv", file, &SignUpOptions::default()).unwrap_err().kind
}

#[test]
fn part_names_may_have_backslashes() {
    let file = repacked(|name, text| (name.replace('/', "\\"), text.into()));
    assert_eq!(players("a.xlsx", &file), ["An"]);
}

#[test]
fn a_locked_or_binary_workbook_is_refused_as_what_it_is() {
    let manifest = "<m:manifest><m:file-entry><m:encryption-data/></m:file-entry></m:manifest>";
    assert!(matches!(refusal(&zipped("META-INF/manifest.xml", manifest)), SheetErrorKind::Locked));
    assert!(matches!(refusal(&zipped("xl/workbook.bin", "")), SheetErrorKind::BinaryWorkbook));
}

#[test]
fn styles_that_would_fill_the_memory_are_refused() {
    let many = with_before("</cellXfs>", &"<xf/>".repeat(1_000_000));
    let font = format!("<fonts><font><name val='{}'/></font></fonts>", "x".repeat(1 << 20));
    let heavy =
        with_before("<cellXfs", &format!("{font}<cellXfs>{}</cellXfs>", "<xf/>".repeat(200)));
    for file in [many, heavy] {
        assert!(matches!(refusal(&file), SheetErrorKind::TooManyStyles));
    }
    assert_eq!(players("a.xlsx", &with_before("</cellXfs>", &"<xf/>".repeat(65_490))), ["An"]);
}

#[test]
fn a_row_of_more_cells_than_a_spreadsheet_holds_is_refused() {
    let csv = format!("sep=,\nName{}\nAn\n", ",x".repeat(20_000));
    let xlsx = with_before("</row>", &"<c><v>1</v></c>".repeat(20_000));
    let ods =
        ods(&[ods_cell("", "Name") + &ods_cell("table:number-columns-repeated='20000'", "x")]);
    for file in [csv.into_bytes(), xlsx, ods] {
        assert!(matches!(refusal(&file), SheetErrorKind::RowTooLong(1)));
    }
}
