//! Exact odds and simulation, beside plain scalar loops over a table of the ganzenbord.

use std::ops::ControlFlow::Continue;

use criterion::{BenchmarkId, Criterion, SamplingMode::Flat};
use rand::RngExt;
use spellen::ganzenspel::{
    Again, AnalyseOptions, Board, Card, Draw, Effect, Face, Game, Occupied, Rival, SimulateOptions,
    Throw,
};

const FINISH: usize = 63;
const INN: usize = 19;
/// The chance that the first of three and of four seats wins, on the ganzenbord.
const FIRST_OF_THREE: f64 = 0.345_959_805;
const FIRST_OF_FOUR: f64 = 0.266_945_968;
const TURNS_OF_FOUR: f64 = 55.8;

type Landings = [[u8; 36]; FINISH];

pub(crate) fn odds(criterion: &mut Criterion) {
    let board = Board::builtin("ganzenbord").unwrap();
    let landings = landings();
    let mut group = criterion.benchmark_group("odds");
    group.sampling_mode(Flat).sample_size(10);
    let is_right = |first: f64| assert!((first - FIRST_OF_THREE).abs() < 2e-9);
    group.bench_function(BenchmarkId::new("ganzenbord", 3), |b| {
        b.iter(|| is_right(board.analyse(3).unwrap().win[0]))
    });
    group
        .bench_function(BenchmarkId::new("scalar", 3), |b| b.iter(|| is_right(iterate(&landings))));
    for (rule, board) in house_rules().into_iter().chain(mixed_rules()) {
        let sampled = board.simulate(3, 100_000, 1).unwrap().win[0];
        group.bench_function(BenchmarkId::new(rule, 3), |b| {
            b.iter(|| assert!((board.analyse(3).unwrap().win[0] - sampled).abs() < 0.01));
        });
    }
    for (name, threads) in [("ganzenbord", 1), ("threads", 0)] {
        let options = AnalyseOptions::new().threads(threads);
        let first = || board.analyse_with(4, &options, |_| Continue(())).unwrap().win[0];
        group.bench_function(BenchmarkId::new(name, 4), |b| {
            b.iter(|| assert!((first() - FIRST_OF_FOUR).abs() < 2e-9))
        });
    }
    for size in [100, 1000] {
        let board = with_chances(size);
        let sampled = board.simulate(4, 100_000, 1).unwrap().win[0];
        group.bench_function(BenchmarkId::new("chances", size), |b| {
            b.iter(|| assert!((board.analyse(4).unwrap().win[0] - sampled).abs() < 0.01));
        });
        for (name, occupied, players) in
            [("apart", Occupied::Share, 4), ("blocking", Occupied::Return, 2)]
        {
            let board = snakes(size, occupied);
            let sampled = board.simulate(players, 100_000, 1).unwrap().win[0];
            group.bench_function(BenchmarkId::new(name, size), |b| {
                b.iter(|| assert!((board.analyse(players).unwrap().win[0] - sampled).abs() < 0.01));
            });
        }
    }
}

pub(crate) fn simulate(criterion: &mut Criterion) {
    let board = Board::builtin("ganzenbord").unwrap();
    let landings = landings();
    let mut group = criterion.benchmark_group("simulate");
    group.sampling_mode(Flat).sample_size(10);
    let mut bench = |name: &str, size: u64, exact: f64, first: &dyn Fn() -> f64| {
        group.bench_function(BenchmarkId::new(name, size), |b| {
            b.iter(|| assert!((first() - exact).abs() < 0.01))
        });
    };
    let first = |board: &Board, players, games, threads| {
        let options = SimulateOptions::new().games(games).threads(threads);
        board.simulate_with(players, &options, |_| Continue(())).unwrap().win[0]
    };
    bench("scalar", 100_000, FIRST_OF_FOUR, &|| one_at_a_time(&landings, 100_000));
    bench("ganzenbord", 100_000, FIRST_OF_FOUR, &|| first(&board, 4, 100_000, 1));
    bench("ganzenbord", 1_000_000, FIRST_OF_FOUR, &|| first(&board, 4, 1_000_000, 1));
    bench("threads", 1_000_000, FIRST_OF_FOUR, &|| first(&board, 4, 1_000_000, 0));
    for (rule, board) in house_rules() {
        let sampled = board.simulate(4, 1_000_000, 1).unwrap().win[0];
        bench(rule, 100_000, sampled, &|| first(&board, 4, 100_000, 1));
    }

    // As many turns in all as the scalar baseline plays.
    let deck = colour_cards();
    let sample = deck.simulate(4, 1_000_000, 1).unwrap();
    let games = (100_000.0 * TURNS_OF_FOUR / sample.mean_turns.unwrap()) as u64;
    bench("deck", 100_000, sample.win[0], &|| first(&deck, 4, games, 1));
    bench("drama", 100_000, FIRST_OF_FOUR, &|| {
        let options = SimulateOptions::new().games(100_000).threads(1).drama(true);
        board.simulate_with(4, &options, |_| Continue(())).unwrap().win[0]
    });

    for size in [100, 1000] {
        let board = with_chances(size);
        bench("chances", size.into(), board.analyse(4).unwrap().win[0], &|| {
            first(&board, 4, 50_000, 1)
        });
        let board = snakes(size, Occupied::Share);
        bench("squares", size.into(), board.analyse(4).unwrap().win[0], &|| {
            first(&board, 4, 100_000, 1)
        });
    }
}

