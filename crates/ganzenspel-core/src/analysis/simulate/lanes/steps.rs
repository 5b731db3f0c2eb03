//! The turn rule as a table of 16-bit entries, one for each state and throw.

use std::ops::Range;

use super::row::{Row, row};
use crate::analysis::{Cancelled, Meter};
use crate::position::{Pawn, Position, Run};
use crate::travel::most_skips;
use crate::turn::{Meeting, Roll, Step};
use crate::{Board, Effect, Rival};

/// Every `u16` is an entry of the table, so a look-up needs no check.
const ENTRIES: usize = 1 << 16;
const MAX_THROWS: u128 = 1 << 12;
pub(super) const WON: u16 = u16::MAX;

/// An entry is the next state. Unless the table is plain, these flags stand above that.
pub(super) const KEEPS_TURN: u16 = 1 << 12;
pub(super) const EARNS_TURN: u16 = 1 << 13;
/// The meeting: neither flag to share, one to block or to swap, and both to send home.
pub(super) const MEETING: u16 = BLOCK | SWAP;
pub(super) const BLOCK: u16 = 1 << 14;
pub(super) const SWAP: u16 = 1 << 15;
/// Only a board with chance squares or relief has these two, and so fewer bits for a state.
pub(super) const DRAWS: u16 = 1 << 11;
pub(super) const RELIEVES: u16 = 1 << 10;

/// The bits of an entry that hold the state, unless the table is plain.
pub(super) const fn state_bits(draws_or_relieves: bool) -> u16 {
    (if draws_or_relieves { RELIEVES } else { KEEPS_TURN }) - 1
}

/// A state is the place of its square in `squares`, shifted, plus its skips.
pub(super) struct Steps {
    /// Live traps, dead traps, other dead squares, and the rest. So a comparison tells them apart.
    squares: Vec<u32>,
    shift: u32,
    /// At `state * throws + throw`.
    entries: Box<[u16; ENTRIES]>,
    pub(super) throws: u16,
    /// By the place of a square, each of its chance cards: the entry, and whom it swaps with.
    chance_cards: Vec<Vec<(u16, Option<Rival>)>>,
    pub(super) draws_or_relieves: bool,
    /// How much further the entries stand for a player whose streak is at its longest.
    pub(super) last_of_streak: u16,
    pub(super) longest_streak: u16,
    pub(super) home: u16,
    /// The first state that is no trap.
    pub(super) traps_end: u16,
    pub(super) dead: Range<u16>,
    /// In a plain table nobody has extra turns or moves another, and a player blocks others in all
    /// states from this one on.
    pub(super) blocks_from: Option<u16>,
}

