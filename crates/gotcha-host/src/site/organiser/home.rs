//! The organiser's first page. It shows no target, so an organiser who plays can use it.

use maud::{Markup, html};

use super::forms::{Context, button_to, hidden};

const LATEST_EVENTS: usize = 8;

pub(super) fn render(context: &Context<'_>, notice: Markup) -> Markup {
    let Context { game, words, .. } = *context;
    let is_refused = |action| context.fields.get("action") == action;

    html! {
        h1 { (words.pick("Organiser", "Organisator")) }
        (notice)
        p.lead {
            @if game.is_over() { (words.outcome(game.winner())) }
            @else { b { (game.alive()) } (words.pick(" players are alive.", " spelers leven nog.")) }
        }
        section.card { (context.search_form()) }

        @if !game.is_over() {
            details.card open[is_refused("kill")] {
                summary { (words.pick("Record a kill", "Noteer een moord")) }
                (context.kill_form(context.typed("kill", "name")))
            }
            details.card open[is_refused("join")] {
                summary { (words.pick("Add a late player", "Voeg een late speler toe")) }
                (join_form(context))
            }
        }

        section.card {
            h2 { (words.pick("What happened", "Wat er gebeurde")) }
            @if game.events().len() == 0 {
                p { (words.pick("Nothing yet.", "Nog niets.")) }
            }
            (context.log(game.events().rev().take(LATEST_EVENTS)))
            @if game.events().len() > LATEST_EVENTS {
                (button_to(&[("view", "log")], words.pick("The whole log", "Het hele logboek")))
            }
        }

        a.button href="../" { (words.scoreboard()) }
        @if !game.is_over() {
            (button_to(&[("view", "idle")], words.pick("Who is idle?", "Wie doet niets?")))
            (button_to(&[("view", "ring")], words.pick("The ring (shows every target)", "De ring (toont elk doelwit)")))
            (button_to(&[("action", "shuffle")], words.pick("Shuffle the ring…", "Schud de ring…")))
            (button_to(&[("action", "end")], words.pick("End the game…", "Beëindig het spel…")))
        }
    }
}

fn join_form(context: &Context<'_>) -> Markup {
    let words = context.words;
    let typed = |field| context.typed("join", field);
    context.post_form(html! {
        (hidden("action", "join"))
        label { (words.pick("Name", "Naam")) input name="name" value=(typed("name")) required; }
        label {
            (words.pick("E-mail address (optional)", "E-mailadres (optioneel)"))
            input type="email" name="email" value=(typed("email"));
        }
        label { (words.pick("Team (optional)", "Team (optioneel)")) input name="team" value=(typed("team")); }
        button { (words.pick("Add", "Voeg toe")) }
    })
}
