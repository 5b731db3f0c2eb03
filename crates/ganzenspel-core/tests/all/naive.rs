//! The rules once more, one square at a time, sharing no code with the crate.

use ganzenspel_core::{Again, Board, Effect, Jumps, Occupied, Overshoot};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Model {
    pub(crate) squares: Vec<u32>,
    skips: Vec<u32>,
    pub(crate) seat: usize,
    pub(crate) won: bool,
}

impl Model {
    pub(crate) fn new(players: usize) -> Self {
        Self { squares: vec![0; players], skips: vec![0; players], seat: 0, won: false }
    }

    pub(crate) fn turn(&mut self, board: &Board, faces: &[u32]) {
        let (me, from) = (self.seat, self.squares[self.seat]);
        let following = (me + 1) % self.squares.len();
        if self.skips[me] > 0 {
            self.skips[me] -= 1;
            self.seat = following;
            return;
        }
        if board.effect(from) == Some(Effect::Trap) && self.others_on(from).is_empty() {
            self.seat = following;
            return;
        }
        if let Some(to) = destination(board, from, faces) {
            self.won = to == board.size() - 1;
            self.arrive(board, to);
        }
        let again = match board.again() {
            Again::Sums(sums) => sums.contains(&faces.iter().sum()),
            Again::Doubles => faces.iter().min() == faces.iter().max(),
            _ => false,
        };
        self.seat = if again || self.won { me } else { following };
    }

    fn arrive(&mut self, board: &Board, to: u32) {
        let from = self.squares[self.seat];
        if !self.won && board.effect(to) != Some(Effect::Trap) {
            for other in self.others_on(to) {
                (self.squares[other], self.skips[other]) = match board.occupied() {
                    Occupied::Return => return,
                    Occupied::Swap if to != 0 => (from, 0),
                    Occupied::Home if to != 0 => (0, 0),
                    _ => continue,
                };
            }
        }
        self.squares[self.seat] = to;
        if let Some(Effect::Skip(turns)) = board.effect(to) {
            self.skips[self.seat] = turns;
        }
    }

    fn others_on(&self, square: u32) -> Vec<usize> {
        (0..self.squares.len())
            .filter(|&seat| seat != self.seat && self.squares[seat] == square)
            .collect()
    }
}

fn destination(board: &Board, from: u32, faces: &[u32]) -> Option<u32> {
    let mut sorted = faces.to_vec();
    sorted.sort_unstable();
    if let Some((_, to)) =
        board.openings().find(|(throw, _)| from == 0 && throw.faces().eq(sorted.clone()))
    {
        return Some(to);
    }
    let (mut at, mut forward) = (from, true);
    loop {
        for _ in 0..faces.iter().sum() {
            if forward && at == board.size() - 1 {
                match board.overshoot() {
                    Overshoot::Stay => return None,
                    Overshoot::Bounce => forward = false,
                    _ => break,
                }
            }
            at = if forward { at + 1 } else { at.saturating_sub(1) };
        }
        if board.effect(at) != Some(Effect::Goose) {
            break;
        }
    }
    while let Some(Effect::Jump(to)) = board.effect(at) {
        at = to;
        if board.jumps() == Jumps::Once {
            break;
        }
    }
    Some(at)
}
