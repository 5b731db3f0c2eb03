//! The organiser's pages that are one tap from the first.

use std::collections::HashSet;
use std::time::{Duration, SystemTime};

use gotcha_core::{PlayError, Player};
use maud::{Markup, html};
use spellen_repr::alphabetical;

use super::action::{Action, FIELDS};
use super::forms::{Context, button_to, hidden, link_to_player};
use super::wording;
use crate::pages::qr::qr_code;
use crate::time::{local, parse_year_first};

/// The rows of a page of the log, or of a search.
const PAGE: usize = 100;
const WEEK: Duration = Duration::from_secs(7 * 24 * 3600);

/// Asks whether to go on with an action, after trying it on a copy of the game.
pub(super) fn question(context: &Context<'_>, action: &Action) -> Result<Markup, PlayError> {
    let words = context.words;
    let mut after = context.game.clone();
    let effect = action.apply(&mut after, SystemTime::now())?;

    let confirm = context.post_form(html! {
        @for name in FIELDS { (hidden(name, context.fields.get(name))) }
        button { (words.pick("Yes, do it", "Ja, doe het")) }
    });
    Ok(html! {
        h1 { (words.pick("Are you sure?", "Weet je het zeker?")) }
        section.card {
            p.lead { (wording::preview(&effect, &after)) }
            (confirm)
            (button_to(&[], words.pick("No, go back", "Nee, ga terug")))
        }
    })
}

/// Those whose name holds what was typed, or else those whose name is like it.
pub(super) fn players(context: &Context<'_>) -> Markup {
    let Context { game, words, fields, .. } = *context;
    let typed = fields.get("q");
    let (wanted, _) = alphabetical(typed);

    let mut found = game.status().players;
    let like: HashSet<&str> = game.suggestions(typed).into_iter().collect();
    found.retain(|it| alphabetical(&it.name).0.contains(&wanted) || like.contains(&*it.name));
    found.sort_by_cached_key(|score| alphabetical(&score.name));

    html! {
        h1 { (words.pick("Players", "Spelers")) }
        section.card { (context.search_form()) }
        section.card {
            h2 { (found.len()) (words.pick(" found", " gevonden")) }
            ul.rows {
                @for score in found.iter().take(PAGE) {
                    li { (link_to_player(&score.name)) span.note.tap { (words.state(score.alive)) } }
                }
            }
            @if found.len() > PAGE {
                p.note { (words.pick("Type more of the name to see the others.", "Typ meer van de naam om de rest te zien.")) }
            }
        }
    }
}

pub(super) fn player(context: &Context<'_>) -> Result<Markup, PlayError> {
    let Context { game, words, fields, .. } = *context;
    let player = game.player(fields.get("name"))?;
    let name = &*player.name;
    let history = game.history(name)?;
    let link = context.player_link(&game.token(name)?);
    let their_link = words.pick("Their link", "De eigen link");
    let action = |action, label| button_to(&[("action", action), ("name", name)], label);

    let mut events: Vec<_> =
        history.joined.iter().chain(&history.kills).chain(&history.out).collect();
    events.sort_by_key(|event| event.id);
    Ok(html! {
        h1 { bdi { (name) } }
        p.lead { (words.state(history.out.is_none())) " · " (words.pick("kills: ", "moorden: ")) (history.kills.len()) }
        @if history.out.is_none() && !game.is_over() {
            details.card {
                summary { (words.pick("Record that they were killed", "Noteer als vermoord")) }
                (context.kill_form(name))
            }
            (action("leave", words.pick("Take out of the game…", "Haal uit het spel…")))
            (action("new-code", words.pick("Give a new code…", "Geef een nieuwe code…")))
        }
        section.card {
            h2 { (their_link) }
            p.note { (words.pick("It shows their target. Give it only to them.", "Die toont het doelwit. Geef hem alleen aan deze speler.")) }
            (qr_code(&link, their_link))
            label { (words.pick("To copy", "Om te kopiëren")) input readonly value=(link); }
            (action("new-link", words.pick("Give a new link…", "Geef een nieuwe link…")))
        }
        details.card {
            summary { (words.pick("Change the name or address", "Wijzig de naam of het adres")) }
            (edit_form(context, player))
        }
        @if !events.is_empty() { section.card { (context.log(events.into_iter().rev().cloned())) } }
    })
}

pub(super) fn log(context: &Context<'_>) -> Markup {
    let Context { game, words, fields, .. } = *context;
    let skipped = fields.get("skip").parse().unwrap_or(0).min(game.events().len());
    let older = skipped + PAGE;
    html! {
        h1 { (words.pick("The log", "Het logboek")) }
        section.card { (context.log(game.events().rev().skip(skipped).take(PAGE))) }
        @if older < game.events().len() {
            (button_to(&[("view", "log"), ("skip", &older.to_string())], words.pick("Older", "Ouder")))
        }
    }
}

/// By default over the last week.
pub(super) fn idle(context: &Context<'_>) -> Markup {
    let Context { game, words, fields, .. } = *context;
    let asked = parse_year_first(fields.get("since"));
    let day = asked.unwrap_or_else(|| game.started().max(SystemTime::now() - WEEK));
    let date = local(day).strftime("%Y-%m-%d").to_string();
    let since = parse_year_first(&date).unwrap_or(day);

    let idle = game.idle(since);
    let late: HashSet<&str> = game.late(since).into_iter().collect();
    html! {
        h1 { (words.pick("Who is idle?", "Wie doet niets?")) }
        form.card {
            (hidden("view", "idle"))
            label { (words.pick("No kill since", "Geen moord sinds")) input type="date" name="since" value=(date) required; }
            button { (words.pick("Show", "Toon")) }
        }
        section.card {
            h2 { (idle.len()) (words.pick(" of the ", " van de ")) (game.alive()) (words.pick(" living", " levenden")) }
            @if late.len() < idle.len() {
                (button_to(&[("action", "leave-idle"), ("since", &date)], words.pick("Take them out…", "Haal ze eruit…")))
            }
            ul.rows {
                @for name in idle {
                    li {
                        (link_to_player(name))
                        @if late.contains(name) { span.note.tap { (words.pick("joined since; stays", "kwam later; blijft")) } }
                    }
                }
            }
        }
    }
}

pub(super) fn ring(context: &Context<'_>) -> Markup {
    let Context { game, words, .. } = *context;
    html! {
        h1 { (words.pick("The ring", "De ring")) }
        p { (words.pick("Each hunts the next, and the last hunts the first.", "Elk jaagt op de volgende, en de laatste op de eerste.")) }
        section.card { ol { @for name in game.ring() { li { bdi { (name) } } } } }
    }
}

fn edit_form(context: &Context<'_>, player: &Player) -> Markup {
    let words = context.words;
    context.post_form(html! {
        (hidden("action", "edit"))
        (hidden("name", &player.name))
        label { (words.pick("Name", "Naam")) input name="new-name" value=(player.name) required; }
        label { (words.pick("E-mail address", "E-mailadres")) input type="email" name="email" value=[&player.email]; }
        button { (words.pick("Save", "Opslaan")) }
    })
}
