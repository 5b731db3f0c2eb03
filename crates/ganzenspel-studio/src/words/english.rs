//! The sheet in English.

use ganzenspel_core::clauses::{Clause, Does};

use super::phrases::{Label, Subject, Words};

pub(super) struct English;

impl Words for English {
    fn clause(&self, clause: &Clause, subject: &Subject<'_>) -> String {
        let Subject { board, squares: on, any_square: any, throws } = subject;
        let (start, finish) = (board.start(), board.finish());
        let (count, sides) = (board.dice().count(), board.dice().sides());
        match clause {
            Clause::NobodyWins => {
                "Nobody can win on this board: no throws lead from the start to the finish.".into()
            }
            Clause::Goal => format!(
                "Everyone starts on {start}. Take turns. The first to end a move on {finish} \
                 wins."
            ),
            Clause::FinishJumps { to } => {
                format!("But if your throw ends on {finish}, you have not won: go to {to}.")
            }
            Clause::Dice if count == 1 => {
                format!("Throw a die with {sides} sides, and walk that many squares.")
            }
            Clause::Dice => format!(
                "Throw {count} dice with {sides} sides, add them up, and walk that many \
                 squares."
            ),
            Clause::CardsPutBack => {
                "Draw a card and do what it says. Then put it back and shuffle.".into()
            }
            Clause::Deck => {
                "Draw the top card and do what it says. Lay it aside, also if you could not \
                 move. When all cards are used, shuffle them."
                    .into()
            }
            Clause::NoColourAhead => {
                "If there are not enough squares of the card’s colour ahead of you, go to the \
                 finish."
                    .into()
            }
            Clause::SwapNextCard => {
                "The next player is the one whose turn comes after yours. Swap with them whether \
                 they are ahead of you or behind you. If you share a square, nothing happens."
                    .into()
            }
            Clause::SwapCard => {
                "Swap with the leader only if they are ahead of you, and with the last player \
                 only if they are behind you. If several stand there, take the one whose turn \
                 comes first after yours."
                    .into()
            }
            Clause::Opening { throw, to } => {
                format!("If you are on the start and throw {throw}, go straight to {to}.")
            }
            Clause::AgainAfterSums => match throws {
                Some(throws) => {
                    format!("After {throws}, take another turn, also if you could not move.")
                }
                None => "After a card that says so, take another turn, also if you could not move."
                    .into(),
            },
            Clause::AgainAfterDoubles => {
                "If all dice show the same, take another turn, also if you could not move.".into()
            }
            Clause::StreakPasses { throws } => format!(
                "If that happens {throws} times in a row, do not move the last time: it is the \
                 next player’s turn."
            ),
            Clause::StreakGoesHome { throws } => format!(
                "If that happens {throws} times in a row, put your pawn on the start, whoever \
                 is there: it is the next player’s turn."
            ),
            Clause::StreakGoesTo { throws, to } => format!(
                "If that happens {throws} times in a row, put your pawn on {to}, whoever is \
                 there, and ignore what that square says: it is the next player’s turn."
            ),
            Clause::StreakStops { throws } => format!(
                "If that happens {throws} times in a row, play the last move as usual. After \
                 it, nothing gives you another turn."
            ),
            Clause::StreakCancels { throws } => format!(
                "If that happens {throws} times in a row, put your pawn back where it stood \
                 before the first of those moves, whoever is there, and ignore what that square \
                 says. Other pawns stay where they are now, and it is the next player’s turn."
            ),
            Clause::StreakEndsHeld => "If that square is hard to leave, it does hold you.".into(),
            Clause::AllAreSent => "If several pawns stand there, they all go.".into(),
            Clause::StayIfPast => format!(
                "You must land on {finish} exactly. If you would pass it, stay where you are."
            ),
            Clause::StayIfGoosePast => format!(
                "If a goose would take you past {finish}, go back to where your turn began."
            ),
            Clause::Bounce => format!("If you would pass {finish}, walk the rest backwards."),
            Clause::StopOnFinish => format!("If you would pass {finish}, stop on it."),
            Clause::StopOnStart => "Never walk further back than the start.".into(),
            Clause::Share => "Players can share a square.".into(),
            Clause::Return => {
                "If your move ends where another player stands, go back to where your turn \
                 began."
                    .into()
            }
            Clause::ReturnUndoes => {
                "If you must go back like that, no square makes you wait, draw or go again.".into()
            }
            Clause::Swap => {
                "If your move ends where another player stands, they go to where your turn \
                 began."
                    .into()
            }
            Clause::SendHome => {
                "If your move ends where another player stands, they go back to the start.".into()
            }
            Clause::StartIsShared => "Nobody is sent away from the start.".into(),
            Clause::MovedLosesSkips => {
                "If another player moves your pawn, you have no more turns to skip.".into()
            }
            Clause::MovedDoesNotArrive => {
                "A pawn that is swapped or sent away does not jump, walk, skip, draw or go \
                 again on its new square."
                    .into()
            }
            Clause::MovedIsHeld => {
                "A square that is hard to leave also holds a pawn that is swapped or sent \
                 there."
                    .into()
            }
            Clause::Goose => format!("On {on}: a goose! Walk the same number again."),
            Clause::GooseBackwards => {
                "If you reach a goose walking backwards, go on backwards.".into()
            }
            Clause::Back => format!("On {on}: walk the same number again, backwards."),
            Clause::NoWalkAfterJump => {
                format!("After a jump to {any}, stay there: do not walk on.")
            }
            Clause::NoWalkAfterCard => {
                format!("If a card sends you straight to {any}, stay there: do not walk on.")
            }
            Clause::NoWalkAfterOpening => {
                format!("If you go from the start straight to {any}, stay there: do not walk on.")
            }
            Clause::JumpOn => format!("On {on}: jump ahead to the square shown."),
            Clause::JumpBack => format!("On {on}: jump back to the square shown."),
            Clause::JumpAndSkip { turns } => {
                format!("On {on}: jump to the square shown, and skip {}.", turns_of(*turns))
            }
            Clause::JumpAndAgain => {
                format!("On {on}: jump to the square shown, and take another turn.")
            }
            Clause::StartJumps => {
                "The jump on the start counts only if a move ends there, not when the game \
                 begins."
                    .into()
            }
            Clause::JumpOnce => {
                "If a jump ends on another jump, stay there and ignore what it says.".into()
            }
            Clause::JumpChain => "If a jump ends on another jump, take that one too.".into(),
            Clause::NoJumpAfterOpening => {
                format!("If you go from the start straight to {any}, stay there: do not jump.")
            }
            Clause::JumpEndsOnSpecial => {
                "A square that makes you wait, draw or go again also does so at the end of a \
                 jump."
                    .into()
            }
            Clause::Skip { turns } => format!("On {on}: skip {}.", turns_of(*turns)),
            Clause::Relief { turns } => format!(
                "On {on}: skip {}, or until another player lands here. You may always share \
                 this square.",
                turns_of(*turns)
            ),
            Clause::LongestSkip => {
                "If one move makes you skip turns twice, only the larger number counts.".into()
            }
            Clause::Again => format!("On {on}: take another turn."),
            Clause::Until { .. } => match throws {
                Some(throws) => {
                    format!("On {on}: you may leave only with {throws}. With anything else, stay.")
                }
                None => format!(
                    "On {on}: you may leave only with a card that names this square. With any \
                 other, stay."
                ),
            },
            Clause::TrapShared => format!(
                "On {on}: a trap! While you are alone here, you miss your turns. Others may \
                 always land here too, and then each of you can move. Whoever is left alone is \
                 trapped again."
            ),
            Clause::TrapSwaps => format!(
                "On {on}: a trap! You miss your turns until another player lands here. They \
                 take your place, and you go to where their turn began."
            ),
            Clause::Chance { list } => match board.quiz(list) {
                Some(quiz) => format!(
                    "On {on}: another player reads you a question from “{list}”. If you are right: {}. \
                     If you are wrong: {}. That is a turn that begins on this square. Put the card \
                     under the pile.",
                    self.does((&quiz.right).into()),
                    self.does((&quiz.wrong).into())
                ),
                None => format!(
                    "On {on}: draw a “{list}” card at once, put it back and shuffle. Do what it \
                     says, as a turn that begins on this square."
                ),
            },
            Clause::NoChanceAfterChance => {
                "If a chance card takes you to a chance square, do not draw again.".into()
            }
            Clause::NoChanceWithSkips => {
                format!("If you reach {any} with turns to skip, draw no chance card.")
            }
            Clause::AgainAfterChance => {
                "If you have earned another turn, take it after the chance card.".into()
            }
            Clause::ChanceKeepsStreak => {
                "A chance card neither adds to your row of extra turns nor breaks it.".into()
            }
            Clause::OneExtraTurn => "Two reasons for another turn give you only one.".into(),
            Clause::SkipEatsExtraTurn => {
                "If you earn another turn but must skip, that extra turn is the first one you \
                 skip."
                    .into()
            }
            Clause::TrapEatsExtraTurn => {
                "If you earn another turn but are alone in a trap, you lose it.".into()
            }
        }
    }

