//! The odds of players who cannot affect each other, from one player's distribution.
//!
//! A seat wins in a round if its player finishes in it, the earlier seats have not finished after
//! it, and the later seats had not before it. Those chances multiply. The game is still open only
//! if nobody has finished and somebody still can, and that chance [bounds](bound) the error.

mod bound;
mod games;
mod lengths;
mod player;

use self::bound::Bound;
use self::games::Games;
pub(super) use self::lengths::shortest;
use self::player::{Course, Player, Round};
use super::double_double::Real;
use super::general::SinglePlayerStats;
use super::question::{AIM, AIM_TURNS, Method, Question, Solution, Stop, progress};
use super::table::Table;
use crate::Board;
use crate::analysis::{Lengths, Meter};
use crate::board::Rule;

/// The most steps before giving up: some minutes.
const PATIENCE: f64 = 1e11;
/// A game takes some twenty times its mean to be played out, and a round at least fifty steps.
const STEPS_A_MEAN_ROUND: f64 = 1e3;
/// A chance is not followed below this share of the rarest win. It then counts as an error.
const NEGLIGIBLE: f64 = 1e-30;

/// What the rounds so far have yielded.
struct Totals<T> {
    /// By seat.
    wins: Vec<Games<T>>,
    /// The chance that a player has come to keep the turn for ever.
    stalled: f64,
    /// The wins in each seat's turn of each round, if lengths are wanted.
    by_turn: Option<Vec<f64>>,
    /// By state, the mean number of turns.
    turns: Vec<f64>,
}

/// Whether this method is made for the board's rules.
pub(super) fn takes(board: &Board) -> bool {
    board.uses_only(&[Rule::Moving, Rule::ExtraTurns, Rule::Chance, Rule::Cancelling])
}

/// `alone` has each seat's game alone, if that can be won.
pub(super) fn solve<T: Real>(
    question: &Question<'_>,
    table: &Table,
    alone: &[Option<SinglePlayerStats>],
    meter: &mut Meter<'_>,
) -> Result<Solution, Stop> {
    let seats = question.players() as f64;
    let stats = || alone.iter().flatten();
    let Some(quickest) = stats().map(|stats| stats.mean).min_by(f64::total_cmp) else {
        return Ok(Solution::unwinnable(question));
    };
    if quickest / seats * STEPS_A_MEAN_ROUND > PATIENCE {
        return Err(Stop::TooSlow);
    }

    let course = Course {
        table,
        can_win: table.can_reach(|outcome| outcome.to.is_none()),
        can_end: table.can_reach(|outcome| outcome.to.is_none_or(|to| !to.again)),
        negligible: NEGLIGIBLE * stats().map(|stats| stats.wins).fold(1.0, f64::min),
    };

    let longest = stats().map(|stats| stats.longest).fold(0.0, f64::max);
    let mut bound = Bound::new(&course, question.players(), longest, meter)?;

    // Seats that start alike share one distribution.
    let starts = starting_states(question, table);
    let mut distinct = starts.clone();
    distinct.sort_unstable();
    distinct.dedup();
    let mut players: Vec<Player<'_, T>> =
        distinct.iter().map(|&start| Player::new(&course, start)).collect();
    let seated: Vec<usize> =
        starts.iter().map(|start| distinct.partition_point(|other| other < start)).collect();

    let has_extra_turns = table.has_extra_turns();
    let mut totals = Totals {
        wins: vec![Games::<T>::default(); seated.len()],
        stalled: 0.0,
        by_turn: (question.wants_lengths && !has_extra_turns).then(Vec::new),
        turns: vec![0.0; table.states.len()],
    };
    let mut work = 0.0;
    for round in 1u64.. {
        for player in &mut players {
            player.play_round();
        }
        bound.add_round(&players);
        let open = totals.add_round(&players, &seated);
        let won = totals.wins.iter().fold(Games::default(), |all, &seat| all + seat);
        let error = bound.errors(won, open);
        let is_rounding_too_large = bound.rounded(won) > AIM / 2.0;
        let (timed, thrown, won) = (won.timed.value(), won.thrown.value(), won.chance.value());

        if error.chance <= AIM && error.mean <= AIM_TURNS {
            let all_dead: f64 = seated
                .iter()
                .map(|&player| players[player].last_round.dead.chance.value())
                .product();
            let lengths = match totals.by_turn {
                Some(by_turn) => Lengths::new(shortest_without_extra_turns(alone), by_turn, won),
                None if question.wants_lengths => {
                    lengths::lengths(table, &starts, won, timed / won, meter)?
                }
                None => None,
            };
            return Ok(Solution {
                win: totals.wins.iter().map(|seat| seat.chance.value()).collect(),
                never: all_dead + totals.stalled,
                mean_turns: Some(timed / won),
                mean_throws: Some(thrown / won),
                error,
                method: Method::Independent,
                lengths,
                throws: table.throws(question.board, &totals.turns),
            });
        }

        let visits = players.iter().flat_map(|player| &player.visits);
        let steps: usize = visits.map(|&(state, _)| table.states[state].outcomes.len()).sum();
        work += steps as f64 + 10.0 * seats;
        if is_rounding_too_large || work > PATIENCE || steps == 0 || open.chance.value() == 0.0 {
            break;
        }
        meter.fraction = progress(error.chance).max(round as f64 / (round as f64 + quickest));
        meter.spend(4 * steps + 40 * seated.len())?;
    }
    Err(Stop::TooSlow)
}

impl<T: Real> Totals<T> {
    /// Adds the round that the players have just played. `seated` has each seat's player. Gives at
    /// least all games that are still open.
    fn add_round(&mut self, players: &[Player<'_, T>], seated: &[usize]) -> Games<T> {
        let rounds: Vec<Round<T>> =
            seated.iter().map(|&player| players[player].last_round).collect();
        let mut later_seats = vec![Games::certain(); rounds.len()];
        for seat in (1..rounds.len()).rev() {
            later_seats[seat - 1] = later_seats[seat] * rounds[seat].before;
        }

        let mut gets_a_turn = vec![0.0; players.len()];
        let mut earlier_seats = Games::certain();
        let mut open = Games::default();
        let mut dropped = Games::default();
        for (seat, round) in rounds.iter().enumerate() {
            let others = earlier_seats * later_seats[seat];
            let wins = round.finished * others;
            self.wins[seat] = self.wins[seat] + wins;
            self.stalled += (round.stalled * others).chance.value();
            gets_a_turn[seated[seat]] += others.chance.value();
            if let Some(by_turn) =
                self.by_turn.as_mut().filter(|by_turn| by_turn.len() < Lengths::MAX_TURNS)
            {
                by_turn.push(wins.chance.value());
            }

            open = open * round.after() + earlier_seats * round.live;
            dropped = dropped + players[seated[seat]].dropped;
            earlier_seats = earlier_seats * round.after();
        }

        for (player, share) in players.iter().zip(gets_a_turn) {
            for &(state, chance) in &player.visits {
                self.turns[state] += chance * share;
            }
        }
        open + dropped
    }
}

/// By seat.
fn starting_states(question: &Question<'_>, table: &Table) -> Vec<usize> {
    let pawns = question.start.pawns.iter().enumerate();
    pawns.map(|(seat, &pawn)| table.number(pawn, question.start.run_of(seat))).collect()
}

fn shortest_without_extra_turns(alone: &[Option<SinglePlayerStats>]) -> u64 {
    let seats = alone.len() as u64;
    let turns = (1..)
        .zip(alone)
        .filter_map(|(seat, stats)| Some((stats.as_ref()?.shortest - 1) * seats + seat));
    turns.min().unwrap_or(0)
}
