//! A board's cards, with like ones taken together: as a list in the rules, and as pages to cut out.

use ganzenspel_core::clauses::Does;
use ganzenspel_core::{Again, Card, Question, Quiz};
use maud::{Markup, html};

use crate::known::Named;
use crate::words::{Label, words};

pub(super) const STYLE: &str = "
.cut{break-before:page}.deck{display:grid;grid-template-columns:repeat(5,1fr);grid-auto-rows:1fr}
.deck.wide{grid-template-columns:repeat(3,1fr)}.pile{padding:.5mm;border-radius:1mm}.card .emoji{font-size:34pt;line-height:1.1}
.card.question{justify-content:space-between}.ask{font-size:12pt;font-weight:700}.ask.long{font-size:9.5pt}
.card{break-inside:avoid;min-height:41mm;padding:2.5mm;border:.5px dashed #566170;overflow-wrap:anywhere;
display:flex;flex-direction:column;justify-content:center;gap:1mm;text-align:center;font-size:9pt;line-height:1.2}
.card b{font-size:11pt}.card small{font-size:7.5pt;color:#39414d}.sign{font-size:24pt;font-weight:700;line-height:1}
.swatch{display:inline-block;width:12mm;height:12mm;margin:0 .7mm;border:1px solid #1d2530;border-radius:2mm}
";

/// A pile with a longer text than this gets wide cards, and a longer question smaller letters.
const SHORT_TEXT: usize = 50;
const SHORT_QUESTION: usize = 120;

/// The cards that look the same and do the same.
pub(super) struct Kind<'a> {
    does: Does<'a>,
    name: Option<&'a str>,
    text: Option<&'a str>,
    picture: Option<&'a str>,
    /// Whether it is among the throws that earn another turn.
    earns_turn: bool,
    /// The `until` squares that it leaves.
    leaves: Vec<u32>,
    /// Its places in the list.
    places: Vec<u32>,
}

/// The board's own cards, or one of its chance lists.
pub(super) struct Pack<'a> {
    named: Named<'a>,
    /// The name of a chance list.
    list: Option<&'a str>,
    kinds: Vec<Kind<'a>>,
}

