//! `GanzenSpel`'s `+=` beside two hash maps.

use criterion::Criterion;
use foldhash::HashMap;
use rand::RngExt;
use spellen::ganzenspel::GanzenSpel;

const SIZE: u32 = 20;
const PLAYERS: [&str; 4] = ["Jan", "An", "Mia", "Piet"];
const SPECIAL: [(u32, i32); 4] = [(3, 3), (6, 5), (15, -5), (19, -19)];

/// A thousand moves on the exercise's board.
pub(crate) fn add_assign(criterion: &mut Criterion) {
    let mut rng = crate::rng();
    let moves: Vec<(&str, u32)> =
        (0..1000).map(|turn| (PLAYERS[turn % 4], rng.random_range(1..=6))).collect();
    let special = HashMap::from_iter(SPECIAL);
    let by_hand = || {
        let mut squares = HashMap::from_iter(PLAYERS.map(|name| (name, 0)));
        for (name, roll) in &moves {
            let square: &mut u32 = squares.get_mut(name).unwrap();
            if let to @ ..SIZE = *square + roll {
                *square = to.wrapping_add_signed(special.get(&to).copied().unwrap_or(0));
            }
        }
        PLAYERS.map(|name| squares[name])
    };
    let answer = by_hand();
    let mut game = GanzenSpel::new(SIZE, PLAYERS, SPECIAL).unwrap();

    let mut group = criterion.benchmark_group("spel_move");
    group.bench_function("add_assign", |b| {
        b.iter(|| {
            game.reset();
            for &turn in &moves {
                game += turn;
            }
            assert_eq!(PLAYERS.map(|name| game.position(name).unwrap()), answer);
        });
    });
    group.bench_function("hashmap", |b| b.iter(|| assert_eq!(by_hand(), answer)));
}
