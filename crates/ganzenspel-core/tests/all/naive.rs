//! The rules once more, one square at a time, sharing no code with the crate.

use ganzenspel_core::{Again, Board, Effect, Face, Jumps, Occupied, Overshoot, Penalty, Traps};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Model {
    pub(crate) squares: Vec<u32>,
    skips: Vec<u32>,
    streak: u32,
    pub(crate) seat: usize,
    pub(crate) won: bool,
}

/// Where a move ends, and what the squares on the way ask.
#[derive(Default)]
struct Arrival {
    square: u32,
    skips: u32,
    again: bool,
}

impl Model {
    pub(crate) fn new(board: &Board, players: usize) -> Self {
        let squares = vec![board.start(); players];
        Self { squares, skips: vec![0; players], streak: 0, seat: 0, won: false }
    }

    pub(crate) fn turn(&mut self, board: &Board, faces: &[u32]) {
        let me = self.seat;
        let from = self.squares[self.seat];
        if self.skips[me] > 0 {
            self.skips[me] -= 1;
            return self.pass_on();
        }
        if board.effect(from) == Some(Effect::Trap) && self.others_on(from).is_empty() {
            return self.pass_on();
        }

        let mut again = match board.again() {
            Again::Sums(sums) => sums.contains(&faces.iter().sum()),
            Again::Doubles => faces.iter().min() == faces.iter().max(),
            _ => false,
        };
        if let Some(streak) = board.streak() {
            self.streak = if again { self.streak + 1 } else { 0 };
            if self.streak == streak.throws {
                if streak.then == Penalty::Home {
                    self.squares[me] = board.start();
                }
                return self.pass_on();
            }
        }

        if let Some(arrival) = destination(board, from, faces) {
            self.won = arrival.square == board.size() - 1;
            again |= self.arrive(board, &arrival) && arrival.again;
        }
        if !again && !self.won {
            self.pass_on();
        }
    }

    fn pass_on(&mut self) {
        self.seat = (self.seat + 1) % self.squares.len();
        self.streak = 0;
    }

    /// Whether the mover may stay.
    fn arrive(&mut self, board: &Board, arrival: &Arrival) -> bool {
        let from = self.squares[self.seat];
        let to = arrival.square;
        let is_trap = board.effect(to) == Some(Effect::Trap);
        for other in self.others_on(to) {
            (self.squares[other], self.skips[other]) = match board.occupied() {
                _ if self.won => continue,
                _ if is_trap && board.traps() == Traps::Swap => (from, 0),
                _ if is_trap => continue,
                Occupied::Return => return false,
                Occupied::Swap if to != board.start() => (from, 0),
                Occupied::Home if to != board.start() => (board.start(), 0),
                _ => continue,
            };
        }
        self.squares[self.seat] = to;
        self.skips[self.seat] = arrival.skips;
        true
    }

    fn others_on(&self, square: u32) -> Vec<usize> {
        (0..self.squares.len())
            .filter(|&seat| seat != self.seat && self.squares[seat] == square)
            .collect()
    }
}

fn destination(board: &Board, from: u32, faces: &[u32]) -> Option<Arrival> {
    let sum: u32 = faces.iter().sum();
    if board.until(from).is_some_and(|sums| !sums.contains(&sum)) {
        return None;
    }

    let mut sorted = faces.to_vec();
    sorted.sort_unstable();
    let opening = board.openings().find(|(throw, _)| throw.faces().eq(sorted.clone()));
    let mut arrival = match opening.filter(|_| from == board.start()) {
        Some((_, square)) => Arrival { square, ..Arrival::default() },
        None => jump(board, travel(board, from, sum)?),
    };

    match board.effect(arrival.square) {
        Some(Effect::Skip(turns)) => arrival.skips = arrival.skips.max(turns),
        Some(Effect::Again) => arrival.again = true,
        _ => {}
    }
    Some(arrival)
}

fn travel(board: &Board, from: u32, sum: u32) -> Option<u32> {
    match board.faces().get(sum as usize - 1) {
        None => walk(board, from, sum, true),
        Some(Face::Walk(0)) => None,
        Some(&Face::Walk(steps)) => walk(board, from, steps.unsigned_abs(), steps > 0),
        Some(&Face::To(square)) => Some(square),
        Some(Face::Next { colour, times }) => {
            let (_, squares) = board.colours().find(|(name, _)| name == colour).unwrap();
            let mut ahead = (from + 1..board.size()).filter(|square| squares.contains(square));
            Some(ahead.nth(*times as usize - 1).unwrap_or(board.size() - 1))
        }
        Some(face) => panic!("the model does not know {face:?}"),
    }
}

fn walk(board: &Board, mut at: u32, steps: u32, mut forward: bool) -> Option<u32> {
    loop {
        for _ in 0..steps {
            if forward && at == board.size() - 1 {
                match board.overshoot() {
                    Overshoot::Stay => return None,
                    Overshoot::Bounce => forward = false,
                    _ => break,
                }
            }
            at = if forward { at + 1 } else { at.saturating_sub(1).max(board.start()) };
        }
        match board.effect(at) {
            Some(Effect::Goose) => {}
            Some(Effect::Back) => forward = false,
            _ => return Some(at),
        }
    }
}

fn jump(board: &Board, square: u32) -> Arrival {
    let mut arrival = Arrival { square, ..Arrival::default() };
    loop {
        let (square, skips, again) = match board.effect(arrival.square) {
            Some(Effect::Jump(to)) => (to, 0, false),
            Some(Effect::JumpAndSkip { to, turns }) => (to, turns, false),
            Some(Effect::JumpAndAgain(to)) => (to, 0, true),
            _ => return arrival,
        };
        arrival =
            Arrival { square, skips: arrival.skips.max(skips), again: arrival.again || again };
        if board.jumps() == Jumps::Once {
            return arrival;
        }
    }
}
