//! What a card or an answer does, as a menu and a number.

use ganzenspel_core::clauses::Does;
use ganzenspel_core::{Board, Face, Rival};
use spellen_web::form::{FormError, Values};

use crate::known::Named;
use crate::site::form::Typed;

/// Before the name of a colour, in the menu.
const COLOUR: &str = "colour ";

/// Fills in the fields `does` and `by`.
pub(super) fn set(values: &mut Values, [does, by]: [&str; 2], face: &Face) {
    let (action, amount) = match Does::from(face) {
        Does::Forward(squares) => ("forward".into(), Some(squares)),
        Does::Backward(squares) => ("backward".into(), Some(squares)),
        Does::GoTo(square) => ("go".into(), Some(square)),
        Does::Skip(turns) => ("miss".into(), Some(turns)),
        Does::Next { colour, times } => (format!("{COLOUR}{}", colour.trim()), Some(times)),
        Does::Again => ("extra".into(), None),
        Does::SwapWithLeader => ("leader".into(), None),
        Does::SwapWithLast => ("last".into(), None),
        Does::SwapWithNext => ("next".into(), None),
        Does::Stay => ("stay".to_owned(), None),
    };
    values.set(does, action).set(by, amount.map(|amount| amount.to_string()).unwrap_or_default());
}

/// Each value of the menu, with its label.
pub(super) fn menu(named: Named<'_>) -> Vec<(String, String)> {
    let say = named.language;
    let plain = [
        ("", say.choose()),
        ("forward", say.walk_forward()),
        ("backward", say.walk_back()),
        ("go", say.go_to_square()),
        ("miss", say.miss_turns()),
        ("extra", say.take_another_turn()),
        ("leader", say.trade_with_the_leader()),
        ("last", say.trade_with_the_last()),
        ("next", say.trade_with_the_next()),
        ("stay", say.stay()),
    ];
    let of_colour = |(colour, _): (&str, _)| {
        (format!("{COLOUR}{}", colour.trim()), say.go_to_next(named.colour(colour)))
    };
    let plain = plain.into_iter().map(|(action, label)| (action.to_owned(), label));
    plain.chain(named.board.colours().map(of_colour)).collect()
}

pub(super) fn read(
    typed: Typed<'_>,
    [does, by]: [&str; 2],
    board: &Board,
) -> Result<Face, FormError> {
    let squares = || typed.number_or_one(by, Board::MAX_SIZE);
    Ok(match typed.get(does) {
        "forward" => Face::Walk(squares()? as i32),
        "backward" => Face::Walk(-(squares()? as i32)),
        "go" => Face::To(typed.number(by, board.start()..=board.finish())?),
        "miss" => Face::Skip(typed.number_or_one(by, Board::MAX_SKIP)?),
        "extra" => Face::Again,
        "leader" => Face::Swap(Rival::Leader),
        "last" => Face::Swap(Rival::Last),
        "next" => Face::Swap(Rival::Next),
        "stay" => Face::Walk(0),
        action => {
            let colour =
                board.colours().find(|(it, _)| action.strip_prefix(COLOUR) == Some(it.trim()));
            let (colour, _) =
                colour.ok_or_else(|| FormError::at(does, typed.say.choose_an_action()))?;
            Face::Next { colour: colour.into(), times: squares()? }
        }
    })
}
