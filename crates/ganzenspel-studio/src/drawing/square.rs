//! One square: its ground, and above any jumps its number, picture and words.

use ganzenspel_core::Effect;
use maud::{Markup, html};

use super::lettering::Lettering;
use super::pictures::{self, Picture};
use crate::known::Named;
use crate::words::{Label, Language, Words, words};

/// Half the side of a square.
pub(super) const HALF: i32 = 47;
const TEXT_WIDTH: f64 = 88.0;
/// Where a label ends, and its two heights.
const LABEL_BOTTOM: i32 = 44;
const ONE_LINE: i32 = 19;
const TWO_LINES: i32 = 29;

/// A good square has a thick edge and a bad one is striped, so they differ without colour too.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Luck {
    Plain,
    Good,
    Bad,
    Either,
}

pub(super) struct Square {
    pub(super) number: u32,
    luck: Luck,
    paints: Vec<&'static str>,
    picture: Option<Picture>,
    /// The board's own picture, which goes before the usual one.
    emoji: Option<String>,
    /// That of its pile, for its label.
    paint_of_pile: Option<&'static str>,
    language: Language,
    /// Its name and its colours.
    name: String,
    /// What it does.
    label: Option<String>,
}

impl Square {
    /// `has_line` says whether a ladder or a chute is drawn from it.
    pub(super) fn new(named: Named<'_>, number: u32, has_line: bool) -> Self {
        let (luck, picture, label) = look(named, number, words(named.language));
        let picture = named.landmark(number).map(Picture::of).or(picture.filter(|_| !has_line));

        let colours: Vec<&str> = named.colours_of(number).map(|it| named.colour(it)).collect();
        let name = match (named.square(number), colours.join(" + ")) {
            (Some(name), colours) if !colours.is_empty() => format!("{name} ({colours})"),
            (name, colours) => name.map_or(colours, String::from),
        };
        let paints = named.colours_of(number).map(|colour| named.paint(colour)).collect();
        let emoji = named.board.square_picture(number).map(String::from);
        let mark = named.board.chance(number).and_then(|list| named.mark_of_pile(list));
        let (paint_of_pile, language) = (mark.map(|(_, paint)| paint), named.language);
        Self { number, luck, paints, picture, emoji, paint_of_pile, language, name, label }
    }

    /// Whether it has anything that a chute should not cover.
    pub(super) fn is_special(&self) -> bool {
        self.luck != Luck::Plain || self.emoji.is_some() || !self.name.is_empty()
    }

    /// Its number and all its words, for those who cannot see it.
    pub(super) fn description(&self) -> String {
        let words = [Some(&self.name).filter(|name| !name.is_empty()), self.label.as_ref()];
        words.into_iter().flatten().fold(self.number.to_string(), |all, it| format!("{all}, {it}"))
    }

    /// Its name, if that does not fit on it.
    pub(super) fn long_name(&self) -> Option<&str> {
        self.lettered_name().is_none().then_some(&self.name)
    }

    pub(super) fn ground(&self) -> Markup {
        let class = match self.luck {
            Luck::Plain => "plain",
            Luck::Good => "good",
            Luck::Bad => "bad",
            Luck::Either => "either",
        };
        let side = 2 * HALF;
        html! {
            rect.ground.(class) x=(-HALF) y=(-HALF) width=(side) height=(side) rx="13" {}
            // Each further colour covers what is left of the square, from a little lower.
            @for (before, paint) in (0..).zip(&self.paints) {
                @let top = side * before / self.paints.len() as i32;
                rect x=(-HALF) y=(top - HALF) width=(side) height=(side - top) rx="13" fill=(paint) {}
            }
            @if self.luck != Luck::Plain {
                rect.edge.(class) x=(-HALF) y=(-HALF) width=(side) height=(side) rx="13" {}
            }
        }
    }

