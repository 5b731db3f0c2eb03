//! A cell reads as it looks: without what floats above it, and with its number formatted.

use gotcha_host::sheet::{SignUpOptions, Warning};
use rust_xlsxwriter::{Format, Formula, Note, Shape, Workbook};

use super::{names_and_addresses, ods, ods_cell, players, read, shown, zipped};

#[test]
fn comments_and_drawings_are_no_part_of_an_ods_cell() {
    for floating in [
        "<office:annotation><dc:creator>Jo</dc:creator><text:p>paid</text:p></office:annotation>",
        "<draw:frame><draw:text-box><text:p>pegs</text:p></draw:text-box></draw:frame>",
        "<draw:custom-shape><svg:title>arrow</svg:title><text:p>new</text:p></draw:custom-shape>",
        "<draw:g><draw:rect><text:p>new</text:p></draw:rect></draw:g>",
    ] {
        let rows = [
            ods_cell("", "Name"),
            format!("<table:table-cell>{floating}<text:p>An</text:p></table:table-cell>"),
            format!("<table:table-cell>{floating}</table:table-cell>"),
            ods_cell("", &format!("B<text:span>ert</text:span>{floating}<text:s/>Claes")),
        ];
        assert_eq!(players("a.ods", &ods(&rows)), ["An", "Bert Claes"], "{floating}");
    }
}

#[test]
fn a_table_in_a_drawing_is_no_part_of_an_ods_tab() {
    let row = |text| format!("<table:table-row>{}</table:table-row>", ods_cell("", text));
    let drawing = format!("<draw:frame><table:table>{}</table:table></draw:frame>", row("Pegs"));
    let rows = row("Name") + &row("An");
    let tab = format!("<table:table><table:shapes>{drawing}</table:shapes>{rows}</table:table>");
    assert_eq!(players("a.ods", &zipped("content.xml", &tab)), ["An"]);
}

#[test]
fn notes_and_text_boxes_are_no_part_of_an_xlsx_cell() {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_column(0, 0, ["Name", "An"]).unwrap();
    sheet.insert_note(1, 0, &Note::new("paid")).unwrap();
    sheet.insert_shape(2, 0, &Shape::textbox().set_text("pegs")).unwrap();
    assert_eq!(players("a.xlsx", &workbook.save_to_buffer().unwrap()), ["An"]);
}

#[test]
fn an_error_value_is_an_empty_cell() {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_column(0, 0, ["Name", "#1!"]).unwrap();
    sheet.write(2, 0, Formula::new("NA()").set_result("#N/A")).unwrap();
    sheet.write(2, 1, "red").unwrap();

    // The type decides, whatever the language.
    let error = ods_cell("office:value-type='string' calcext:value-type='error'", "#ARVO!");
    let rows = [ods_cell("", "Name"), ods_cell("", "#1!"), error + &ods_cell("", "red")];

    let mut files = vec![workbook.save_to_buffer().unwrap(), ods(&rows)];
    for error in ["#N/A", "#REF!", "#DIV/0!", "#NAAM?", "#NV", "Err:502"] {
        files.push(format!("Name,Team\n#1!,\n{error},red\n{error},{error}\n").into());
    }
    for file in files {
        let sign_ups = read("a.csv", &file, &SignUpOptions::default()).unwrap();
        assert_eq!(names_and_addresses(&sign_ups), ["#1!"]);
        assert_eq!(sign_ups.warnings, [Warning::NoName(3)]);
    }
}

/// What a hunter is shown of a number in an `.xlsx`.
fn formatted(value: f64, format: &str) -> String {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_row(0, 0, ["Name", "Number"]).unwrap().write(1, 0, "An").unwrap();
    sheet.write_with_format(1, 1, value, &Format::new().set_num_format(format)).unwrap();
    shown("a.xlsx", &workbook.save_to_buffer().unwrap(), "Number", None).concat()
}

#[test]
fn a_number_reads_as_it_is_formatted() {
    for (value, format, text) in [
        (470_123_456.0, "0000000000", "0470123456"),
        (470_123_456.0, r"0000\ 00\ 00\ 00", "0470 12 34 56"),
        (470_123_456.0, r"0###\/##\.##\.##", "0470/12.34.56"),
        (470_123_456.0, r#"0000"/"000000"#, "0470/123456"),
        (612_345_678.0, "00-00000000", "06-12345678"),
        (470_123_456.0, r#""+32 "0"#, "+32 470123456"),
        (2_025_550_123.0, r"[<=9999999]###\-####;\(###\)\ ###\-####", "(202) 555-0123"),
        (491_701_234_567.0, "General", "491701234567"),
        (491_701_234_567.0, "@", "491701234567"),
        (491_701_234_567.0, "[$-813]General", "491701234567"),
        (7.0, "é]General", "7"),
        (0.1 + 0.2, "General", "0.3"),
        (0.25, "0%", "25%"),
        (2.5, r"[$€-813]\ #,##0.00", "€ 2.50"),
        (46_083.875, "d/m/yy h:mm", "2/3/26 21:00"),
        (46_083.875, "d mmmm", "2 March"),
        (46_083.0, "yyyy-mm-dd", "2026-03-02"),
        (1201.0, ";;;", ""),
    ] {
        assert_eq!(formatted(value, format), text, "{format}");
    }

    let phone = ods_cell("office:value-type='float' office:value='470123456'", "0470 12 34 56");
    let rows = [ods_cell("", "Name") + &ods_cell("", "Phone"), ods_cell("", "An") + &phone];
    assert_eq!(shown("a.ods", &ods(&rows), "Phone", None), ["0470 12 34 56"]);
}

#[test]
fn a_date_in_the_computers_own_format_has_its_year_first() {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_row(0, 0, ["Name", "Born"]).unwrap().write(1, 0, "An").unwrap();
    sheet.write_with_format(1, 1, 46_083.875, &Format::new().set_num_format_index(14)).unwrap();
    assert_eq!(shown("a.xlsx", &workbook.save_to_buffer().unwrap(), "Born", None), ["2026-03-02"]);
}

#[test]
fn a_birthday_in_an_ods_keeps_its_year_to_itself() {
    let born = ods_cell("office:value-type='date' office:date-value='2009-03-03'", "3 March");
    let rows = [ods_cell("", "Name") + &ods_cell("", "Born"), ods_cell("", "An") + &born];
    assert_eq!(shown("a.ods", &ods(&rows), "Born", None), ["3 March"]);
}
