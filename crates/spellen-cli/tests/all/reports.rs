//! Kills as they are really reported, and the messages that follow.

use crate::desk::Desk;

/// An hunts Bert, and so on. It began on 2025-10-01 at 09:00 UTC.
fn club() -> Desk {
    let names = "An\nBert\nCas\nDina\nEls Maes\nEls Smet\nGust D'Hooge\nHanne\n";
    let desk = Desk::new().with("names.txt", names);
    desk.json("gotcha new game names.txt --in-order");
    let db = rusqlite::Connection::open(desk.path("game")).unwrap();
    db.execute("UPDATE game SET json = '1759309200' WHERE field = 'started'", []).unwrap();
    desk
}

fn kill_times(desk: &Desk) -> Vec<String> {
    let log = desk.json("gotcha log game");
    let events = log["events"].as_array().unwrap();
    events.iter().map(|event| event["time"].as_str().unwrap()[..16].to_owned()).collect()
}

#[test]
fn a_form_with_late_double_and_wrong_rows() {
    let form = "Timestamp,Your name,Who did you get?,Zip code\n\
                5/10/2025 21:15,An,Bert,9000\n\
                5/10/2025 22:00,Bert,Cas,\n\
                6/10/2025 8:00,an,bert,\n\
                6/10/2025 9:00,Dinna,Els,\n\
                6/10/2025 9:30,Hanne,Gust D’Hooge,\n\
                6/10/2025 9:45,Dina,Cas,\n";
    let desk =
        club().with("form.csv", form).with("two.csv", "Wie heb je?;Waar was je doelwit?\nAn;x\n");
    insta::assert_snapshot!(desk.session(
        "gotcha kill game --from form.csv
         gotcha kill game --from form.csv --keep-going
         gotcha kill game --by Hanne --victim \"Gust D'Hooge\"
         gotcha kill game --by Hanne --victim \"Gust D'Hooge\" --outside --at '2025-10-06 09:30'
         gotcha kill game --from form.csv --keep-going --json
         gotcha kill game --from two.csv
         gotcha kill game --victim els
         gotcha kill game --by An --code ' '
         gotcha kill game --victim An --outside
         gotcha kill game --victim An --at '2025-10-01 08:59'
         gotcha join game 'Ine <ine@example.org>' --seed 1
         gotcha idle game --since 2025-10-06
         gotcha leave game --idle-since 2025-10-06
         gotcha edit game Ine --new-code --json"
    ));
    assert_eq!(
        kill_times(&desk)[..3],
        ["2025-10-05T22:00", "2025-10-05T21:15", "2025-10-06T09:30"]
    );
}

#[test]
fn a_date_that_reads_both_ways_is_not_guessed() {
    let form = "Tijdstempel,Slachtoffer\n12/11/2025 20:00,Bert\n11/11/2025 20:00,Dina\n";
    let guessing = club().with("form.csv", form);
    assert!(guessing.session("gotcha kill game --from form.csv").contains("--dates dmy"));
    let times = kill_times(&guessing);
    assert!(!times[0].starts_with("2025") && times[1] == "2025-11-11T20:00", "{times:?}");

    let told = club().with("form.csv", form);
    told.json("gotcha kill game --from form.csv --dates mdy");
    assert_eq!(kill_times(&told)[0], "2025-12-11T20:00");
}

#[test]
fn a_zone_is_applied_or_named_as_the_cause() {
    let form = "Timestamp,Victim\n\
                2025/11/14 9:57:00 PM GMT\u{2212}10,Bert\n\
                2025/11/15 9:57:00 PM HST,Dina\n";
    let desk = club().with("form.csv", form);
    let said = desk.session("gotcha kill game --from form.csv");

    assert!(said.contains("Row 3: the time zone 'HST' cannot be read"), "{said}");
    assert!(!said.contains("--dates"), "{said}");
    assert_eq!(kill_times(&desk)[0], "2025-11-15T07:57");
}

#[test]
fn messages_destroys_no_row() {
    let desk = club().with("m.2.csv", "mine");
    desk.json("gotcha messages game -o m.csv --separator ';'");
    let first = desk.read("m.csv");
    assert!(first.starts_with("\u{feff}name;email;"));

    assert_eq!(desk.json("gotcha messages game -o m.csv")["kept"], "m.1.csv");
    assert!(desk.json("gotcha messages game -o m.csv --all")["kept"].is_null());
    assert_eq!(desk.json("gotcha messages game -o m.csv")["kept"], "m.3.csv");
    assert_eq!([desk.read("m.1.csv"), desk.read("m.2.csv")], [first, "mine".into()]);
}

#[test]
fn each_further_name_on_a_row_is_a_pair_to_avoid() {
    let desk =
        club().with("five.txt", "An\nBert\nCas\nDina\nEls\n").with("avoid.csv", "An,Bert,Cas,ex\n");
    for seed in 0..5 {
        let said =
            desk.session(&format!("gotcha new {seed} five.txt --avoid avoid.csv --seed {seed}"));
        assert!(said.contains("'ex' is not a player"), "{said}");

        let target = desk.json(&format!("gotcha target {seed} An"))["target"].to_string();
        assert!(["\"Dina\"", "\"Els\""].contains(&&*target), "{target}");
        let said = desk.session(&format!("gotcha leave {seed} {target}"));
        assert!(said.contains("warning: An now hunts"), "{said}");
    }
}
