//! Rows that a sheet does not show, and forms in German.

use std::time::{Duration, UNIX_EPOCH};

use gotcha_core::{Game, GameOptions};
use gotcha_host::sheet::{FileOptions, KillSheet, SheetErrorKind, SignUpOptions, Warning};
use rust_xlsxwriter::{Format, Workbook};

use super::{names_and_addresses, ods_cell, players, read, zipped};

/// Of two tabs, the second has the names.
fn xlsx_hiding(rows: &[u32]) -> Vec<u8> {
    let mut workbook = Workbook::new();
    workbook.add_worksheet().write(3, 0, "Pegs").unwrap().set_row_hidden(3).unwrap();
    let sheet = workbook.add_worksheet();
    sheet.write_column(0, 0, ["Name", "An", "Bert", "Cas", "Dina"]).unwrap();
    rows.iter().for_each(|&row| _ = sheet.set_row_hidden(row).unwrap());
    workbook.save_to_buffer().unwrap()
}

#[test]
fn hidden_and_filtered_rows_are_left_out_and_counted() {
    let rows = [
        ("visible", "Name"),
        ("filter", "An"),
        ("collapse", "Bert"),
        ("visible", "Cas"),
        ("visible", "Dina"),
    ];
    let rows = rows.map(|(how, name)| {
        format!(
            "<table:table-row table:visibility='{how}'>{}</table:table-row>",
            ods_cell("", name)
        )
    });
    let ods = zipped("content.xml", &format!("<table:table>{}</table:table>", rows.concat()));

    // A hidden header still counts, and an empty row is nobody.
    for file in [xlsx_hiding(&[1, 2]), xlsx_hiding(&[0, 1, 2, 9]), ods] {
        let sign_ups = read("a", &file, &SignUpOptions::default()).unwrap();
        assert_eq!(names_and_addresses(&sign_ups), ["Cas", "Dina"]);
        assert_eq!(sign_ups.warnings, [Warning::HiddenRows(2)]);
    }

    let error = read("a", &xlsx_hiding(&[1, 2, 3, 4]), &SignUpOptions::default()).unwrap_err();
    assert!(matches!(*error.kind, SheetErrorKind::AllHidden(4)), "{error}");
}

#[test]
fn a_german_form_gives_whole_names() {
    for file in [
        "Zeitstempel,Vorname,Name\n1,An,Maes\n",
        "Nachname;Dein Vorname\nMaes;An\n",
        "Vollständiger Name\nAn Maes\n",
        "Fertigstellungszeit;E-Mail;Name;Vorname;Nachname\n1;anonymous;;An;Maes\n",
    ] {
        assert_eq!(players("a.csv", file.as_bytes()), ["An Maes"], "{file}");
    }
}

#[test]
fn a_sheet_of_kills_reads_the_value_of_a_time_and_leaves_hidden_rows_out() {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_row(0, 0, ["Mörder", "Opfer", "Zeitstempel"]).unwrap();
    sheet.write_row(1, 0, ["An", "Bert"]).unwrap();
    sheet.write_with_format(1, 2, 46_083.875, &Format::new().set_num_format("d mmm")).unwrap();
    sheet.write_row(2, 0, ["An", "Cas", "2026/03/03 9:15:00 AM MEZ"]).unwrap();
    sheet.write_row(3, 0, ["An", "Dina"]).unwrap().set_row_hidden(3).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("kills.xlsx");
    workbook.save(&path).unwrap();

    let hour =
        |hours: u64| UNIX_EPOCH + Duration::from_secs((46_083 - 25_569) * 86_400 + hours * 3600);
    let options = GameOptions::new().in_order(true);
    let mut game = Game::new(["An", "Bert", "Cas", "Dina"], &options, [7; 32], hour(0)).unwrap();
    game.set_zone("UTC").unwrap();
    let sheet = KillSheet::read(&path, FileOptions::default(), &[]).unwrap();
    sheet.record(&mut game, None, hour(48));

    assert_eq!(sheet.warnings, [Warning::HiddenRows(1)]);
    let times: Vec<_> = game.events().map(|event| event.time).collect();
    assert_eq!(times, [hour(21), hour(24 + 8) + Duration::from_secs(15 * 60)]);
}
