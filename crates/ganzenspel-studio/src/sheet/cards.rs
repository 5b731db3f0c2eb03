//! A board's cards, with like ones taken together: as a list in the rules, and as pages to cut out.

use ganzenspel_core::clauses::Does;
use ganzenspel_core::{Again, Card};
use maud::{Markup, html};

use crate::known::Named;
use crate::words::{Label, words};

pub(super) const STYLE: &str = "
.cut{break-before:page}.deck{display:grid;grid-template-columns:repeat(5,1fr)}
.card{break-inside:avoid;min-height:41mm;padding:2.5mm;border:.5px dashed #566170;overflow-wrap:anywhere;
display:flex;flex-direction:column;justify-content:center;gap:1mm;text-align:center;font-size:9pt;line-height:1.2}
.card b{font-size:11pt}.card small{font-size:7.5pt;color:#566170}.sign{font-size:24pt;font-weight:700;line-height:1}
.swatch{display:inline-block;width:12mm;height:12mm;margin:0 .7mm;border:1px solid #1d2530;border-radius:2mm}
";

/// The cards that look the same and do the same.
pub(super) struct Kind<'a> {
    does: Does<'a>,
    name: Option<&'a str>,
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
                earns_turn: again.binary_search(&place).is_ok(),
                leaves: left.map(|&(square, _)| square).collect(),
                places: vec![place],
            };
            let is_same = |it: &&mut Kind<'_>| {
                it.looks_like(&new) && it.earns_turn == new.earns_turn && it.leaves == new.leaves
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

    /// Each kind once, with its number.
    pub(super) fn summary(&self) -> Vec<String> {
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
        html! {
            section.cut {
                h2 { (self.heading()) }
                p.note { (words(self.named.language).label(Label::CutOut)) }
                div.deck { @for kind in &self.kinds { @let card = self.card(kind); @for _ in &kind.places { (card) } } }
            }
        }
    }

    fn card(&self, kind: &Kind<'a>) -> Markup {
        let words = words(self.named.language);
        let leaves: Vec<String> = kind.leaves.iter().map(u32::to_string).collect();
        html! {
            div.card {
                @if let Some(list) = self.list { small { bdi { (list) } } }
                div.sign { (self.sign(kind.does)) }
                @if let Some(name) = kind.name { b { bdi { (name) } } }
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
                Does::SwapWithLeader | Does::SwapWithLast => "⇄",
            }
        }
    }

    fn order(&self, kind: &Kind<'a>) -> String {
        let words = words(self.named.language);
        match kind.does {
            Does::Next { colour, times } => {
                words.does(Does::Next { colour: self.named.colour(colour), times })
            }
            Does::GoTo(square) => {
                let name = self.named.square(square).map(|name| format!(" ({name})"));
                words.does(kind.does) + &name.unwrap_or_default()
            }
            does => words.does(does),
        }
    }
}

impl Kind<'_> {
    fn looks_like(&self, other: &Kind<'_>) -> bool {
        self.does == other.does && self.name == other.name
    }
}
