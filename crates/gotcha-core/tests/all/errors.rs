//! The wording of every error.

use std::fmt::{Debug, Display};
use std::time::{Duration, UNIX_EPOCH};

use gotcha_core::{Claim, Game, GameOptions, Player, Ring, ik_ben_vermoord, ik_heb_gemoord};
use insta::assert_snapshot;

pub(crate) fn message<T: Debug, E: Display>(result: Result<T, E>) -> String {
    result.map_err(|error| format!("{error}\n")).unwrap_err()
}

#[test]
fn rings_and_lists() {
    let mut ring = Ring::new(["jan", "piet"]).unwrap();
    ring.kill("jan").unwrap();
    let before = ring.clone();
    let foreign = Ring::new(["a", "b", "c"]).unwrap().id("c").unwrap();
    let messages = [
        message(ik_heb_gemoord(&["jan", "joris"], "jors")),
        message(ik_ben_vermoord(&[""; 0], "jan")),
        message(ik_ben_vermoord(&["jan", "piet", "piet"], "jan")),
        message(Ring::new([""; 0])),
        message(ring.target("piet")),
        message(ring.hunter(foreign)),
        message(ring.kill("jan")),
        message(ring.join("piet", "jan")),
        message(ring.rejoin("jan", "jan")),
        message(serde_json::from_str::<Ring>(r#"{"players": ["jan", "piet"], "ring": [0, 1, 0]}"#)),
    ];
    assert_eq!(ring, before);
    assert_snapshot!(messages.concat());
}

#[test]
fn starting() {
    let start = |players: &[&str], options: GameOptions| {
        message(Game::new(
            players.iter().map(|&name| Player::new(name).team(name.replace(char::is_numeric, ""))),
            &options,
            [0; 32],
            UNIX_EPOCH,
        ))
    };
    let five = ["a", "b", "c", "d", "e"];
    let messages = [
        start(&[], GameOptions::new()),
        start(&[" "], GameOptions::new()),
        start(&["Zoë", "ZOE\u{308}"], GameOptions::new()),
        start(&[&"n".repeat(201)], GameOptions::new()),
        start(&five, GameOptions::new().missions(["m".repeat(1001)])),
        start(&five, GameOptions::new().show((0..21).map(|column| column.to_string()))),
        start(&["Hanne", "b"], GameOptions::new().avoid([("Hane", "b")])),
        start(&five, GameOptions::new().avoid([("a", "A")])),
        start(&["x1", "x2", "y"], GameOptions::new().apart(true)),
        start(&five, GameOptions::new().avoid([("a", "b"), ("a", "c"), ("a", "d")])),
        start(&five, GameOptions::new().avoid([("a", "b"), ("b", "c"), ("a", "c")])),
        format!("{}\n", gotcha_core::NoRing::GaveUp),
        message(Game::new(
            (0..100_001).map(|number| number.to_string()),
            &GameOptions::new(),
            [0; 32],
            UNIX_EPOCH,
        )),
    ];
    assert_snapshot!(messages.concat());
}

#[test]
fn playing() {
    let mut game = crate::games::club();
    let now = UNIX_EPOCH;
    let claim = Claim::new;
    let [bert, dina] = ["Bert", "Dina"].map(|name| game.message(name).unwrap().code.to_string());
    let mut messages = message(game.undo(now));
    game.shuffle(Some(1), now).and_then(|_| game.undo(now)).unwrap();
    game.join("Fien", Some(1), now).unwrap();
    let killer = game.kill(&claim().code(&bert), now).unwrap().killer;
    let before = game.clone();
    let saved = serde_json::to_string(&game).unwrap();
    let claims = [
        claim(),
        claim().victim("Dinah"),
        claim().victim("Bert"),
        claim().by(killer),
        claim().by("Dina").victim("Dina"),
    ];
    let codes = ["hello", "222-222-223", "222-222-222", &bert].map(|code| claim().code(code));
    messages.extend(
        claims
            .iter()
            .chain(&codes)
            .chain([&claim().victim("Els").code(dina)])
            .map(|claim| message(game.kill(claim, now))),
    );
    messages.extend([
        message(game.kill(&claim().victim("Els").outside(true), now)),
        message(game.kill(&claim().by("Els").victim("Els").outside(true), now)),
        message(game.kill(&claim().victim("Els").at(now + Duration::from_secs(1)), now)),
        message(game.join("BERT", None, now)),
        message(game.edit("An", Player::new("An").about("Kod", "1"))),
        message(game.leave(["An", "an"], now)),
        message(game.leave(before.ring(), now)),
        message(game.undo_event(1, now)),
        message(game.undo_event(2, now)),
        message(game.undo_event(4, now)),
        message(serde_json::from_str::<Game>(
            &saved.replace(&format!(r#""format":{}"#, Game::FORMAT), r#""format":99"#),
        )),
        message(serde_json::from_str::<Game>(&saved.replace(r#""victim":1"#, r#""victim":9"#))),
    ]);
    assert_eq!(game, before);
    game.end(now).unwrap();
    assert_snapshot!(messages + &message(game.shuffle(None, now)));
}
