//! `/h/TOKEN`: the host makes a game, and runs [errands](Errand) on the folder's files.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::time::SystemTime;

use gotcha_core::{Game, GameOptions, Language};
use maud::Markup;
use spellen_web::form::{FormError, Refused, bad_news, good_news};
use spellen_web::{
    BodyError, Fields, Request, Response, StatusCode, blocking, digest, form_key, is_form_key,
    is_same, lock, unique,
};

use super::errands::Errand;
use super::listing;
use crate::folder::Folder;
use crate::setup;
use crate::site::app::Server;
use crate::site::effect::Effect;
use crate::site::layout::{self, TITLE};
use crate::site::problem::{MAX_BACKUP_MIB, Problem};
use crate::site::recent::is_recent;
use crate::site::{organiser, question};
use crate::store::{Store, StoreErrorKind};
use crate::text::{Phrase, Words};
use crate::zone::Zone;

const MAX_BODY: usize = 16 << 10;
const FORMS_KEPT: usize = 100;

pub(super) struct Desk {
    folder: Arc<Folder>,
    server: Arc<Server>,
    /// Held while a form is carried out.
    working: Mutex<()>,
    /// The latest forms, so that a double tap does nothing twice.
    done: Mutex<VecDeque<Done>>,
    /// The backup that was uploaded last, with an id, until it is restored.
    backup: Mutex<Option<(String, Game)>>,
}

struct Done {
    /// A digest of the form.
    id: String,
    time: SystemTime,
    /// Where it led.
    link: String,
    receipt: Option<Phrase>,
}

impl Desk {
    pub(super) fn new(folder: Arc<Folder>, server: Arc<Server>) -> Self {
        let (working, done, backup) = Default::default();
        Self { folder, server, working, done, backup }
    }

    pub(super) async fn answer(
        self: &Arc<Self>,
        token: &str,
        words: Words,
        request: &mut Request,
    ) -> Result<Response, Problem> {
        let is_host = is_same(self.folder.token(), token);
        if is_host && request.is_post() && request.has_file() {
            return self.upload(request).await;
        }
        let form = request.form(MAX_BODY).await;
        if !is_host {
            return Err(Problem::UnknownLink);
        }
        if !request.is_post() {
            return self.show(&words, request).await;
        }

        let form = form?;
        self.check_ours(&form, request)?;
        if !form.has("action") && fault_in_title(form.get("title"), &words).is_some() {
            let again = form.clone().without(&["key"]).with("title", form.get("title"));
            return Ok(Response::back_to_form(token, &again, request).unwrap_or_else(|| {
                self.page(again, &words, request).status(StatusCode::UNPROCESSABLE_ENTITY)
            }));
        }

        let desk = self.clone();
        let link = blocking(move || desk.carry_out_once(&form, &words)).await;
        Ok(Response::see_other(&link.ok_or(Problem::Unwritable)??))
    }

    async fn show(&self, words: &Words, request: &Request) -> Result<Response, Problem> {
        let query = request.query();
        if let Some(problem) = Problem::from_query(&query, self.folder.now()) {
            return Ok(problem.page_under(TITLE, words).status(StatusCode::OK));
        }
        if let Some(name) = query.find("download") {
            let file = self.folder.survey().into_iter().find(|file| file.name == name);
            let (store, _) = file.and_then(|file| file.read).ok_or(Problem::UnknownLink)?;
            return self.server.work_hard(move || organiser::backup(&store)).await;
        }

        let Some((_, effect)) = self.errand(&query, words) else {
            return Ok(self.page(query, words, request));
        };
        let key = form_key(self.folder.form_token());
        Ok(layout::page_under(
            TITLE,
            words,
            question::render(&effect, &query, &key, &Fields::default(), words),
        ))
    }

    /// Reads a backup, and leads to the question whether to restore it.
    async fn upload(&self, request: &mut Request) -> Result<Response, Problem> {
        let (form, file) =
            request.form_with_file(MAX_BACKUP_MIB << 20).await.map_err(|error| match error {
                BodyError::TooLarge => Problem::BackupTooLarge,
                BodyError::CutShort => Problem::CutShort,
            })?;
        self.check_ours(&form, request)?;

        let game = self.server.work_hard(move || Ok(Store::read_backup(&file.bytes))).await?;
        let game = game.map_err(|error| match error {
            StoreErrorKind::Newer(_) => Problem::NewerBackup,
            _ => Problem::NotABackup,
        })?;
        let id = unique();
        *lock(&self.backup) = Some((id.clone(), game));
        Ok(Response::see_other(&Fields::new(&[("action", "restore"), ("upload", &id)]).link()))
    }

