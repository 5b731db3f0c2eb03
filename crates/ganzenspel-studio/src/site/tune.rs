//! Tuning from the browser: asking, waiting, and a look before accepting.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};

use ganzenspel_core::{Board, TuneOptions, Tuned};
use maud::{Markup, html};
use spellen_web::form::{Form, FormError, Values, hidden};
use spellen_web::{Fields, Response, digest, lock, unique};

use super::desk::{Scene, Table};
use super::form::{number, numbers, posting};
use super::layout::{Page, back_to_the_board, drawing, split};
use crate::known::with_known_names;
use crate::report::Tuning;

/// The one tuning that is under way or waits to be accepted. It runs on a thread of its own.
#[derive(Default)]
pub(super) struct Tuner(Mutex<Option<Arc<Job>>>);

struct Job {
    /// Sets it apart from all others, and is its seed.
    number: String,
    /// Stands for the form that began it.
    form: String,
    /// Of the board that it began with.
    version: String,
    turns: f64,
    longest: Option<u64>,
    table: Table,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    fraction: f64,
    is_to_stop: bool,
    outcome: Option<Result<Arc<Tuned>, String>>,
}

impl Tuner {
    /// Begins a tuning in place of any other, unless this form has begun it already.
    pub(super) fn begin(
        &self,
        typed: &Fields,
        scene: &Scene,
        board: &Board,
    ) -> Result<(), FormError> {
        let Table { players, seconds } = scene.table;
        // From one turn each to the most that the core takes.
        let allowed =
            (players as f64 * seconds / 6.0).ceil() / 10.0..=(10_000.0 * seconds / 60.0).floor();
        let in_turns =
            |field| number(typed, field, allowed.clone()).map(|minutes| minutes * 60.0 / seconds);
        let turns = in_turns("minutes")?;
        let longest =
            typed.has("most").then(|| in_turns("most")).transpose()?.map(|turns| turns as u64);
        let keep = numbers(typed, "fixed", board.start()..=board.finish())?;

        let mut current = lock(&self.0);
        let form = digest(typed);
        if current.as_ref().is_some_and(|job| job.form == form && job.version == scene.version) {
            return Ok(());
        }
        let job = Job {
            number: unique(),
            form,
            version: scene.version.clone(),
            turns,
            longest,
            table: scene.table,
            state: Mutex::default(),
        };
        let job = Arc::new(job);
        if let Some(earlier) = current.replace(job.clone()) {
            lock(&earlier.state).is_to_stop = true;
        }

        let seed = u64::from_str_radix(&job.number, 16).unwrap_or(0);
        let options = TuneOptions::new(turns).longest(longest).keep(keep).seed(seed);
        let board = with_known_names(board);
        let started = std::thread::Builder::new().spawn(move || job.run(&board, &options));
        started.map(drop).map_err(|error| {
            *current = None;
            FormError::general(format!("The tuning could not begin: {error}."))
        })
    }

    /// Ends the search, which then gives its best board so far.
    pub(super) fn stop(&self) {
        if let Some(job) = &*lock(&self.0) {
            lock(&job.state).is_to_stop = true;
        }
    }

    pub(super) fn discard(&self) {
        self.stop();
        *lock(&self.0) = None;
    }

    /// The board that this form showed.
    pub(super) fn board(&self, typed: &Fields) -> Result<Board, FormError> {
        let job = lock(&self.0).clone().filter(|job| job.number == typed.get("tuning"));
        let tuned = job.and_then(|job| lock(&job.state).outcome.clone()?.ok());
        let gone =
            "That tuning is gone, perhaps since another tab began a new one. Nothing was changed.";
        tuned.map(|tuned| tuned.board.clone()).ok_or_else(|| FormError::general(gone))
    }

