//! Sharing the games out over threads.
//!
//! The games are cut into batches of a fixed size, each with a random stream of its own, and every
//! game that is started is played out. So the result does not depend on who plays which batch.

use std::ops::ControlFlow;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::thread;
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::lanes::Lanes;
use super::question::Question;
use super::scalar::Scalar;
use super::tally::Tally;
use crate::analysis::{Cancelled, Meter, Progress, Watch, threads};

struct Work<'a> {
    question: &'a Question<'a>,
    lanes: Option<Lanes<'a>>,
    batch_size: u64,
    next_batch: AtomicU64,
    games_done: AtomicU64,
    cancelled: AtomicBool,
}

pub(super) fn play<'a>(
    question: &'a Question<'a>,
    watch: Watch<'_>,
) -> Result<Tally<'a>, Cancelled> {
    let options = question.options;
    if question.board.is_hopeless(question.start) {
        let mut tally = Tally::new(question);
        tally.never = options.games;
        return Ok(tally);
    }
    let lanes = Lanes::new(question, &mut Meter::new(watch))?;
    // Lanes run empty at the end of a batch, so they need a large one.
    let batch_size = if lanes.is_some() { options.batch.unwrap_or(1 << 15) } else { 1 << 10 };
    let (next_batch, games_done, cancelled) = Default::default();
    let work = Work { question, lanes, batch_size, next_batch, games_done, cancelled };
    let threads = if options.games > batch_size { threads(options.threads) } else { 1 };
    match (threads as u64).min(options.games.div_ceil(batch_size)) {
        1 => work.take_batches(watch),
        threads => work.share_out(threads, watch),
    }
}

impl<'a> Work<'a> {
    /// The calling thread is one of the `threads`, and the only one that calls `watch`.
    fn share_out(&self, threads: u64, watch: Watch<'_>) -> Result<Tally<'a>, Cancelled> {
        let (send, results) = std::sync::mpsc::channel();
        thread::scope(|scope| {
            for send in std::iter::repeat_n(send, threads as usize - 1) {
                let help =
                    move || _ = send.send(self.take_batches(&mut |_| ControlFlow::Continue(())));
                // A thread that cannot start leaves its batches to the others.
                _ = thread::Builder::new().spawn_scoped(scope, help);
            }
            let mut tally = self.take_batches(watch)?;
            loop {
                match results.recv_timeout(Duration::from_millis(20)) {
                    Ok(other) => tally = tally.merge(other?),
                    Err(std::sync::mpsc::RecvTimeoutError::Disconnected) => return Ok(tally),
                    Err(_) => self.report(0.0, watch).continue_value().ok_or(Cancelled)?,
                }
            }
        })
    }

    fn take_batches(&self, watch: Watch<'_>) -> Result<Tally<'a>, Cancelled> {
        let mut tally = Tally::new(self.question);
        let mut scalar = None;
        let first_stream = Xoshiro256PlusPlus::seed_from_u64(self.question.options.seed).next_u64();
        let mut report = |own: Progress| self.report(own.fraction, watch);
        let mut meter = Meter::new(&mut report);
        loop {
            let batch = self.next_batch.fetch_add(1, Relaxed);
            let games = self
                .question
                .options
                .games
                .saturating_sub(batch * self.batch_size)
                .min(self.batch_size);
            let seed = first_stream.wrapping_add(batch);
            match &self.lanes {
                _ if games == 0 => return Ok(tally),
                Some(lanes) => lanes.play(games, seed, &mut tally, &mut meter)?,
                None => {
                    let scalar = scalar.get_or_insert_with(|| Scalar::new(self.question));
                    scalar.play(games, seed, &mut tally, &mut meter)?;
                }
            }
            self.games_done.fetch_add(games, Relaxed);
        }
    }

    /// Tells `watch` how far all are, with this share of one more batch, and passes a break on.
    fn report(&self, own: f64, watch: Watch<'_>) -> ControlFlow<()> {
        let games = self.question.options.games;
        let done = self.games_done.load(Relaxed) as f64 + own * self.batch_size.min(games) as f64;
        if self.cancelled.load(Relaxed)
            || watch(Progress { fraction: (done / games as f64).min(1.0) }).is_break()
        {
            self.cancelled.store(true, Relaxed);
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }
}