    pub(super) fn face(&self) -> Markup {
        let digits = self.number.to_string().len() as i32;
        let badge = 12 + 12 * digits;
        let label = self.label.as_deref().and_then(lettered_label);
        let (x, y, scale) = match (self.name.is_empty(), &label) {
            (false, _) => (21, -22, 0.88),
            (true, Some((_, TWO_LINES))) => (14, -14, 1.0),
            (true, Some(_)) => (9, -5, 1.1),
            (true, None) => (4, 8, 1.35),
        };
        html! {
            @if let Some(emoji) = &self.emoji {
                text.emoji x=(x) y=(y + (16.0 * scale) as i32) font-size=((46.0 * scale) as i32) { (emoji) }
            } @else if let Some(picture) = self.picture {
                (picture.draw(x, y, scale))
            }
            rect.badge x=(3 - HALF) y=(3 - HALF) width=(badge) height="24" rx="11" {}
            text.count x=(3 - HALF + badge / 2) y=(22 - HALF) { (self.number) }

            @let (top, bottom) = self.room_for_name();
            @match self.lettered_name() {
                Some(name) => (name.draw((top + bottom) / 2.0, "name")),
                None => text.name y=((top + bottom) / 2.0 + 9.0) font-size="26" { "★" },
            }
            @if let Some((label, height)) = label {
                @let class = if self.luck == Luck::Bad { "warning" } else { "order" };
                rect.(class) x=(3 - HALF) y=(LABEL_BOTTOM - height) width=(2 * HALF - 6) height=(height) rx="9"
                    style=[self.paint_of_pile.map(|paint| format!("fill:{paint}"))] {}
                (label.draw(f64::from(LABEL_BOTTOM) - f64::from(height) / 2.0, class))
            }
        }
    }

    /// From how high to how low its name may reach.
    fn room_for_name(&self) -> (f64, f64) {
        let top = if self.picture.is_some() || self.emoji.is_some() { -2.0 } else { -19.0 };
        let label = self.label.as_deref().and_then(lettered_label);
        (top, label.map_or(45.0, |(_, height)| f64::from(LABEL_BOTTOM - height)))
    }

    fn lettered_name(&self) -> Option<Lettering> {
        let (top, bottom) = self.room_for_name();
        Lettering::fit_hyphenated(&self.name, self.language, TEXT_WIDTH, bottom - top, 16)
    }
}

/// With the height of its box.
fn lettered_label(label: &str) -> Option<(Lettering, i32)> {
    let in_a_box = |height: i32| {
        Some((Lettering::fit(label, TEXT_WIDTH - 6.0, f64::from(height - 2), 15)?, height))
    };
    in_a_box(ONE_LINE).or_else(|| in_a_box(TWO_LINES))
}

fn look(
    named: Named<'_>,
    square: u32,
    words: &dyn Words,
) -> (Luck, Option<Picture>, Option<String>) {
    let board = named.board;
    let by_direction =
        |to| if to > square { (Luck::Good, pictures::UP) } else { (Luck::Bad, pictures::DOWN) };
    let sums: Vec<String> =
        board.until(square).unwrap_or_default().iter().map(u32::to_string).collect();
    let sums = words.any_of(&sums);

    let ((luck, picture), label) = match board.effect(square) {
        Some(Effect::Jump(to)) => (by_direction(to), Label::To(to)),
        Some(Effect::JumpAndSkip { to, turns }) => (by_direction(to), Label::ToAndSkip(to, turns)),
        Some(Effect::JumpAndAgain(to)) => (by_direction(to), Label::ToAndAgain(to)),
        Some(Effect::Goose) => return (Luck::Good, Some(pictures::GOOSE), None),
        Some(Effect::Back) => ((Luck::Bad, pictures::BACK), Label::Back),
        Some(Effect::Skip(turns) | Effect::Relief(turns)) => {
            ((Luck::Bad, pictures::HOURGLASS), Label::Skip(turns))
        }
        Some(Effect::Trap) => ((Luck::Bad, pictures::TRAP), Label::Trap),
        Some(Effect::Again) => ((Luck::Good, pictures::DIE), Label::Again),
        Some(Effect::Chance) if board.quiz_on(square).is_some() => {
            ((Luck::Either, pictures::CHANCE), Label::Question)
        }
        Some(Effect::Chance) => ((Luck::Either, pictures::CHANCE), Label::Chance),
        Some(Effect::Until) if square == board.start() => {
            ((Luck::Either, pictures::FLAG), Label::Start)
        }
        Some(Effect::Until) if board.cards().is_empty() && sums.len() <= 9 => {
            ((Luck::Bad, pictures::LOCK), Label::Only(&sums))
        }
        Some(Effect::Until) => ((Luck::Bad, pictures::LOCK), Label::SeeTheRules),
        _ if square == board.finish() => ((Luck::Good, pictures::CUP), Label::Finish),
        _ if square == board.start() => ((Luck::Good, pictures::FLAG), Label::Start),
        _ => return (Luck::Plain, None, None),
    };

    let labels = match board.chance(square).and_then(|list| Some((list, named.mark_of_pile(list)?)))
    {
        Some((list, (letter, _))) => {
            [format!("{letter}: {list}"), words.label(Label::Pile(letter))]
        }
        None => [label, Label::SeeTheRules].map(|label| words.label(label)),
    };
    (luck, Some(picture), labels.into_iter().find(|label| lettered_label(label).is_some()))
}