    /// `turns_now` is how long a game takes, if that is known.
    pub(super) fn page(&self, scene: &Scene, board: &Board, turns_now: Option<f64>) -> Response {
        let job = lock(&self.0).clone();
        let job =
            job.filter(|job| job.version == scene.version && scene.refusal_of("tune").is_none());
        let outcome = job.as_ref().and_then(|job| lock(&job.state).outcome.clone());
        let panel = match (&job, &outcome) {
            (None, _) => question(scene, turns_now),
            (Some(job), None) => job.progress(),
            (Some(job), Some(Ok(tuned))) => job.proposal(tuned),
            (Some(_), Some(Err(error))) => {
                html! { div.notice.bad { (error) } (button("discard", "Try again")) }
            }
        };

        let shown = if let Some(Ok(tuned)) = &outcome { &tuned.board } else { board };
        let stage = html! { @if let Some(drawing) = drawing(shown) { (drawing.draw(html! {})) } };
        let main = split(stage, html! { section.card { (panel) } });
        Page {
            scene,
            buttons: back_to_the_board(),
            main,
            reloads: job.is_some() && outcome.is_none(),
        }
        .response()
    }
}

impl Job {
    fn run(&self, board: &Board, options: &TuneOptions) {
        let tuned = board.tune_with(self.table.players, options, |progress| {
            let mut state = lock(&self.state);
            state.fraction = progress.fraction;
            if state.is_to_stop { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        lock(&self.state).outcome = Some(tuned.map(Arc::new).map_err(|error| error.to_string()));
    }

    fn progress(&self) -> Markup {
        let percent = (100.0 * lock(&self.state).fraction).round();
        html! {
            h2 { "Trying boards…" }
            progress max="100" value=(percent) aria-label="Tuning" { (percent) "%" }
            p.note { "This takes some seconds. Your board stays as it is until you accept a new one." }
            (button("stop", "Stop, and show the best so far"))
        }
    }

    fn proposal(&self, tuned: &Tuned) -> Markup {
        let tuning = Tuning {
            tuned,
            turns: self.turns,
            longest: self.longest,
            seconds: Some(self.table.seconds),
        };
        html! {
            h2 { "Would you like this board?" }
            p { (tuning.verdict()) }
            ul.story { @for [square, how] in tuning.changes() { li { b { bdi { (square) } } " " (how) "." } } }
            table.figures {
                @for [label, before, after] in tuning.figures() { tr { th scope="row" { (label) } td.number { (before) } td.number { (after) } } }
            }
            @for note in tuning.notes() { p.note { (note) } }
            @if !tuned.changes.is_empty() {
                form.main-button method="post" action="./" {
                    (hidden("do", "accept")) (hidden("version", &self.version)) (hidden("tuning", &self.number))
                    button { "Use this board" }
                }
            }
            (button("discard", "Keep my own, or ask for something else"))
        }
    }
}

fn question(scene: &Scene, turns_now: Option<f64>) -> Markup {
    let Table { players, seconds } = scene.table;
    let minutes = turns_now.map(|turns| turns * seconds / 60.0);
    let mut values = Values::default();
    values.set("minutes", minutes.map_or(15.0, |minutes| minutes.round().max(1.0)));
    let form = Form::new(scene.refusal_of("tune")).showing(&values);
    html! {
        h2 { "Tune the board" }
        p { "This moves your special squares so that a game lasts as long as you like, and is as fair as it can be." }
        p.note {
            "For " (players) " players, at " (seconds) " seconds a turn."
            @if let Some(minutes) = minutes { (format!(" A game now takes {minutes:.1} minutes.")) }
        }
        (posting("tune", &scene.version, "Find a board", html! {
            (form.number("minutes", "Minutes that a game should take"))
            (form.number("most", "Minutes that it should seldom pass").hint("Only 1 game in 20 takes longer. You can leave this empty."))
            (form.text("fixed", "Squares that must stay as they are").hint("Such as 5, 9. You can leave this empty."))
        }))
    }
}

fn button(action: &str, label: &str) -> Markup {
    html! { form method="post" action="./" { (hidden("do", action)) button.button { (label) } } }
}
