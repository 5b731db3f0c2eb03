//! `spellen gotcha` with sign-ups, a clock, wanted players and points.

use std::time::{Duration, UNIX_EPOCH};

use gotcha_host::store::Store;
use spellen::gotcha::{Claim, Deadline, Game, GameOptions, Penalty};

use crate::desk::Desk;

/// A game of 2020 that nobody has looked at since: a deadline and the end are long due.
fn overdue() -> Desk {
    let at = |day: u64| UNIX_EPOCH + Duration::from_secs((18_262 + day) * 86_400);
    let options = GameOptions::new().in_order(true);
    let mut game = Game::new(["An", "Bert", "Cas", "Dina"], &options, [9; 32], at(0)).unwrap();
    game.kill(&Claim::new().by("An"), at(1)).unwrap();
    game.add_deadline(Deadline::at(at(7)).idle(Penalty::Wanted).shuffle(true), at(1)).unwrap();
    game.set_period(None, Some(at(14)), at(1)).unwrap();

    let desk = Desk::new();
    Store::create(&desk.path("game"), &game).unwrap();
    desk
}

#[test]
fn from_signing_up_to_a_winner_on_points() {
    let desk = Desk::new();
    desk.json("gotcha open game --title Spring --lang de --ask Room");
    insta::assert_snapshot!(desk.session(
        "gotcha open game
         gotcha join game An
         gotcha draw game
         gotcha join game Bert --json
         gotcha join game Cas
         gotcha join game Spam
         gotcha leave game spam
         gotcha ring game
         gotcha status game
         gotcha set game --zone Brussels
         gotcha set game --zone Europe/Brussels --starts '2999-03-31 02:30'
         gotcha set game --starts 2020-01-01
         gotcha set game --ends 'next Monday'
         gotcha set game --zone europe/brussels --ends 2999-01-01 --winner points --announce Hello
         gotcha deadline game '2998-01-01 20:00' --idle out --shuffle
         gotcha deadline game 2998-01-01 --cancel
         gotcha set game --json
         gotcha draw game --in-order
         gotcha pause game
         gotcha resume game --json
         gotcha wanted game Cas
         gotcha award game Cas 5 --for 'the best disguise'
         gotcha award game An -1
         gotcha status game
         gotcha kill game --by An --victim Cas
         gotcha revive game --all --seed 1
         gotcha undo game 6
         gotcha wanted game --all
         gotcha wanted game --all --lift
         gotcha end game
         gotcha status game --json
         gotcha log game"
    ));
}

#[test]
fn what_is_due_stays_when_a_command_is_refused() {
    insta::assert_snapshot!(overdue().session(
        "gotcha undo game
         gotcha log game
         gotcha undo game
         gotcha status game"
    ));
}

#[test]
fn commands_at_once_carry_it_out_once_and_at_its_own_time() {
    let desk = overdue();
    std::thread::scope(|threads| {
        for _ in 0..6 {
            threads.spawn(|| desk.json("gotcha status game"));
        }
    });

    let log = desk.json("gotcha log game");
    let times = log["events"].as_array().unwrap().iter().map(|event| &event["time"]);
    assert!(times.eq(["2020-01-02T00:00:00Z", "2020-01-08T00:00:00Z", "2020-01-15T00:00:00Z"]));
    assert_eq!(log["events"][1]["players"], serde_json::json!(["Cas", "Dina"]));
}

#[test]
fn the_hosts_link_lasts_and_leads_to_where_it_is_told() {
    let desk = Desk::new();
    let link =
        |flags: &str| desk.json(&format!("gotcha host games --link {flags}"))["link"].to_string();
    assert_eq!(
        link("").replace("http://127.0.0.1:8080", "https://example.org"),
        link("--url https://example.org")
    );
    assert_ne!(desk.json("gotcha host others --link")["link"].to_string(), link(""));
}

#[test]
fn an_outage_is_held_until_the_organiser_chooses() {
    let desk = overdue();
    let mut game = Game::clone(&Store::open(&desk.path("game")).unwrap().last_known());
    game.set_url("https://example.org").unwrap();
    Store::create(&desk.path("served"), &game).unwrap();
    insta::assert_snapshot!(desk.session(
        "gotcha status served
         gotcha resume served
         gotcha kill served --victim Dina
         gotcha kill served --victim Dina --at 2020-01-03
         gotcha resume served --held run
         gotcha resume served --held drop
         gotcha kill served --victim Cas --at 2020-01-09
         gotcha status served --json"
    ));
}

#[test]
fn a_new_game_keeps_its_zone_also_without_a_zone_database() {
    let desk = Desk::new();
    assert!(
        desk.command("gotcha open game")
            .env("TZ", "Europe/Brussels")
            .output()
            .unwrap()
            .status
            .success()
    );

    let empty = tempfile::tempdir().unwrap();
    let mut set = desk.command("gotcha set game --ends '2999-07-01 12:00' --json");
    let done = set.env("TZDIR", empty.path()).output().unwrap();
    let settings: serde_json::Value = serde_json::from_slice(&done.stdout).unwrap();
    assert_eq!([&settings["zone"], &settings["ends"]], ["Europe/Brussels", "2999-07-01T10:00:00Z"]);
}
