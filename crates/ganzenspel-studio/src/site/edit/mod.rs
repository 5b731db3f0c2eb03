//! The forms that change a board. Each has its own file, which shows it and reads it.
//!
//! Every form starts from the board that it showed, so whatever it has no field for stays as it is.

mod action;
mod beginnings;
mod cards;
mod pile;
mod plain;
mod quiz;
mod rules;
mod square;
mod throwing;
mod throws;
mod track;

use ganzenspel_core::Board;
use maud::{Markup, html};
use spellen_web::Fields;
use spellen_web::form::{Form, FormError, Values, hidden};

pub(super) use self::beginnings::{BEGIN, beginning, beginnings};
pub(super) use self::plain::{build, in_words};
use super::desk::Scene;
use super::form::Typed;
use super::merge::merge;
use crate::known::Named;
use crate::words::Language;

/// The id of the form that is open.
pub(super) const FORM: &str = "editor";

pub(super) enum Editor {
    Square(u32),
    Track,
    Throwing,
    Rules,
    /// The cards of this chance list.
    Pile(String),
    Quiz(String),
}

impl Editor {
    /// The one with this name, if the board has what the field `of` names.
    pub(super) fn of(name: &str, fields: &Fields, board: &Board) -> Option<Self> {
        let of = fields.get("of");
        match name {
            "square" => Self::of_square(of, board),
            "track" => Some(Self::Track),
            "throwing" => Some(Self::Throwing),
            "rules" => Some(Self::Rules),
            "cards" | "quiz" => {
                let (list, _) = board.chances().find(|(list, _)| list.trim() == of)?;
                Some(Self::of_pile(board, list))
            }
            _ => None,
        }
    }

    pub(super) fn of_pile(board: &Board, list: &str) -> Self {
        if board.quiz(list).is_some() { Self::Quiz(list.into()) } else { Self::Pile(list.into()) }
    }

    /// The one to open once this form is saved: for the square that was tapped, or for a new quiz.
    pub(super) fn after(fields: &Fields, before: &Board, after: &Board) -> Option<Self> {
        let of_the_square = fields.get("of").parse().ok().filter(|_| fields.get("do") == "square");
        let quiz = of_the_square.and_then(|square| after.chance(square));
        let new_quiz =
            quiz.filter(|name| after.quiz(name).is_some() && before.quiz(name).is_none());
        Self::of_square(fields.get("next"), after).or(new_quiz.map(|name| Self::Quiz(name.into())))
    }

    pub(super) fn square(&self) -> Option<u32> {
        if let Self::Square(square) = self { Some(*square) } else { None }
    }

    pub(super) fn query(&self) -> Fields {
        let (name, of) = match self {
            Self::Square(square) => ("square", &square.to_string()),
            Self::Track => ("track", &String::new()),
            Self::Throwing => ("throwing", &String::new()),
            Self::Rules => ("rules", &String::new()),
            Self::Pile(list) => ("cards", list),
            Self::Quiz(name) => ("quiz", name),
        };
        Fields::new(&[("edit", name), ("of", of)])
    }

    pub(super) fn link(&self) -> String {
        format!("./{}#edit", self.query().link())
    }

    pub(super) fn title(&self, say: Language) -> String {
        match self {
            Self::Square(square) => say.square(square),
            Self::Track => say.title_and_length(),
            Self::Throwing => say.dice_or_cards(),
            Self::Rules => say.house_rules(),
            Self::Pile(list) => say.pile_title(list),
            Self::Quiz(name) => say.quiz_title(name),
        }
    }

    /// `shown` is the board as it is, or as this form showed it before it came back.
    pub(super) fn form(&self, scene: &Scene, shown: &Board) -> Markup {
        let (query, named) = (self.query(), Named::new(shown, scene.say));
        let refused = scene.refusal_of(query.get("edit"));
        let version = refused
            .filter(|_| scene.base.is_some())
            .map_or(&*scene.version, |it| it.typed.get("version"));
        let values = self.values(named);
        html! {
            h2 { (self.title(scene.say)) }
            form id=(FORM) method="post" action="./" novalidate {
                (hidden("do", query.get("edit"))) (hidden("of", query.get("of"))) (hidden("version", version))
                @if scene.is_conflict() { (hidden("seen", &scene.version)) }
                (self.fields(Form::new(refused).showing(&values), named))
                button.main-button { (scene.say.save()) }
            }
        }
    }

    /// The same form for this board, to read only.
    pub(super) fn as_it_is_now(&self, board: &Board, say: Language) -> Markup {
        let (query, named) = (self.query(), Named::new(board, say));
        html! {
            section.card {
                h2 { (say.as_it_is_now()) }
                @match Self::of(query.get("edit"), &query, board) {
                    Some(editor) => form method="post" {
                        fieldset disabled { (editor.fields(Form::new(None).showing(&editor.values(named)), named)) }
                    },
                    None => p { (say.it_is_gone()) },
                }
            }
        }
    }

    /// The board with what the user has changed in this form.
    ///
    /// A form cannot show everything just as the file has it, such as a translated name or a line break.
    /// So it is also read untouched, and only the difference counts.
    pub(super) fn read(&self, typed: Typed<'_>, board: &Board) -> Result<Board, FormError> {
        let changed = self.read_all(typed, board)?;
        let fields = &self.values(Named::new(board, typed.say)).untouched();
        let untouched = self.read_all(Typed { fields, ..typed }, board).ok();
        Ok(untouched
            .and_then(|untouched| merge(&untouched, &changed, board).board.ok())
            .unwrap_or(changed))
    }

    fn of_square(number: &str, board: &Board) -> Option<Self> {
        number
            .parse()
            .ok()
            .filter(|it| (board.start()..board.size()).contains(it))
            .map(Self::Square)
    }

    fn values(&self, named: Named<'_>) -> Values {
        let board = named.board;
        match self {
            Self::Square(at) => square::values(named, *at),
            Self::Track => track::values(board),
            Self::Throwing => throwing::values(board),
            Self::Rules => rules::values(board),
            Self::Pile(list) => pile::values(board, list),
            Self::Quiz(name) => quiz::values(board, name),
        }
    }

    fn fields(&self, form: Form<'_>, named: Named<'_>) -> Markup {
        match self {
            Self::Square(at) => square::fields(form, named, *at),
            Self::Track => track::fields(form, named),
            Self::Throwing => throwing::fields(form, named),
            Self::Rules => rules::fields(form, named),
            Self::Pile(list) => pile::fields(form, named, list),
            Self::Quiz(_) => quiz::fields(form, named),
        }
    }

    fn read_all(&self, typed: Typed<'_>, board: &Board) -> Result<Board, FormError> {
        match self {
            Self::Square(at) => square::read(typed, board, *at),
            Self::Track => track::read(typed, board),
            Self::Throwing => throwing::read(typed, board),
            Self::Rules => rules::read(typed, board),
            Self::Pile(list) => pile::read(typed, board, list),
            Self::Quiz(name) => quiz::read(typed, board, name),
        }
    }
}
