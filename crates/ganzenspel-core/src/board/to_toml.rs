//! Writes a board as a person would, with a line for each square.

use spellen_repr::Whole;
use spellen_repr::toml_text::{array, document, inline_table, key, string, table};

use super::square_file::{SquareTable, Word};
use super::{Again, Board, Face, Jumps, Occupied, Overshoot, Penalty, Traps};

impl Board {
    /// The board as a TOML file, which [`from_toml`](Self::from_toml) reads back as an equal one.
    /// Rules that are at their default are left out.
    ///
    /// ```
    /// use ganzenspel_core::{Board, Effect};
    ///
    /// let board = Board::builder(20).square(16, Effect::Jump(6)).build()?;
    /// assert_eq!(board.to_toml(), "size = 20\ndice = \"1d6\"\n\n[squares]\n16 = { to = 6 }\n");
    /// # Ok::<(), ganzenspel_core::BoardError>(())
    /// ```
    pub fn to_toml(&self) -> String {
        let colours =
            self.colours().map(|(colour, squares)| format!("{} = {}", key(colour), array(squares)));
        let squares =
            self.square_tables().map(|(number, table)| format!("{number} = {}", square(&table)));
        let mut sections =
            vec![self.rule_lines(), table("colours", colours), table("squares", squares)];
        for (throw, to) in self.openings() {
            sections.push(vec![
                "[[opening]]".into(),
                format!("throw = {}", array(throw.faces())),
                format!("to = {to}"),
            ]);
        }
        document(sections)
    }

    fn rule_lines(&self) -> Vec<String> {
        let overshoot = match self.overshoot() {
            Overshoot::Stay => None,
            Overshoot::Bounce => Some("bounce"),
            Overshoot::Finish => Some("finish"),
        };
        let occupied = match self.occupied() {
            Occupied::Share => None,
            Occupied::Return => Some("return"),
            Occupied::Swap => Some("swap"),
            Occupied::Home => Some("home"),
        };
        let again = match self.again() {
            Again::Never => None,
            Again::Sums(sums) => Some(array(sums)),
            Again::Doubles => Some(string("doubles")),
        };
        let streak = self.streak().map(|streak| {
            let then = match streak.then {
                Penalty::Pass => "pass",
                Penalty::Home => "home",
            };
            format!("{{ throws = {}, then = {} }}", streak.throws, string(then))
        });

        let has_faces = !self.faces().is_empty();
        entries([
            ("name", self.name().map(string)),
            ("size", Some(self.size().to_string())),
            ("start", (self.start() > 0).then(|| self.start().to_string())),
            ("dice", (!has_faces).then(|| string(&self.dice().to_string()))),
            ("faces", has_faces.then(|| array(self.faces().iter().map(face)))),
            ("overshoot", overshoot.map(string)),
            ("occupied", occupied.map(string)),
            ("traps", (self.traps() == Traps::Swap).then(|| string("swap"))),
            ("jumps", (self.jumps() == Jumps::Chain).then(|| string("chain"))),
            ("again", again),
            ("streak", streak),
        ])
    }
}

fn face(face: &Face) -> String {
    match face {
        Face::Walk(squares) => squares.to_string(),
        Face::To(to) => format!("{{ to = {to} }}"),
        Face::Next { colour, times: 1 } => format!("{{ next = {} }}", string(colour)),
        Face::Next { colour, times } => format!("{{ next = {}, times = {times} }}", string(colour)),
    }
}

fn square(table: &SquareTable) -> String {
    if let Some(only_word) = table.word() {
        return word(only_word);
    }
    let number = |Whole(number): Whole<u32>| number.to_string();
    inline_table(entries([
        ("is", table.is.map(word)),
        ("to", table.to.map(number)),
        ("skip", table.skip.map(number)),
        ("again", table.again.then(|| "true".into())),
        ("until", table.until.as_ref().map(|sums| array(sums.iter().copied().map(number)))),
        ("name", table.name.as_deref().map(string)),
    ]))
}

fn word(word: Word) -> String {
    string(match word {
        Word::Goose => "goose",
        Word::Back => "back",
        Word::Trap => "trap",
    })
}

/// `key = value` for each key that has one.
fn entries<const N: usize>(values: [(&str, Option<String>); N]) -> Vec<String> {
    values.into_iter().filter_map(|(key, value)| Some(format!("{key} = {}", value?))).collect()
}
