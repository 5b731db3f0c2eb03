//! The forms that change a board. Each has its own file, which shows it and reads it.
//!
//! Every form starts from the board in hand, so whatever it has no field for stays as it is.

mod beginnings;
mod cards;
mod plain;
mod rules;
mod square;
mod throwing;
mod throws;
mod track;

use ganzenspel_core::Board;
use maud::{Markup, html};
use spellen_web::Fields;
use spellen_web::form::{Form, FormError, hidden};

pub(super) use self::beginnings::{BEGIN, beginning, beginnings};
use super::desk::Scene;
use super::form::posting;

pub(super) enum Editor {
    Square(u32),
    Track,
    Throwing,
    Rules,
    /// The cards of this chance list.
    Chances(String),
}

impl Editor {
    /// The one with this name, if the board has what the field `of` names.
    pub(super) fn of(name: &str, fields: &Fields, board: &Board) -> Option<Self> {
        let of = fields.get("of");
        match name {
            "square" => of
                .parse()
                .ok()
                .filter(|it| (board.start()..board.size()).contains(it))
                .map(Self::Square),
            "track" => Some(Self::Track),
            "throwing" => Some(Self::Throwing),
            "rules" => Some(Self::Rules),
            "cards" => board
                .chances()
                .find(|(list, _)| list.trim() == of)
                .map(|(list, _)| Self::Chances(list.into())),
            _ => None,
        }
    }

    pub(super) fn square(&self) -> Option<u32> {
        if let Self::Square(square) = self { Some(*square) } else { None }
    }

    pub(super) fn link(&self) -> String {
        let (name, of) = self.name_and_subject();
        format!("./{}#edit", Fields::new(&[("edit", name), ("of", &of)]).link())
    }

    pub(super) fn title(&self) -> String {
        match self {
            Self::Square(square) => format!("Square {square}"),
            Self::Track => "Title and length".into(),
            Self::Throwing => "Dice or cards".into(),
            Self::Rules => "House rules".into(),
            Self::Chances(list) => format!("The “{list}” cards"),
        }
    }

    pub(super) fn form(&self, scene: &Scene, board: &Board) -> Markup {
        let (name, of) = self.name_and_subject();
        let values = match self {
            Self::Square(at) => square::values(board, *at),
            Self::Track => track::values(board),
            Self::Throwing => throwing::values(board),
            Self::Rules => rules::values(board),
            Self::Chances(list) => cards::values(cards::of_list(board, list)),
        };
        let form = Form::new(scene.refusal_of(name)).showing(&values);
        let fields = match self {
            Self::Square(at) => square::fields(form, board, *at),
            Self::Track => track::fields(form, board),
            Self::Throwing => throwing::fields(form, board),
            Self::Rules => rules::fields(form, board),
            Self::Chances(list) => cards::fields(form, board, cards::of_list(board, list)),
        };
        html! {
            h2 { (self.title()) }
            (posting(name, &scene.version, "Save", html! { (hidden("of", of)) (fields) }))
        }
    }

    /// The board as this form has it.
    pub(super) fn read(&self, typed: &Fields, board: &Board) -> Result<Board, FormError> {
        match self {
            Self::Square(at) => square::read(typed, board, *at),
            Self::Track => track::read(typed, board),
            Self::Throwing => throwing::read(typed, board),
            Self::Rules => rules::read(typed, board),
            Self::Chances(list) => cards::read_chances(typed, board, list),
        }
    }

    fn name_and_subject(&self) -> (&'static str, String) {
        match self {
            Self::Square(square) => ("square", square.to_string()),
            Self::Track => ("track", String::new()),
            Self::Throwing => ("throwing", String::new()),
            Self::Rules => ("rules", String::new()),
            Self::Chances(list) => ("cards", list.clone()),
        }
    }
}
