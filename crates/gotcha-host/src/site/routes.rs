//! Which page answers a request, and what a client hears when none can.

use std::sync::Arc;

use hyper::StatusCode;

use super::app::App;
use super::organiser::Office;
use super::player;
use super::problem::Problem;
use crate::web::{Request, Response};

/// The site of one game.
pub(super) struct GameSite {
    app: Arc<App>,
    office: Arc<Office>,
}

impl GameSite {
    pub(super) fn new(app: App) -> Self {
        let app = Arc::new(app);
        Self { office: Arc::new(Office::new(app.clone())), app }
    }

    /// A browser's form always ends in a redirect, so that a reload or Back never sends it again.
    pub(super) async fn answer(self: Arc<Self>, mut request: Request) -> Response {
        match self.route(&mut request).await {
            Ok(response) => response,
            Err(problem) if request.is_post() && request.is_navigation() => {
                Response::see_other(&problem.to_query(self.app.store.now()).link())
            }
            Err(problem) => problem.page(&self.app.store.last_known()),
        }
    }

    async fn route(&self, request: &mut Request) -> Result<Response, Problem> {
        let app = &self.app;
        if request.is_get()
            && let Some(problem) = Problem::from_query(&request.query(), app.store.now())
        {
            return Ok(problem.page(&*app.game()?).status(StatusCode::OK));
        }

        let path = request.path().to_owned();
        match path.split('/').collect::<Vec<_>>()[..] {
            ["", ""] if request.is_get() => Ok(Response::page(app.scoreboard()?)),
            ["", "p", token] if request.is_get() => player::show(app, token, request),
            ["", "p", token] if request.is_post() => player::report(app, token, request).await,
            ["", "o", token] if request.is_get() => self.office.show(token, request),
            ["", "o", token] if request.is_post() => self.office.act(token, request).await,
            ["", ""] | ["", "p" | "o", _] => {
                Ok(Response::page("").status(StatusCode::METHOD_NOT_ALLOWED))
            }
            _ => Err(Problem::UnknownLink),
        }
    }
}
