//! The boards, squares and colours that people know by name, in each language of the sheet.

use ganzenspel_core::Board;

use crate::words::Language;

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

/// The built-in board has no names, since programs read its file as it is.
const ON_THE_GANZENBORD: [(u32, &str); 6] =
    [(6, "bridge"), (19, "inn"), (31, "well"), (42, "maze"), (52, "prison"), (58, "death")];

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
    is_ganzenbord: bool,
}

impl<'a> Named<'a> {
    pub(crate) fn new(board: &'a Board, language: Language) -> Self {
        // It is still the ganzenbord with house rules, as long as those six squares are as they were.
        let has_its_squares = |known: Board| {
            let is_same = |&(square, _): &(u32, _)| board.effect(square) == known.effect(square);
            board.size() == known.size() && ON_THE_GANZENBORD.iter().all(is_same)
        };
        Self {
            board,
            language,
            is_ganzenbord: Board::builtin("ganzenbord").is_ok_and(has_its_squares),
        }
    }

    /// The board's own name, or that under which it is known.
    pub(crate) fn title(self) -> Option<&'a str> {
        let is_chutes = Board::builtin("chutes-and-ladders")
            .is_ok_and(|it| it.effects().eq(self.board.effects()));
        let known = match (self.is_ganzenbord, is_chutes) {
            (true, _) => Some(["The Game of the Goose", "Ganzenbord"]),
            (_, true) => Some(["Chutes and Ladders", "Ladders en glijbanen"]),
            _ => None,
        };
        self.board.name().or(known.map(|names| self.language.pick(names)))
    }

    pub(crate) fn square(self, square: u32) -> Option<&'a str> {
        let known = ON_THE_GANZENBORD.iter().find(|&&(at, _)| self.is_ganzenbord && at == square);
        let own = self.board.square_name(square).filter(|name| !name.trim().is_empty());
        let name = own.or(known.map(|&(_, name)| name))?;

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
    pub(crate) fn colour(self, colour: &'a str) -> &'a str {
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

/// A built-in board with the names that people know, so that they stay when its squares move.
pub(crate) fn with_known_names(board: &Board) -> Board {
    let named = Named::new(board, Language::English);
    let mut builder = board.to_builder();
    if let Some(title) = named.title() {
        builder = builder.name(title);
    }
    for (square, name) in board.effects().filter_map(|(at, _)| Some((at, named.square(at)?))) {
        builder = builder.square_name(square, name);
    }
    builder.build().unwrap_or_else(|_| board.clone())
}
