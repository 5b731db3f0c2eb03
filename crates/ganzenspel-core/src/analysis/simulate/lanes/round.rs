//! As many turns as there are seats, in all games at once.
//!
//! Masks stand in for branches, so the compiler vectorises all but the look-up of the step and the
//! chance cards, which only a few of the games draw at a time.

use multiversion::multiversion;

use super::cups::Cups;
use super::row::{LANES, Row, YES, ZEROS, bits, each, mask, row, select};
use super::steps::{
    BLOCK, DRAWS, EARNS_TURN, KEEPS_TURN, MEETING, RELIEVES, SWAP, Steps, WON, state_bits,
};
use crate::analysis::ThrowCounts;
use crate::analysis::simulate::drama::Story;
use crate::position::{ChanceTurn, Run};

/// The games in play.
pub(super) struct Games {
    /// A mask.
    pub(super) running: Row,
    /// Of a game that was won this round, the turn of the round, counted from 1.
    pub(super) won_on: Row,
    /// The turns of this round on which the mover was held or on a dead square.
    pub(super) stuck_turns: Row,
    /// The throws of the game since they were last taken out of this row.
    pub(super) throws: Row,
    /// The seat of the first row of `seats`, and its streak. Both stay 0 with a plain table.
    pub(super) mover: Row,
    pub(super) streak: Row,
    /// [`DRAWS`] if the mover has a chance turn next, and [`KEEPS_TURN`] too if a turn follows that.
    pub(super) chance: Row,
    pub(super) cups: Cups,
    /// The players' states, in the order of their turns.
    pub(super) seats: Vec<Row>,
    /// By lane. It is empty unless the drama is wanted.
    pub(super) stories: Vec<Story>,
}

impl Games {
    pub(super) fn run(&self, lane: usize) -> Run {
        let is_followed = self.chance[lane] & KEEPS_TURN != 0;
        let chance = (self.chance[lane] != 0).then_some(ChanceTurn { is_followed });
        Run { chance, ..Run::with_streak(self.streak[lane] as u8) }
    }

    #[inline]
    pub(super) fn set_run(&mut self, lane: usize, run: Run) {
        let flags = |chance: ChanceTurn| DRAWS | (mask(chance.is_followed) & KEEPS_TURN);
        self.chance[lane] = run.chance.map_or(0, flags);
        self.streak[lane] = run.streak.into();
    }
}

/// Gives a bit for each game that was won, or that may be stuck.
#[multiversion(targets = "simd")]
pub(super) fn round(steps: &Steps, games: &mut Games, throws: &mut ThrowCounts<u64>) -> u128 {
    let players = games.seats.len();
    games.stuck_turns = ZEROS;
    for turn in 0..players {
        match steps.blocks_from {
            Some(blocks_from) => plain_turn(steps, blocks_from, games, turn, throws),
            None if steps.draws_or_relieves => any_turn::<true>(steps, games, turn, throws),
            None => any_turn::<false>(steps, games, turn, throws),
        }
    }

    if steps.blocks_from.is_some() && !games.stories.is_empty() {
        end_rounds(steps, games, bits(&games.running));
    }

    let is_stuck =
        |lane: usize| games.running[lane] & mask(games.stuck_turns[lane] == players as u16);
    bits(&row(|lane| games.won_on[lane] | is_stuck(lane)))
}

/// Without extra turns, the same seat moves in all games, and it changes only its own state.
#[inline(always)]
fn plain_turn(
    steps: &Steps,
    blocks_from: u16,
    games: &mut Games,
    seat: usize,
    throws: &mut ThrowCounts<u64>,
) {
    let now = games.seats[seat];
    let thrown = games.cups.throw();
    let next = steps.look_up(&row(|lane| now[lane] * steps.throws + thrown[lane]));

    let others = games.seats[..seat].iter().chain(&games.seats[seat + 1..]);
    let (held, taken) = held_and_taken(steps, &now, &next, others);
    begin_turn(steps, games, &now, &held, throws);

    games.seats[seat] = row(|lane| {
        let moves = games.running[lane] & !held[lane];
        let wins = moves & mask(next[lane] == WON);
        games.won_on[lane] |= wins & (seat as u16 + 1);
        games.running[lane] &= !wins;

        let is_blocked = taken[lane] & mask(next[lane] >= blocks_from);
        select(!moves | wins | is_blocked, now[lane], next[lane])
    });
}

