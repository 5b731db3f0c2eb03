//! What `new` adds to the reading of a sheet: its flags, its summary and its advice.
//! The reading itself is tested in `gotcha-host`.

use rust_xlsxwriter::Workbook;

use crate::desk::Desk;

#[test]
fn what_new_says_of_a_sheet() {
    let mut workbook = Workbook::new();
    for tab in ["Day", "Night"] {
        workbook.add_worksheet().set_name(tab).unwrap().write_column(0, 0, ["Name", tab]).unwrap();
    }
    let desk = Desk::new()
        .with("tabs.xlsx", workbook.save_to_buffer().unwrap())
        .with("totems.csv", "Totem,Tak\nGans,Jin\n")
        .with("rivals.csv", "Speler,Deelnemer\nAn,Bert\n")
        .with("first.csv", "first_name,Name of your family\nAn,Maes\n")
        .with("twice.csv", "Name,Mail\nAn,a@example.org\nAn,b@example.org\n")
        .with("mac.csv", b"Naam\rAndr\x8e\r")
        .with("utf16.csv", b"N\0a\0a\0m\0\n\0A\0n\0");

    insta::assert_snapshot!(desk.session(
        "gotcha new game tabs.xlsx --dry-run --tab night
         gotcha new game totems.csv
         gotcha new game totems.csv --dry-run --json --name tak --name TOTEM
         gotcha new game rivals.csv
         gotcha new game first.csv --dry-run
         gotcha new game twice.csv --dry-run --json
         gotcha new game mac.csv --dry-run
         gotcha new game mac.csv --dry-run --encoding macintosh
         gotcha new game utf16.csv"
    ));
    assert!(!desk.path("game").exists());
}