/// A board of 100 squares for four players, who do not meet or who swap, made a third longer.
pub(crate) fn tune(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("tune");
    group.sampling_mode(Flat).sample_size(10);
    for (name, occupied) in [("apart", Occupied::Share), ("swap", Occupied::Swap)] {
        let board = snakes(100, occupied);
        let turns = 1.33 * board.simulate(4, 10_000, 1).unwrap().mean_turns.unwrap();
        let mut seeds = 1..;
        group.bench_function(BenchmarkId::new(name, 100), |b| {
            b.iter(|| assert!(board.tune(4, turns, seeds.next().unwrap()).unwrap().is_met()));
        });
    }
}

/// 134 squares in six colours, and a deck with eight single and two double cards of each.
fn colour_cards() -> Board {
    let mut board = Board::builder(135).draw(Draw::Deck);
    let mut cards = Vec::from([9, 20, 42, 69, 92, 102].map(|to| Card::new(Face::To(to))));
    for (first, colour) in (1..).zip(["red", "purple", "yellow", "blue", "orange", "green"]) {
        let next = |times| Card::new(Face::Next { colour: colour.into(), times });
        cards.extend([next(1).count(8), next(2).count(2)]);
        board = board.colour(colour, (first..134).step_by(6));
    }
    board.cards(cards).square(46, Effect::Skip(1)).square(5, Effect::Jump(59)).build().unwrap()
}

/// A chance square in every twenty, with a list of 1,000 cards.
fn with_chances(size: u32) -> Board {
    let cards = (0..1000).map(|card| Card::new(Face::Walk(card % 25 - 10)));
    let board = snakes(size, Occupied::Share).to_builder().chances("event", cards);
    (10..size - 1).step_by(20).fold(board, |board, at| board.chance(at, "event")).build().unwrap()
}

