//! The pictures on the squares. Each is drawn around the origin, within 24 units of it.

use maud::{Markup, html};

use crate::known::Landmark;

/// The strokes of a picture, each with the colour that fills it.
#[derive(Clone, Copy)]
pub(super) struct Picture(&'static [(&'static str, &'static str)]);

const NONE: &str = "none";
const WHITE: &str = "#fff";
const INK: &str = "#1d2530";
const RED: &str = "#d9534a";
const GOLD: &str = "#ffc83d";
const STONE: &str = "#c9cdd3";
const WOOD: &str = "#e0b47c";
const WATER: &str = "#7cc0f0";

pub(super) const GOOSE: Picture = Picture(&[
    ("M-3 16V23H2M5 15V23H10", NONE),
    (
        "M-22 0Q-14 5-6 0Q1-3 6 0Q3-8 5-16Q7-24 13-22Q17-20 16-15Q12-14 12-9Q19 2 14 10Q9 18-4 17Q-18 15-22 0Z",
        WHITE,
    ),
    ("M16-20L24-16L16-14Z", GOLD),
    ("M-10 6Q-1 13 7 5M11-18h.5", NONE),
]);
pub(super) const BACK: Picture =
    Picture(&[("M-21-8L-5-21V-13H6A16 16 0 0 1 6 19H-12V9H6A6 6 0 0 0 6-3H-5V5Z", RED)]);
pub(super) const TRAP: Picture = Picture(&[
    ("M-19 20V0A19 19 0 0 1 19 0V20Z", STONE),
    ("M-10-16V20M0-23V20M10-16V20M-19 2H19M-23 20H23", NONE),
]);
pub(super) const HOURGLASS: Picture = Picture(&[
    ("M-13-20H13Q13-6 3 0Q13 6 13 20H-13Q-13 6-3 0Q-13-6-13-20Z", WHITE),
    ("M-10 20Q0 4 10 20ZM-7-10H7L0-2Z", GOLD),
    ("M-17-21H17M-17 21H17", NONE),
]);
pub(super) const DIE: Picture = Picture(&[
    ("M-12-18H12Q18-18 18-12V12Q18 18 12 18H-12Q-18 18-18 12V-12Q-18-18-12-18Z", WHITE),
    (
        "M-11-9a2 2 0 1 0 0-.1M7-9a2 2 0 1 0 0-.1M-2 0a2 2 0 1 0 0-.1M-11 9a2 2 0 1 0 0-.1M7 9a2 2 0 1 0 0-.1",
        INK,
    ),
]);
pub(super) const LOCK: Picture = Picture(&[
    ("M-10-3V-11A10 10 0 0 1 10-11V-3", NONE),
    ("M-16-3H16V21H-16Z", GOLD),
    ("M0 5V13", NONE),
]);
pub(super) const CHANCE: Picture =
    Picture(&[("M-16-21H16V21H-16Z", GOLD), ("M-7-7A7 7 0 1 1 3-1Q0 1 0 6M0 13v.5", NONE)]);
pub(super) const UP: Picture = Picture(&[("M0-21L19 0H8V20H-8V0H-19Z", "#78cf7e")]);
pub(super) const DOWN: Picture = Picture(&[("M0 21L19 0H8V-20H-8V0H-19Z", RED)]);
pub(super) const FLAG: Picture =
    Picture(&[("M-14 22V-21", NONE), ("M-14-20Q-5-25 3-19T20-18V1Q11 6 3 0T-14-1Z", "#78cf7e")]);
pub(super) const CUP: Picture = Picture(&[
    ("M-13-16H-21Q-21-2-10-1M13-16H21Q21-2 10-1", NONE),
    ("M-13-21H13Q14 4 3 7V14H11V21H-11V14H-3V7Q-14 4-13-21Z", GOLD),
]);

const BRIDGE: Picture = Picture(&[
    ("M-23 14H23V21H-23Z", WATER),
    ("M-23 16V-2Q0-16 23-2V16H13A13 14 0 0 0-13 16Z", STONE),
    ("M-23-2V-11Q0-25 23-11V-2M-11-7V-16M0-9V-18M11-7V-16", NONE),
]);
const INN: Picture = Picture(&[
    ("M-17-2H17V21H-17Z", WOOD),
    ("M-22-2L0-21L22-2Z", RED),
    ("M-11 21V6H-2V21ZM4 5H12V13H4Z", WHITE),
]);
const WELL: Picture = Picture(&[
    ("M-14 5V-12M14 5V-12M0-12V-1", NONE),
    ("M-21-11L0-23L21-11Z", RED),
    ("M-18 5H18V22H-18Z", STONE),
    ("M-18 13H18M-6 5V13M7 5V13M0 13V22", NONE),
]);
const MAZE: Picture = Picture(&[
    ("M-20-20H20V20H-20Z", "#b9e4b0"),
    ("M-12 20V-12H12V12H-4V-4H4V4M0-20V-12M12 2H20", NONE),
]);
const PRISON: Picture = Picture(&[
    ("M-20-19H20V19H-20Z", STONE),
    ("M-10-19V19M0-19V19M10-19V19M-20-8H20M-20 8H20", NONE),
]);
const SKULL: Picture = Picture(&[
    ("M-10 20V12Q-19 8-19-3A19 18 0 0 1 19-3Q19 8 10 12V20Z", WHITE),
    ("M-12-2a4 4 0 1 0 0-.1M4-2a4 4 0 1 0 0-.1M0 5L-2 9H2Z", INK),
    ("M-3 15V20M3 15V20", NONE),
]);

impl Picture {
    pub(super) fn of(landmark: Landmark) -> Self {
        match landmark {
            Landmark::Goose => GOOSE,
            Landmark::Bridge => BRIDGE,
            Landmark::Inn => INN,
            Landmark::Well => WELL,
            Landmark::Maze => MAZE,
            Landmark::Prison => PRISON,
            Landmark::Death => SKULL,
            Landmark::Dice => DIE,
        }
    }

    pub(super) fn draw(self, x: i32, y: i32, scale: f64) -> Markup {
        html! {
            g.picture transform={ "translate(" (x) " " (y) ") scale(" (scale) ")" } {
                @for (path, fill) in self.0 { path d=(path) fill=(fill) {} }
            }
        }
    }
}
