//! Tuning from the browser: asking, waiting, and a look before accepting.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};

use ganzenspel_core::{Board, Pace, TuneOptions, Tuned};
use maud::{Markup, html};
use spellen_web::form::{Form, FormError, hidden};
use spellen_web::{Response, digest, lock, unique};

use super::desk::Scene;
use super::form::{Typed, posting};
use super::layout::{Page, back_to_the_board, drawing, split};
use super::pace::{self, pace_of};
use crate::known::with_known_title;
use crate::report::{Aim, Tuning};
use crate::words::Language;

/// The one tuning that is under way or waits to be accepted. It runs on a thread of its own.
#[derive(Default)]
pub(super) struct Tuner(Mutex<Option<Arc<Job>>>);

struct Job {
    /// Sets it apart from all others, and is its seed.
    number: String,
    /// Stands for the form that began it.
    form: String,
    /// Of the board that it began with, which includes its pace.
    version: String,
    minutes: f64,
    most_minutes: Option<f64>,
    pace: Pace,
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
        typed: Typed<'_>,
        version: &str,
        board: &Board,
    ) -> Result<(), FormError> {
        let pace @ Pace { players, seconds } = pace_of(board);
        // From one throw each to the most that the core takes.
        let allowed =
            (players as f64 * seconds / 6.0).ceil() / 10.0..=(10_000.0 * seconds / 60.0).floor();
        let minutes = typed.number("minutes", allowed.clone())?;
        let most_minutes = typed.has("most").then(|| typed.number("most", allowed)).transpose()?;
        let keep = typed.numbers("fixed", board.start()..=board.finish())?;

        let mut current = lock(&self.0);
        let form = digest(typed.fields);
        if current.as_ref().is_some_and(|job| job.form == form && job.version == version) {
            return Ok(());
        }
        let job = Job {
            number: unique(),
            form,
            version: version.to_owned(),
            minutes,
            most_minutes,
            pace,
            state: Mutex::default(),
        };
        let job = Arc::new(job);
        if let Some(earlier) = current.replace(job.clone()) {
            lock(&earlier.state).is_to_stop = true;
        }

        let seed = u64::from_str_radix(&job.number, 16).unwrap_or(0);
        let throws = |minutes: f64| minutes * 60.0 / seconds;
        let longest = most_minutes.map(|minutes| throws(minutes) as u64);
        let options =
            TuneOptions::throws(throws(minutes)).longest_in_throws(longest).keep(keep).seed(seed);
        let board = with_known_title(board, typed.say);
        let started = std::thread::Builder::new().spawn(move || job.run(&board, &options));
        started.map(drop).map_err(|error| {
            *current = None;
            FormError::general(typed.say.tuning_failed(error))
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
    pub(super) fn board(&self, typed: Typed<'_>) -> Result<Board, FormError> {
        let job = lock(&self.0).clone().filter(|job| job.number == typed.get("tuning"));
        let tuned = job.and_then(|job| lock(&job.state).outcome.clone()?.ok());
        tuned
            .map(|tuned| tuned.board.clone())
            .ok_or_else(|| FormError::general(typed.say.tuning_is_gone()))
    }

    /// `throws_now` is how many throws a game takes, if that is known.
    pub(super) fn page(&self, scene: &Scene, board: &Board, throws_now: Option<f64>) -> Response {
        let say = scene.say;
        let job = lock(&self.0).clone();
        let job =
            job.filter(|job| job.version == scene.version && scene.refusal_of("tune").is_none());
        let outcome = job.as_ref().and_then(|job| lock(&job.state).outcome.clone());
        let panel = match (&job, &outcome) {
            (None, _) => question(scene, board, throws_now),
            (Some(job), None) => job.progress(say),
            (Some(job), Some(Ok(tuned))) => job.proposal(tuned, say),
            (Some(_), Some(Err(error))) => {
                html! { div.notice.bad { (say.tuning_failed(error)) } (button("discard", say.try_again())) }
            }
        };

        let shown = if let Some(Ok(tuned)) = &outcome { &tuned.board } else { board };
        let stage =
            html! { @if let Some(drawing) = drawing(shown, say) { (drawing.draw(html! {})) } };
        let main = split(stage, html! { section.card { (panel) } });
        Page {
            scene,
            buttons: back_to_the_board(say),
            main,
            reloads: job.is_some() && outcome.is_none(),
        }
        .response()
    }
}

impl Job {
    fn run(&self, board: &Board, options: &TuneOptions) {
        let tuned = board.tune_with(self.pace.players, options, |progress| {
            let mut state = lock(&self.state);
            state.fraction = progress.fraction;
            if state.is_to_stop { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        lock(&self.state).outcome = Some(tuned.map(Arc::new).map_err(|error| error.to_string()));
    }

    fn progress(&self, say: Language) -> Markup {
        let percent = (100.0 * lock(&self.state).fraction).round();
        html! {
            h2 { (say.trying_boards()) }
            progress max="100" value=(percent) aria-label=(say.tune()) { (percent) "%" }
            p.note { (say.takes_some_seconds()) }
            (button("stop", say.stop_tuning()))
        }
    }

    fn proposal(&self, tuned: &Tuned, say: Language) -> Markup {
        let tuning = Tuning {
            tuned,
            aim: Aim::Minutes(self.minutes),
            longest: self.most_minutes.map(Aim::Minutes),
            seconds: Some(self.pace.seconds),
            language: say,
        };
        html! {
            h2 { (say.would_you_like_it()) }
            p { (tuning.verdict()) }
            ul.story { @for [square, how] in tuning.changes() { li { b { bdi { (square) } } " " (how) "." } } }
            table.figures {
                @for [label, before, after] in tuning.figures() { tr { th scope="row" { (label) } td.number { (before) } td.number { (after) } } }
            }
            @for note in tuning.notes() { p.note { (note) } }
            @if !tuned.changes.is_empty() {
                form.main-button method="post" action="./" {
                    (hidden("do", "accept")) (hidden("version", &self.version)) (hidden("tuning", &self.number))
                    button { (say.use_this_board()) }
                }
            }
            (button("discard", say.keep_my_own()))
        }
    }
}

fn question(scene: &Scene, board: &Board, throws_now: Option<f64>) -> Markup {
    let say = scene.say;
    let seconds_now = throws_now.map(|throws| throws * pace_of(board).seconds);
    let mut values = pace::values(board, say);
    values.set("minutes", seconds_now.map_or(15.0, |seconds| (seconds / 60.0).round().max(1.0)));
    let form = Form::new(scene.refusal_of("tune")).showing(&values);
    html! {
        h2 { (say.tune_the_board()) }
        p { (say.what_tuning_does()) }
        @if let Some(seconds) = seconds_now { p.note { (say.now_takes(say.duration(seconds))) } }
        (posting("tune", &scene.version, html! {
            (form.number("minutes", say.minutes_wanted()))
            (pace::fields(form, say))
            (form.number("most", say.minutes_at_most()).hint(say.at_most_hint()))
            (form.text("fixed", say.squares_to_keep()).hint(say.keep_hint()))
            button.main-button { (say.find_a_board()) }
        }))
    }
}

fn button(action: &str, label: String) -> Markup {
    posting(action, "", html! { button.button { (label) } })
}