    fn check_ours(&self, form: &Fields, request: &Request) -> Result<(), Problem> {
        let is_ours = is_form_key(form.get("key"), self.folder.form_token())
            && !request.is_cross_site(self.folder.given_url());
        if is_ours { Ok(()) } else { Err(Problem::ForeignForm) }
    }

    fn errand(&self, form: &Fields, words: &Words) -> Option<(Errand, Effect)> {
        if form.find("action")? != "restore" {
            return Errand::on_a_file(form, &self.folder, words);
        }
        let (_, backup) = lock(&self.backup).clone().filter(|(id, _)| id == form.get("upload"))?;
        Some(Errand::restoring(backup, &self.folder, words))
    }

    /// Gives the link to the next page.
    fn carry_out_once(&self, form: &Fields, words: &Words) -> Result<String, Problem> {
        let _working = lock(&self.working);
        let id = digest(form);
        if let Some(done) = lock(&self.done).iter().find(|done| done.id == id) {
            return Ok(done.link.clone());
        }

        let (link, receipt) = match self.errand(form, words) {
            None if !form.has("action") => (self.make_game(form)?, None),
            Some((errand, effect)) if effect.seal() == form.get("shown") => {
                errand.carry_out(&self.folder).map_err(|error| self.server.store_failed(&error))?;
                lock(&self.backup).take_if(|(id, _)| id == form.get("upload"));
                (Fields::new(&[("done", &id)]).link(), Some(effect.receipt))
            }
            _ => return Ok(form.clone().without(&["key", "shown"]).with("again", "yes").link()),
        };

        let mut done = lock(&self.done);
        done.truncate(FORMS_KEPT - 1);
        done.push_front(Done { id, time: self.folder.now(), link: link.clone(), receipt });
        Ok(link)
    }

    /// Gives the link from the host's page to the organiser's.
    fn make_game(&self, form: &Fields) -> Result<String, Problem> {
        let language = Language::from_tag(form.get("lang")).unwrap_or_default();
        let game = setup::open(&GameOptions::new().language(language), self.folder.now());
        let mut game = game.map_err(|_| Problem::Unwritable)?;
        game.set_title(form.get("title")).map_err(|_| Problem::TooLarge)?;
        if form.has("zone") {
            let zone = Zone::named(form.get("zone")).map_err(|_| Problem::ForeignForm)?;
            game.set_zone(&zone.name()).map_err(|_| Problem::ForeignForm)?;
        }

        let token = game.organiser_token();
        let name = self.folder.add(game).map_err(|error| self.server.store_failed(&error))?;
        Ok(format!("../g/{name}/o/{token}"))
    }

    fn page(&self, query: Fields, words: &Words, request: &Request) -> Response {
        let url = self.folder.given_url().map_or_else(|| request.origin(), String::from);
        let notice = self.notice(&query, words).unwrap_or_default();
        let fault = query.find("title").and_then(|title| fault_in_title(title, words));
        let refused = fault.map(|why| Refused::new(query, FormError::at("title", why)));
        layout::page_under(
            TITLE,
            words,
            listing::render(&self.folder, &url, notice, refused.as_ref(), words),
        )
    }

    fn notice(&self, query: &Fields, words: &Words) -> Option<Markup> {
        if query.has("action") {
            return Some(bad_news(words.question_no_longer_applies()));
        }
        let all = lock(&self.done);
        let done = all.iter().find(|done| done.id == query.get("done"))?;
        done.receipt.as_ref().filter(|_| is_recent(done.time, self.folder.now())).map(good_news)
    }
}

fn fault_in_title(title: &str, words: &Words) -> Option<Phrase> {
    match title.chars().count() {
        0 => Some(words.fill_in_a_title()),
        1..=Game::MAX_NAME => None,
        _ => Some(words.too_long(Game::MAX_NAME)),
    }
}
