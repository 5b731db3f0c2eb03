//! What the organiser is told: of an event, before and after an action, and of a refusal.

use gotcha_core::{EventKind, Game, PlayError, PlayerError};

use super::action::Effect;
use crate::words::Words;

/// So many names are spelled out in a sentence.
const MAX_NAMES: usize = 30;

pub(super) fn event(kind: &EventKind, words: Words) -> String {
    match kind {
        EventKind::Kill { killer, victim } => {
            format!("{killer} {} {victim}", words.pick("killed", "vermoordde"))
        }
        EventKind::Leave { player } => format!("{player} {}", words.pick("left", "stapte eruit")),
        EventKind::Join { player } => format!("{player} {}", words.pick("joined", "kwam erbij")),
        EventKind::Shuffle => words.pick("The ring was shuffled", "De ring werd geschud").into(),
        EventKind::End => words.pick("The game was ended", "Het spel werd beëindigd").into(),
        other => format!("{other:?}"),
    }
}

/// What an action would do, given the game after it.
pub(super) fn preview(effect: &Effect, after: &Game) -> String {
    let words = Words::of(after);
    let what = match effect {
        Effect::Happened(events) => match &events[..] {
            [EventKind::Shuffle] => words
                .pick(
                    "The living are drawn into a new ring, so nearly all get another target. Scores and codes stay.",
                    "De levenden komen in een nieuwe ring, dus bijna iedereen krijgt een ander doelwit. Scores en codes blijven.",
                )
                .into(),
            [EventKind::End] => words.pick("No more kills count.", "Er telt geen moord meer.").into(),
            [EventKind::Leave { .. }, ..] => {
                let intro = words.pick("Out, to nobody's credit", "Eruit, zonder dat iemand scoort");
                format!("{intro}: {}.", leavers(events))
            }
            _ => format!("{} {}", words.pick("To record:", "Te noteren:"), happened(events, words)),
        },
        Effect::Undone(kind) => {
            format!("{}: {}.", words.pick("To take back", "Terug te draaien"), event(kind, words))
        }
        Effect::NewLink { name } => words.pick(
            format!("{name} gets a new link. The old one stops working, on their card too."),
            format!("{name} krijgt een nieuwe link. De oude werkt niet meer, ook niet op het kaartje."),
        ),
        Effect::NewCode { name } => words.pick(
            format!("{name} gets a new code. The old one stops working, on their card too."),
            format!("{name} krijgt een nieuwe code. De oude werkt niet meer, ook niet op het kaartje."),
        ),
        Effect::Edited { name } => name.clone(),
    };

    if !after.is_over() {
        return what;
    }
    let then = words.pick("The game is then over.", "Het spel is dan afgelopen.");
    format!("{what} {then} {}", words.outcome(after.winner()))
}

/// What an action did.
pub(super) fn receipt(effect: &Effect, after: &Game) -> String {
    let words = Words::of(after);
    match effect {
        Effect::Happened(events) => match &events[..] {
            [EventKind::Join { .. }] => {
                let next = words.pick(
                    "Search for them below, to give them their link.",
                    "Zoek de speler hieronder op om de eigen link te geven.",
                );
                format!("{} {next}", happened(events, words))
            }
            _ => happened(events, words),
        },
        Effect::Undone(kind) => {
            format!("{}: {}.", words.pick("Taken back", "Teruggedraaid"), event(kind, words))
        }
        Effect::Edited { name } => format!("{}: {name}.", words.pick("Changed", "Gewijzigd")),
        Effect::NewLink { name } => words.pick(
            format!("{name} has a new link. Search for them below, to pass it on."),
            format!(
                "{name} heeft een nieuwe link. Zoek de speler hieronder op om hem door te geven."
            ),
        ),
        Effect::NewCode { name } => words.pick(
            format!("{name} has a new code, which is on their page."),
            format!("{name} heeft een nieuwe code, die op de eigen pagina staat."),
        ),
    }
}

pub(super) fn refusal(error: &PlayError, game: &Game) -> String {
    let words = Words::of(game);
    let say = |english: &str, dutch: &str| words.pick(english, dutch).to_owned();
    let why = match error {
        PlayError::UnknownPlayer { name, .. } => unknown_player(name, game),
        PlayError::Out { name, .. } => {
            format!("{name} {}", words.pick("is already out.", "ligt er al uit."))
        }
        PlayError::WrongTarget { killer } => words.pick(
            format!(
                "{killer} hunts someone else. To count it all the same, tick “Outside the ring”."
            ),
            format!(
                "{killer} jaagt op iemand anders. Vink “Buiten de ring” aan om het toch te tellen."
            ),
        ),
        PlayError::Player(PlayerError::NameTaken { name }) => words.pick(
            format!("There is already a player {name}. Add something that tells the two apart."),
            format!("Er is al een speler {name}. Voeg iets toe dat de twee onderscheidt."),
        ),
        PlayError::Player(PlayerError::TooLong { limit, .. }) => words.pick(
            format!("A text is too long. Shorten it to {limit} characters."),
            format!("Een tekst is te lang. Kort hem in tot {limit} tekens."),
        ),
        PlayError::Player(PlayerError::EmptyName) | PlayError::EmptyClaim => {
            say("Fill in a name.", "Vul een naam in.")
        }
        PlayError::IncompleteOutside | PlayError::OwnKiller { .. } => say(
            "Name a killer other than the victim.",
            "Noem een andere moordenaar dan het slachtoffer.",
        ),
        PlayError::Over => say(
            "The game is over. To reopen it, undo its last event.",
            "Het spel is afgelopen. Draai de laatste gebeurtenis terug om het te heropenen.",
        ),
        PlayError::NobodyLeft => say("That would leave nobody.", "Dan zou niemand overblijven."),
        PlayError::UndoneAlready { .. } => {
            say("That is already undone.", "Dat is al teruggedraaid.")
        }
        PlayError::NotLast { .. } => say(
            "Later events rest on that one. Undo those first.",
            "Latere gebeurtenissen hangen daarvan af. Draai die eerst terug.",
        ),
        other => format!("({other})"),
    };
    format!("{} {why}", words.pick("Nothing was changed.", "Er is niets gewijzigd."))
}

fn unknown_player(name: &str, game: &Game) -> String {
    let words = Words::of(game);
    let unknown = format!("{} “{name}”.", words.pick("There is no player", "Er is geen speler"));
    match &game.suggestions(name)[..] {
        [] => unknown,
        like => format!("{unknown} {} {}?", words.pick("Did you mean", "Bedoel je"), names(like)),
    }
}

fn happened(events: &[EventKind], words: Words) -> String {
    match events {
        [] => words.pick("Nobody is idle.", "Niemand doet niets.").into(),
        [only] => event(only, words) + ".",
        _ => format!("{} {}.", leavers(events), words.pick("left", "stapten eruit")),
    }
}

fn leavers(events: &[EventKind]) -> String {
    let leavers = events.iter().filter_map(|event| match event {
        EventKind::Leave { player } => Some(&**player),
        _ => None,
    });
    names(&leavers.collect::<Vec<_>>())
}

fn names(names: &[&str]) -> String {
    match names.split_at_checked(MAX_NAMES) {
        Some((shown, others @ [_, ..])) => format!("{} (+{})", shown.join(", "), others.len()),
        _ => names.join(", "),
    }
}
