//! Sheets that go up, and files that come down.

use gotcha_core::Language;
use gotcha_host::store::Store;

use super::served::{Served, album, open_game};

const SHEET: &str = "Timestamp;Voornaam;Naam;E-mail;ROOM;Secret\n1;An;Maes;an@example.org;A1;x\n\
                     2;Bert;Claes;bert@gmail;B2;y\n3;;;;C3;z\n4;Cas;<b>;cas@example.org;;\n";

#[test]
fn a_sheet_is_shown_before_it_is_added_and_can_come_again() {
    let site = Served::new(&open_game(&["an maes"], Language::English));
    let home = site.office("");
    let question = home.upload("club.csv", SHEET.as_bytes(), &[]);
    assert_eq!(site.game().alive(), 1);

    let done = question.confirm();
    assert_eq!(site.game().player("Bert Claes").unwrap().about["Room"], "B2");
    home.upload("club.csv", SHEET.as_bytes(), &[]).shows("Nobody in this sheet is new");
    insta::assert_snapshot!(album(&[question]) + &done.notice());
}

#[test]
fn an_upload_that_cannot_be_used_says_why_and_changes_nothing() {
    let game = open_game(&[], Language::English);
    let site = Served::new(&game);
    let home = site.office("");

    let picture = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01\x08\x06\0\0\0";
    home.upload("us.png", picture, &[]).shows("no sheet that can be read");
    home.upload("empty.csv", b"", &[]).shows("no players in that file");
    home.upload("huge.csv", &vec![b'x'; 6 << 20], &[]).shows("up to 5 MB");

    let unclear = b"Wie,Klas\nAn,3B\n";
    home.upload("class.csv", unclear, &[]).shows("The sheet has: Wie and Klas.");
    home.upload("class.csv", unclear, &[("column", "wie")]).shows("Add one player");
    assert_eq!(site.game(), game);
}

#[test]
fn cards_the_mail_merge_and_a_backup() {
    let site = Served::club();
    site.change(|game, _| game.set_announcement("Note;=1+1\n@all"));
    let files = site.office("view=files");
    files.press("Open the cards to print", &[]).shows(&site.code_of("An"));

    let csv = files.press("Download for all the living", &[]).reply;
    assert_eq!(csv.header("content-disposition"), "attachment; filename=\"messages.csv\"");
    assert!(csv.body.contains(&format!("http://site{},\"Note;'=1+1\n'@all\"", site.link_of("An"))));

    files.tap("I have sent it…").confirm();
    site.kill("Bert");
    let news = files.reload().press("Download for the one with news", &[]).reply.body;
    assert_eq!(news.matches("http://site/p/").count(), 1);

    let copy = site.path().with_file_name("copy");
    std::fs::write(&copy, files.press("Download a backup", &[]).reply.bytes).unwrap();
    assert_eq!(*Store::open(&copy).unwrap().game().unwrap(), site.game());
}
