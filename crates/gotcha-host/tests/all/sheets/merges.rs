//! Merged cells, in both kinds of workbook.

use std::time::SystemTime;

use gotcha_core::{Game, GameOptions};
use gotcha_host::sheet::{FileOptions, KillSheet, SignUpOptions, Warning};
use rust_xlsxwriter::{Format, Workbook};

use super::{names_and_addresses, ods, ods_cell, players, read, shown};

/// The top row, left column, bottom row and right column of a merge, from 0.
type Block = (u32, u16, u32, u16);

/// An `.xlsx` and an `.ods` of rows with `|` between their cells. Covered cells keep their text,
/// as they can in LibreOffice.
fn workbooks(rows: &[&str], merges: &[Block]) -> [Vec<u8>; 2] {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    for &(top, left, bottom, right) in merges {
        sheet.merge_range(top, left, bottom, right, "", &Format::new()).unwrap();
    }

    let mut ods_rows = Vec::new();
    for (row, texts) in (0..).zip(rows) {
        sheet.write_row(row, 0, texts.split('|')).unwrap();
        let cells = (0..).zip(texts.split('|'));
        ods_rows
            .push(cells.map(|(column, text)| merged_ods_cell(row, column, text, merges)).collect());
    }
    [workbook.save_to_buffer().unwrap(), ods(&ods_rows)]
}

fn merged_ods_cell(row: u32, column: u16, text: &str, merges: &[Block]) -> String {
    for &(top, left, bottom, right) in merges {
        if (row, column) == (top, left) {
            return ods_cell(&spanning(bottom - top + 1, right - left + 1), text);
        }
        if (top..=bottom).contains(&row) && (left..=right).contains(&column) {
            return ods_cell("", text).replace("table-cell", "covered-table-cell");
        }
    }
    ods_cell("", text)
}

fn spanning(rows: u32, columns: u16) -> String {
    format!("table:number-rows-spanned='{rows}' table:number-columns-spanned='{columns}'")
}

#[test]
fn a_team_counts_in_each_of_its_rows() {
    let rows =
        ["Team|Name", "red|An", "old|Bert", "|", "blue|Cas", "|Dina", "|Els", "|Fien", "old|Gust"];
    for file in workbooks(&rows, &[(4, 0, 5, 0), (1, 0, 3, 0), (7, 0, 8, 0)]) {
        assert_eq!(shown("a", &file, "Team", None), ["red", "red", "blue", "blue", "", "", ""]);
        assert_eq!(players("a", &file).len(), 7);
    }
}

#[test]
fn a_title_a_header_and_a_name_count_once() {
    let rows = [
        "Spring game|",
        "|",
        "First name|Last name",
        "|",
        "An Maes|covered",
        "Bert|Claes",
        "Cas|",
        "Dina|Smet",
        "covered|",
    ];
    let merges =
        [(0, 0, 1, 1), (2, 0, 3, 0), (2, 1, 3, 1), (4, 0, 4, 1), (5, 1, 6, 1), (7, 0, 8, 0)];
    for file in workbooks(&rows, &merges) {
        assert_eq!(players("a", &file), ["An Maes", "Bert Claes", "Cas Claes", "Dina Smet"]);
    }
}

#[test]
fn a_name_beside_several_rows_is_one_player() {
    for file in workbooks(&["Name|Sport", "An|chess", "|judo", "Bert|golf"], &[(1, 0, 2, 0)]) {
        let sign_ups = read("a", &file, &SignUpOptions::default()).unwrap();
        assert_eq!(names_and_addresses(&sign_ups), ["An", "Bert"]);
        assert_eq!(sign_ups.warnings, [Warning::MergedName(3)]);
    }
}

#[test]
fn a_killer_counts_for_each_of_their_victims() {
    let rows = ["Killer|Victim|Where", "||(room)", "An|Bert|hall", "|Cas|yard"];
    for file in workbooks(&rows, &[(0, 0, 1, 0), (0, 1, 1, 1), (2, 0, 3, 0)]) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("kills");
        std::fs::write(&path, file).unwrap();

        let now = SystemTime::now();
        let options = GameOptions::new().in_order(true);
        let mut game = Game::new(["An", "Bert", "Cas", "Dina"], &options, [7; 32], now).unwrap();
        let sheet = KillSheet::read(&path, FileOptions::default(), &[]).unwrap();
        let import = sheet.record(&mut game, None, now);
        assert_eq!((import.kills.len(), import.skipped.len(), import.rejected.len()), (2, 0, 0));
    }
}

#[test]
fn a_merge_to_the_end_of_the_sheet_costs_nothing() {
    let rows = [
        ods_cell("", "Name") + &ods_cell("", "Team"),
        ods_cell("", "An") + &ods_cell(&spanning(u32::MAX, u16::MAX), "red"),
        ods_cell("", "Bert"),
    ];
    assert_eq!(shown("a.ods", &ods(&rows), "Team", None), ["red", "red"]);
}

#[test]
fn the_copies_of_a_merged_cell_count_toward_the_limit() {
    let first = format!("Name|{}", "long ".repeat(6_000));
    let mut rows = vec!["An"; 3_000];
    rows[0] = &first;
    for file in workbooks(&rows, &[(0, 1, 2_999, 1)]) {
        let error = read("a", &file, &SignUpOptions::default()).unwrap_err();
        assert!(error.to_string().contains("64 MiB"), "{error}");
    }
}
