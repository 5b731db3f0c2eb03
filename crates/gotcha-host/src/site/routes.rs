//! Which page answers a request, and what a client hears when none can.

use std::sync::Arc;

use spellen_web::{Request, Response, StatusCode};

use super::app::App;
use super::organiser::Office;
use super::problem::Problem;
use super::sign_up::{Door, Link};
use super::{deletion, player};
use crate::store::Store;

/// The site of one game.
pub(super) struct GameSite {
    app: Arc<App>,
    office: Arc<Office>,
    door: Arc<Door>,
}

impl GameSite {
    pub(super) fn new(app: App) -> Self {
        let app = Arc::new(app);
        let office = Arc::new(Office::new(app.clone()));
        Self { office, door: Arc::new(Door::new(app.clone())), app }
    }

    pub(super) fn store(&self) -> &Arc<Store> {
        &self.app.store
    }

    pub(super) async fn answer(self: Arc<Self>, mut request: Request) -> Response {
        self.route(&mut request).await.unwrap_or_else(|problem| {
            if !self.app.store.path().exists()
                && let Some(farewell) = deletion::farewell(&request)
            {
                return farewell;
            }
            let redirect = problem.redirect(&request, self.app.store.now());
            redirect.unwrap_or_else(|| problem.page(&self.app.store.last_known()))
        })
    }

    async fn route(&self, request: &mut Request) -> Result<Response, Problem> {
        let app = &self.app;
        if request.is_get()
            && let Some(problem) = Problem::from_query(&request.query(), app.store.now())
        {
            return Ok(problem.page(&*app.game()?).status(StatusCode::OK));
        }

        let path = request.path().strip_prefix(app.prefix()).unwrap_or_default().to_owned();
        match path.split('/').collect::<Vec<_>>()[..] {
            ["", ""] if request.is_get() => Ok(Response::page(app.scoreboard()?)),
            ["", "p", token] if request.is_get() => player::show(app, token, request),
            ["", "p", token] if request.is_post() => player::answer(app, token, request).await,
            ["", "o", token] if request.is_get() => self.office.show(token, request).await,
            ["", "o", token] if request.is_post() => self.office.act(token, request).await,
            ["", "s", token] if request.is_get() => {
                self.door.show(&Link::Game(token.into()), request)
            }
            ["", "s", token] if request.is_post() => {
                self.door.sign_up(Link::Game(token.into()), request).await
            }
            ["", "t", token] if request.is_get() => {
                self.door.show(&Link::Team(token.into()), request)
            }
            ["", "t", token] if request.is_post() => {
                self.door.sign_up(Link::Team(token.into()), request).await
            }
            ["", ""] | ["", "p" | "o" | "s" | "t", _] => {
                Ok(Response::page("").status(StatusCode::METHOD_NOT_ALLOWED))
            }
            _ => Err(Problem::UnknownLink),
        }
    }
}
