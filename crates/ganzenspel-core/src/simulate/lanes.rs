//! Many games side by side, for boards on which nobody moves another or throws again.
//!
//! Each game is one lane of an array for each seat, and the same seat plays in all of them at once.
//! Masks stand in for branches, so the compiler vectorises all but the look-up of the step. The
//! lane of a finished game gets a new one at the next round.

use multiversion::multiversion;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::tally::Tally;
use crate::study::{Cancelled, Contact, Meter};
use crate::turn::Pawn;
use crate::{Again, Board, Effect};

const LANES: usize = 128;
/// One value for each game. A mask is 0 or `YES`.
type Row = [u16; LANES];
const YES: u16 = u16::MAX;
const WON: u16 = u16::MAX;
/// Every `u16` is an entry of the table, so a look-up needs no check.
const ENTRIES: usize = 1 << 16;

/// A board as a table. A state is the place of its square in `squares`, shifted, plus its skips.
pub(super) struct Lanes {
    /// Live traps, dead traps, other dead squares, and the rest. So a comparison tells them apart.
    squares: Vec<u32>,
    shift: u32,
    /// At `state * throws + throw`, the next state.
    steps: Box<[u16; ENTRIES]>,
    throws: u16,
    start: u16,
    /// The first state that is no trap.
    traps_end: u16,
    dead: std::ops::Range<u16>,
    /// The first state in which a player blocks others.
    blocks_from: u16,
}

impl Lanes {
    /// `None` if the rules or the size of the board do not fit.
    pub(super) fn new(board: &Board, meter: &mut Meter<'_>) -> Result<Option<Self>, Cancelled> {
        let skips =
            |square| if let Some(Effect::Skip(turns)) = board.effect(square) { turns } else { 0 };
        let mut squares = board.resting_squares();
        let shift = squares
            .iter()
            .map(|&square| u32::BITS - skips(square).leading_zeros())
            .max()
            .unwrap_or(0);
        let (states, throws) = (squares.len() << shift, board.throw_count());
        let is_small = throws <= 1 << 12 && (states as u128) * throws < ENTRIES as u128;
        if !is_small || board.contact() == Contact::Moves || *board.again() != Again::Never {
            return Ok(None);
        }
        let kind = |square| match (board.is_trap(square), board.is_dead(square)) {
            (true, false) => 0,
            (true, true) => 1,
            (false, true) => 2,
            (false, false) => 3,
        };
        squares.sort_by_key(|&square| kind(square));
        let [dead_from, traps_end, dead_end] = [1, 2, 3]
            .map(|first| (squares.partition_point(|&square| kind(square) < first) << shift) as u16);
        let mut places = vec![0; board.size() as usize];
        squares
            .iter()
            .zip(0u16..)
            .for_each(|(&square, place)| places[square as usize] = place << shift);
        let state = |pawn: Pawn| places[pawn.square as usize] + pawn.skips as u16;

        let (dice, throws) = (board.dice(), throws as usize);
        let roll = |number: u32| {
            let mut digits = (0..).map(|digit| number / dice.sides().pow(digit) % dice.sides());
            board.roll(dice.throw(|| digits.next().unwrap_or(0)))
        };
        let rolls: Vec<_> = (0..throws as u32).map(roll).collect();
        let mut steps = Box::new([0; ENTRIES]);
        for pawn in squares
            .iter()
            .flat_map(|&square| (0..=skips(square)).map(move |skips| Pawn { square, skips }))
        {
            for (next, &roll) in steps[usize::from(state(pawn)) * throws..].iter_mut().zip(&rolls) {
                let mut events = 0;
                *next =
                    board.step(pawn, roll, |_| events += 1).map_or(WON, |(pawn, _)| state(pawn));
                meter.spend(20 * events)?;
            }
        }
        let blocks_from = if board.contact() == Contact::Blocks { traps_end } else { WON };
        let (start, dead, throws) = (places[0], dead_from..dead_end, throws as u16);
        Ok(Some(Self { squares, shift, steps, throws, start, traps_end, dead, blocks_from }))
    }

    pub(super) fn play(
        &self,
        games: u64,
        seed: u64,
        tally: &mut Tally<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Cancelled> {
        let (players, max_turns) = (tally.wins.len(), tally.options.max_turns);
        let most_rounds = max_turns.div_ceil(players as u64);
        let mut table = Table::new(vec![[self.start; LANES]; players], games, seed);
        // The rounds that had been played when each lane's game began.
        let mut began = [0; LANES];
        let (mut started, mut ended, mut deadline) = (games.min(LANES as u64), 0, most_rounds);
        for rounds in 1u64.. {
            let mut over = round(self, &mut table, &mut tally.throws_from);
            if rounds == deadline {
                let running = (0..LANES).filter(|&lane| table.running[lane] == YES);
                let (late, rest): (Vec<_>, Vec<_>) =
                    running.partition(|&lane| began[lane] + most_rounds == rounds);
                for lane in late {
                    table.ends[lane] = LATE;
                    over |= 1 << lane;
                }
                deadline =
                    rest.into_iter().map(|lane| began[lane]).min().unwrap_or(rounds) + most_rounds;
            }
            while over != 0 {
                let lane = over.trailing_zeros() as usize;
                over &= over - 1;
                let end = std::mem::take(&mut table.ends[lane]);
                match (rounds - began[lane] - 1) * players as u64 + u64::from(end) {
                    _ if end == STUCK => tally.never += 1,
                    turn if end == LATE || turn > max_turns => tally.unfinished += 1,
                    turn => tally.win(usize::from(end - 1), turn),
                }
                table.seats.iter_mut().for_each(|seat| seat[lane] = self.start);
                (table.running[lane], began[lane]) = (mask(started < games), rounds);
                (started, ended) = (started + 1, ended + 1);
            }
            if ended == games {
                break;
            }
            meter.fraction = ended as f64 / games as f64;
            meter.spend(LANES * players)?;
        }
        Ok(())
    }
}

/// The games in play.
#[repr(C, align(64))]
struct Table {
    /// A mask.
    running: Row,
    /// Of a game that ended this round: the winning seat counted from 1, `STUCK` or `LATE`.
    ends: Row,
    /// The states of a xoshiro256++ generator for every four lanes.
    generators: [[u64; LANES / 4]; 4],
    /// For the rare throw that must be drawn again.
    spare: Xoshiro256PlusPlus,
    seats: Vec<Row>,
}

const STUCK: u16 = u16::MAX;
const LATE: u16 = u16::MAX - 1;

impl Table {
    fn new(seats: Vec<Row>, games: u64, seed: u64) -> Self {
        let mut spare = Xoshiro256PlusPlus::seed_from_u64(seed);
        let generators = [(); 4].map(|()| std::array::from_fn(|_| spare.next_u64()));
        let running = std::array::from_fn(|lane| mask((lane as u64) < games));
        Self { running, ends: [0; LANES], generators, spare, seats }
    }

