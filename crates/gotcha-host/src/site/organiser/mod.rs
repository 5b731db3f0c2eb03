//! `/o/TOKEN`: the organiser's pages.
//!
//! A `GET` shows the view that its query names. If the query names an action, that is tried on a
//! copy of the game. The answer is then a question, or the page with the form and what is wrong.
//!
//! A `POST` carries an action out, if it still does what its question showed. If not, or if it is
//! refused, a browser is sent to the `GET` with the same fields. So no page has to be remembered.

mod actions;
mod context;
mod log;
mod question;
mod receipts;
mod views;

use std::sync::Arc;

use gotcha_core::Game;
use hyper::StatusCode;
use maud::html;

use self::actions::{Action, NotDone};
use self::context::{Context, way_back};
use self::receipts::Receipts;
use super::app::App;
use super::inputs::Refused;
use super::layout::{self, bad_news, good_news};
use super::problem::Problem;
use super::refusal::Refusal;
use crate::text::Words;
use crate::web::{Fields, Request, Response, is_same};

const MAX_BODY: usize = 256 << 10;
/// A reverse proxy may refuse a longer one.
const MAX_QUERY: usize = 7000;

/// The organiser's side of one game's site.
pub(super) struct Office {
    app: Arc<App>,
    receipts: Receipts,
}

impl Office {
    pub(super) fn new(app: Arc<App>) -> Self {
        Self { app, receipts: Receipts::default() }
    }

    pub(super) fn show(&self, token: &str, request: &Request) -> Result<Response, Problem> {
        Ok(self.page(&*self.game(token)?, request.query(), request))
    }

    pub(super) async fn act(
        self: &Arc<Self>,
        token: &str,
        request: &mut Request,
    ) -> Result<Response, Problem> {
        let form = request.form(MAX_BODY).await;
        let game = self.game(token)?;
        let form = form?;

        let is_ours = receipts::is_key_of(&game, form.get("key"));
        let action = Action::read(&form).filter(|_| is_ours && !request.is_cross_site(game.url()));
        let action = action.ok_or(Problem::ForeignForm)?;

        let office = self.clone();
        let done = self.app.write(move |store| office.receipts.carry_out_once(&action, store));
        let again = form.without(&["key", "shown"]);
        let (again, status) = match done.await? {
            Ok(next) => return Ok(Response::see_other(&format!("{token}?{next}"))),
            Err(NotDone::Changed) => (again.with("again", "yes"), StatusCode::CONFLICT),
            Err(NotDone::Refused) => (again, StatusCode::UNPROCESSABLE_ENTITY),
        };

        let link = format!("{token}?{again}");
        if request.is_navigation() && link.len() <= MAX_QUERY {
            return Ok(Response::see_other(&link));
        }
        Ok(self.page(&*self.game(token)?, again, request).status(status))
    }

    fn game(&self, token: &str) -> Result<Arc<Game>, Problem> {
        let game = self.app.game()?;
        is_same(&game.organiser_token(), token).then_some(game).ok_or(Problem::UnknownLink)
    }

    fn page(&self, game: &Game, query: Fields, request: &Request) -> Response {
        let now = self.app.store.now();
        let context = Context {
            game,
            words: &Words::of(game),
            now,
            site: game.url().map_or_else(|| request.origin(), String::from),
            key: receipts::new_key(game),
            view: query.clone().without(&["done", "back"]),
            refused: None,
        };

        if let Some(action) = Action::read(&query) {
            return match action.preview(game, now) {
                Ok(effect) => layout::page(game, question::render(&context, &action, &effect)),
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
    let complaint = refusal.explained(&form, game);
    let refused = Refused::new(form.clone(), complaint, words);
    let context = Context { view: way_back(&form), refused: Some(&refused), ..context };

    let view = views::render(&context)
        .unwrap_or_else(|_| views::home(&Context { view: Fields::default(), ..context }));
    let notice = html! {
        (words.nothing_was_changed())
        @if let Some(rest) = refused.rest() { " " (rest) }
    };
    view.page(game, bad_news(notice)).status(StatusCode::UNPROCESSABLE_ENTITY)
}
