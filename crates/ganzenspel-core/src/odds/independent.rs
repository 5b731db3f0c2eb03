//! The odds of players who cannot affect each other, from one player's distribution.
//!
//! A seat wins in a round if its player finishes in it, the earlier seats have not finished after
//! it, and the later seats had not before it. Those chances multiply. The game is still open only
//! if nobody has finished and somebody still can, and that chance bounds the error.

use std::ops::{Add, Mul, Range};

use super::general::Alone;
use super::track::Track;
use super::wide::{Real, Wide};
use super::{AIM, AIM_TURNS, Method, Question, Solution, Stop, progress};
use crate::Again;
use crate::study::{Lengths, Meter};

/// The most steps before giving up: some minutes.
const PATIENCE: f64 = 1e11;

/// The chance of some games, and that chance times their mean number of turns.
#[derive(Clone, Copy, Default)]
struct Games<T> {
    chance: T,
    timed: T,
}

/// A distribution over the states, which is zero outside `window`.
struct Spread<T> {
    games: Vec<Games<T>>,
    window: Range<usize>,
}

struct Player<'a, T> {
    track: &'a Track,
    now: Spread<T>,
    /// The part that throws again in this round.
    again: Spread<T>,
    /// The part whose round is over.
    done: Spread<T>,
    /// Less than this is not followed, but added to `dropped` and so to the error.
    negligible: f64,
    dropped: Games<T>,
    /// The states in which a turn began this round, with its chance.
    visits: Vec<(usize, f64)>,
}

pub(super) fn solve<T: Real>(
    question: &Question<'_>,
    track: &Track,
    alone: &Alone,
    meter: &mut Meter<'_>,
) -> Result<Solution, Stop> {
    let (board, players, states) = (question.board, question.players, track.pawns.len());
    let seats = players as f64;
    let is_live: Vec<bool> = track.pawns.iter().map(|pawn| !board.is_dead(pawn.square)).collect();
    let passes_on = |steps: &Vec<super::track::Step>| {
        steps.iter().filter(|step| !step.again).map(|step| step.chance.value()).sum()
    };
    // No open game has more than this to go, on average, if it is won.
    let turns_to_go = alone.longest * seats / track.steps.iter().map(passes_on).fold(1.0, f64::min);
    let (fan_in, mut work, mut widest) = (track.fan_in(), 0.0, 0);
    if alone.mean / seats * 1e3 > PATIENCE {
        return Err(Stop::Inexact);
    }

    let mut player = Player::<T>::new(track, 1e-30 * alone.wins);
    let (mut wins, mut before) = (vec![Games::<T>::default(); players], Games::<T>::certain());
    let (mut by_turn, mut turns) = (Vec::new(), vec![0.0; states]);
    let follows_turns = question.options.lengths && *board.again() == Again::Never;
    let (mut earlier, mut later) =
        (vec![Games::certain(); players], vec![Games::certain(); players]);
    for round in 1u64.. {
        let finished = player.round();
        let (mut live, mut dead) = (Games::default(), Games::default());
        for state in player.now.window.clone() {
            let part = if is_live[state] { &mut live } else { &mut dead };
            *part = *part + player.now.games[state];
        }
        for count in 1..players {
            (earlier[count], later[count]) =
                (earlier[count - 1] * (live + dead), later[count - 1] * before);
        }
        before = live + dead;
        let mut gets_a_turn = 0.0;
        for (seat, wins) in wins.iter_mut().enumerate() {
            let others = earlier[seat] * later[players - 1 - seat];
            *wins = *wins + finished * others;
            gets_a_turn += others.chance.value();
            if follows_turns && by_turn.len() < Lengths::MOST_TURNS {
                by_turn.push((finished * others).chance.value());
            }
        }
        player.visits.iter().for_each(|&(state, chance)| turns[state] += chance * gets_a_turn);

        let won = wins.iter().fold(Games::default(), |all, &seat| all + seat);
        let open = live * earlier[players - 1] + player.dropped;
        let (won, timed) = (won.chance.value(), won.timed.value());
        // Each turn rounds a game's chance a few times, and so does each sum over states or rounds.
        widest = widest.max(player.visits.len());
        let sums = seats * (widest + 4) as f64 + round as f64;
        let rounded = |turns: f64| ((fan_in + 2.0) * turns + sums) * T::ROUNDING;
        let error = seats * open.chance.value() + rounded(timed) + f64::EPSILON;
        let unseen = seats * (open.timed.value() + open.chance.value() * turns_to_go);
        let turns_error = unseen / timed
            + seats * open.chance.value() / won
            + 2.0 * rounded(seats * round as f64)
            + f64::EPSILON;
        if error <= AIM && turns_error <= AIM_TURNS {
            let shortest = (alone.shortest - 1) * players as u64 + 1;
            return Ok(Solution {
                win: wins.iter().map(|seat| seat.chance.value()).collect(),
                never: dead.chance.value().powi(players as i32),
                mean_turns: Some(timed / won),
                error: [error, turns_error],
                method: Method::Independent,
                lengths: Lengths::new(shortest, by_turn, won),
                throws_from: track.throws_from(board, &turns),
            });
        }
        let steps = player.visits.iter().map(|&(state, _)| track.steps[state].len()).sum::<usize>()
            + 10 * players;
        work += steps as f64;
        if rounded(timed) > AIM / 2.0 || work > PATIENCE || player.visits.is_empty() {
            break;
        }
        meter.fraction = progress(error).max(round as f64 / (round as f64 + alone.mean));
        meter.spend(4 * steps)?;
    }
    Err(Stop::Inexact)
}

