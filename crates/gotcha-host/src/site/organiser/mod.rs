//! `/o/TOKEN`: the organiser's pages.
//!
//! A `GET` shows the view that its query names. A query with an `action` tries that on a copy of the
//! game, and asks whether to go on with what it would do. A `POST` carries an action out.

mod action;
mod forms;
mod home;
mod views;
mod wording;

use std::sync::Arc;
use std::time::SystemTime;

use axum::body::Body;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::Response;
use gotcha_core::{Game, PlayError};
use maud::{Markup, html};

use self::action::Action;
use self::forms::Context;
use super::app::App;
use super::fields::Fields;
use super::layout::{self, bad_news, good_news};
use super::problem::{Problem, ProblemPage};
use super::tokens::{is_same, token_in};
use crate::store::StoreError;
use crate::words::Words;

/// Why a form was not carried out.
enum Refusal {
    Game(PlayError),
    Store(StoreError),
}

pub(super) async fn show(
    State(app): State<Arc<App>>,
    uri: Uri,
    headers: HeaderMap,
) -> Result<Response, ProblemPage> {
    let game = organisers_game(&app, &uri)?;
    let fields = Fields::from_query(&uri);
    let context = Context::new(&game, &fields, app.receipts.new_key(), &headers);

    let view = match (Action::parse(&fields), fields.get("view")) {
        (Some(action), _) => views::question(&context, &action),
        (None, "players") => Ok(views::players(&context)),
        (None, "player") => views::player(&context),
        (None, "log") => Ok(views::log(&context)),
        (None, "idle") => Ok(views::idle(&context)),
        (None, "ring") => Ok(views::ring(&context)),
        (None, _) => {
            let receipt = fields.get("done").parse().ok().and_then(|it| app.receipts.text(it));
            let home = home::render(&context, receipt.map(good_news).unwrap_or_default());
            return Ok(layout::ok(layout::page(&game, home)));
        }
    };
    Ok(match view {
        Ok(view) => layout::ok(layout::page(&game, with_way_back(view, context.words))),
        Err(error) => refused(&context, &error),
    })
}

pub(super) async fn act(
    State(app): State<Arc<App>>,
    uri: Uri,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, ProblemPage> {
    let fields = Fields::from_body(body).await;
    let game = organisers_game(&app, &uri)?;
    let fields = fields.map_err(|problem| app.page_for(problem))?;

    let is_ours = app.receipts.is_ours(fields.get("key")) && !is_cross_site(&headers, &game);
    let action = Action::parse(&fields).filter(|_| is_ours);
    let action = action.ok_or_else(|| app.page_for(Problem::ForeignForm))?;

    let form = fields.clone();
    let result = app.write(move |app| match app.receipts.once(form, || carry_out(app, &action)) {
        Ok(receipt) => Ok(Ok(receipt)),
        Err(Refusal::Game(error)) => Ok(Err(error)),
        Err(Refusal::Store(error)) => Err(error),
    });
    match result.await? {
        Ok(receipt) => Ok(layout::see_other(&format!("{}?done={receipt}", token_in(&uri)))),
        Err(error) => {
            let game = app.game()?;
            Ok(refused(&Context::new(&game, &fields, app.receipts.new_key(), &headers), &error))
        }
    }
}

fn organisers_game(app: &App, uri: &Uri) -> Result<Arc<Game>, ProblemPage> {
    let game = app.game()?;
    if !is_same(&game.organiser_token(), token_in(uri)) {
        return Err(app.page_for(Problem::UnknownLink));
    }
    Ok(game)
}

/// Gives what was done, in words.
fn carry_out(app: &App, action: &Action) -> Result<String, Refusal> {
    let change = |game: &mut Game| {
        let effect = action.apply(game, SystemTime::now())?;
        Ok(wording::receipt(&effect, game))
    };
    app.store.update(change).map_err(Refusal::Store)?.map_err(Refusal::Game)
}

/// Whether the browser says that the form is another site's. Under `no-referrer` our own forms have
/// the origin `null`, which any site can send too, so the form's key is what settles it.
fn is_cross_site(headers: &HeaderMap, game: &Game) -> bool {
    let text = |name: &str| headers.get(name).and_then(|value| value.to_str().ok());
    let host_of = |url: &str| url.split('/').nth(2).map(str::to_ascii_lowercase);
    let is_ours = |origin: &str| {
        let host = host_of(origin);
        host.as_deref() == text(header::HOST.as_str()) || host == game.url().and_then(host_of)
    };

    matches!(text("sec-fetch-site"), Some("cross-site" | "same-site"))
        || text(header::ORIGIN.as_str()).is_some_and(|origin| origin != "null" && !is_ours(origin))
}

/// The first page, with what is wrong and with what was typed.
fn refused(context: &Context<'_>, error: &PlayError) -> Response {
    let home = home::render(context, bad_news(wording::refusal(error, context.game)));
    layout::respond(StatusCode::UNPROCESSABLE_ENTITY, layout::page(context.game, home))
}

fn with_way_back(view: Markup, words: Words) -> Markup {
    html! {
        nav { a href="?" { "← " (words.pick("Overview", "Overzicht")) } }
        (view)
    }
}
