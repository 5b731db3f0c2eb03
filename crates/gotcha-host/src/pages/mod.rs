//! The pages of a game, and their words in each language.

mod cards;
mod report;

use gotcha_core::Language;

pub use self::cards::cards;
pub use self::report::report;

struct Words {
    tag: &'static str,
    cards: &'static str,
    how_to_fold: &'static str,
    only_for: &'static str,
    target: &'static str,
    mission: &'static str,
    code: &'static str,
    hand_over: &'static str,
    scores: &'static str,
    /// After "3 / 300".
    still_in: &'static str,
    wins: &'static str,
    tie: &'static str,
    as_of: &'static str,
    survivors: &'static str,
    /// The columns: player, kills and state.
    columns: [&'static str; 3],
    /// Out, and alive.
    states: [&'static str; 2],
    months: [&'static str; 12],
}

const ENGLISH: Words = Words {
    tag: "en",
    cards: "Gotcha cards",
    how_to_fold: "Cut along the solid lines. Fold the right panel over the middle one, along the dashes, and staple it shut: only the name shows.",
    only_for: "Only for",
    target: "Your target",
    mission: "Mission",
    code: "Your code",
    hand_over: "Keep it secret. Give it to whoever gets you.",
    scores: "Gotcha scores",
    still_in: "players are still in the game.",
    wins: "wins!",
    tie: "The game has ended in a tie.",
    as_of: "As of",
    survivors: "Survivors",
    columns: ["Player", "Kills", "State"],
    states: ["out", "alive"],
    months: ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"],
};

const DUTCH: Words = Words {
    tag: "nl",
    cards: "Gotcha-kaartjes",
    how_to_fold: "Knip langs de volle lijnen. Vouw het rechtervak op de stippellijn over het middelste en niet het dicht: alleen de naam blijft zichtbaar.",
    only_for: "Alleen voor",
    target: "Jouw doelwit",
    mission: "Opdracht",
    code: "Jouw code",
    hand_over: "Hou hem voor jezelf. Geef hem aan wie jou te pakken krijgt.",
    scores: "Gotcha-stand",
    still_in: "spelers doen nog mee.",
    wins: "wint!",
    tie: "Het spel is op een gelijkspel geëindigd.",
    as_of: "Stand van",
    survivors: "Overlevenden",
    columns: ["Speler", "Moorden", "Status"],
    states: ["af", "leeft"],
    months: ["jan", "feb", "mrt", "apr", "mei", "jun", "jul", "aug", "sep", "okt", "nov", "dec"],
};

fn words(language: Language) -> &'static Words {
    if language == Language::Dutch { &DUTCH } else { &ENGLISH }
}
