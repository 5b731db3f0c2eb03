//! `spellen gotcha`

use crate::desk::Desk;

#[test]
fn the_exercise() {
    insta::assert_snapshot!(Desk::new().with("names.txt", "jan\npiet\njoris\nkorneel\n").session(
        "gotcha new game names.txt --in-order
         gotcha kill game --by joris
         gotcha kill game --by joris
         gotcha kill game --victim JORIS --json
         gotcha ring game
         gotcha target game joris"
    ));
}

const CLUB: &str = "Naam,E-mail,Team,Kot\nAn,an@example.org,x,A1\nBert,bert@example.org,y,B2\nCas,,x,\n\
                    Dina,dina@example.org,y,D4\nEls,els@example.org,x,E5\nFien,fien@example.org,y,F6\n";

#[test]
fn a_whole_game() {
    let desk = Desk::new()
        .with("club.csv", CLUB)
        .with("missions.txt", "A peg, on the sleeve\r\n\r\n")
        .with("pairs.csv", "Who;Avoids\nAn;Bert\nan;Dina\n")
        .with("kills.csv", "Time,Killer,Victim\nmon,An,Bert\ntue,,Dina\nwed,,Bert\n")
        .with("wrong.csv", "Victim\nEls\n\nFine\n");
    insta::assert_snapshot!(desk.session(
        "gotcha new game club.csv --apart team --avoid pairs.csv
         gotcha new game club.csv --apart team --seed 1 --dry-run --json
         gotcha new game club.csv --in-order --show kot --missions missions.txt
         gotcha new game club.csv
         gotcha messages game -o messages.csv
         gotcha messages game -o messages.csv
         gotcha messages game -o game
         gotcha kill game --from kills.csv
         gotcha kill game --from wrong.csv
         gotcha undo game 1
         gotcha kill game --from kills.csv --json
         gotcha join game Zoë --seed 1 --email zoe@example.org
         gotcha edit game cas --name Kas --set Kot=C3
         gotcha leave game Els Fien
         gotcha shuffle game --seed 1
         gotcha idle game --since 2000-01-01
         gotcha idle game --since 01/02/2026
         gotcha end game
         gotcha kill game --victim An
         gotcha undo game
         gotcha cards game -o cards.html an
         gotcha report game -o scores.html
         gotcha status game
         gotcha status game --json
         gotcha log game
         gotcha target game bert"
    ));
}

#[test]
fn text_stays_text_and_secrets_stay_secret() {
    let names =
        ["<b>x</b>", "=1+1", "a;@SUM(A1)", "Rob'); DROP TABLE events;--", "red\u{202e}", "Zoë"];
    let rows: String =
        names.iter().map(|name| format!("\"{name}\",hidden@example.org,private\n")).collect();
    let desk = Desk::new().with("sheet.csv", format!("Name,Email,Room\n{rows}"));
    desk.json("gotcha new game sheet.csv --in-order --show Room --lang nl");
    let told = desk.json("gotcha messages game -o mail.csv");
    desk.json("gotcha cards game -o cards.html");
    assert_eq!(desk.json("gotcha ring game")["ring"], serde_json::json!(names));
    desk.json("gotcha kill game --victim Zoë");
    desk.json("gotcha award game =1+1 1 --for \u{1b}[2J");
    desk.json("gotcha report game -o scores.html");
    let public = ["status game", "status game --json", "log game", "log game --json"]
        .map(|line| desk.run(&format!("gotcha {line}")).stdout);
    let public = String::from_utf8(public.concat()).unwrap();
    assert!(!public.contains(['\u{1b}', '\u{202e}']));
    let public = public + &desk.page("scores.html");
    let codes = told["messages"]
        .as_array()
        .unwrap()
        .iter()
        .map(|message| message["code"].as_str().unwrap());
    assert!(codes.chain(["hidden", "private"]).all(|secret| !public.contains(secret)));
    let files = [
        desk.read("mail.csv").replace('\r', ""),
        desk.page("cards.html"),
        desk.page("scores.html"),
    ];
    // The chart's steps and dates depend on the clock.
    let shown = files.join("\n").replace('\u{1b}', "␛").replace('\u{202e}', "[RLO]");
    let shown: Vec<&str> = shown
        .lines()
        .filter(|line| {
            !line.starts_with("<path") && !line.starts_with("<span") && !line.contains("<time")
        })
        .collect();
    insta::assert_snapshot!(desk.masked(&shown.join("\n")));
}

#[test]
fn nobody_is_given_a_target_after_the_last_kill() {
    let desk = Desk::new().with("names.txt", "An\nBert\n");
    desk.json("gotcha new game names.txt");
    desk.json("gotcha kill game --by An");
    insta::assert_snapshot!(desk.session(
        "gotcha cards game -o cards.html
         gotcha cards game -o cards.html An
         gotcha messages game -o messages.csv --all
         gotcha target game An"
    ));
}

#[test]
fn teams_points_and_last_years_ring() {
    let desk = Desk::new()
        .with(
            "pairs.csv",
            "Name,Team,Study\nAn,Red,Law\nBert,red,Art\nCas,Blue,Maths\nDina,Blue,\nEls,,\n",
        )
        .with("one.csv", "Name,Team\nAn,Red\nBert,Red\n")
        .with("last.csv", "Hunter,Target\nAn,Els\n");
    insta::assert_snapshot!(desk.session(
        "gotcha new game pairs.csv --teams Pair
         gotcha new game one.csv --teams Team
         gotcha new game pairs.csv --teams Team --show Study --avoid-target last.csv --seed 1
         gotcha teams game
         gotcha ring game
         gotcha kill game --victim Cas
         gotcha kill game --by An
         gotcha kill game --by An --victim Cas
         gotcha edit game Els --team Red
         gotcha edit game Els --rename-team Green
         gotcha set game --kill-points 3 --death-points -1 --team-size 2
         gotcha set game --kill-points 1001
         gotcha join game Fien --team red
         gotcha status game"
    ));
}
