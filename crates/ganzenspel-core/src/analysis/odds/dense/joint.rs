//! Playing turns on the joint distribution of all players, without a matrix.

use std::ops::Range;

use super::displace;
use super::kernel::{Kernel, Moves};
use super::scope::Layout;
use super::shape::Shape;
use super::share::{Outcome, Share, Turn, Worker, Yield};
use crate::analysis::Meter;
use crate::analysis::odds::crew::share_out;
use crate::analysis::odds::question::Stop;
use crate::analysis::odds::table::Table;

/// In a smaller distribution, a turn takes hardly longer than starting a thread.
const ENTRIES_FOR_THREADS: usize = 1 << 19;
/// A share has about this many entries, or else those of one state. They fit the second cache.
pub(super) const SHARE: usize = 1 << 15;

pub(super) struct Joint {
    layout: Layout,
    kernel: Kernel,
    /// By seat.
    turns: Vec<Turn>,
    /// The turn from all states, and then that from each of the groups.
    moves: Vec<Moves>,
    workers: Vec<Worker>,
    /// By share. They are added up in this order, so the threads make no difference.
    outcomes: Vec<Outcome>,
}

impl Joint {
    /// `threads` gives the most that may be used.
    pub(super) fn new(
        table: &Table,
        layout: Layout,
        groups: &[Range<usize>],
        threads: impl FnOnce() -> usize,
    ) -> Result<Self, Stop> {
        let shape = layout.shape;
        let kernel = Kernel::new(table);
        let mut moves = vec![Moves::new(table, &kernel, &layout, 0..shape.states)?];
        for group in groups {
            if moves.iter().all(|known| known.from != *group) {
                moves.push(Moves::new(table, &kernel, &layout, group.clone())?);
            }
        }

        let is_small = shape.entries() < ENTRIES_FOR_THREADS || shape.players == 2;
        let threads = if is_small { 1 } else { threads().min(shape.states) };
        Ok(Self {
            layout,
            turns: (0..shape.players).map(|seat| Turn::new(shape, seat)).collect(),
            moves,
            workers: (0..threads)
                .map(|_| Worker::new(&kernel, &layout))
                .collect::<Result<_, _>>()?,
            kernel,
            outcomes: Vec::new(),
        })
    }

    pub(super) fn threads(&self) -> usize {
        self.workers.len()
    }

    pub(super) fn nothing(&self) -> Yield {
        Yield::nothing(self.layout.shape.players, self.kernel.rows.len())
    }

    /// Gives every seat a turn.
    pub(super) fn round(&mut self, all: &mut [f64], meter: &mut Meter<'_>) -> Result<Yield, Stop> {
        let shape = self.layout.shape;
        self.play(0..shape.players, &(0..shape.states), all, meter)
    }

    /// Gives each of these seats a turn, in the positions where the last seat is in one of a group of
    /// states. Those are all states, or one of the groups that this was made with.
    pub(super) fn play(
        &mut self,
        mut seats: Range<usize>,
        group: &Range<usize>,
        all: &mut [f64],
        meter: &mut Meter<'_>,
    ) -> Result<Yield, Stop> {
        let Layout { shape, displaces, .. } = self.layout;
        let mut yielded = self.nothing();
        while let Some(first) = seats.next() {
            // If nothing leaves a share, the seats that have the same shares all move while it is in
            // the cache.
            let goes_along =
                |&seat: &usize| !displaces && shape.cut_seat(seat) == shape.cut_seat(first);
            seats.start += seats.clone().take_while(goes_along).count();

            let shares = self.together(first..seats.start, group, all, meter)?;
            let outcomes = &self.outcomes[..shares];
            outcomes.iter().for_each(|outcome| yielded.add(&outcome.yielded, 1.0));
            if displaces {
                let noted: Vec<_> = outcomes.iter().map(|outcome| &outcome.displaced).collect();
                displace::place(shape, &noted, all, self.threads().min(shares));
            }
        }
        Ok(yielded)
    }

