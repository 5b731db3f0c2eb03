//! The rules once more, one square at a time, sharing no code with the crate.

use std::collections::BTreeSet;

use ganzenspel_core::{
    Again, Board, Card, Draw, Effect, Face, Jumps, Occupied, Overshoot, Penalty, Rival, Traps,
};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Model {
    pub(crate) squares: Vec<u32>,
    skips: Vec<u32>,
    streak: u32,
    /// Where the streak began, if that can matter.
    began: u32,
    pub(crate) seat: usize,
    pub(crate) won: bool,
    /// Whether the next turn is a chance turn, and whether another turn is owed after that.
    draws_chance: bool,
    is_owed_a_turn: bool,
    /// The places of the cards that are out of the deck.
    out: BTreeSet<u32>,
    /// The seats that have finished and left the board, in that order.
    pub(crate) gone: Vec<usize>,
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
        Self {
            squares,
            skips: vec![0; players],
            streak: 0,
            began: 0,
            seat: 0,
            won: false,
            draws_chance: false,
            is_owed_a_turn: false,
            out: BTreeSet::new(),
            gone: Vec::new(),
        }
    }

    /// The equally likely throws of the next turn, each as its faces.
    pub(crate) fn throws(&self, board: &Board) -> Vec<Vec<u32>> {
        if self.draws_chance {
            return (1..=self.faces(board).len() as u32).map(|place| vec![place]).collect();
        }
        let (count, sides) = (board.dice().count(), board.dice().sides());
        let faces =
            |number: u32| (0..count).map(|die| 1 + number / sides.pow(die) % sides).collect();
        let all = (0..sides.pow(count)).map(faces);
        all.filter(|faces: &Vec<u32>| !self.out.contains(&faces[0])).collect()
    }

    /// Whether the next turn is skipped or passed.
    pub(crate) fn waits(&self, board: &Board) -> bool {
        let from = self.squares[self.seat];
        self.skips[self.seat] > 0
            || (board.effect(from) == Some(Effect::Trap) && self.others_on(from).is_empty())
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

        let sum: u32 = faces.iter().sum();
        let face = self.faces(board).get(sum as usize - 1).cloned();
        let is_chance_turn = std::mem::take(&mut self.draws_chance);
        let mut again = std::mem::take(&mut self.is_owed_a_turn);
        if !is_chance_turn {
            self.take_from_deck(board, sum);
            again = match board.again() {
                Again::Sums(sums) => sums.contains(&sum),
                Again::Doubles => faces.iter().min() == faces.iter().max(),
                _ => false,
            };
            if self.is_cut_short_by_streak(board, again) {
                return self.pass_on();
            }
        }

        match face {
            _ if board.until(from).is_some_and(|sums| !sums.contains(&sum)) => {}
            Some(Face::Skip(turns)) => self.skips[me] = turns,
            Some(Face::Again) => again = true,
            Some(Face::Swap(rival)) => self.swap(rival),
            face => {
                if let Some(arrival) = destination(board, from, faces, face) {
                    self.won = arrival.square == board.size() - 1;
                    let stays = self.arrive(board, &arrival);
                    again |= stays && arrival.again;
                    let is_on_chance = board.effect(arrival.square) == Some(Effect::Chance);
                    self.draws_chance =
                        stays && is_on_chance && arrival.skips == 0 && !is_chance_turn;
                }
            }
        }

        again &= board.streak().is_none_or(|streak| self.streak < streak.throws);
        if self.draws_chance {
            self.is_owed_a_turn = again;
        } else if !again && !self.won {
            self.pass_on();
        }
    }

    /// Takes the winner off the board, so that the others can play on.
    pub(crate) fn leave(&mut self) {
        self.gone.push(self.seat);
        self.won = false;
        self.pass_on();
    }

    /// Those of the next turn, with all copies written out.
    fn faces(&self, board: &Board) -> Vec<Face> {
        let list = board.chance(self.squares[self.seat]).filter(|_| self.draws_chance);
        let cards = board.chances().find(|&(name, _)| Some(name) == list);
        let copies = |card: &Card| vec![card.face.clone(); card.count as usize];
        cards.map_or(board.cards(), |(_, cards)| cards).iter().flat_map(copies).collect()
    }

    fn take_from_deck(&mut self, board: &Board, place: u32) {
        if board.draw() == Draw::Deck {
            assert!(self.out.insert(place), "card {place} is out");
            if self.out.len() == board.faces().len() {
                self.out.clear();
            }
        }
    }

    fn is_cut_short_by_streak(&mut self, board: &Board, again: bool) -> bool {
        let Some(streak) = board.streak() else { return false };
        self.streak = if again { self.streak + 1 } else { 0 };
        match self.streak {
            0 => self.began = 0,
            1 if streak.then == Penalty::Cancel => self.began = self.squares[self.seat],
            _ => {}
        }
        if self.streak < streak.throws || streak.then == Penalty::Stop {
            return false;
        }
        self.squares[self.seat] = match streak.then {
            Penalty::Home => board.start(),
            Penalty::To(square) => square,
            Penalty::Cancel => self.began,
            _ => self.squares[self.seat],
        };
        true
    }

    fn swap(&mut self, rival: Rival) {
        let mut chosen = self.seat;
        for other in self.others() {
            let (theirs, best) = (self.squares[other], self.squares[chosen]);
            let is_better = match rival {
                Rival::Leader => theirs > best,
                Rival::Last => theirs < best,
                _ => other == self.others()[0] && theirs != best,
            };
            if is_better {
                chosen = other;
            }
        }
        self.squares.swap(self.seat, chosen);
        self.skips[chosen] = 0;
    }

    fn pass_on(&mut self) {
        self.seat = self.others().first().copied().unwrap_or(self.seat);
        (self.streak, self.began) = (0, 0);
    }

    /// In the order of play after the mover.
    fn others(&self) -> Vec<usize> {
        let players = self.squares.len();
        let following = (1..players).map(|later| (self.seat + later) % players);
        following.filter(|seat| !self.gone.contains(seat)).collect()
    }

    /// Whether the mover may stay.
    fn arrive(&mut self, board: &Board, arrival: &Arrival) -> bool {
        let from = self.squares[self.seat];
        let to = arrival.square;
        let is_trap = board.effect(to) == Some(Effect::Trap);
        for other in self.others_on(to) {
            (self.squares[other], self.skips[other]) = match board.occupied() {
                _ if self.won => continue,
                _ if matches!(board.effect(to), Some(Effect::Relief(_))) => (to, 0),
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
        self.others().into_iter().filter(|&seat| self.squares[seat] == square).collect()
    }
}

fn destination(board: &Board, from: u32, faces: &[u32], face: Option<Face>) -> Option<Arrival> {
    let mut sorted = faces.to_vec();
    sorted.sort_unstable();
    let opening = board.openings().find(|(throw, _)| throw.faces().eq(sorted.clone()));
    let mut arrival = match opening.filter(|_| from == board.start()) {
        Some((_, square)) => Arrival { square, ..Arrival::default() },
        None => jump(board, travel(board, from, faces.iter().sum(), face.as_ref())?),
    };

    match board.effect(arrival.square) {
        Some(Effect::Skip(turns) | Effect::Relief(turns)) => {
            arrival.skips = arrival.skips.max(turns)
        }
        Some(Effect::Again) => arrival.again = true,
        _ => {}
    }
    Some(arrival)
}

fn travel(board: &Board, from: u32, sum: u32, face: Option<&Face>) -> Option<u32> {
    match face {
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