impl Steps {
    /// `None` if the board has too many states or throws.
    pub(super) fn new(
        board: &Board,
        start: &Position,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Self>, Cancelled> {
        let mut resting = board.resting_squares();
        for &pawn in &start.pawns {
            if let Err(place) = resting.binary_search_by_key(&pawn.square, |other| other.square) {
                resting.insert(place, Pawn { skips: most_skips(board.cards()), ..pawn });
            }
        }
        let shift =
            resting.iter().map(|pawn| u32::BITS - pawn.skips.leading_zeros()).max().unwrap_or(0);
        let states = resting.len() << shift;
        let mut runs = board.kinds_of_run();
        runs.retain(|run| run.chance.is_none());
        let throws = board.dice().throws();
        if throws > MAX_THROWS || (runs.len() * states) as u128 * throws >= ENTRIES as u128 {
            return Ok(None);
        }

        let kind = |pawn: &Pawn| match (board.holds(pawn.square), board.is_dead(pawn.square)) {
            (true, false) => 0,
            (true, true) => 1,
            (false, true) => 2,
            (false, false) => 3,
        };
        resting.sort_by_key(kind);
        let [dead_from, traps_end, dead_end] = [1, 2, 3]
            .map(|first| (resting.partition_point(|pawn| kind(pawn) < first) << shift) as u16);
        let mut first_states = vec![0; board.size() as usize];
        for (place, pawn) in (0u16..).zip(&resting) {
            first_states[pawn.square as usize] = place << shift;
        }
        let state = |pawn: Pawn| first_states[pawn.square as usize] + pawn.skips as u16;

        let rolls = board.every_throw();
        let mut steps: Vec<(usize, Step)> = Vec::new();
        for (layer, &run) in runs.iter().enumerate() {
            for pawn in resting
                .iter()
                .flat_map(|&most| (0..=most.skips).map(move |skips| Pawn { skips, ..most }))
            {
                let first = (layer * states + usize::from(state(pawn))) * rolls.len();
                for (entry, &roll) in (first..).zip(&rolls) {
                    let mut events = 0;
                    steps.push((entry, board.step(pawn, run, roll, |_| events += 1)));
                    meter.spend(20 * events)?;
                }
            }
        }

        let draws_or_relieves =
            board.effects().any(|(_, it)| matches!(it, Effect::Chance | Effect::Relief(_)));
        let blocks_from = plain_blocking(board, &resting, &steps)
            .filter(|_| !draws_or_relieves)
            .map(|blocks| if blocks { traps_end } else { WON });
        if blocks_from.is_none() && states >= usize::from(state_bits(draws_or_relieves)) {
            return Ok(None);
        }
        let entry_of = |step: &Step| {
            let flags = if blocks_from.is_some() { 0 } else { flags(step) };
            step.to.map_or(WON, |pawn| state(pawn) | flags)
        };
        let mut entries = Box::new([0; ENTRIES]);
        for (entry, step) in steps {
            entries[entry] = entry_of(&step);
        }

        let mut chance_cards = vec![Vec::new(); resting.len()];
        for (cards, pawn) in chance_cards.iter_mut().zip(&resting) {
            let count = board.chance_pile(pawn.square).map_or(0, |pile| pile.drawn().len());
            for roll in (1..=count as u32).map(Roll::plain) {
                let mut events = 0;
                let step = board.step(Pawn::on(pawn.square), Run::CHANCE, roll, |_| events += 1);
                cards.push((entry_of(&step), step.swaps));
                meter.spend(20 * events)?;
            }
        }

        Ok(Some(Self {
            squares: resting.iter().map(|pawn| pawn.square).collect(),
            shift,
            entries,
            throws: rolls.len() as u16,
            chance_cards,
            draws_or_relieves,
            last_of_streak: ((runs.len() - 1) * states * rolls.len()) as u16,
            longest_streak: board.longest_streak().into(),
            home: first_states[board.start() as usize],
            traps_end,
            dead: dead_from..dead_end,
            blocks_from,
        }))
    }

    /// The bits of a state that hold its skips.
    #[inline(always)]
    pub(super) fn skip_bits(&self) -> u16 {
        (1 << self.shift) - 1
    }

    pub(super) fn state(&self, pawn: Pawn) -> u16 {
        let place = self.squares.iter().position(|&square| square == pawn.square).unwrap_or(0);
        ((place as u32) << self.shift | pawn.skips) as u16
    }

    #[inline(always)]
    pub(super) fn pawn(&self, state: u16) -> Pawn {
        Pawn {
            square: self.squares[usize::from(state >> self.shift)],
            skips: (state & self.skip_bits()).into(),
        }
    }

    /// Those of the square of this state.
    #[inline(always)]
    pub(super) fn chance_cards(&self, state: u16) -> &[(u16, Option<Rival>)] {
        &self.chance_cards[usize::from(state >> self.shift)]
    }

    /// Outside the vectorised function, which would pick each index out of a vector: that is slower.
    #[inline(never)]
    pub(super) fn look_up(&self, entries: &Row) -> Row {
        row(|lane| self.entries[usize::from(entries[lane])])
    }
}

/// If the steps need no flags, whether players block each other outside traps.
fn plain_blocking(board: &Board, resting: &[Pawn], steps: &[(usize, Step)]) -> Option<bool> {
    let blocks = board.meeting(board.start()) == Meeting::Block;
    let is_plain_square = |pawn: &Pawn| {
        let blocks_here = blocks && !board.holds(pawn.square);
        // Only the start can be shared and block, where a wait would then count as blocked.
        let waits_in_company = blocks && pawn.square == board.start() && pawn.skips > 0;
        board.meeting(pawn.square) == if blocks_here { Meeting::Block } else { Meeting::Share }
            && !waits_in_company
    };
    let has_extra_turns = steps.iter().any(|(_, step)| step.next.is_some());
    (!has_extra_turns && resting.iter().all(is_plain_square)).then_some(blocks)
}

fn flags(step: &Step) -> u16 {
    let meeting = match step.meeting {
        None | Some(Meeting::Share) => 0,
        Some(Meeting::Relieve) => RELIEVES,
        Some(Meeting::Block) => BLOCK,
        Some(Meeting::Swap) => SWAP,
        Some(Meeting::SendHome) => MEETING,
    };
    let next = match step.next.map(|run| run.chance) {
        None => 0,
        Some(None) => EARNS_TURN,
        Some(Some(chance)) => DRAWS | if chance.is_followed { EARNS_TURN } else { 0 },
    };
    meeting | next | if step.kept.is_some() { KEEPS_TURN } else { 0 }
}
