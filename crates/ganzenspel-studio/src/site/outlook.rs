//! A board's figures as the studio shows them, found before a deadline.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use ganzenspel_core::{Board, Drama, Forecast, ForecastOptions, Progress, SimulateOptions};
use maud::{Markup, html};
use spellen_text::grouped;
use spellen_web::lock;

use super::desk::Table;
use crate::drawing::PAWNS;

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
    unit: &'static str,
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
                board.simulate_with(players, &sample, until(deadline)).ok().and_then(|it| it.drama)
            }
        };
        Some(Self { forecast, drama })
    }

    /// The figures, and how each has moved since `before`.
    pub(super) fn table(&self, before: Option<&Self>, table: Table) -> Markup {
        let earlier = before.map(|before| before.figures(table)).unwrap_or_default();
        html! {
            table.figures {
                @for figure in self.figures(table) {
                    tr {
                        th scope="row" { (figure.label) }
                        td.number { (figure.written()) }
                        td.number.moved { (earlier.iter().find(|it| it.label == figure.label).and_then(|it| figure.moved(it)).unwrap_or_default()) }
                    }
                }
            }
            p.note { (self.method(table)) @if before.is_some() { " The arrows show what the last change did." } }
        }
    }

    fn figures(&self, table: Table) -> Vec<Figure> {
        let sample =
            if let Forecast::Sample(sample) = &self.forecast { Some(sample) } else { None };
        let chance = |label: String, chance: f64| {
            let error = sample.map_or(0.0, |it| (chance * (1.0 - chance) / it.games as f64).sqrt());
            Figure { label, value: 100.0 * chance, error: 100.0 * error, unit: "%" }
        };

        let minutes = |turns: f64| turns * table.seconds / 60.0;
        let mut figures = Vec::from_iter(self.forecast.mean_turns().map(|turns| Figure {
            label: "A game takes".into(),
            value: minutes(turns),
            error: minutes(sample.and_then(|it| it.mean_turns_std_error).unwrap_or(0.0)),
            unit: " minutes",
        }));
        for (seat, &wins) in self.forecast.win().iter().enumerate() {
            figures.push(chance(format!("Player {} wins", seat + 1), wins));
        }
        figures.push(chance("The game gets stuck".into(), self.forecast.no_winner()));
        if let Some(drama) = &self.drama {
            let error = drama.lead_changes_std_error.unwrap_or(0.0);
            figures.push(Figure {
                label: "The lead changes".into(),
                value: drama.lead_changes,
                error,
                unit: " times",
            });
            let error = 100.0 * drama.comebacks_std_error.unwrap_or(0.0);
            let label = "The last at half time wins".into();
            figures.push(Figure { label, value: 100.0 * drama.comebacks, error, unit: "%" });
        }
        figures
    }

    fn method(&self, table: Table) -> String {
        let turns = self.forecast.mean_turns().map_or("Nobody wins. ".into(), |turns| {
            format!("That is {turns:.0} turns of {} seconds. ", table.seconds)
        });
        turns
            + &match &self.forecast {
                Forecast::Exact(_) if self.drama.is_none() => "These figures are exact.".into(),
                Forecast::Exact(_) => {
                    "The last two figures are simulated, and the others are exact.".into()
                }
                Forecast::Sample(sample) => format!(
                    "These figures are simulated, from {} games, so a player’s chance is off by about {:.1} points.",
                    grouped(sample.games),
                    100.0 * sample.std_error.iter().copied().fold(0.001, f64::max)
                ),
            }
    }
}

impl Figure {
    fn written(&self) -> String {
        let number = if self.value > 1e-7 && self.value < 0.05 {
            "<0.1".into()
        } else {
            format!("{:.1}", self.value)
        };
        number + self.unit
    }

    /// `None` if the difference is too small to show, or could be chance.
    fn moved(&self, before: &Self) -> Option<String> {
        let difference = self.value - before.value;
        let arrow = if difference > 0.0 { '▲' } else { '▼' };
        let is_clear = difference.abs() >= (2.5 * self.error.hypot(before.error)).max(0.05);
        is_clear.then(|| format!("{arrow} {:.1}", difference.abs()))
    }
}

/// The most players in the studio: one for each colour of pawn.
pub(super) const MAX_PLAYERS: usize = PAWNS.len();
