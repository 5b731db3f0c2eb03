//! `/o/TOKEN`: the organiser's pages.
//!
//! A `GET` shows the view that its query names. If the query names an action, that is tried on a
//! copy of the game. The answer is then a question, or the page with the form and what is wrong.
//!
//! A `POST` carries an action out, if it still does what its question showed. If not, or if it is
//! refused, a browser is sent to the `GET` with the same fields. So no page has to be remembered.

mod actions;
mod context;
mod downloads;
mod log;
mod receipts;
mod views;

use std::sync::Arc;

use gotcha_core::Game;
use maud::html;
use spellen_web::form::{bad_news, good_news};
use spellen_web::{
    BodyError, Fields, Request, Response, StatusCode, form_key, is_form_key, is_same,
};

use self::actions::{Action, NotDone};
use self::context::{Context, way_back};
pub(super) use self::downloads::backup;
use self::receipts::Receipts;
use super::app::App;
use super::problem::{MAX_SHEET_MIB, Problem};
use super::refusal::Refusal;
use super::uploads::Upload;
use super::{layout, question};
use crate::text::Words;

const MAX_BODY: usize = 256 << 10;

/// The organiser's side of one game's site.
pub(super) struct Office {
    app: Arc<App>,
    receipts: Receipts,
}

impl Office {
    pub(super) fn new(app: Arc<App>) -> Self {
        Self { app, receipts: Receipts::default() }
    }

    pub(super) async fn show(
        self: &Arc<Self>,
        token: &str,
        request: &Request,
    ) -> Result<Response, Problem> {
        let game = self.game(token)?;
        let (query, url) = (request.query(), self.app.url(&game, request));
        if let Some(what) = query.find("download") {
            return downloads::make(&self.app, what.into(), url).await;
        }
        if query.has("upload") {
            let office = self.clone();
            return self.app.server.work_hard(move || Ok(office.page(&game, query, url))).await;
        }
        Ok(self.page(&game, query, url))
    }

    pub(super) async fn act(
        self: &Arc<Self>,
        token: &str,
        request: &mut Request,
    ) -> Result<Response, Problem> {
        if request.has_file() {
            return self.upload(token, request).await;
        }
        let form = request.form(MAX_BODY).await;
        // A form that has replaced the link comes again by the old one, after a double tap.
        if let Some(link) =
            form.as_ref().ok().and_then(|form| self.receipts.link_after(form, self.app.store.now()))
        {
            return Ok(Response::see_other(&link));
        }
        let game = self.game(token)?;
        let form = form?;
        self.check_ours(&form, &game, request)?;
        let action = Action::read(&form, &self.app).ok_or(Problem::ForeignForm)?;

        let office = self.clone();
        let done = self.app.write(move |_| office.receipts.carry_out_once(&action, &office.app));
        let again = form.without(&["key", "shown"]);
        let (again, status) = match done.await? {
            Ok(link) => return Ok(Response::see_other(&link)),
            Err(NotDone::Changed) => (again.with("again", "yes"), StatusCode::CONFLICT),
            Err(NotDone::Refused) => (again, StatusCode::UNPROCESSABLE_ENTITY),
        };

        if let Some(redirect) = Response::back_to_form(token, &again, request) {
            return Ok(redirect);
        }
        let game = self.game(token)?;
        Ok(self.page(&game, again, self.app.url(&game, request)).status(status))
    }

    /// Reads a sheet, and leads to the question whether to add its players.
    async fn upload(&self, token: &str, request: &mut Request) -> Result<Response, Problem> {
        let game = self.game(token)?;
        let form = request.form_with_file(MAX_SHEET_MIB << 20).await;
        let (form, file) = form.map_err(|error| match error {
            BodyError::TooLarge => Problem::SheetTooLarge,
            BodyError::CutShort => Problem::CutShort,
        })?;
        self.check_ours(&form, &game, request)?;

        let columns = form.clone();
        let upload =
            self.app.server.work_hard(move || Ok(Upload::read(&file, &columns, &game))).await?;
        let question = form.without(&["key"]).with("upload", self.app.server.uploads.keep(upload));
        Ok(Response::see_other(&format!("{token}?{question}")))
    }

    fn check_ours(&self, form: &Fields, game: &Game, request: &Request) -> Result<(), Problem> {
        let is_ours = is_form_key(form.get("key"), &game.form_token())
            && !request.is_cross_site(Some(&self.app.url(game, request)));
        if is_ours { Ok(()) } else { Err(Problem::ForeignForm) }
    }

    fn game(&self, token: &str) -> Result<Arc<Game>, Problem> {
        let game = self.app.game()?;
        is_same(&game.organiser_token(), token).then_some(game).ok_or(Problem::UnknownLink)
    }

    fn page(&self, game: &Game, query: Fields, url: String) -> Response {
        let now = self.app.store.now();
        let context = Context {
            game,
            words: &Words::of(game),
            now,
            site: url,
            key: form_key(&game.form_token()),
            view: query.clone().without(&["done", "back"]),
            refused: None,
        };

        if let Some(action) = Action::read(&query, &self.app) {
            return match action.preview(game, now) {
                Ok(effect) => {
                    let back = way_back(&query);
                    layout::page(
                        game,
                        question::render(&effect, &query, &context.key, &back, context.words),
                    )
                }
                Err(refusal) => refused(context, query, refusal),
            };
        }

        let receipt = self.receipts.text(query.get("done"), game, now);
        match views::render(&context) {
            Ok(view) => view.page(game, receipt.map(good_news).unwrap_or_default()),
            Err(error) => refused(context, query, error.into()),
        }
    }
}

/// The page that held the form, with what was typed and what is wrong.
fn refused(context: Context<'_>, form: Fields, refusal: Refusal) -> Response {
    let Context { game, words, .. } = context;
    let refused = refusal.of_form(form.clone(), game);
    let context = Context { view: way_back(&form), refused: Some(&refused), ..context };

    let view = views::render(&context)
        .unwrap_or_else(|_| views::home(&Context { view: Fields::default(), ..context }));
    let notice = html! {
        (words.nothing_was_changed())
        @if let Some(error) = refused.unshown_error() { " " (error) }
    };
    view.page(game, bad_news(notice)).status(StatusCode::UNPROCESSABLE_ENTITY)
}