/// The mover is always the first row. Where play passes on, the rows shift up by one in that lane.
/// So no game has to sit out while another has an extra turn.
#[inline(always)]
fn any_turn<const DRAWS_OR_RELIEVES: bool>(
    steps: &Steps,
    games: &mut Games,
    turn: usize,
    throws: &mut ThrowCounts<u64>,
) {
    let skip_bits = steps.skip_bits();
    let players = games.seats.len();
    let now = games.seats[0];
    let thrown = games.cups.throw();
    let mut entry = steps.look_up(&row(|lane| {
        let layer = mask(games.streak[lane] == steps.longest_streak) & steps.last_of_streak;
        layer + now[lane] * steps.throws + thrown[lane]
    }));
    if DRAWS_OR_RELIEVES {
        draw_cards(steps, games, &mut entry);
    }
    let next = row(|lane| entry[lane] & state_bits(DRAWS_OR_RELIEVES));

    let (held, taken) = held_and_taken(steps, &now, &next, games.seats[1..].iter());
    begin_turn(steps, games, &now, &held, throws);

    let mut moved = ZEROS;
    let mut displaces = ZEROS;
    let mut sent = ZEROS;
    let mut passes_on = ZEROS;
    for lane in 0..LANES {
        let entry = entry[lane];
        let wins = games.running[lane] & !held[lane] & mask(entry == WON);
        games.won_on[lane] |= wins & (turn as u16 + 1);
        games.running[lane] &= !wins;

        let moves = games.running[lane] & !held[lane];
        let arrives = moves & !(taken[lane] & mask(entry & MEETING == BLOCK));
        moved[lane] = select(arrives, next[lane], now[lane]);
        displaces[lane] = arrives & mask(entry & SWAP != 0);
        sent[lane] = select(mask(entry & BLOCK != 0), steps.home, now[lane]);

        let keeps_turn = moves & mask(entry & KEEPS_TURN != 0);
        let mut goes_on = keeps_turn | (arrives & mask(entry & EARNS_TURN != 0));
        let mut streak = games.streak[lane] + 1;
        if DRAWS_OR_RELIEVES {
            // To relieve others is to send them to their own square, with no turns to skip.
            let relieves = arrives & mask(entry & RELIEVES != 0);
            displaces[lane] |= relieves;
            sent[lane] = select(relieves, next[lane] & !skip_bits, sent[lane]);

            streak = select(mask(games.chance[lane] != 0), games.streak[lane], streak);
            let draws = arrives & mask(entry & DRAWS != 0);
            games.chance[lane] = draws & (DRAWS | (goes_on & KEEPS_TURN));
            goes_on |= draws;
        }
        passes_on[lane] = games.running[lane] & !goes_on;
        games.streak[lane] = keeps_turn & steps.longest_streak.min(streak);

        let following = games.mover[lane] + (passes_on[lane] & 1);
        games.mover[lane] = following & mask(following != players as u16);
    }

    let mut earlier = moved;
    for seat in 1..players {
        let other = &games.seats[seat];
        let other = row(|lane| {
            select(
                displaces[lane] & mask(other[lane] ^ next[lane] <= skip_bits),
                sent[lane],
                other[lane],
            )
        });
        games.seats[seat - 1] = row(|lane| select(passes_on[lane], other[lane], earlier[lane]));
        earlier = other;
    }
    games.seats[players - 1] = row(|lane| select(passes_on[lane], moved[lane], earlier[lane]));

    if !games.stories.is_empty() {
        end_rounds(steps, games, bits(&row(|lane| passes_on[lane] & mask(games.mover[lane] == 0))));
    }
}

/// Replaces the entries of the games that have a chance turn. A swap moves the other player at once.
#[inline(always)]
fn draw_cards(steps: &Steps, games: &mut Games, entries: &mut Row) {
    for lane in each(bits(&games.chance)) {
        let own = games.seats[0][lane];
        let cards = steps.chance_cards(own);
        let (mut entry, swaps) = cards[usize::from(games.cups.draw(cards.len() as u16))];

        let square = |seat: &Row| steps.pawn(seat[lane]).square;
        let others = games.seats.iter().map(square).enumerate().skip(1);
        if let Some(seat) = swaps.and_then(|rival| rival.pick(square(&games.seats[0]), others)) {
            entry = std::mem::replace(&mut games.seats[seat][lane], own) & !steps.skip_bits();
        }
        entries[lane] = entry | (games.chance[lane] & KEEPS_TURN);
    }
}

/// Tells these lanes' stories that play has passed on to the first seat, so the rows are by seat.
#[inline(never)]
fn end_rounds(steps: &Steps, games: &mut Games, lanes: u128) {
    for lane in each(lanes) {
        games.stories[lane].end_round(games.seats.iter().map(|seat| steps.pawn(seat[lane]).square));
    }
}

/// Masks: whether the mover must pass, and whether another player stands on the next square.
#[inline(always)]
fn held_and_taken<'r>(
    steps: &Steps,
    now: &Row,
    next: &Row,
    others: impl Iterator<Item = &'r Row>,
) -> (Row, Row) {
    let skip_bits = steps.skip_bits();
    let mut in_company = ZEROS;
    let mut taken = ZEROS;
    for other in others {
        for lane in 0..LANES {
            in_company[lane] |= mask(other[lane] ^ now[lane] <= skip_bits);
            taken[lane] |= mask(other[lane] ^ next[lane] <= skip_bits);
        }
    }
    let is_on_trap =
        |lane: usize| mask(now[lane] < steps.traps_end) & mask(now[lane] & skip_bits == 0);
    (row(|lane| is_on_trap(lane) & !in_company[lane]), taken)
}

/// Counts the turn towards being stuck, and its throw, also towards the landings if those are wanted.
#[inline(always)]
fn begin_turn(
    steps: &Steps,
    games: &mut Games,
    now: &Row,
    held: &Row,
    throws: &mut ThrowCounts<u64>,
) {
    for lane in 0..LANES {
        let is_dead = mask(now[lane] >= steps.dead.start) & mask(now[lane] < steps.dead.end);
        games.stuck_turns[lane] += (held[lane] | is_dead) & 1;
    }
    let skip_bits = steps.skip_bits();
    let is_throw = row(|lane| games.running[lane] & !held[lane] & mask(now[lane] & skip_bits == 0));
    // A mask is -1 where it holds. The counts are taken out before they can wrap.
    games.throws = row(|lane| games.throws[lane].wrapping_sub(is_throw[lane]));
    if throws.counts.is_empty() {
        return;
    }
    for lane in (0..LANES).filter(|&lane| games.running[lane] & !held[lane] == YES) {
        let pawn = steps.pawn(now[lane]);
        throws.add(pawn.square, games.run(lane), u64::from(pawn.skips == 0));
    }
}
