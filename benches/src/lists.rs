//! The five list functions of the exercises, at two sizes.

use std::hint::black_box;

use criterion::{BenchmarkId, Criterion};
use spellen::gotcha::{ik_ben_vermoord, ik_heb_gemoord};
use spellen::ruilmarkt::{Ruilmarkt, bereken_ruilmiddelen, wisselen, wisselen_mogelijk};

pub(crate) fn all(criterion: &mut Criterion) {
    let market = Ruilmarkt::builtin("voorbeeld").unwrap();
    let mut group = criterion.benchmark_group("lists");
    for size in [1000, 10_000] {
        let names = crate::names(size);
        let ring: Vec<&str> = names.iter().map(String::as_str).collect();
        // The price stands last, which is the worst case.
        let hand = [vec!["goud"; size - 2], vec!["hout", "graan"]].concat();
        let wishes = ["goud", "erts"].repeat(size / 2);
        let mut bench = |name: &str, is_right: &dyn Fn() -> bool| {
            group.bench_function(BenchmarkId::new(name, size), |b| b.iter(|| assert!(is_right())));
        };
        bench("ik_heb_gemoord", &|| {
            black_box(ik_heb_gemoord(&ring, ring[size - 1])).unwrap().0 == ring[1]
        });
        bench("ik_ben_vermoord", &|| {
            black_box(ik_ben_vermoord(&ring, ring[size - 1])).unwrap().0 == ring[0]
        });
        bench("wisselen_mogelijk", &|| wisselen_mogelijk(&market, "steen", black_box(&hand)));
        bench("wisselen", &|| black_box(wisselen(&market, "steen", &hand))[size - 2] == "steen");
        bench("bereken_ruilmiddelen", &|| {
            bereken_ruilmiddelen(&market, &wishes).unwrap().count("steen") == size as u64
        });
    }
}