    /// Plays the turns of seats with one cut seat, and gives the number of shares.
    fn together(
        &mut self,
        seats: Range<usize>,
        group: &Range<usize>,
        all: &mut [f64],
        meter: &mut Meter<'_>,
    ) -> Result<usize, Stop> {
        let shape = self.layout.shape;
        let of_group =
            self.moves.iter().find(|moves| moves.from == *group).ok_or(Stop::Unsuited)?;
        let moves = |seat| if seat == shape.last_seat() { of_group } else { &self.moves[0] };
        let turns: Vec<_> = seats.clone().map(|seat| (&self.turns[seat], moves(seat))).collect();

        let nothing = self.nothing();
        self.outcomes.resize(shape.states, Outcome::default());
        let mut shares = split(shape, seats, group, all, &mut self.outcomes);
        for share in &mut shares {
            share.outcome.yielded.clone_from(&nothing);
            share.outcome.displaced.clear();
        }

        // A pass for extra turns costs about half of a turn.
        let passes = self.layout.extra_turns.followed()
            + 2 * usize::from(self.layout.extra_turns.is_carried());
        let in_all =
            shape.planes() as usize * self.kernel.tall_plane() * group.len() / shape.states;
        let count = shares.len();
        let steps = turns.len() * in_all / count * (1 + passes / 2);

        let threads = count.min(self.workers.len());
        let play = |worker: &mut Worker, share| worker.play(&self.kernel, &turns, share);
        share_out(&mut self.workers[..threads], shares, play, || meter.spend(steps))?;
        Ok(count)
    }
}

/// Cuts a distribution into shares for the turns of these seats. That does not depend on the threads.
fn split<'a>(
    shape: Shape,
    seats: Range<usize>,
    group: &Range<usize>,
    all: &'a mut [f64],
    outcomes: &'a mut [Outcome],
) -> Vec<Share<'a>> {
    let last = shape.last_seat();
    let (array, part) = shape.lengths();
    let (array, carried) = all.split_at_mut(array);
    let mut states = vec![0..shape.states; shape.players];
    states[last] = group.clone();

    // Only the last seat's own turn reaches outside its group.
    let slabs = if seats.contains(&last) { 0..shape.states } else { group.clone() };
    let [first, end] = [slabs.start, slabs.end].map(|state| state * shape.stride(last));

    // Two players have one plane, and so one share.
    let cut = shape.cut_seat(seats.start).unwrap_or(last);
    let cut_states = states[cut].clone();
    let played = group.len() * shape.stride(last);
    let size = (SHARE * cut_states.len() / played).max(1);
    let size = if shape.players == 2 { shape.states } else { size };
    let stride = shape.stride(cut);
    let block = stride * cut_states.len();

    let share = |(start, outcome): (usize, &'a mut Outcome)| {
        states[cut] = start..cut_states.end.min(start + size);
        let first = first + (start - cut_states.start) * stride;
        let (pieces, carried) = (Vec::with_capacity((end - first).div_ceil(block)), Vec::new());
        Share { states: states.clone(), block, pieces, first, carried, outcome }
    };
    let mut shares: Vec<_> = cut_states.clone().step_by(size).zip(outcomes).map(share).collect();
    for block in array[first..end].chunks_exact_mut(block) {
        for (share, piece) in shares.iter_mut().zip(block.chunks_mut(size * stride)) {
            share.pieces.push(piece);
        }
    }

    let length = size * part / shape.states;
    let mut rest = &mut carried[seats.start * part..];
    for _ in seats {
        let mut own = rest.split_off_mut(..part).unwrap_or_default();
        for (number, share) in shares.iter_mut().enumerate() {
            let piece = own.split_off_mut(..length.min(own.len())).unwrap_or_default();
            share.carried.push((number * length, piece));
        }
    }
    shares
}
