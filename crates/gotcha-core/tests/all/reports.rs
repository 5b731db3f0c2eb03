//! Lists of claims in any order, held to the true game and to trying every order.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use gotcha_core::{Batch, Claim, Game, GameOptions};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::games::club;

fn minute(minute: usize) -> SystemTime {
    UNIX_EPOCH + Duration::from_secs(60 * minute as u64)
}

fn game_of(players: usize) -> Game {
    let names = (0..players).map(|number| format!("p{number}"));
    Game::new(names, &GameOptions::new().in_order(true), [2; 32], UNIX_EPOCH).unwrap()
}

/// The most of these claims that `kill` takes, in any order.
fn most_kills(game: &Game, claims: &[Claim]) -> usize {
    let after = |claim: &Claim| {
        let mut game = game.clone();
        game.kill(claim, UNIX_EPOCH).ok()?;
        Some(1 + most_kills(&game, claims))
    };
    claims.iter().filter_map(after).max().unwrap_or(0)
}

fn told(batch: &Batch) -> String {
    let kills =
        batch.kills.iter().map(|kill| format!("  {} killed {}\n", kill.killer, kill.victim));
    let skipped = batch.skipped.iter().map(|(at, skip)| format!("  skipped {at}: {skip}\n"));
    let rejected = batch.rejected.iter().flat_map(|(at, faults)| {
        faults.iter().map(move |fault| format!("  rejected {at}: {fault}\n"))
    });
    kills.chain(skipped).chain(rejected).collect()
}

proptest! {
    #![proptest_config(crate::seeded(400))]

    #[test]
    fn the_shuffled_reports_of_a_true_game_give_that_game(
        players in 2..30usize,
        kills in vec((any::<Index>(), 0..3u8, vec(any::<u16>(), 1..3)), 0..30),
    ) {
        let mut truth = game_of(players);
        let mut reports = Vec::new();
        for (time, (pick, style, arrivals)) in kills.into_iter().take(players - 1).enumerate() {
            let killer = truth.ring().nth(pick.index(truth.alive())).unwrap().to_owned();
            let victim = truth.message(&killer).unwrap().target;
            let code = truth.message(&victim).unwrap().code;
            let claim = match style {
                0 => Claim::new().victim(&victim),
                1 => Claim::from_code(code),
                _ => Claim::from_code(code).victim(victim.to_uppercase()),
            };
            let claim = claim.by(killer).at(minute(time));
            truth.kill(&claim, minute(99)).unwrap();
            reports.extend(arrivals.into_iter().map(|arrival| (arrival, claim.clone())));
        }
        reports.sort_by_key(|&(arrival, _)| arrival);
        let claims: Vec<Claim> = reports.into_iter().map(|(_, claim)| claim).collect();

        let mut game = game_of(players);
        let batch = game.kill_in_any_order(&claims, minute(99));
        prop_assert_eq!(&batch.rejected, &[]);
        prop_assert!(game.ring().eq(truth.ring()));
        prop_assert_eq!(game.status(), truth.status());
        prop_assert_eq!(game.fallen(), truth.fallen());
        prop_assert_eq!(game.survivors(), truth.survivors());
        prop_assert_eq!(game.kill_in_any_order(&claims, minute(99)).skipped.len(), claims.len());
    }

    /// The last player is nobody's victim. Each other is one at most once, by a random killer or by
    /// none that is named.
    #[test]
    fn as_many_count_as_in_the_best_order(
        rows in Just(Vec::from_iter(0..6usize)).prop_shuffle(),
        distances in vec(0..4usize, 1..=6),
    ) {
        let killer = |victim: usize, distance| match distance {
            0 => String::new(),
            _ => format!("p{}", (victim + 7 - distance) % 7),
        };
        let claims: Vec<Claim> = rows.iter().zip(&distances)
            .map(|(&victim, &distance)| Claim::new().by(killer(victim, distance)).victim(format!("p{victim}")))
            .collect();

        let mut game = game_of(7);
        let batch = game.kill_in_any_order(&claims, UNIX_EPOCH);
        prop_assert_eq!(batch.kills.len(), most_kills(&game_of(7), &claims));
        prop_assert_eq!(batch.kills.len() + batch.rejected.len(), claims.len());

        // The kills can be made one by one, each by the killer who was named.
        let mut replayed = game_of(7);
        for kill in &batch.kills {
            let row = rows.iter().position(|victim| format!("p{victim}") == kill.victim).unwrap();
            prop_assert_eq!(&replayed.kill(&claims[row], UNIX_EPOCH).unwrap(), kill);
        }
        let mut in_order = game_of(7);
        if claims.iter().all(|claim| in_order.kill(claim, UNIX_EPOCH).is_ok()) {
            prop_assert_eq!(in_order, game);
        }
    }

    #[test]
    fn any_list_leaves_a_whole_game(rows in vec((0..6usize, 0..6usize, any::<bool>()), 0..12)) {
        let name = |number| if number < 4 { format!("p{number}") } else { " ".repeat(number) };
        let claim = |&(killer, victim, outside)| Claim::new().by(name(killer)).victim(name(victim)).outside(outside);
        let claims: Vec<Claim> = rows.iter().map(claim).collect();

        let mut game = game_of(4);
        let batch = game.kill_in_any_order(&claims, UNIX_EPOCH);
        prop_assert_eq!(batch.kills.len() + batch.skipped.len() + batch.rejected.len(), claims.len());
        prop_assert_eq!(crate::round_trip(&game).alive(), 4 - batch.kills.len());
        prop_assert_eq!(game.kill_in_any_order(&claims, UNIX_EPOCH).kills, []);
    }
}

/// The ring is An, Bert, Cas, Dina and Els. A `#` gives that player's code.
#[test]
fn lists_that_contradict_themselves() {
    let lists = [
        "Bert>An An>Bert",
        "An>Bert An>Cas Bert>Cas",
        "Els>Cas >Cas",
        ">Cas An>Bert An>Cas",
        "An>Beert An>Cas Caas>Diina Els> Els>Els",
        "An>Beert#Bert An>Bert Cas>Dina#Els",
        "An>Bert Bert>Cas Cas>Dina Dina>Els Els>An",
    ];
    let story = lists.map(|list| {
        let mut game = club();
        let claim = |row: &str| {
            let (killer, victim) = row.split_once('>').unwrap();
            let (victim, owner) = victim.split_once('#').unwrap_or((victim, ""));
            let claim =
                game.message(owner).map_or(Claim::new(), |message| Claim::from_code(message.code));
            claim.by(killer).victim(victim)
        };
        let claims: Vec<Claim> = list.split(' ').map(claim).collect();
        format!("{list}\n{}", told(&game.kill_in_any_order(&claims, UNIX_EPOCH)))
    });
    insta::assert_snapshot!(story.concat());
}

#[test]
fn an_undone_kill_is_not_made_again_and_a_late_report_says_why_it_fails() {
    let mut game = club();
    let claims = [Claim::new().victim("Bert"), Claim::new().victim("Els")];
    game.kill_in_any_order(&claims, UNIX_EPOCH);
    game.undo(UNIX_EPOCH).unwrap();

    let late = [&claims[..], &[Claim::new().by("Bert").victim("Cas")]].concat();
    insta::assert_snapshot!(told(&game.kill_in_any_order(&late, UNIX_EPOCH)), @r"
    skipped 0: 'Bert' is out, since event 1
    skipped 1: the kill of 'Els' in event 2 was undone; report a new one by code, or on its own
    rejected 2: 'Bert' was out before this report of killing 'Cas'
    ");
}
