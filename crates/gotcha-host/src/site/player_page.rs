//! A player's page. It shows whom they hunt and where to type a code, before anything else.

use gotcha_core::{CodeError, Event, EventKind, Game, History, Message, PlayError};
use maud::{Markup, html};

use super::layout::{self, bad_news, good_news};
use crate::words::Words;

/// What came of the code that the player has just sent.
pub(super) enum Notice<'a> {
    Reported,
    Refused { typed: &'a str, error: PlayError },
    TooManyGuesses { seconds: u64 },
}

pub(super) fn render(
    game: &Game,
    name: &str,
    notice: Option<Notice<'_>>,
) -> Result<String, PlayError> {
    let words = Words::of(game);
    let history = game.history(name)?;
    let message = if game.is_over() { None } else { game.message(name).ok() };
    let typed = match notice {
        Some(Notice::Refused { typed, .. }) => typed,
        _ => "",
    };

    let main = html! {
        h1 { bdi { (name) } }
        @if let Some(notice) = &notice { (tell(notice, &history, message.is_some(), words)) }
        @if game.is_over() { (the_end(game, name, words)) }
        @if let Some(event) = &history.out { (being_out(event, words)) }
        @if let Some(message) = &message {
            @if notice.is_none() { (late_start(&history, words)) }
            (hunt(game, message, typed, words))
        }
        (kills(&history, words))
        @if let Some(rules) = game.rules() {
            section.card { h2 { (words.rules()) } p.rules { (rules) } }
        }
        a.button href="../" { (words.scoreboard()) }
    };
    Ok(layout::page(game, main))
}

fn hunt(game: &Game, message: &Message, typed: &str, words: Words) -> Markup {
    html! {
        section.card {
            h2.label { (words.your_target()) }
            p.target { bdi { (message.target) } }
            @for (label, text) in words.about_target(game, message) {
                p { @if let Some(label) = label { b { bdi { (label) } ": " } } bdi { (text) } }
            }
            form method="post" {
                label for="code" {
                    (words.pick("Got them? Type the code that they give you.", "Te pakken? Typ de code die je krijgt."))
                }
                input.code #code name="code" value=(typed) placeholder="···-···-···" required
                    autocomplete="off" autocapitalize="characters" autocorrect="off" spellcheck="false";
                button { (words.pick("Report the kill", "Meld de moord")) }
            }
        }
        details.card {
            summary { (words.pick("Caught? Show your own code", "Gepakt? Toon je eigen code")) }
            p.code { (message.code) }
            p.note { (words.keep_it_secret()) }
        }
    }
}

fn tell(notice: &Notice<'_>, history: &History, is_hunting: bool, words: Words) -> Markup {
    match notice {
        Notice::Reported => match history.kills.last().and_then(victim) {
            Some(victim) => good_news(html! {
                b { "Gotcha! " } bdi { (victim) } (words.pick(" is out.", " ligt eruit."))
                @if is_hunting { (words.pick(" Here is your next target.", " Dit is je volgende doelwit.")) }
            }),
            None => html! {},
        },
        Notice::Refused { .. } if !is_hunting => bad_news(words.pick(
            "That code came too late to count. If you made the kill in time, tell the organiser.",
            "Die code komt te laat. Was de moord wel op tijd? Zeg het aan de organisator.",
        )),
        Notice::Refused { error, .. } => bad_news(wrong_code(error, words)),
        Notice::TooManyGuesses { seconds } => bad_news(words.pick(
            format!("Too many wrong codes. Nothing was recorded; try again in {seconds} seconds."),
            format!("Te veel foute codes. Er is niets opgeslagen; probeer het over {seconds} seconden opnieuw."),
        )),
    }
}

/// It never says whose code it was, nor whether it was anyone's.
fn wrong_code(error: &PlayError, words: Words) -> &'static str {
    match error {
        PlayError::Code(CodeError::Typo(_)) => words.pick(
            "One of the characters is wrong. Compare them with your target's code once more.",
            "Een van de tekens klopt niet. Vergelijk ze nog eens met de code van je doelwit.",
        ),
        PlayError::Code(_) => words.pick(
            "A code has nine letters and digits, and no 0, 1, I, L or O. Check it, and try again.",
            "Een code heeft negen letters en cijfers, zonder 0, 1, I, L of O. Kijk ze na en probeer opnieuw.",
        ),
        _ => words.pick(
            "That is not your target's code. Check below whom you hunt now, and ask them for their newest code.",
            "Dat is niet de code van je doelwit. Kijk hieronder op wie je nu jaagt, en vraag de nieuwste code.",
        ),
    }
}

/// For someone who joined a game under way, until their first kill.
fn late_start(history: &History, words: Words) -> Markup {
    let Some(joined) = history.joined.as_ref().filter(|_| history.kills.is_empty()) else {
        return html! {};
    };
    good_news(html! {
        (words.pick("You joined on ", "Je doet mee sinds ")) time { (words.day(joined.time)) }
        (words.pick(
            ", with the game under way. You can start at once, and so can your hunter.",
            ", en het spel was al bezig. Je mag meteen beginnen, en je jager ook.",
        ))
    })
}

fn being_out(event: &Event, words: Words) -> Markup {
    html! {
        section.card {
            h2 { (words.you_are_out()) }
            p {
                @if let EventKind::Kill { killer, .. } = &event.kind {
                    bdi { (killer) } (words.pick(" got you on ", " kreeg je te pakken op "))
                } @else {
                    (words.pick("The organiser took you out on ", "De organisator haalde je eruit op "))
                }
                time { (words.minute(event.time)) } "."
            }
            p.note { (words.if_out_by_mistake()) }
        }
    }
}

fn the_end(game: &Game, name: &str, words: Words) -> Markup {
    html! {
        section.card.winner {
            h2 { (words.pick("The game is over", "Het spel is afgelopen")) }
            p.lead {
                @if game.winner() == Some(name) { (words.pick("You win!", "Jij wint!")) }
                @else { (words.outcome(game.winner())) }
            }
            p { (words.pick("The hunt has stopped. Thanks for playing.", "De jacht is voorbij. Bedankt om mee te spelen.")) }
        }
    }
}

fn kills(history: &History, words: Words) -> Markup {
    html! {
        section.card {
            h2 { (words.pick("Your kills: ", "Jouw moorden: ")) (history.kills.len()) }
            ul.rows {
                @for event in history.kills.iter().rev() {
                    li { bdi { (victim(event).unwrap_or("")) } time.note { (words.minute(event.time)) } }
                }
            }
        }
    }
}

fn victim(event: &Event) -> Option<&str> {
    match &event.kind {
        EventKind::Kill { victim, .. } => Some(victim),
        _ => None,
    }
}
