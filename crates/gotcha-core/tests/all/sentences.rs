//! The English of every event, letter and result.

use std::fmt::{Display, Write};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use gotcha_core::{Claim, Deadline, Game, Held, Penalty, WinnerRule};

use crate::games::club;

fn day(number: u64) -> SystemTime {
    UNIX_EPOCH + Duration::from_secs(86_400 * number)
}

fn lines(values: impl IntoIterator<Item = impl Display>) -> String {
    values.into_iter().fold(String::new(), |mut text, value| {
        writeln!(text, "{value}").unwrap();
        text
    })
}

#[test]
fn events_letters_and_scores() {
    let mut game = club();
    let an = |game: &Game| format!("\n{}\n", game.letter("An").unwrap());
    game.mark_served();
    game.set_period(Some(day(1)), Some(day(9)), day(0)).unwrap();
    let deadlines = [
        Deadline::at(day(2)).idle(Penalty::Wanted),
        Deadline::at(day(4)).idle(Penalty::OutIfWanted).shuffle(true),
    ];
    for deadline in deadlines {
        game.add_deadline(deadline, day(0)).unwrap();
    }
    let mut text = lines(deadlines) + &an(&game);
    game.set_announcement("The library is safe.").unwrap();
    text += &an(&game);

    text += &lines(game.catch_up(day(3)));
    text += &lines(game.resume_held(Held::Run, day(3)).unwrap());
    text += &an(&game);
    let claims =
        [Claim::new().victim("Bert"), Claim::new().victim("Dina"), Claim::new().victim("Elss")];
    text += &lines([game.kill_in_any_order(&claims, day(3))]);
    game.award("Cas", -3, "a rule", day(3)).unwrap();
    game.open_season(day(3)).unwrap();
    text += &(an(&game) + &lines([game.status()]));

    game.join("Fien", Some(1), day(3)).unwrap();
    game.undo(day(3)).unwrap();
    game.catch_up(day(4));
    text += &lines([game.letter("Els").unwrap()]);
    game.catch_up(day(9));
    insta::assert_snapshot!(text + &an(&game) + &lines(game.events()));
}

#[test]
fn every_kind_of_ending() {
    let mut text = String::new();
    for rule in [WinnerRule::Alive, WinnerRule::Points] {
        for killers in [&[][..], &["An"], &["An", "Cas"], &["Bert", "Bert", "Bert", "An"]] {
            let mut game = club();
            game.set_winner_rule(rule);
            for &killer in killers {
                let victim = game.message(killer).unwrap().target;
                game.kill(&Claim::new().victim(victim), day(1)).unwrap();
            }
            _ = game.end(day(2));
            text += &lines(game.ending());
        }
    }
    insta::assert_snapshot!(text);
}