impl<'a> Pack<'a> {
    pub(super) fn new(named: Named<'a>, list: Option<&'a str>, cards: &'a [Card]) -> Self {
        let board = named.board;
        let again =
            if let (Again::Sums(sums), None) = (board.again(), list) { &sums[..] } else { &[] };
        let untils: Vec<(u32, &[u32])> = board
            .effects()
            .filter(|_| list.is_none())
            .filter_map(|(at, _)| Some((at, board.until(at)?)))
            .collect();

        let mut kinds: Vec<Kind<'a>> = Vec::new();
        let copies = cards.iter().flat_map(|card| std::iter::repeat_n(card, card.count as usize));
        for (place, card) in (1..).zip(copies) {
            let left = untils.iter().filter(|(_, sums)| sums.binary_search(&place).is_ok());
            let new = Kind {
                does: Does::from(&card.face),
                name: card.name.as_deref(),
                text: card.text.as_deref(),
                picture: card.picture.as_deref(),
                earns_turn: again.binary_search(&place).is_ok(),
                leaves: left.map(|&(square, _)| square).collect(),
                places: vec![place],
            };
            let is_same = |it: &&mut Kind<'_>| {
                it.looks_like(&new)
                    && (it.text, it.picture) == (new.text, new.picture)
                    && it.earns_turn == new.earns_turn
                    && it.leaves == new.leaves
            };
            match kinds.iter_mut().find(is_same) {
                Some(kind) => kind.places.push(place),
                None => kinds.push(new),
            }
        }
        Self { named, list, kinds }
    }

    /// The cards at these places, by name. `None` if they cannot be told from others without a mark.
    pub(super) fn called(&self, places: &[u32]) -> Option<Vec<String>> {
        let (chosen, others): (Vec<_>, Vec<_>) =
            self.kinds.iter().partition(|kind| places.binary_search(&kind.places[0]).is_ok());
        if chosen.iter().any(|kind| others.iter().any(|other| other.looks_like(kind))) {
            return None;
        }
        let name = |kind: &Kind<'a>| kind.name.map_or_else(|| self.order(kind), String::from);
        let mut names: Vec<String> =
            chosen.into_iter().map(|it| format!("“{}”", name(it))).collect();
        names.dedup();
        Some(names)
    }

    /// Each kind once, with its number. The questions of a quiz are left to its cards.
    pub(super) fn summary(&self) -> Vec<String> {
        if self.quiz().is_some() {
            return Vec::new();
        }
        let mut counted: Vec<(&Kind<'a>, usize)> = Vec::new();
        for kind in &self.kinds {
            match counted.iter_mut().find(|(known, _)| known.looks_like(kind)) {
                Some((_, count)) => *count += kind.places.len(),
                None => counted.push((kind, kind.places.len())),
            }
        }
        let line = |(kind, count): (&Kind<'a>, usize)| {
            let name = kind.name.map(|name| format!("{name}: ")).unwrap_or_default();
            format!("{count} × {name}{}", self.order(kind))
        };
        counted.into_iter().map(line).collect()
    }

    pub(super) fn heading(&self) -> String {
        words(self.named.language).label(self.list.map_or(Label::Cards, Label::ChanceCards))
    }

    pub(super) fn to_cut_out(&self) -> Markup {
        let has_long_text =
            self.kinds.iter().filter_map(|it| it.text).any(|it| it.chars().count() > SHORT_TEXT);
        html! {
            section.cut {
                h2 { (self.heading()) }
                p.note { (words(self.named.language).label(Label::CutOut)) }
                @if let Some(quiz) = self.quiz() {
                    div.deck.wide { @for question in &quiz.questions { (self.question(question)) } }
                } @else {
                    div.deck.wide[has_long_text] { @for kind in &self.kinds { @let card = self.card(kind); @for _ in &kind.places { (card) } } }
                }
            }
        }
    }

    fn quiz(&self) -> Option<&'a Quiz> {
        self.named.board.quiz(self.list?)
    }

    /// The name of its pile, with the mark that its squares have.
    fn pile(&self) -> Markup {
        html! {
            @if let Some(list) = self.list {
                @match self.named.mark_of_pile(list) {
                    Some((letter, paint)) => small.pile style={ "background:" (paint) } { (letter) ": " bdi { (list) } },
                    None => small { bdi { (list) } },
                }
            }
        }
    }

    fn question(&self, Question { ask, answer, .. }: &Question) -> Markup {
        html! {
            div.card.question {
                (self.pile())
                bdi.ask.long[ask.chars().count() > SHORT_QUESTION] { (ask) }
                small { bdi { (answer.as_deref().unwrap_or("")) } }
            }
        }
    }

    fn card(&self, kind: &Kind<'a>) -> Markup {
        let words = words(self.named.language);
        let leaves: Vec<String> = kind.leaves.iter().map(u32::to_string).collect();
        html! {
            div.card {
                (self.pile())
                @if let Some(picture) = kind.picture { div.emoji { (picture) } }
                div.sign { (self.sign(kind.does)) }
                @if let Some(name) = kind.name { b { bdi { (name) } } }
                @if let Some(text) = kind.text { b { bdi { (text) } } }
                span { (self.order(kind)) }
                @if kind.earns_turn { i { (words.label(Label::DrawAgain)) } }
                @if !leaves.is_empty() { i { (words.label(Label::Leaves(&words.any_of(&leaves)))) } }
            }
        }
    }

    /// For those who cannot read yet.
    fn sign(&self, does: Does<'_>) -> Markup {
        html! {
            @match does {
                Does::Forward(squares) => (squares),
                Does::Backward(squares) => { "−" (squares) },
                Does::Stay => "0",
                Does::GoTo(square) => { "→ " (square) },
                Does::Next { colour, times } => {
                    @if times > 2 { (times) " × " }
                    @for _ in 0..if times == 2 { 2 } else { 1 } { span.swatch style={ "background:" (self.named.paint(colour)) } {} }
                },
                Does::Skip(_) => "z z z",
                Does::Again => "↻",
                Does::SwapWithLeader | Does::SwapWithLast | Does::SwapWithNext => "⇄",
            }
        }
    }

    fn order(&self, kind: &Kind<'a>) -> String {
        self.named.does(kind.does)
    }
}

impl Kind<'_> {
    fn looks_like(&self, other: &Kind<'_>) -> bool {
        self.does == other.does && self.name == other.name
    }
}
