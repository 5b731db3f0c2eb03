//! The boards, squares and colours that people know by name, in each language.

use ganzenspel_core::clauses::Does;
use ganzenspel_core::{Board, Card};

use crate::words::{Language, words};

/// A square that has a picture of its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Landmark {
    Goose,
    Bridge,
    Inn,
    Well,
    Maze,
    Prison,
    Death,
    Dice,
}

const LANDMARKS: [(Landmark, [&str; 2]); 8] = [
    (Landmark::Goose, ["goose", "gans"]),
    (Landmark::Bridge, ["bridge", "brug"]),
    (Landmark::Inn, ["inn", "herberg"]),
    (Landmark::Well, ["well", "put"]),
    (Landmark::Maze, ["maze", "doolhof"]),
    (Landmark::Prison, ["prison", "gevangenis"]),
    (Landmark::Death, ["death", "dood"]),
    (Landmark::Dice, ["dice", "dobbelstenen"]),
];

/// The paints of the piles, in their order. After the last they begin again.
const PILES: [&str; 6] = ["#ffe45c", "#a9d4fa", "#ffc2dc", "#a8e3ac", "#ffc98a", "#d6bcf5"];

/// Black text can be read on each of them.
pub(crate) const COLOURS: [([&str; 2], &str); 11] = [
    (["red", "rood"], "#f2706a"),
    (["blue", "blauw"], "#6db3f2"),
    (["yellow", "geel"], "#ffe45c"),
    (["green", "groen"], "#78cf7e"),
    (["orange", "oranje"], "#ffab4d"),
    (["purple", "paars"], "#bd94e8"),
    (["pink", "roze"], "#ffb3d4"),
    (["brown", "bruin"], "#c29a76"),
    (["grey", "grijs"], "#c3c8cf"),
    (["black", "zwart"], "#858585"),
    (["white", "wit"], "#ffffff"),
];

/// A board as it is shown in one language.
#[derive(Clone, Copy)]
pub(crate) struct Named<'a> {
    pub(crate) board: &'a Board,
    pub(crate) language: Language,
}

impl<'a> Named<'a> {
    pub(crate) fn new(board: &'a Board, language: Language) -> Self {
        Self { board, language }
    }

    /// The board's own name, or that under which it is known.
    pub(crate) fn title(self) -> Option<&'a str> {
        // It is still the ganzenbord with house rules, as long as its named squares are as they were.
        let is_ganzenbord = Board::builtin("ganzenbord").is_ok_and(|known| {
            let is_same = |(square, _)| self.board.effect(square) == known.effect(square);
            self.board.size() == known.size() && known.square_names().all(is_same)
        });
        let is_chutes = Board::builtin("chutes-and-ladders")
            .is_ok_and(|it| it.effects().eq(self.board.effects()));
        let known = match (is_ganzenbord, is_chutes) {
            (true, _) => Some(["The Game of the Goose", "Ganzenbord"]),
            (_, true) => Some(["Chutes and Ladders", "Ladders en glijbanen"]),
            _ => None,
        };
        self.board.name().or(known.map(|names| self.language.pick(names)))
    }

    /// The squares that are just as on a built-in goose board, whose jumps have pictures and no lines.
    pub(crate) fn traditional_squares(self) -> Vec<u32> {
        let known = ["ganzenbord", "oca"].map(Board::builtin);
        let is_traditional = |&(square, name): &(u32, &str)| {
            known.iter().flatten().any(|it| {
                it.square_name(square) == Some(name)
                    && it.effect(square) == self.board.effect(square)
            })
        };
        self.board.square_names().filter(is_traditional).map(|(square, _)| square).collect()
    }

    /// A card by its name, or else by what it does.
    pub(crate) fn card(self, card: &Card) -> String {
        card.name.clone().unwrap_or_else(|| self.does((&card.face).into()))
    }

    /// What a card does, with the names that this board has for its colour or square.
    pub(crate) fn does(self, does: Does<'_>) -> String {
        let words = words(self.language);
        match does {
            Does::Next { colour, times } => {
                words.does(Does::Next { colour: self.colour(colour), times })
            }
            Does::GoTo(square) => {
                let name = self.square(square).map(|name| format!(" ({name})"));
                words.does(does) + &name.unwrap_or_default()
            }
            does => words.does(does),
        }
    }

    /// The letter and the paint that tell a pile from the others, if the board has several.
    pub(crate) fn mark_of_pile(self, list: &str) -> Option<(char, &'static str)> {
        let marks = ('A'..).zip(PILES.into_iter().cycle());
        let (_, mark) = self.board.chances().zip(marks).find(|((name, _), _)| *name == list)?;
        (self.board.chances().count() > 1).then_some(mark)
    }

    pub(crate) fn square(self, square: u32) -> Option<&'a str> {
        let name = self.board.square_name(square).filter(|name| !name.trim().is_empty())?;

        // The names on the built-in boards are English.
        let translated = LANDMARKS.iter().find(|(_, [english, _])| *english == name);
        Some(translated.map_or(name, |&(_, names)| self.language.pick(names)))
    }

    pub(crate) fn landmark(self, square: u32) -> Option<Landmark> {
        let name = self.square(square)?.to_lowercase();
        let is_it = |known: &&str| {
            ["", "the ", "de ", "het "].iter().any(|it| name.strip_prefix(it) == Some(known))
        };
        LANDMARKS.iter().find(|(_, names)| names.iter().any(is_it)).map(|&(landmark, _)| landmark)
    }

    /// The names of a square's colours, as the board has them.
    pub(crate) fn colours_of(self, square: u32) -> impl Iterator<Item = &'a str> {
        let has_it = move |(_, squares): &(&str, &[u32])| squares.binary_search(&square).is_ok();
        self.board.colours().filter(has_it).map(|(colour, _)| colour)
    }

    /// What a colour is called on the sheet.
    pub(crate) fn colour(self, colour: &str) -> &str {
        let known = COLOURS.iter().find(|([english, _], _)| *english == colour);
        known.map_or(colour, |&(names, _)| self.language.pick(names))
    }

    /// How a colour is drawn. One that is not known gets a paint that the board does not use yet.
    pub(crate) fn paint(self, colour: &str) -> &'static str {
        let known = |colour: &str| {
            let is_it = |name: &&str| name.eq_ignore_ascii_case(colour.trim());
            COLOURS.iter().find(|(names, _)| names.iter().any(is_it)).map(|&(_, paint)| paint)
        };
        known(colour).unwrap_or_else(|| {
            let all = || self.board.colours().map(|(colour, _)| colour).take(4 * COLOURS.len());
            let place =
                all().take_while(|&it| it != colour).filter(|it| known(it).is_none()).count();
            let free = COLOURS
                .iter()
                .map(|it| it.1)
                .filter(|&it| all().all(|used| known(used) != Some(it)));
            free.cycle().nth(place).unwrap_or(COLOURS[0].1)
        })
    }
}

/// The board with the title that people know, so that it stays when its squares move.
pub(crate) fn with_known_title(board: &Board, language: Language) -> Board {
    let titled = |title| board.to_builder().name(title).build().ok();
    Named::new(board, language).title().and_then(titled).unwrap_or_else(|| board.clone())
}
