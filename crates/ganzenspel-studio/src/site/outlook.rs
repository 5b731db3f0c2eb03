//! A board's figures as the studio shows them, found before a deadline.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use ganzenspel_core::{Board, Drama, Forecast, ForecastOptions, Progress, SimulateOptions};
use maud::{Markup, html};
use spellen_text::grouped;
use spellen_web::lock;

use crate::words::Language;

/// The exact odds get a moment, and a sample gets as long.
const STEPS: u64 = 50_000_000;
/// Enough for a seat's chance to within 0.15 points.
const GAMES: u64 = 100_000;
const DRAMA_GAMES: u64 = 20_000;
pub(super) const MAX_TURNS: u64 = 20_000;
const REMEMBERED: usize = 16;

pub(super) struct Outlook {
    pub(super) forecast: Forecast,
    drama: Option<Drama>,
}

/// The figures of the last few boards, each with its number of players.
#[derive(Default)]
pub(super) struct Outlooks(Mutex<VecDeque<(Board, usize, Arc<Outlook>)>>);

/// One row of the figures.
struct Figure {
    label: String,
    value: f64,
    /// Its standard error, which is 0 if it is exact.
    error: f64,
    /// Writes a number with its unit.
    unit: fn(Language, String) -> String,
}

/// A watcher that cancels at the deadline.
pub(super) fn until(deadline: Instant) -> impl Fn(Progress) -> ControlFlow<()> + Copy {
    move |_| {
        if Instant::now() < deadline { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}

impl Outlooks {
    /// `None` if it is not found before the deadline.
    pub(super) fn of(
        &self,
        board: &Board,
        players: usize,
        deadline: Instant,
    ) -> Option<Arc<Outlook>> {
        if let Some(known) = self.known(board, players) {
            return Some(known);
        }
        let outlook = Arc::new(Outlook::find(board, players, deadline)?);
        let mut all = lock(&self.0);
        all.truncate(REMEMBERED);
        all.push_front((board.clone(), players, outlook.clone()));
        Some(outlook)
    }

    pub(super) fn known(&self, board: &Board, players: usize) -> Option<Arc<Outlook>> {
        lock(&self.0).iter().find(|it| it.1 == players && it.0 == *board).map(|it| it.2.clone())
    }
}

impl Outlook {
    fn find(board: &Board, players: usize, deadline: Instant) -> Option<Self> {
        let sample = SimulateOptions::new().max_turns(MAX_TURNS).drama(players > 1);
        let options = ForecastOptions::new().steps(STEPS).asking(sample.clone().games(GAMES));
        let forecast = board.forecast_with(players, &options, until(deadline)).ok()?;

        // Only a sample has drama. The exact odds are shown without it if it comes too late.
        let drama = match &forecast {
            Forecast::Sample(sample) => sample.drama.clone(),
            Forecast::Exact(_) if players == 1 => None,
            Forecast::Exact(odds) => {
                let games = (STEPS as f64 / 10.0 / odds.mean_turns.unwrap_or(1.0)) as u64;
                let sample = sample.games(games.clamp(100, DRAMA_GAMES));
                let sample = board.simulate_with(players, &sample, until(deadline)).ok();
                sample.filter(|it| !it.is_cut_short()).and_then(|it| it.drama)
            }
        };
        Some(Self { forecast, drama })
    }

    /// The figures, and how each has moved since `before`. A throw takes so many `seconds`.
    pub(super) fn table(&self, before: Option<&Self>, seconds: f64, say: Language) -> Markup {
        let earlier = before.map(|before| before.figures(seconds, say)).unwrap_or_default();
        html! {
            table.figures {
                @for figure in self.figures(seconds, say) {
                    @let moved = earlier.iter().find(|it| it.label == figure.label).and_then(|it| figure.moved(it));
                    tr {
                        th scope="row" { (figure.label) }
                        td.number { (figure.written(say)) }
                        td.number.moved { (say.figure(moved.unwrap_or_default())) }
                    }
                }
            }
            p.note { (self.method(seconds, say)) @if before.is_some() { " " (say.arrows()) } }
        }
    }

    fn figures(&self, seconds: f64, say: Language) -> Vec<Figure> {
        let (never, sample) = match &self.forecast {
            Forecast::Exact(odds) => (odds.never, None),
            Forecast::Sample(sample) => (sample.never, Some(sample)),
        };
        let percent = |_, number| format!("{number}%");
        let chance = |label: String, chance: f64| {
            let error = sample.map_or(0.0, |it| (chance * (1.0 - chance) / it.games as f64).sqrt());
            Figure { label, value: 100.0 * chance, error: 100.0 * error, unit: percent }
        };
        let unfinished = sample.map(|it| it.unfinished).filter(|&share| share > 0.0);
        let without_a_winner = unfinished
            .map(|share| chance(say.too_long_to_finish(), share))
            .into_iter()
            .chain([chance(say.gets_stuck(), never)]);
        if self.forecast.is_cut_short() {
            return without_a_winner.collect();
        }

        let minutes = |throws: f64| throws * seconds / 60.0;
        let mut figures = Vec::from_iter(self.forecast.mean_throws().map(|throws| Figure {
            label: say.a_game_takes(),
            value: minutes(throws),
            error: minutes(sample.and_then(|it| it.mean_throws_std_error).unwrap_or(0.0)),
            unit: Language::minutes,
        }));
        figures.extend(
            (1..).zip(self.forecast.win()).map(|(seat, &wins)| chance(say.player_wins(seat), wins)),
        );
        figures.extend(without_a_winner);
        if let Some(drama) = &self.drama {
            let error = drama.lead_changes_std_error.unwrap_or(0.0);
            figures.push(Figure {
                label: say.lead_changes(),
                value: drama.lead_changes,
                error,
                unit: Language::times,
            });
            let error = 100.0 * drama.comebacks_std_error.unwrap_or(0.0);
            figures.push(Figure {
                label: say.last_wins(),
                value: 100.0 * drama.comebacks,
                error,
                unit: percent,
            });
        }
        figures
    }

    fn method(&self, seconds: f64, say: Language) -> String {
        let method = match &self.forecast {
            Forecast::Exact(_) if self.drama.is_none() => say.exact(),
            Forecast::Exact(_) => say.exact_but_for_two(),
            Forecast::Sample(sample) if sample.is_cut_short() => {
                return say
                    .cut_off(say.figure(grouped(sample.games)), say.figure(grouped(MAX_TURNS)));
            }
            Forecast::Sample(sample) => {
                let error = 100.0 * sample.std_error.iter().copied().fold(0.001, f64::max);
                say.simulated(say.figure(grouped(sample.games)), say.figure(format!("{error:.1}")))
            }
        };
        let throws = self.forecast.mean_throws().unwrap_or(0.0).round();
        format!("{} {method}", say.so_many_throws(throws, say.figure(seconds)))
    }
}

impl Figure {
    fn written(&self, say: Language) -> String {
        let is_tiny = self.value > 1e-7 && self.value < 0.05;
        (self.unit)(
            say,
            say.figure(if is_tiny { "<0.1".into() } else { format!("{:.1}", self.value) }),
        )
    }

    /// `None` if the difference is too small to show, or could be chance.
    fn moved(&self, before: &Self) -> Option<String> {
        let difference = self.value - before.value;
        let arrow = if difference > 0.0 { '▲' } else { '▼' };
        let is_clear = difference.abs() >= (2.5 * self.error.hypot(before.error)).max(0.05);
        is_clear.then(|| format!("{arrow} {:.1}", difference.abs()))
    }
}
