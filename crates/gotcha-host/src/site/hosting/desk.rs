//! `/h/TOKEN`: the host sees each game with its organiser's link, and makes a new one.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use gotcha_core::{Game, GameOptions, Language};
use maud::{Markup, html};
use spellen_web::form::{Form, FormError, Refused, bad_news, hidden};
use spellen_web::{
    Fields, Request, Response, StatusCode, digest, form_key, is_form_key, is_same, lock,
};

use crate::folder::{Folder, is_loopback};
use crate::setup;
use crate::site::fields::{languages, zones};
use crate::site::layout;
use crate::site::problem::Problem;
use crate::text::{Phrase, Words};
use crate::zone::Zone;

const MAX_BODY: usize = 16 << 10;
const FORMS_KEPT: usize = 100;

/// What heads the pages that are no game's.
pub(super) const TITLE: &str = "Gotcha";

pub(super) struct Desk {
    folder: Arc<Folder>,
    /// The digests of the latest forms, each with where it led, so that a double tap makes one game.
    made: Mutex<VecDeque<(String, String)>>,
}

impl Desk {
    pub(super) fn new(folder: Arc<Folder>) -> Self {
        Self { folder, made: Mutex::default() }
    }

    pub(super) async fn answer(
        self: &Arc<Self>,
        token: &str,
        words: &Words,
        request: &mut Request,
    ) -> Result<Response, Problem> {
        let form = request.form(MAX_BODY).await;
        if !is_same(self.folder.token(), token) {
            return Err(Problem::UnknownLink);
        }
        if !request.is_post() {
            return Ok(match Problem::from_query(&request.query(), self.folder.now()) {
                Some(problem) => problem.page_under(TITLE, words).status(StatusCode::OK),
                None => self.page(request.query(), words, request),
            });
        }

        let form = form?;
        let is_ours = is_form_key(form.get("key"), self.folder.form_token());
        if !is_ours || request.is_cross_site(self.folder.given_url()) {
            return Err(Problem::ForeignForm);
        }
        if fault_in_title(form.get("title"), words).is_some() {
            let again = form.clone().without(&["key"]).with("title", form.get("title"));
            return Ok(Response::back_to_form(token, &again, request).unwrap_or_else(|| {
                self.page(again, words, request).status(StatusCode::UNPROCESSABLE_ENTITY)
            }));
        }

        let desk = self.clone();
        let made = spellen_web::blocking(move || desk.make_once(&form)).await;
        Ok(Response::see_other(&made.ok_or(Problem::Unwritable)??))
    }

    /// Gives the link from the host's page to the organiser's.
    fn make_once(&self, form: &Fields) -> Result<String, Problem> {
        let mut made = lock(&self.made);
        let id = digest(form);
        if let Some((_, link)) = made.iter().find(|(known, _)| *known == id) {
            return Ok(link.clone());
        }

        let language = Language::from_tag(form.get("lang")).unwrap_or_default();
        let game = setup::open(&GameOptions::new().language(language), self.folder.now());
        let mut game = game.map_err(|_| Problem::Unwritable)?;
        game.set_title(form.get("title")).map_err(|_| Problem::TooLarge)?;
        if form.has("zone") {
            let zone = Zone::named(form.get("zone")).map_err(|_| Problem::ForeignForm)?;
            game.set_zone(&zone.name()).map_err(|_| Problem::ForeignForm)?;
        }

        let token = game.organiser_token();
        let name = self.folder.add(game).map_err(|error| {
            self.folder.failures.report(&error);
            Problem::from(&error.kind)
        })?;
        let link = format!("../g/{name}/o/{token}");
        made.truncate(FORMS_KEPT - 1);
        made.push_front((id, link.clone()));
        Ok(link)
    }

    fn page(&self, typed: Fields, words: &Words, request: &Request) -> Response {
        let url = self.folder.given_url().map_or_else(|| request.origin(), String::from);
        let fault = typed.find("title").and_then(|title| fault_in_title(title, words));
        let refused = fault.map(|why| Refused::new(typed, FormError::at("title", why)));
        let inputs = Form::new(refused.as_ref());

        let main = html! {
            h1 { (words.your_games()) }
            p.note { (words.host_page_is_secret()) }
            @if is_loopback(&url) { p.card.winner { (words.only_on_this_machine()) } }
            section.card {
                h2 { (words.a_new_game()) }
                form method="post" action="?" {
                    (hidden("key", form_key(self.folder.form_token())))
                    (inputs.text("title", words.game_title()).required())
                    (inputs.text("lang", words.language()).one_of(languages()).value(words.tag()))
                    (zone_field(inputs, words))
                    button { (words.make_the_game()) }
                }
            }
            @for name in self.folder.names() {
                @match self.folder.store(&name).and_then(|store| store.game()) {
                    Ok(game) => (card(&name, &game, &url, words)),
                    Err(_) => (bad_news(words.file_cannot_be_read(&format!("{name}.gotcha")))),
                }
            }
        };
        layout::page_under(TITLE, words, main)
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

fn card(name: &str, game: &Game, url: &str, words: &Words) -> Markup {
    let office = format!("/g/{name}/o/{}", game.organiser_token());
    html! {
        section.card {
            h2 { bdi { (game.title().unwrap_or(name)) } }
            p { (layout::state_of_play(game, words)) }
            a.button href={ ".." (office) } { (words.open_as_organiser()) }
            label { (words.link_for_the_organiser()) input readonly value={ (url) (office) }; }
        }
    }
}

fn fault_in_title(title: &str, words: &Words) -> Option<Phrase> {
    match title.chars().count() {
        0 => Some(words.fill_in_a_title()),
        1..=Game::MAX_NAME => None,
        _ => Some(words.too_long(Game::MAX_NAME)),
    }
}
