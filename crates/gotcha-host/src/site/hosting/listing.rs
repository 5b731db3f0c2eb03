//! The host's page: a form for a new game, and each file of the folder.

use gotcha_core::Game;
use maud::{Markup, html};
use spellen_web::form::{Form, Refused, bad_news, hidden};
use spellen_web::{Fields, form_key};

use crate::folder::{Folder, GameFile, Standing, is_loopback};
use crate::site::fields::{languages, zones};
use crate::site::layout;
use crate::text::{Phrase, Words};
use crate::zone::Zone;

/// `url` starts the links that it shows.
pub(super) fn render(
    folder: &Folder,
    url: &str,
    notice: Markup,
    refused: Option<&Refused>,
    words: &Words,
) -> Markup {
    let inputs = Form::new(refused);
    let key = hidden("key", form_key(folder.form_token()));
    html! {
        h1 { (words.your_games()) }
        (notice)
        p.note { (words.host_page_is_secret()) }
        @if is_loopback(url) { p.card.winner { (words.only_on_this_machine()) } }
        section.card {
            h2 { (words.a_new_game()) }
            form method="post" action="?" {
                (key)
                (inputs.text("title", words.game_title()).required())
                (inputs.text("lang", words.language()).one_of(languages()).value(words.tag()))
                (zone_field(inputs, words))
                button { (words.make_the_game()) }
            }
        }
        @for file in folder.survey() { (card(&file, url, words)) }
        details.card {
            summary { (words.restore_a_backup()) }
            form method="post" action="?" enctype="multipart/form-data" {
                (key)
                (inputs.text("backup", words.the_backup_file()).kind("file").required())
                button { (words.next()) }
            }
        }
    }
}

/// A server in UTC says nothing of where its players are, so there the host must choose.
fn zone_field(form: Form<'_>, words: &Words) -> Markup {
    let own = Zone::system_name().filter(|name| name.contains('/') && !name.starts_with("Etc/"));
    let none = (String::new(), words.choose_a_zone().to_string());
    let options =
        own.is_none().then_some(none).into_iter().chain(zones(own.as_deref().unwrap_or("UTC")));
    html! { (form.text("zone", words.time_zone()).one_of(options).value(own.as_deref().unwrap_or("")).required()) }
}

fn card(file: &GameFile, url: &str, words: &Words) -> Markup {
    let name = &file.file_name();
    let game = file.store().and_then(|store| store.game().ok());
    let why_not_served = match (&file.standing, &game) {
        (Standing::Served, Some(game)) => return served(file, game, url, words),
        (Standing::CopyOf(original), _) => {
            words.file_is_a_copy(name, &format!("{original}.gotcha"))
        }
        (Standing::Undecided, _) => words.files_are_one_game(name),
        (Standing::BadName, _) => words.file_has_a_bad_name(name),
        (Standing::Served | Standing::Unreadable | Standing::Locked, _) => {
            words.file_cannot_be_read(name)
        }
    };
    html! {
        section.card {
            (bad_news(why_not_served))
            @if let Some(game) = &game { p { (layout::state_of_play(game, words)) " " (last_change(game, words)) } }
            @if file.standing == Standing::Undecided { (offer("serve", file, words.offer_serve_file())) }
            (offer("delete", file, words.offer_delete_file()))
        }
    }
}

fn served(file: &GameFile, game: &Game, url: &str, words: &Words) -> Markup {
    let office = format!("/g/{}/o/{}", file.name, game.organiser_token());
    html! {
        section.card {
            h2 { bdi { (game.title().unwrap_or(&file.name)) } }
            p { (layout::state_of_play(game, words)) }
            a.button href={ ".." (office) } { (words.open_as_organiser()) }
            label { (words.link_for_the_organiser()) input readonly value={ (url) (office) }; }
            div.menu {
                (offer("new-link", file, words.offer_new_organiser_link()))
                (offer("delete", file, words.offer_delete()))
            }
        }
    }
}

/// What tells a game from its backups.
pub(super) fn last_change(game: &Game, words: &Words) -> Phrase {
    let time = game.events().next_back().map_or(game.started(), |event| event.time);
    words.last_event_was_on(Words::of(game).zone.minute(time).as_str())
}

fn offer(action: &str, file: &GameFile, label: Phrase) -> Markup {
    html! { a.button href=(Fields::new(&[("action", action), ("file", &file.name)]).link()) { (label) } }
}
