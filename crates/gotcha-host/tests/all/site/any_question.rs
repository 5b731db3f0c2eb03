//! Any action's question, then random events, and then the tap: the game changes as was shown, or
//! not at all.
//!
//! What a question showed is measured apart from its words and its seal. It is what confirming it
//! at once does to the same game.

use std::collections::BTreeSet;
use std::time::SystemTime;

use gotcha_core::{Claim, EventKind, Game, Language, WinnerRule};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::served::{CLUB, Served, game_of, monday};

/// A kind of thing to do, and the place of the player or the event to do it to.
type Step = (u8, usize);

#[test]
fn a_confirmed_question_does_what_it_showed_or_nothing() {
    let site = Served::club();
    let step = || (0..16u8, 0..CLUB.len());
    let config = Config {
        cases: 150,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };

    let outcomes = std::cell::RefCell::new(BTreeSet::new());
    let stories = (vec(step(), 0..4), step(), vec(step(), 1..4));
    let result = TestRunner::new(config).run(&stories, |(before, asked, meanwhile)| {
        outcomes.borrow_mut().insert(play_out(&site, &before, asked, &meanwhile)?);
        Ok(())
    });
    result.unwrap();
    assert!(outcomes.into_inner().into_iter().eq(["carried out", "held back", "not offered"]));
}

fn play_out(
    site: &Served,
    before: &[Step],
    asked: Step,
    meanwhile: &[Step],
) -> Result<&'static str, TestCaseError> {
    let mut game = game_of(&CLUB, Language::English);
    play(&mut game, before, monday());
    site.replace(&game);
    let question = site.office(&query(asked));
    if !question.is_question() {
        return Ok("not offered");
    }
    question.reload().confirm();
    let shown = difference(&game, &site.game());
    prop_assert!(!shown.is_empty());

    play(&mut game, meanwhile, monday());
    site.replace(&game);
    question.confirm();
    if site.game() == game {
        return Ok("held back");
    }
    prop_assert_eq!(difference(&game, &site.game()), shown);
    Ok("carried out")
}

fn query((kind, place): Step) -> String {
    let name = CLUB[place];
    match kind {
        0 => format!("action=kill&name={name}"),
        1 => format!("action=kill&killer={name}"),
        2 => format!("action=leave&name={name}"),
        3 => "action=leave-idle&since=2000-01-01".into(),
        4 => format!("action=undo&event={}", 1 + place / 2),
        5 => format!("action=new-{}&name={name}", ["link", "code"][place % 2]),
        6 => "action=shuffle".into(),
        7 => "action=end".into(),
        8 => format!("action=wanted&name={name}"),
        9 => format!("action=lift&name={name}"),
        10 => format!("action=revive&name={name}"),
        11 => "action=revive-all".into(),
        12 => format!("action=award&name={name}&points=2"),
        13 => format!("action={}", ["pause", "resume"][place % 2]),
        14 => format!("action={}", ["open-season", "lift-all"][place % 2]),
        _ => format!("action=kill&killer=An&name={name}"),
    }
}

/// A step that the game refuses is skipped.
fn play(game: &mut Game, steps: &[Step], now: SystemTime) {
    for &(kind, place) in steps {
        let name = CLUB[place];
        _ = match kind {
            0 | 1 => game.kill(&Claim::new().victim(name), now).map(drop),
            2 => game
                .message(name)
                .and_then(|it| game.kill(&Claim::from_code(it.code), now))
                .map(drop),
            3 => game.leave([name], now).map(drop),
            4 => game.undo_event(1 + place / 2, monday()).map(drop),
            5 => game.renew_token(name, monday()).and_then(|()| game.renew_code(name, monday())),
            6 => game.shuffle(None, now).map(drop),
            7 | 8 => game.make_wanted([name], now).map(drop),
            9 => game.lift_all_wanted(now).map(drop),
            10 => game.revive([name], None, now).map(drop),
            11 => game.award(name, 3, "", now).map(drop),
            12 => game.resume(now).or_else(|_| game.pause(now)).map(drop),
            13 => game.kill(&Claim::new().by(name), now).map(drop),
            14 => {
                game.set_winner_rule(WinnerRule::Points);
                Ok(())
            }
            _ => game.join(format!("Late {place}"), None, now).map(drop),
        };
    }
}

/// All that an organiser agrees to: the events, the outcome, and the secrets that stop working.
fn difference(old: &Game, new: &Game) -> Vec<String> {
    let changed = new.events().filter(|event| old.event(event.id).as_ref() != Some(event));
    let events: Vec<(EventKind, bool)> = changed.map(|event| (event.kind, event.undone)).collect();
    let mut all: Vec<String> = events.iter().map(|event| format!("{event:?}")).collect();

    if (old.is_over(), old.winner()) != (new.is_over(), new.winner()) {
        all.push(format!("over: {}, won by {:?}", new.is_over(), new.winner()));
    }
    for (name, token) in old.tokens() {
        if new.token(name).as_ref() != Ok(&token) {
            all.push(format!("{name} loses the link {token}"));
        }
        if let (Ok(was), Ok(is)) = (old.message(name), new.message(name))
            && was.code != is.code
        {
            all.push(format!("{name} loses the code {}", was.code));
        }
    }
    all
}
