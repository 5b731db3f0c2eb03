//! Drama and places, held to games of the naive model that are kept round by round.

use std::ops::ControlFlow::Continue;

use ganzenspel_core::{Board, Cup, Dice, SimulateOptions, Simulation};
use proptest::prelude::*;

use crate::boards::any_board_or_deck;
use crate::naive::Model;

const GAMES: usize = 1500;
const TURNS: usize = 60;

/// What one game of the model gave.
#[derive(Default)]
struct Played {
    /// The squares at the start, and after each round up to the first win.
    rounds: Vec<Vec<u32>>,
    /// The seats, by their places.
    order: Vec<usize>,
}

fn play(board: &Board, players: usize, cup: &mut Cup) -> Played {
    let mut model = Model::new(board, players);
    let mut rounds = vec![model.squares.clone()];
    for _ in 0..TURNS {
        let (seat, throws) = (model.seat, model.throws(board));
        let pick = cup.throw(Dice::new(1, throws.len() as u32).unwrap()).sum();
        model.turn(board, &throws[pick as usize - 1]);

        if model.gone.is_empty() && (model.won || (seat == players - 1 && model.seat == 0)) {
            rounds.push(model.squares.clone());
        }
        if model.won {
            model.leave();
        }
        if model.gone.len() == players - 1 {
            model.gone.push(model.seat);
            break;
        }
    }
    Played { rounds, order: model.gone }
}

fn alone_on(squares: &[u32], square: Option<&u32>) -> Option<usize> {
    let there: Vec<usize> =
        (0..squares.len()).filter(|&seat| Some(&squares[seat]) == square).collect();
    (there.len() == 1).then(|| there[0])
}

impl Played {
    fn lead_changes(&self) -> f64 {
        let after_rounds = self.rounds[1..].iter();
        let mut leaders: Vec<usize> =
            after_rounds.filter_map(|it| alone_on(it, it.iter().max())).collect();
        leaders.dedup();
        leaders.len().saturating_sub(1) as f64
    }

    fn is_comeback(&self) -> bool {
        let half_time = &self.rounds[(self.rounds.len() - 1) / 2];
        alone_on(half_time, half_time.iter().min()) == Some(self.order[0])
    }
}

/// Whether two means differ by no more than chance explains, if the first is of at least as many.
fn is_near(mean: f64, values: impl Iterator<Item = f64>) -> bool {
    let values: Vec<f64> = values.collect();
    let count = values.len() as f64;
    let theirs = values.iter().sum::<f64>() / count;
    let variance = values.iter().map(|value| (value - theirs).powi(2)).sum::<f64>() / count;
    (mean - theirs).abs() <= 6.0 * (variance / count).sqrt() + 8.0 / count
}

fn simulate(board: &Board, players: usize, places: bool) -> Simulation {
    let options = SimulateOptions::new().games(8 * GAMES as u64).max_turns(TURNS as u64);
    board.simulate_with(players, &options.drama(true).places(places), |_| Continue(())).unwrap()
}

fn agrees_with_the_model(board: &Board, players: usize) -> Result<(), TestCaseError> {
    let mut cup = Cup::new(5);
    let games: Vec<Played> = (0..GAMES).map(|_| play(board, players, &mut cup)).collect();
    let won = || games.iter().filter(|game| !game.order.is_empty());
    prop_assume!(won().count() > 100 && board.size() > board.start() + 1);

    // With places, every board is played one game at a time.
    let samples = [false, true].map(|places| simulate(board, players, places));
    for drama in samples.iter().map(|sample| sample.drama.as_ref().unwrap()) {
        prop_assert!(is_near(drama.lead_changes, won().map(Played::lead_changes)), "{drama:?}");
        prop_assert!(
            is_near(drama.comebacks, won().map(|it| it.is_comeback().into())),
            "{drama:?}"
        );
    }

    let places = samples[1].places.as_ref().unwrap();
    for (seat, shares) in places.by_seat.iter().enumerate() {
        for (place, &share) in shares.iter().enumerate() {
            let came_there = games.iter().map(|game| (game.order.get(place) == Some(&seat)).into());
            prop_assert!(is_near(share, came_there), "{places:?}");
        }
    }
    Ok(())
}

proptest! {
    #![proptest_config(crate::seeded(60))]

    #[test]
    fn drama_and_places_are_the_naive_ones(board in any_board_or_deck(14), players in 2..=3usize) {
        agrees_with_the_model(&board, players)?;
    }
}

#[test]
fn drama_changes_no_other_figure() {
    let board = Board::builtin("oca").unwrap();
    let options = SimulateOptions::new().games(3000).drama(true);
    let mut sample = board.simulate_with(3, &options, |_| Continue(())).unwrap();
    assert!(sample.drama.take().is_some());
    assert_eq!(sample, board.simulate(3, 3000, 0).unwrap());
}
