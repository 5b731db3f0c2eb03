//! Drawing a game of Gotcha, replaying it and ordering its reports, at two sizes.

use std::time::UNIX_EPOCH;

use criterion::{BatchSize, BenchmarkId, Criterion, SamplingMode::Flat};
use spellen::gotcha::{Claim, Game, GameOptions, Player};

const SIZES: [usize; 2] = [5000, 50_000];

/// Half the players are in one team, which is the tightest there can be, and each avoids two others.
pub(crate) fn draw_and_replay(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("game");
    group.sampling_mode(Flat).sample_size(10);
    for size in SIZES {
        let names = crate::names(size);
        let teams = ["x", "x", "y", "z"].into_iter().cycle();
        let players = names.iter().zip(teams).map(|(name, team)| Player::new(name).team(team));
        let options = GameOptions::new().apart(true).avoid(names.iter().zip(&names[1..]));
        let draw = || Game::new(players.clone(), &options, [1; 32], UNIX_EPOCH).unwrap();
        group.bench_function(BenchmarkId::new("draw", size), |b| {
            b.iter(|| assert!(draw().clashes().is_empty()))
        });

        let mut game = draw();
        let claims: Vec<_> =
            names.iter().step_by(2).map(|name| Claim::new().victim(name)).collect();
        game.kill_in_any_order(&claims, UNIX_EPOCH);
        let saved = serde_json::to_string(&game).unwrap();
        group.bench_function(BenchmarkId::new("replay", size), |b| {
            b.iter(|| assert_eq!(serde_json::from_str::<Game>(&saved).unwrap().alive(), size / 2));
        });
    }
}

/// Two lists in which each report must be recorded before the one above it. In a chain everyone
/// kills the next player, and in a spree one player kills them all.
pub(crate) fn reports_in_the_worst_order(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("reports");
    group.sampling_mode(Flat).sample_size(10);
    for size in SIZES {
        let names = crate::names(size + 1);
        let options = GameOptions::new().in_order(true);
        let game = Game::new(names.clone(), &options, [1; 32], UNIX_EPOCH).unwrap();

        let claim =
            |killer: usize, victim: usize| Claim::new().by(&names[killer]).victim(&names[victim]);
        let chain: Vec<Claim> = (1..=size).map(|victim| claim(victim - 1, victim)).collect();
        let spree: Vec<Claim> = (1..=size).rev().map(|victim| claim(0, victim)).collect();
        for (name, claims) in [("chain", chain), ("spree", spree)] {
            let record = |game: &mut Game| {
                assert_eq!(game.kill_in_any_order(&claims, UNIX_EPOCH).kills.len(), size);
            };
            group.bench_function(BenchmarkId::new(name, size), |b| {
                b.iter_batched_ref(|| game.clone(), record, BatchSize::PerIteration)
            });
        }
    }
}

/// The same 5,000 players alone and in teams of five: a kill as a site makes it, on a copy of the game, and
/// replaying a game in which half have fallen.
pub(crate) fn alone_and_in_teams(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("teams");
    let names = crate::names(SIZES[0]);
    for (side, size) in [("alone", 1), ("fives", 5)] {
        let players = names.iter().enumerate().map(|(place, name)| match size {
            1 => Player::new(name),
            _ => Player::new(name).team(format!("Team {}", place / size)),
        });
        let options = GameOptions::new().in_order(true).teams(size > 1);
        let mut game = Game::new(players, &options, [1; 32], UNIX_EPOCH).unwrap();

        let code = game.message(&names[size]).unwrap().code;
        group.bench_function(BenchmarkId::new("kill", side), |b| {
            b.iter(|| {
                assert_eq!(game.clone().report_kill(&names[0], code, UNIX_EPOCH).unwrap().id, 1)
            });
        });

        for victim in &names[size..size + names.len() / 2] {
            game.kill(&Claim::new().by(&names[0]).victim(victim), UNIX_EPOCH).unwrap();
        }
        let saved = serde_json::to_string(&game).unwrap();
        group.bench_function(BenchmarkId::new("replay", side), |b| {
            b.iter(|| {
                assert_eq!(serde_json::from_str::<Game>(&saved).unwrap().alive(), names.len() / 2)
            });
        });
    }
}