impl<'a, T: Real> Player<'a, T> {
    fn new(track: &'a Track, negligible: f64) -> Self {
        let [mut now, again, done] = [(); 3]
            .map(|()| Spread { games: vec![Games::default(); track.pawns.len()], window: 0..0 });
        now.add(0, Games::certain());
        Self { track, now, again, done, negligible, dropped: Games::default(), visits: Vec::new() }
    }

    /// Plays a turn and all the turns that it earns. Gives the games that finish in them.
    fn round(&mut self) -> Games<T> {
        let mut finished = Games::default();
        self.visits.clear();
        while !self.now.window.is_empty() {
            for state in std::mem::take(&mut self.now.window) {
                let games = std::mem::take(&mut self.now.games[state]);
                if games.chance.value() <= self.negligible {
                    self.dropped = self.dropped + games;
                    continue;
                }
                self.visits.push((state, games.chance.value()));
                let timed = games.timed + games.chance;
                for step in &self.track.steps[state] {
                    let chance = T::from_wide(step.chance);
                    let moved = Games { chance: games.chance * chance, timed: timed * chance };
                    match step.to {
                        None => finished = finished + moved,
                        Some(to) if step.again => self.again.add(to as usize, moved),
                        Some(to) => self.done.add(to as usize, moved),
                    }
                }
            }
            std::mem::swap(&mut self.now, &mut self.again);
        }
        std::mem::swap(&mut self.now, &mut self.done);
        finished
    }
}

impl<T: Real> Spread<T> {
    #[inline]
    fn add(&mut self, state: usize, games: Games<T>) {
        self.games[state] = self.games[state] + games;
        let start = if self.window.end == 0 { state } else { self.window.start.min(state) };
        self.window = start..self.window.end.max(state + 1);
    }
}

impl<T: Real> Games<T> {
    fn certain() -> Self {
        Self { chance: T::from_wide(Wide::from(1.0)), timed: T::default() }
    }
}

impl<T: Real> Add for Games<T> {
    type Output = Self;

    /// Either the one or the other.
    fn add(self, other: Self) -> Self {
        Self { chance: self.chance + other.chance, timed: self.timed + other.timed }
    }
}

impl<T: Real> Mul for Games<T> {
    type Output = Self;

    /// The one for one player, and the other for another: their turns add up.
    fn mul(self, other: Self) -> Self {
        Self {
            chance: self.chance * other.chance,
            timed: self.timed * other.chance + self.chance * other.timed,
        }
    }
}