    fn does(&self, does: Does<'_>) -> String {
        match does {
            Does::Forward(1) => "walk 1 square".into(),
            Does::Forward(squares) => format!("walk {squares} squares"),
            Does::Backward(1) => "walk 1 square back".into(),
            Does::Backward(squares) => format!("walk {squares} squares back"),
            Does::Stay => "stay where you are".into(),
            Does::GoTo(square) => format!("go straight to {square}"),
            Does::Next { colour, times: 1 } => format!("go to the next {colour} square"),
            Does::Next { colour, times: 2 } => format!("go to the second {colour} square ahead"),
            Does::Next { colour, times } => {
                format!("go to the next {colour} square, {times} times over")
            }
            Does::Skip(turns) => format!("skip {}", turns_of(turns)),
            Does::Again => "take another turn".into(),
            Does::SwapWithLeader => "swap places with the leader".into(),
            Does::SwapWithLast => "swap places with the last player".into(),
            Does::SwapWithNext => "swap places with the next player".into(),
        }
    }

    fn label(&self, label: Label<'_>) -> String {
        match label {
            Label::RaceTo(finish) => format!("The race to {finish}"),
            Label::TheBoard => "The board".into(),
            Label::Rules => "How to play".into(),
            Label::Start => "start".into(),
            Label::Finish => "finish".into(),
            Label::To(to) => format!("to {to}"),
            Label::ToAndSkip(to, turns) => format!("to {to}, skip {turns}"),
            Label::ToAndAgain(to) => format!("to {to}, again"),
            Label::Skip(turns) => format!("skip {turns}"),
            Label::Again => "again".into(),
            Label::Back => "back".into(),
            Label::Trap => "trap".into(),
            Label::Only(throws) => format!("only {throws}"),
            Label::ThrowOf(sums) => format!("a throw of {sums}"),
            Label::Chance => "chance".into(),
            Label::Question => "question".into(),
            Label::Pile(letter) => format!("pile {letter}"),
            Label::SeeTheRules => "see rules".into(),
            Label::LongNames => "The squares with a star".into(),
            Label::Cards => "The cards".into(),
            Label::ChanceCards(list) => format!("The “{list}” cards"),
            Label::CutOut => "Cut along the dashed lines.".into(),
            Label::DrawAgain => "Then take another turn.".into(),
            Label::Leaves(squares) => format!("Lets you leave {squares}."),
        }
    }

    fn conjunctions(&self) -> [&'static str; 2] {
        ["and", "or"]
    }

    fn more(&self, count: usize) -> String {
        format!("{count} more")
    }
}

fn turns_of(turns: u32) -> String {
    if turns == 1 { "1 turn".into() } else { format!("{turns} turns") }
}
