//! A game before its draw.

use std::collections::HashSet;
use std::time::{Duration, UNIX_EPOCH};

use gotcha_core::{Deadline, Due, Game, GameOptions, Order, Penalty, Phase, PlayError, Player};

const HOUR: Duration = Duration::from_secs(3600);

fn opened(names: &[&str]) -> Game {
    let options = GameOptions::new().show(["Room"]).missions(["a peg", "a sock"]);
    let mut game = Game::open(&options, [3; 32], UNIX_EPOCH).unwrap();
    for &name in names {
        game.sign_up(Player::new(name).email("x@example.org").about("Room", name), UNIX_EPOCH)
            .unwrap();
    }
    game
}

#[test]
fn a_link_lasts_through_withdrawals_and_the_draw_and_is_never_dealt_again() {
    let mut game = opened(&["An", "Bert", "Cas", "Dina"]);
    let tokens = |game: &Game| ["Bert", "Cas"].map(|name| game.token(name).unwrap());
    let kept = tokens(&game);
    let mut dealt: HashSet<String> = game.tokens().into_iter().map(|(_, token)| token).collect();

    game.withdraw(["An", "Dina"], UNIX_EPOCH).unwrap();
    game = crate::round_trip(&game);
    game.sign_up("An", UNIX_EPOCH).unwrap();
    game.draw(Order::Random, UNIX_EPOCH).unwrap();
    game.join("Els", None, UNIX_EPOCH).unwrap();

    assert_eq!(tokens(&crate::round_trip(&game)), kept);
    for token in [game.token("An").unwrap(), game.token("Els").unwrap(), game.sign_up_token()] {
        assert!(dealt.insert(token));
    }
}

#[test]
fn nobody_is_told_anything_before_the_draw() {
    let mut game = opened(&["An", "Bert"]);
    game.set_announcement("Soon").unwrap();
    assert!(
        game.all_letters().is_empty()
            && game.messages().is_empty()
            && crate::news(&game).is_empty()
    );
    assert_eq!(game.letter("An"), Err(PlayError::NotDrawn));
    game.deliver(UNIX_EPOCH, |_| true);

    game.draw(Order::Random, UNIX_EPOCH).unwrap();
    assert_eq!(game.due_letters().len(), 2);
    let missions = ["An", "Bert"].map(|name| game.message(name).unwrap().mission);
    assert!(missions[0].is_some() && missions[1].is_some() && missions[0] != missions[1]);
}

#[test]
fn the_start_draws_the_same_ring_whenever_it_is_found() {
    let mut on_time = opened(&["An", "Bert", "Cas", "Dina", "Els", "Fien", "Gust"]);
    on_time.set_period(Some(UNIX_EPOCH + HOUR), None, UNIX_EPOCH).unwrap();
    let mut late = on_time.clone();

    assert_eq!(on_time.catch_up(UNIX_EPOCH + HOUR), [Due::Started]);
    late.catch_up(UNIX_EPOCH + 100 * HOUR);
    assert_eq!((&late, late.started()), (&on_time, UNIX_EPOCH + HOUR));
}

#[test]
fn with_one_sign_up_all_that_falls_due_lapses() {
    let mut game = opened(&["An"]);
    let [start, deadline, end] = [1, 2, 3].map(|hours| UNIX_EPOCH + hours * HOUR);
    game.set_period(Some(start), Some(end), UNIX_EPOCH).unwrap();
    game.add_deadline(Deadline::at(deadline).idle(Penalty::Out), UNIX_EPOCH).unwrap();

    assert_eq!(game.catch_up(end), [start, deadline, end].map(Due::Lapsed));
    assert_eq!((game.phase(), game.schedule().lapsed_start), (Phase::SignUp, Some(start)));

    game.sign_up("Bert", UNIX_EPOCH).unwrap();
    game.draw(Order::Random, end).unwrap();
    assert_eq!((game.phase(), game.schedule().lapsed_start), (Phase::Running, None));
}

#[test]
fn other_columns_and_missions_keep_what_still_holds() {
    let mut game = opened(&["An", "Bert", "Cas", "Dina"]);
    game.draw(Order::OfSigningUp, UNIX_EPOCH).unwrap();
    game.set_shown(["Study", "ROOM"]).unwrap();
    assert_eq!(game.message("An").unwrap().about["ROOM"], "Bert");
    game.set_shown(["Study"]).unwrap();
    assert!(game.player("An").unwrap().about.is_empty());

    game.deliver(UNIX_EPOCH, |_| true);
    game.set_missions(["a spoon", "a sock"]).unwrap();
    assert_eq!(crate::news(&game).len(), 2, "only those who had the peg");
    assert_eq!(crate::round_trip(&game), game);
}