    /// A number below `throws` for each lane. Rejecting a few of 65,536 values makes it exactly fair.
    #[inline(always)]
    fn throw(&mut self, throws: u16) -> Row {
        let [a, b, c, d] = &mut self.generators;
        let mut bytes = [0; 2 * LANES];
        for (at, word) in bytes.as_chunks_mut::<8>().0.iter_mut().enumerate() {
            *word = a[at].wrapping_add(d[at]).rotate_left(23).wrapping_add(a[at]).to_le_bytes();
            let shifted = b[at] << 17;
            c[at] ^= a[at];
            d[at] ^= b[at];
            b[at] ^= c[at];
            a[at] ^= d[at];
            c[at] ^= shifted;
            d[at] = d[at].rotate_left(45);
        }
        let mut bits = row(|lane| u16::from_le_bytes([bytes[2 * lane], bytes[2 * lane + 1]]));
        let surplus = throws.wrapping_neg() % throws;
        let is_unfair = |bits: u16| bits.wrapping_mul(throws) < surplus;
        if bits.iter().fold(false, |any, &bits| any | is_unfair(bits)) {
            for bits in &mut bits {
                while is_unfair(*bits) {
                    *bits = (self.spare.next_u64() >> 48) as u16;
                }
            }
        }
        row(|lane| ((u32::from(bits[lane]) * u32::from(throws)) >> 16) as u16)
    }
}

/// Gives each seat a turn in all games, and marks those that end. Gives a bit for each.
#[multiversion(targets = "simd")]
fn round(board: &Lanes, table: &mut Table, throws_from: &mut [u64]) -> u128 {
    let skip_bits = (1u16 << board.shift) - 1;
    let mut stuck = [YES; LANES];
    for seat in 0..table.seats.len() {
        let (throws, now) = (table.throw(board.throws), table.seats[seat]);
        let entries = row(|lane| now[lane] * board.throws + throws[lane]);
        let next = look_up(&board.steps, &entries);

        let (mut in_company, mut taken) = ([0; LANES], [0; LANES]);
        for other in table.seats[..seat].iter().chain(&table.seats[seat + 1..]) {
            for lane in 0..LANES {
                in_company[lane] |= mask(other[lane] ^ now[lane] <= skip_bits);
                taken[lane] |= mask(other[lane] ^ next[lane] <= skip_bits);
            }
        }
        let held = row(|lane| mask(now[lane] < board.traps_end) & !in_company[lane]);
        if !throws_from.is_empty() {
            for lane in 0..LANES {
                let throws = table.running[lane] & !held[lane] & mask(now[lane] & skip_bits == 0);
                throws_from[board.squares[usize::from(now[lane] >> board.shift)] as usize] +=
                    u64::from(throws & 1);
            }
        }
        table.seats[seat] = row(|lane| {
            let moves = table.running[lane] & !held[lane];
            let wins = moves & mask(next[lane] == WON);
            let stays = !moves | wins | (taken[lane] & mask(next[lane] >= board.blocks_from));
            table.ends[lane] |= wins & (seat as u16 + 1);
            table.running[lane] &= !wins;
            stuck[lane] &= held[lane]
                | (mask(now[lane] >= board.dead.start) & mask(now[lane] < board.dead.end));
            (now[lane] & stays) | (next[lane] & !stays)
        });
    }
    for (lane, stuck) in stuck.into_iter().enumerate() {
        table.ends[lane] |= stuck & table.running[lane];
        table.running[lane] &= !stuck;
    }
    let bits = |ends: &[u16; 16]| {
        (0..16).fold(0, |bits, lane| bits | (mask(ends[lane] != 0) & (1 << lane)))
    };
    table
        .ends
        .as_chunks()
        .0
        .iter()
        .rev()
        .fold(0, |over, ends| (over << 16) | u128::from(bits(ends)))
}

/// Outside the vectorised function, which would pick each index out of a vector: that is slower.
#[inline(never)]
fn look_up(steps: &[u16; ENTRIES], entries: &Row) -> Row {
    row(|lane| steps[usize::from(entries[lane])])
}

#[inline(always)]
fn mask(holds: bool) -> u16 {
    if holds { YES } else { 0 }
}

#[inline(always)]
fn row(mut value: impl FnMut(usize) -> u16) -> Row {
    let mut row = [0; LANES];
    row.iter_mut().enumerate().for_each(|(lane, slot)| *slot = value(lane));
    row
}
