//! Many games on one server: each under `/g/NAME`, and the host's own page.

mod desk;
mod errands;
mod listing;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use gotcha_core::Language;
use maud::html;
use spellen_web::{Request, Response, lock};

use self::desk::Desk;
use super::app::{App, Mount, Server};
use super::deletion;
use super::layout::{self, TITLE};
use super::problem::Problem;
use super::routes::GameSite;
use crate::folder::Folder;
use crate::store::StoreErrorKind;
use crate::text::Words;

pub(super) struct Host {
    folder: Arc<Folder>,
    server: Arc<Server>,
    desk: Arc<Desk>,
    /// By name: the games that have had a request.
    sites: Mutex<HashMap<String, Arc<GameSite>>>,
}

impl Host {
    pub(super) fn new(folder: Arc<Folder>) -> Self {
        let server = Server::new(folder.failures.clone());
        let desk = Arc::new(Desk::new(folder.clone(), server.clone()));
        Self { folder, server, desk, sites: Mutex::default() }
    }

    /// Runs every game's clock, and forgets the games that have left the folder.
    pub(super) fn tend(&self) {
        self.folder.tend();
        lock(&self.sites).retain(|name, site| self.folder.holds(name, site.store()));
    }

    pub(super) async fn answer(self: Arc<Self>, mut request: Request) -> Response {
        let path = request.path().to_owned();
        let answer = match path.splitn(4, '/').collect::<Vec<_>>()[..] {
            ["", "g", name, _] => match self.site(name) {
                Ok(site) => return site.answer(request).await,
                Err(problem) => deletion::farewell(&request).ok_or(problem),
            },
            ["", "g", name] => self.site(name).map(|_| Response::see_other(&format!("{name}/"))),
            ["", "h", token] => self.desk.answer(token, words_for(&request), &mut request).await,
            ["", ""] => Ok(front_page(&words_for(&request))),
            _ => Err(Problem::UnknownLink),
        };
        answer.unwrap_or_else(|problem| {
            let redirect = problem.redirect(&request, self.folder.now());
            redirect.unwrap_or_else(|| problem.page_under(TITLE, &words_for(&request)))
        })
    }

    fn site(&self, name: &str) -> Result<Arc<GameSite>, Problem> {
        let store = self.folder.store(name).map_err(|error| match error {
            StoreErrorKind::Missing => Problem::UnknownLink,
            error => Problem::from(&error),
        })?;
        if let Some(site) =
            lock(&self.sites).get(name).filter(|site| Arc::ptr_eq(site.store(), &store))
        {
            return Ok(site.clone());
        }

        let mount = Mount::Hosted {
            name: name.into(),
            prefix: format!("/g/{name}"),
            folder: self.folder.clone(),
        };
        let site = Arc::new(GameSite::new(App::new(store, mount, self.server.clone())));
        lock(&self.sites).insert(name.to_owned(), site.clone());
        Ok(site)
    }
}

/// It names no game: each is for those who were given its link.
fn front_page(words: &Words) -> Response {
    let main = html! { h1 { (words.games_are_played_here()) } p { (words.use_your_link()) } };
    layout::page_under(TITLE, words, main)
}

fn words_for(request: &Request) -> Words {
    Words::new(request.languages().find_map(Language::from_tag).unwrap_or_default())
}
