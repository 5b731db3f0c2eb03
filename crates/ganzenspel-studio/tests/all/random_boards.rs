//! Seeded boards with every rule.

use ganzenspel_core::{Board, Cup, Dice};

struct Picker(Cup);

impl Picker {
    fn below(&mut self, limit: u32) -> u32 {
        self.0.throw(Dice::new(1, limit).unwrap()).sum() - 1
    }

    /// One of these, with `#` replaced by a square.
    fn one_of(&mut self, size: u32, options: &[&str]) -> String {
        options[self.below(options.len() as u32) as usize]
            .replace('#', &self.below(size).to_string())
    }

    fn cards(&mut self, size: u32) -> String {
        let cards = [
            "1",
            "2",
            "{ walk = 3, count = 2 }",
            "-2",
            "0",
            "{ to = # }",
            "{ next = 'red' }",
            "{ skip = 1, name = 'nap' }",
            "{ again = true }",
            "{ swap = 'leader' }",
            "{ swap = 'last' }",
            "{ swap = 'next' }",
        ];
        (0..3).map(|_| self.one_of(size, &cards)).collect::<Vec<_>>().join(", ")
    }

    fn board(&mut self) -> String {
        let size = 8 + self.below(16);
        let faces = format!("faces = [1, 4, {}]", self.cards(size));
        let deck = format!("{faces}\ndraw = 'deck'");
        let two_dice = "dice = '2d2'\nopening = [{ throw = [1, 2], to = # }]";
        let rules: [&[&str]; 6] = [
            &["", two_dice, &faces, &deck],
            &["", "overshoot = 'bounce'", "overshoot = 'finish'"],
            &["", "occupied = 'return'", "occupied = 'swap'", "occupied = 'home'"],
            &["", "traps = 'swap'"],
            &["", "jumps = 'chain'"],
            &[
                "",
                "again = [2]",
                "again = [2, 4]\nstreak = { throws = 2, then = 'home' }",
                "again = [4]\nstreak = { throws = 2, then = 'pass' }",
                "again = [2, 4]\nstreak = { throws = 2, then = { to = # } }",
                "again = [2, 4]\nstreak = { throws = 2, then = 'stop' }",
                "again = [2, 4]\nstreak = { throws = 3, then = 'cancel' }",
            ],
        ];
        let squares = [
            "'goose'",
            "'back'",
            "'trap'",
            "{ to = # }",
            "{ to = # }",
            "{ to = #, skip = 1 }",
            "{ to = #, again = true }",
            "{ skip = 2 }",
            "{ skip = 2, relief = true }",
            "{ again = true }",
            "{ until = [2, 3] }",
            "{ chance = 'luck' }",
        ];

        let mut lines = vec![format!("size = {size}\ncolours = {{ red = [3, 6] }}")];
        lines.extend(rules.map(|options| self.one_of(size, options)));
        lines.push(format!("chances = {{ luck = [{}] }}\n[squares]", self.cards(size)));
        for square in 0..size {
            if self.below(3) == 0 {
                lines.push(format!("{square} = {}", self.one_of(size, &squares)));
            }
        }
        lines.join("\n")
    }
}

pub(crate) fn random_boards() -> impl Iterator<Item = Board> {
    let mut picker = Picker(Cup::new(1));
    std::iter::repeat_with(move || picker.board()).filter_map(|text| Board::from_toml(&text).ok())
}
