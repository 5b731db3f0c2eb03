//! The draw, held to brute force, and the codes and missions that it deals.

use std::collections::BTreeMap;
use std::time::UNIX_EPOCH;

use gotcha_core::{Code, Game, GameOptions, NoRing, Player, SetupError};
use proptest::collection::vec;
use proptest::prelude::*;

/// Players are called by their number, and team 0 is none.
fn draw(teams: &[usize], pairs: &[(usize, usize)], seed: u64) -> Result<Vec<usize>, SetupError> {
    let player = |(at, &team): (usize, &usize)| Player::new(at.to_string()).team("x".repeat(team));
    let avoid = pairs.iter().map(|(a, b)| (a.to_string(), b.to_string()));
    let options = GameOptions::new().seed(seed).apart(true).avoid(avoid);
    let game = Game::new(teams.iter().enumerate().map(player), &options, [7; 32], UNIX_EPOCH)?;
    Ok(game.ring().map(|name| name.parse().unwrap()).collect())
}

fn keeps(ring: &[usize], teams: &[usize], pairs: &[(usize, usize)]) -> bool {
    let mut hunts = ring.iter().zip(ring.iter().cycle().skip(1));
    hunts.all(|(&a, &b)| {
        (teams[a] == 0 || teams[a] != teams[b])
            && !pairs.contains(&(a, b))
            && !pairs.contains(&(b, a))
    })
}

fn any_order(ring: &mut [usize], from: usize, holds: &impl Fn(&[usize]) -> bool) -> bool {
    (from == ring.len() && holds(ring))
        || (from..ring.len()).any(|other| {
            ring.swap(from, other);
            let found = any_order(ring, from + 1, holds);
            ring.swap(from, other);
            found
        })
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn a_small_draw_succeeds_exactly_when_a_ring_exists(teams in vec(0..4usize, 1..8), mut pairs in vec((0..7usize, 0..7usize), 0..12), seed: u64) {
        pairs.retain(|&(a, b)| a != b && a.max(b) < teams.len());
        let exists = any_order(&mut Vec::from_iter(0..teams.len()), 1, &|ring| keeps(ring, &teams, &pairs));
        match draw(&teams, &pairs, seed) {
            Ok(ring) => prop_assert!(keeps(&ring, &teams, &pairs)),
            Err(error) => prop_assert!(!exists && error != NoRing::GaveUp.into()),
        }
    }

    #[test]
    fn a_mangled_code_is_refused_or_reads_back(text in "[-–k7M2qx4T é1\\x00]{0,14}") {
        prop_assert!(text.parse::<Code>().iter().all(|code| code.to_string().parse() == Ok(*code)));
    }

    #[test]
    fn a_large_draw_with_three_pairs_each_never_gives_up(size in 17..70usize, others in 1..4usize, steps in vec(1..17usize, 2), seed: u64) {
        // One team holds as many as it may, and each player is in up to three pairs.
        let teams: Vec<usize> = (0..size).map(|at| if at % 2 == 1 { 9 } else if at == size - 1 { 0 } else { 1 + at / 2 % others }).collect();
        let pairs = (0..size).map(|at| (at, (at + steps[0]) % size));
        let pairs: Vec<_> = pairs.chain((1..size - 1).step_by(2).map(|at| (at, at + 1))).collect();
        prop_assert!(keeps(&draw(&teams, &pairs, seed).unwrap(), &teams, &pairs));
    }
}

#[test]
fn every_ring_is_equally_likely() {
    let mut counts = BTreeMap::<Vec<usize>, f64>::new();
    for seed in 0..4800 {
        let mut ring = draw(&[0; 5], &[], seed).unwrap();
        let first = ring.iter().position(|&player| player == 0).unwrap();
        ring.rotate_left(first);
        *counts.entry(ring).or_default() += 1.0;
    }
    let chi_square: f64 = counts.values().map(|count| (count - 200.0).powi(2) / 200.0).sum();
    assert!(counts.len() == 24 && chi_square < 60.0, "{counts:?}");
}

#[test]
fn missions_are_dealt_evenly_and_codes_follow_from_the_secret_alone() {
    let game = |secret, seed| {
        let options = GameOptions::new().seed(seed).missions(["peg", "sock", " ", "spoon"]);
        Game::new((0..11).map(|number| number.to_string()), &options, [secret; 32], UNIX_EPOCH)
            .unwrap()
    };
    let codes = |game: Game| game.messages().iter().map(|message| message.code).collect::<Vec<_>>();
    assert_eq!(codes(game(1, 1)), codes(game(1, 2)));
    assert!(codes(game(1, 1)).iter().all(|code| !codes(game(2, 1)).contains(code)));
    let mut game = game(1, 1);
    game.join("late", None, UNIX_EPOCH).unwrap();
    for mission in ["peg", "sock", "spoon"] {
        assert_eq!(
            game.messages()
                .iter()
                .filter(|message| message.mission.as_deref() == Some(mission))
                .count(),
            4
        );
    }
}

#[test]
fn no_slip_in_a_code_gives_another() {
    let code: Code = "K7M-2QX-4T4".parse().unwrap();
    let typed: Vec<char> = code.to_string().replace('-', "").to_lowercase().chars().collect();
    assert_eq!(String::from_iter(&typed).parse(), Ok(code));
    for at in 0..9 {
        let replaced = ('0'..='z').map(|c| [&typed[..at], &[c], &typed[at + 1..]].concat());
        let swapped = (0..9).map(|other| {
            (0..9)
                .map(|i| {
                    typed[if i == at {
                        other
                    } else if i == other {
                        at
                    } else {
                        i
                    }]
                })
                .collect()
        });
        assert!(
            replaced
                .chain(swapped)
                .flat_map(|slip| String::from_iter(slip).parse::<Code>())
                .all(|read| read == code)
        );
    }
}
