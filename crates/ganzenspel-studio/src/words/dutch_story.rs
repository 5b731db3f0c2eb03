//! A turn in Dutch. The core tells it in English.

use ganzenspel_core::{Effect, Event, Quiz, Turn};

use super::dutch::turns_of;
use crate::known::Named;

/// Of a turn with more events than this, the middle is left out.
const MAX_TOLD: usize = 12;

/// What was thrown or drawn, and what came of it.
pub(super) fn told(named: Named<'_>, players: &[String], turn: &Turn) -> [String; 2] {
    let board = named.board;
    let thrown = match (turn.card(board), turn.throw) {
        (Some(card), _) if turn.is_chance && board.quiz_on(turn.from).is_some() => {
            if card.name.as_deref() == Some(Quiz::RIGHT) {
                "heeft het goed"
            } else {
                "heeft het fout"
            }
            .into()
        }
        (Some(card), _) => format!("pakt “{}”", named.card(card)),
        (None, Some(throw)) => format!("gooit {throw}"),
        (None, None) => String::new(),
    };

    let mut parts: Vec<String> =
        (0..turn.events.len()).map(|at| event(named, players, turn, at)).collect();
    if parts.len() > MAX_TOLD {
        parts.splice(2..parts.len() - 4, ["…".to_owned()]);
    }
    parts.extend(turn.freed.iter().map(|&seat| match &players[seat] {
        other if turn.has_moved(seat) => format!("bevrijdt {other}"),
        other => format!("komt bij {other}, dus mogen ze er allebei uit"),
    }));
    [thrown, parts.join(", ")]
}

#[warn(clippy::wildcard_enum_match_arm)]
fn event(named: Named<'_>, players: &[String], turn: &Turn, at: usize) -> String {
    let walked_from = at.checked_sub(1).and_then(|before| turn.events[before].landing());
    let goose = match walked_from.and_then(|square| named.board.effect(square)) {
        Some(Effect::Goose) => "een gans: ",
        Some(Effect::Back) => "even ver terug: ",
        _ => "",
    };
    let place = |square: u32| match named.square(square) {
        Some(name) => format!("{square} ({name})"),
        None => square.to_string(),
    };
    match turn.events[at] {
        Event::Skipped { left: 0 } => "slaat een beurt over".into(),
        Event::Skipped { left } => format!("slaat een beurt over, en daarna nog {left}"),
        Event::Passed => format!("zit vast op {}", place(turn.from)),
        Event::Stayed => format!("blijft op {}", place(turn.from)),
        Event::Streak { to } if to == turn.from => "te vaak achter elkaar, dus blijft staan".into(),
        Event::Streak { to } if to > turn.from => {
            format!("te vaak achter elkaar, dus naar {}", place(to))
        }
        Event::Streak { to } => format!("te vaak achter elkaar, dus terug naar {}", place(to)),
        Event::LastThrow => "te vaak achter elkaar om nog eens te gooien".into(),
        Event::Opened { to } => format!("een bijzondere eerste worp: meteen naar {}", place(to)),
        Event::Moved { to } => format!("gaat naar {}", place(to)),
        Event::Walked { to } => format!("{goose}loopt naar {}", place(to)),
        Event::Bounced { to } => format!("{goose}loopt vanaf de finish terug naar {}", place(to)),
        Event::Overshot => {
            format!("{goose}zou voorbij de finish gaan, dus blijft op {}", turn.from)
        }
        Event::Jumped { to } => format!("springt naar {}", place(to)),
        Event::Returned { seat } => {
            format!("komt {} tegen en gaat terug naar {}", players[seat], turn.from)
        }
        Event::Displaced { seat, to } => format!("stuurt {} naar {to}", players[seat]),
        Event::Delayed { turns } => format!("moet {} overslaan", turns_of(turns)),
        Event::Trapped => "loopt in een val".into(),
        Event::Won => "wint".into(),
        Event::Again if turn.loses_extra_turn => "en de extra beurt gaat verloren".into(),
        Event::Again => "mag nog een keer".into(),
        Event::Swapped { seat, to } => {
            format!("ruilt van plaats met {}, op {}", players[seat], place(to))
        }
        Event::Relieved { seat } => format!("verlost {} van het wachten", players[seat]),
        Event::Chance if named.board.quiz_on(turn.to).is_some() => "krijgt een vraag".into(),
        Event::Chance => "moet een kanskaart pakken".into(),
        event => format!("{event:?}"),
    }
}
