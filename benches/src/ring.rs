//! `Ring` beside a linked hash set and a plain list.

use criterion::{BatchSize, BenchmarkId, Criterion};
use hashlink::LinkedHashMap;
use rand::seq::SliceRandom;
use spellen::gotcha::{PlayerId, Ring};

use crate::{names, rng};

/// One whole game: all but one go out in a random order, and each time the new target is read.
pub(crate) fn kill(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("ring_kill");
    for size in [1000, 100_000] {
        let names = names(size);
        let ring = Ring::new(&names).unwrap();
        let mut victims = names.clone();
        victims.shuffle(&mut rng());
        victims.pop();
        let ids: Vec<PlayerId> = victims.iter().map(|name| ring.id(name).unwrap()).collect();
        // Every player carries their number, and the answer is the sum of those of the new targets.
        let answer = play_linked(&mut linked(&names), &victims);

        group.bench_function(BenchmarkId::new("by_id", size), |b| {
            let play = |ring: &mut Ring| {
                ids.iter().map(|&id| ring.remove(id).unwrap().target.index()).sum::<usize>()
            };
            b.iter_batched_ref(
                || ring.clone(),
                |ring| assert_eq!(play(ring), answer),
                BatchSize::PerIteration,
            );
        });
        group.bench_function(BenchmarkId::new("by_name", size), |b| {
            let play = |ring: &mut Ring| {
                victims.iter().map(|name| ring.remove(name).unwrap().target.index()).sum::<usize>()
            };
            b.iter_batched_ref(
                || ring.clone(),
                |ring| assert_eq!(play(ring), answer),
                BatchSize::PerIteration,
            );
        });
        group.bench_function(BenchmarkId::new("hashlink", size), |b| {
            let play = |ring: &mut _| assert_eq!(play_linked(ring, &victims), answer);
            b.iter_batched_ref(|| linked(&names), play, BatchSize::PerIteration);
        });
        if size == 1000 {
            let list = || names.iter().map(String::as_str).zip(0..).collect();
            group.bench_function(BenchmarkId::new("vec", size), |b| {
                let play = |ring: &mut _| assert_eq!(play_list(ring, &victims), answer);
                b.iter_batched_ref(list, play, BatchSize::PerIteration);
            });
        }
    }
}

/// Here both sides copy the names, and free them.
pub(crate) fn build(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("ring_build");
    for size in [1000, 10_000] {
        let names = names(size);
        group.bench_function(BenchmarkId::new("ring", size), |b| {
            b.iter(|| assert_eq!(Ring::new(&names).unwrap().alive(), size));
        });
        group.bench_function(BenchmarkId::new("hashlink", size), |b| {
            let owning = || {
                LinkedHashMap::<Box<str>, usize>::from_iter(
                    names.iter().map(|name| name.as_str().into()).zip(0..),
                )
            };
            b.iter(|| assert_eq!(owning().len(), size));
        });
    }
}

/// It borrows the names, so that a kill frees none, as a `Ring`'s does not.
fn linked(names: &[String]) -> LinkedHashMap<&str, usize> {
    names.iter().map(String::as_str).zip(0..).collect()
}

fn play_linked(ring: &mut LinkedHashMap<&str, usize>, victims: &[String]) -> usize {
    use hashlink::linked_hash_map::RawEntryMut::Occupied;
    let kill = |name: &String| {
        let Occupied(entry) = ring.raw_entry_mut().from_key(name.as_str()) else {
            panic!("{name} is out")
        };
        let mut cursor = entry.cursor_mut();
        let next = cursor.peek_next().map(|(_, &mut number)| number);
        cursor.current_entry().ok().unwrap().remove();
        next.unwrap_or_else(|| *ring.front().unwrap().1)
    };
    victims.iter().map(kill).sum()
}

fn play_list(ring: &mut Vec<(&str, usize)>, victims: &[String]) -> usize {
    let kill = |name: &String| {
        let at = ring.iter().position(|&(known, _)| known == name).unwrap();
        ring.remove(at);
        ring[at % ring.len()].1
    };
    victims.iter().map(kill).sum()
}