/// The ganzenbord with each of the rules that make it harder to solve.
fn house_rules() -> [(&'static str, Board); 6] {
    let plain = || Board::builtin("ganzenbord").unwrap().to_builder();
    let with_chances = |cards: &[Face]| {
        let board = plain().chances("event", cards.iter().cloned().map(Card::new));
        [7, 16, 25, 34, 43].into_iter().fold(board, |board, at| board.chance(at, "event"))
    };
    let swaps = [Rival::Leader, Rival::Last].map(Face::Swap);
    let cards = [Face::Walk(3), Face::Walk(-2), Face::Skip(1)];
    [
        ("relief", plain().square(31, Effect::Relief(3)).square(52, Effect::Relief(3))),
        ("cards", with_chances(&cards)),
        ("swap_cards", with_chances(&[&cards[..], &swaps].concat())),
        ("again", plain().again(Again::Sums(vec![12]))),
        ("swap", plain().occupied(Occupied::Swap)),
        ("home", plain().occupied(Occupied::Home)),
    ]
    .map(|(rule, board)| (rule, board.build().unwrap()))
}

/// The extra throw that people really play, and an extra throw together with swapping.
fn mixed_rules() -> [(&'static str, Board); 3] {
    let with = |again, occupied| {
        Board::builtin("ganzenbord")
            .unwrap()
            .to_builder()
            .again(again)
            .occupied(occupied)
            .build()
            .unwrap()
    };
    [
        ("doubles", with(Again::Doubles, Occupied::Return)),
        ("again_swap", with(Again::Sums(vec![12]), Occupied::Swap)),
        ("doubles_swap", with(Again::Doubles, Occupied::Swap)),
    ]
}

/// A ladder and a snake in every twenty squares.
fn snakes(size: u32, occupied: Occupied) -> Board {
    let jumps = (0..size - 20).step_by(20).flat_map(|at| [(at + 4, at + 15), (at + 17, at + 8)]);
    let board =
        jumps.fold(Board::builder(size), |board, (from, to)| board.square(from, Effect::Jump(to)));
    board.occupied(occupied).build().unwrap()
}

/// Where each throw leads from each square. Only this comes from the library, before the clock starts.
fn landings() -> Landings {
    let board =
        Board::builtin("ganzenbord").unwrap().to_builder().square(31, None).square(52, None);
    let board = board.square(INN as u32, None).no_openings();
    let throw = |faces: [usize; 2]| Throw::new(faces.map(|face| face as u32)).unwrap();
    std::array::from_fn(|from| {
        // An opening carries the player to `from`, or is the board's own from the start.
        let board = match from {
            0 => board.clone().opening([4, 5], 53).opening([3, 6], 26),
            _ => board.clone().opening([1, 1], from as u32),
        };
        let mut game = Game::new(&board.build().unwrap(), ["Jan"]).unwrap();
        if from > 0 {
            game.play(throw([1, 1])).unwrap();
        }
        std::array::from_fn(|dice| {
            game.clone().play(throw([dice / 6 + 1, dice % 6 + 1])).unwrap().to as u8
        })
    })
}

fn is_trap(square: usize) -> bool {
    square == 31 || square == 52
}

/// Plays the joint distribution of three players turn by turn, until less than 10^-9 is left.
fn iterate(landings: &Landings) -> f64 {
    const WAITING: usize = FINISH;
    let square = |state| if state == WAITING { INN } else { state };
    let steps = landings.map(|mut row| {
        row.sort_unstable();
        row.chunk_by(|a, b| a == b)
            .map(|same| (usize::from(same[0]), same.len() as f64 / 36.0))
            .collect::<Vec<_>>()
    });
    let mut now = vec![0.0; 1 << 18];
    let mut next = vec![0.0; 1 << 18];
    let mut wins = [0.0; 3];
    now[0] = 1.0;
    for seat in (0..3).cycle() {
        for (at, chance) in now.iter_mut().enumerate().filter(|(_, chance)| **chance != 0.0) {
            // The mover is the highest digit, and becomes the lowest.
            let chance = std::mem::take(chance);
            let mover = at >> 12;
            let rest = (at & 0xfff) << 6;
            let others = [square(at >> 6 & 63), square(at & 63)];
            if mover == WAITING || (is_trap(mover) && !others.contains(&mover)) {
                next[rest | square(mover)] += chance;
                continue;
            }
            for &(to, share) in &steps[mover] {
                match to {
                    FINISH => wins[seat] += chance * share,
                    _ if others.contains(&to) && !is_trap(to) => {
                        next[rest | mover] += chance * share
                    }
                    INN => next[rest | WAITING] += chance * share,
                    _ => next[rest | to] += chance * share,
                }
            }
        }
        std::mem::swap(&mut now, &mut next);
        if wins.iter().sum::<f64>() > 1.0 - 1e-9 {
            break;
        }
    }
    wins[0]
}

/// Four players, who cannot all be trapped, with one look-up a turn.
fn one_at_a_time(landings: &Landings, games: u32) -> f64 {
    let mut rng = crate::rng();
    let mut first_wins = |_: &u32| {
        let (mut squares, mut waits, mut crowds) = ([0; 4], [false; 4], [0u8; FINISH]);
        crowds[0] = 4;
        (0..4).cycle().find(|&seat| {
            let from = squares[seat];
            if std::mem::take(&mut waits[seat]) || (is_trap(from) && crowds[from] == 1) {
                return false;
            }
            let to = usize::from(landings[from][rng.random_range(0..36u32) as usize]);
            if to != FINISH {
                crowds[from] -= 1;
                let is_free = (crowds[to] == 0) | is_trap(to);
                (squares[seat], waits[seat]) =
                    (if is_free { to } else { from }, is_free & (to == INN));
                crowds[squares[seat]] += 1;
            }
            to == FINISH
        }) == Some(0)
    };
    (0..games).filter(&mut first_wins).count() as f64 / f64::from(games)
}
