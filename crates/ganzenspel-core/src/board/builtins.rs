//! The built-in boards.

use spellen_text::closest;

use crate::{Board, BoardBuilder, BoardError, Dice, Effect, Occupied, Overshoot};

impl Board {
    /// The names that [`builtin`](Self::builtin) knows.
    pub const BUILTINS: &[&str] = &["ganzenbord", "chutes-and-ladders", "voorbeeld", "oca"];

    /// A built-in board, by its name in any letter case.
    ///
    /// ```
    /// use ganzenspel_core::Board;
    ///
    /// assert_eq!(Board::builtin("Chutes-and-Ladders")?.finish(), 100);
    /// assert!(Board::builtin("ganzebord").unwrap_err().to_string().contains("ganzenbord"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the name is not one of [`BUILTINS`](Self::BUILTINS).
    pub fn builtin(name: &str) -> Result<Self, BoardError> {
        match &*name.trim().to_lowercase() {
            "ganzenbord" => ganzenbord(),
            "chutes-and-ladders" => with_jumps(101, LADDERS.iter().chain(CHUTES)),
            "oca" => oca(),
            "voorbeeld" => with_jumps(20, &[(3, 6), (6, 11), (15, 10), (19, 0)]),
            _ => {
                let suggestion = closest(name, Self::BUILTINS);
                return Err(BoardError::UnknownBuiltin { name: name.to_owned(), suggestion });
            }
        }
        .build()
    }
}

type Jump = (u32, u32);

const GEESE: [u32; 13] = [5, 9, 14, 18, 23, 27, 32, 36, 41, 45, 50, 54, 59];

const LADDERS: &[Jump] =
    &[(1, 38), (4, 14), (9, 31), (21, 42), (28, 84), (36, 44), (51, 67), (71, 91), (80, 100)];

#[rustfmt::skip]
const CHUTES: &[Jump] = &[
    (16, 6), (47, 26), (49, 11), (56, 53), (62, 19), (64, 60), (87, 24), (93, 73), (95, 75), (98, 78),
];

fn ganzenbord() -> BoardBuilder {
    const BRIDGE: Jump = (6, 12);
    const INN: u32 = 19;
    const WELL: u32 = 31;
    const MAZE: Jump = (42, 30);
    const PRISON: u32 = 52;
    const DEATH: Jump = (58, 0);

    let mut board = with_jumps(64, &[BRIDGE, MAZE, DEATH]);
    for goose in GEESE {
        board = board.square(goose, Effect::Goose);
    }
    let names = [
        (BRIDGE.0, "bridge"),
        (INN, "inn"),
        (WELL, "well"),
        (MAZE.0, "maze"),
        (PRISON, "prison"),
        (DEATH.0, "death"),
    ];
    for (square, name) in names {
        board = board.square_name(square, name);
    }
    board
        .dice(Dice::new(2, 6).expect("two dice of six sides are within the limits"))
        .overshoot(Overshoot::Bounce)
        .occupied(Occupied::Return)
        .square(INN, Effect::Skip(1))
        .square(WELL, Effect::Trap)
        .square(PRISON, Effect::Trap)
        .opening([4, 5], 53)
        .opening([3, 6], 26)
}

/// One Spanish set of rules; printed ones differ.
fn oca() -> BoardBuilder {
    let mut board =
        Board::builder(64).name("Juego de la Oca").start(1).overshoot(Overshoot::Bounce);
    for pair in [&GEESE[..], &[63]].concat().windows(2) {
        board = board.square(pair[0], Effect::JumpAndAgain(pair[1])).square_name(pair[0], "goose");
    }

    let others = [
        (6, "bridge", Effect::JumpAndAgain(12)),
        (12, "bridge", Effect::JumpAndAgain(6)),
        (19, "inn", Effect::Skip(2)),
        (26, "dice", Effect::JumpAndAgain(53)),
        (31, "well", Effect::Skip(3)),
        (42, "maze", Effect::JumpAndSkip { to: 37, turns: 1 }),
        (52, "prison", Effect::Skip(3)),
        (53, "dice", Effect::JumpAndAgain(26)),
        (58, "death", Effect::Jump(1)),
    ];
    for (square, name, effect) in others {
        board = board.square(square, effect).square_name(square, name);
    }
    board
}

fn with_jumps<'a>(size: u32, jumps: impl IntoIterator<Item = &'a Jump>) -> BoardBuilder {
    let jump = |board: BoardBuilder, &(from, to)| board.square(from, Effect::Jump(to));
    jumps.into_iter().fold(Board::builder(size), jump)
}
