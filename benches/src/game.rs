//! Drawing a game of Gotcha and replaying it, at two sizes.

use std::time::UNIX_EPOCH;

use criterion::{BenchmarkId, Criterion, SamplingMode::Flat};
use spellen::gotcha::{Claim, Game, GameOptions, Player};

/// Half the players are in one team, which is the tightest there can be, and each avoids two others.
pub(crate) fn draw_and_replay(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("game");
    group.sampling_mode(Flat).sample_size(10);
    for size in [5000, 50_000] {
        let names = crate::names(size);
        let players = names
            .iter()
            .zip(["x", "x", "y", "z"].into_iter().cycle())
            .map(|(name, team)| Player::new(name).team(team));
        let options = GameOptions::new().apart(true).avoid(names.iter().zip(&names[1..]));
        let draw = || Game::new(players.clone(), &options, [1; 32], UNIX_EPOCH).unwrap();
        group.bench_function(BenchmarkId::new("draw", size), |b| {
            b.iter(|| assert!(draw().clashes().is_empty()))
        });

        let (mut game, claims) =
            (draw(), Vec::from_iter(names.iter().step_by(2).map(|name| Claim::new().victim(name))));
        game.kill_all(&claims, UNIX_EPOCH).unwrap();
        let saved = serde_json::to_string(&game).unwrap();
        group.bench_function(BenchmarkId::new("replay", size), |b| {
            b.iter(|| assert_eq!(serde_json::from_str::<Game>(&saved).unwrap().alive(), size / 2));
        });
    }
}
