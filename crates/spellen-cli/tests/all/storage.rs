//! A game's file loses nothing, whatever happens to the process. `gotcha-host` tests the rest.

use std::process::Stdio;
use std::time::{Instant, SystemTime};

use gotcha_host::store::Store;
use spellen::gotcha::{Game, Player, RowOutcome};

use crate::desk::Desk;

fn game_of(players: usize) -> Desk {
    let desk = Desk::new()
        .with("names.txt", (0..players).map(|number| format!("p{number}\n")).collect::<String>());
    desk.json("gotcha new game names.txt");
    desk
}

fn alive(desk: &Desk) -> u64 {
    desk.json("gotcha status game")["alive"].as_u64().unwrap()
}

/// The fixture was written by the release that brought format 1. It must never be written again.
#[test]
fn a_file_of_format_1_opens_whole() {
    let desk = Desk::new().with("game", include_bytes!("format-1.gotcha"));
    let answers = [
        "ring game",
        "status game",
        "log game",
        "undo game",
        "messages game -o new.csv",
        "messages game -o all.csv --all",
        "undo game",
        "ring game",
    ];
    insta::assert_snapshot!(
        answers.map(|line| format!("{line}\n{}\n", desk.json(&format!("gotcha {line}")))).concat()
    );
}

/// As the fixture of format 1. These three have every field and event that format 4 added: one game of teams in
/// which a deadline is held, one that has ended in a tie, and one that takes sign-ups.
#[test]
fn files_of_format_4_open_whole() {
    let desk = Desk::new()
        .with("teams", include_bytes!("format-4.gotcha"))
        .with("ended", include_bytes!("format-4-ended.gotcha"))
        .with("open", include_bytes!("format-4-open.gotcha"));
    let answers = [
        "set teams",
        "links teams",
        "log teams",
        "status teams",
        "teams teams",
        "ring teams",
        "target teams An",
        "mail teams --dry-run",
        "status ended",
        "mail ended --dry-run",
        "links open",
    ];
    insta::assert_snapshot!(
        answers.map(|line| format!("{line}\n{}\n", desk.json(&format!("gotcha {line}")))).concat()
    );

    // A team's link and the hash of a removed row still mean what they meant.
    let mut game = Game::clone(&Store::open(&desk.path("open")).unwrap().game().unwrap());
    assert_eq!(game.team_token("Bert").unwrap(), "0-a86xtx48dk7fan5pncx33tmms0");
    let row = Player::new("Dina").email("dina@example.org");
    assert_eq!(game.sign_up_rows(&[row], SystemTime::now()).unwrap(), [RowOutcome::Removed]);
}

/// As the fixture of format 1. It has every field that format 2 added.
#[test]
fn a_file_of_format_2_opens_whole() {
    let desk = Desk::new().with("game", include_bytes!("format-2.gotcha"));
    let answers = [
        "set game",
        "links game",
        "log game",
        "mail game --dry-run",
        "end game",
        "mail game --dry-run",
    ];
    let answer = |line: &str| {
        let answer = desk.json(&format!("gotcha {line}"));
        // The end has the time of this run.
        if line == "end game" { String::new() } else { format!("{line}\n{answer}\n") }
    };
    insta::assert_snapshot!(answers.map(answer).concat());
}

/// As the fixture of format 1. It has every field and event that format 3 added, and what is still
/// on its schedule lies centuries ahead.
#[test]
fn a_file_of_format_3_opens_whole() {
    let desk = Desk::new().with("game", include_bytes!("format-3.gotcha"));
    let answers = [
        "set game",
        "links game",
        "log game",
        "status game",
        "ring game",
        "mail game --dry-run",
        "undo game",
        "status game",
    ];
    insta::assert_snapshot!(
        answers.map(|line| format!("{line}\n{}\n", desk.json(&format!("gotcha {line}")))).concat()
    );
}

/// The clock only spreads the cuts over the command. Whenever they fall, the same must hold.
#[test]
fn a_command_that_is_cut_off_happened_wholly_or_not_at_all() {
    let desk = game_of(1500);
    let leave = |round: u32| {
        let names: String = (0..40).map(|number| format!(" p{}", 40 * round + number)).collect();
        desk.command(&format!("gotcha leave game{names}")).stdout(Stdio::null()).spawn().unwrap()
    };
    let began = Instant::now();
    assert!(leave(0).wait().unwrap().success());
    let usual = began.elapsed();
    let mut before = alive(&desk);
    for round in 1..30 {
        let mut command = leave(round);
        std::thread::sleep(usual * round / 25);
        _ = command.kill();
        let succeeded = command.wait().unwrap().success();
        let after = alive(&desk);
        assert!(after == before - 40 || (after == before && !succeeded));
        before = after;
    }
}

#[test]
fn commands_at_once_all_count() {
    let desk = game_of(30);
    let kill = |number| {
        desk.command(&format!("gotcha kill game --victim p{number}"))
            .stdout(Stdio::null())
            .spawn()
            .unwrap()
    };
    let kills: Vec<_> = (0..12).map(kill).collect();
    assert!(kills.into_iter().all(|mut kill| kill.wait().unwrap().success()));
    assert_eq!(alive(&desk), 18);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let desk = game_of(3);
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let done = desk.command("gotcha kill game --victim p1").stdout(writer).output().unwrap();
    assert!(done.status.success() && done.stderr.is_empty());
    assert_eq!(alive(&desk), 2);
}

/// A limit on the size of files fails a write halfway, as a full disk does.
#[cfg(unix)]
#[test]
fn a_write_that_fails_leaves_every_file_as_it_was() {
    let desk = game_of(2000).with("cards.html", "old");
    let before = std::fs::read(desk.path("game")).unwrap();
    for line in [
        "new other names.txt",
        "cards game -o cards.html",
        "messages game -o new.csv",
        "shuffle game",
    ] {
        let mut shell = std::process::Command::new("sh");
        shell.args([
            "-c",
            &format!("ulimit -f 8; exec \"$0\" gotcha {line}"),
            env!("CARGO_BIN_EXE_spellen"),
        ]);
        assert_eq!(
            shell.current_dir(desk.path("")).output().unwrap().status.code(),
            Some(2),
            "{line}"
        );
    }
    assert_eq!((alive(&desk), desk.read("cards.html")), (2000, "old".into()));
    assert_eq!(std::fs::read(desk.path("game")).unwrap(), before);
    assert_eq!(std::fs::read_dir(desk.path("")).unwrap().count(), 3);
}
