//! A local search for a layout: first towards the targets, and then towards a smaller gap.

use super::judge::{Judge, Look, Marks};
use super::layout::{Layout, Track};
use crate::analysis::Cancelled;
use crate::{Board, Cup};

/// On a small board, more tries than this find nothing new.
const MAX_TRIES: u64 = 8000;
/// At first the search also goes on from a layout that costs this share more, which gets it out of
/// a corner. The share falls to nothing as the steps run out.
const LENIENCE: f64 = 0.04;
/// A longer game is a fairer one by about as much, so missing a target must cost several times that.
const COST_OF_A_MISS: f64 = 6.0;
/// The share of the gap that each unit of [distance](Track::distance) must gain.
const COST_OF_A_CHANGE: f64 = 0.01;
/// A change is put back if the gap stays within this many times the best.
pub(super) const NEARLY_AS_FAIR: f64 = 1.1;
/// The same where the targets are missed: if the miss grows by no more than this.
const NEARLY_AS_NEAR: f64 = 0.005;

pub(super) struct Search<'a> {
    track: &'a Track<'a>,
    pub(super) judge: Judge<'a>,
    cup: Cup,
    pub(super) best: Layout,
    best_marks: Marks,
    /// The squares from which nobody can win. No layout may add to those.
    dead_ends: usize,
    pub(super) tries: u64,
}

impl<'a> Search<'a> {
    pub(super) fn new(board: &Board, track: &'a Track<'a>, judge: Judge<'a>, seed: u64) -> Self {
        Self {
            track,
            judge,
            cup: Cup::new(seed),
            best: track.original.clone(),
            best_marks: Marks { miss: f64::INFINITY, gap: 1.0, ratio: 1.0, doubt: 0.0 },
            dead_ends: board.dead_ends().count(),
            tries: 0,
        }
    }

    /// Searches until it has spent these steps, or made its most tries.
    pub(super) fn run(&mut self, steps: u64) -> Result<(), Cancelled> {
        if self.best.is_empty() {
            return Ok(());
        }
        let mut layout = self.best.clone();
        self.best_marks = self.marks(&layout, Look::Final, |_| true)?.unwrap_or(self.best_marks);
        let mut marks = self.best_marks;
        self.judge.expect_like(marks);

        for tried in 0..MAX_TRIES {
            let done =
                (self.judge.spent as f64 / steps as f64).max(tried as f64 / MAX_TRIES as f64);
            if done >= 1.0 || self.is_perfect() {
                break;
            }
            let Some(next) = self.neighbour(&layout) else { continue };

            let lenience = if self.is_met() { LENIENCE * self.judge.lenience() } else { 0.002 };
            let bar = self.cost(&layout)(marks) * (1.0 + lenience * (1.0 - done));
            let cost = self.cost(&next);
            let is_hopeful = |marks: Marks| cost(marks) <= bar * (1.0 + marks.doubt);
            let Some(next_marks) = self.marks(&next, Look::Close, is_hopeful)? else { continue };
            (layout, marks) = (next, next_marks);

            if marks.miss == 0.0 && self.beats_the_best(&layout, marks) {
                marks = self.marks(&layout, Look::Final, |_| true)?.unwrap_or(marks);
            }
            if self.beats_the_best(&layout, marks) {
                (self.best, self.best_marks) = (layout.clone(), marks);
                self.judge.expect_like(marks);
            }
        }
        Ok(())
    }

    /// Puts back each change that is not needed, until it has spent these steps.
    pub(super) fn put_back(&mut self, steps: u64) -> Result<(), Cancelled> {
        let Marks { miss, gap, .. } = self.best_marks;
        let is_nearly_as_good = |it: Marks| {
            if miss > 0.0 {
                return it.miss <= miss + NEARLY_AS_NEAR + it.doubt * (1.0 + miss);
            }
            it.miss <= it.doubt && it.gap <= gap * (NEARLY_AS_FAIR + it.doubt)
        };

        // One change can stand in the way of putting another back, so this goes round again.
        let mut has_put_back = true;
        while std::mem::take(&mut has_put_back) {
            for piece in Vec::from_iter(self.track.changed(&self.best)) {
                let mut layout = self.best.clone();
                layout[piece] = self.track.original[piece];
                if self.judge.spent < steps
                    && self.track.allows(&layout)
                    && self.marks(&layout, Look::Final, is_nearly_as_good)?.is_some()
                {
                    self.best = layout;
                    has_put_back = true;
                }
            }
        }
        Ok(())
    }

    fn is_met(&self) -> bool {
        self.best_marks.miss == 0.0
    }

    /// As for a lone player, whose game has no gap.
    fn is_perfect(&self) -> bool {
        self.is_met() && self.best_marks.gap == 0.0
    }

    /// What the search lowers, as a function of this layout's marks.
    fn cost(&self, layout: &Layout) -> impl Fn(Marks) -> f64 + use<> {
        let is_met = self.is_met();
        let for_changes = 1.0 + COST_OF_A_CHANGE * self.track.distance(layout);
        move |Marks { miss, gap, .. }| {
            if is_met { gap * for_changes * (1.0 + COST_OF_A_MISS * miss) } else { 1.0 + miss }
        }
    }

    fn beats_the_best(&self, layout: &Layout, marks: Marks) -> bool {
        let is_as_near = marks.miss <= self.best_marks.miss;
        is_as_near && self.cost(layout)(marks) < self.cost(&self.best)(self.best_marks)
    }

    /// A layout that differs in one or two squares. Two can change the gap and keep the length.
    fn neighbour(&mut self, layout: &Layout) -> Option<Layout> {
        let squares = 1 + self.cup.below(3) / 2;
        (0..squares).try_fold(layout.clone(), |layout, _| {
            (0..50).find_map(|_| {
                self.judge.spent += 100 * layout.len() as u64;
                let varied = self.track.varied(&layout, &mut self.cup);
                (varied != layout && self.track.allows(&varied)).then_some(varied)
            })
        })
    }

    fn marks(
        &mut self,
        layout: &Layout,
        last: Look,
        is_hopeful: impl Fn(Marks) -> bool,
    ) -> Result<Option<Marks>, Cancelled> {
        self.tries += 1;
        self.judge.spent += 300 * layout.len() as u64;
        match self.track.board(layout) {
            Ok(board) if board.dead_ends().count() <= self.dead_ends => {
                self.judge.marks(&board, last, is_hopeful)
            }
            _ => Ok(None),
        }
    }
}
