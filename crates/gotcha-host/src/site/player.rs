//! `/p/TOKEN`: a player looks at their page, or reports a kill.

use std::sync::Arc;
use std::time::{Instant, SystemTime};

use axum::body::Body;
use axum::extract::State;
use axum::http::{StatusCode, Uri, header};
use axum::response::Response;
use gotcha_core::{Claim, Code, Game, PlayError};

use super::app::App;
use super::fields::Fields;
use super::layout;
use super::player_page::{self, Notice};
use super::problem::{Problem, ProblemPage};
use super::tokens::token_in;
use crate::lock::lock;

/// The query of the page after a kill.
const REPORTED: &str = "reported";

pub(super) async fn show(State(app): State<Arc<App>>, uri: Uri) -> Result<Response, ProblemPage> {
    let notice = (uri.query() == Some(REPORTED)).then_some(Notice::Reported);
    page(&app, token_in(&uri), StatusCode::OK, notice)
}

pub(super) async fn report(
    State(app): State<Arc<App>>,
    uri: Uri,
    body: Body,
) -> Result<Response, ProblemPage> {
    let token = token_in(&uri).to_owned();
    let fields = Fields::from_body(body).await;
    let (game, name) = player(&app, &token)?;
    let fields = fields.map_err(|problem| app.page_for(problem))?;
    let typed = fields.get("code");

    // Nothing is awaited between the limit and the count, so codes that come at once all count.
    let wait = lock(&app.guesses).wait(&token, Instant::now());
    if let Some(wait) = wait {
        let seconds = wait.as_secs() + 1;
        let notice = Notice::TooManyGuesses { seconds };
        let mut response = page(&app, &token, StatusCode::TOO_MANY_REQUESTS, Some(notice))?;
        response.headers_mut().insert(header::RETRY_AFTER, seconds.into());
        return Ok(response);
    }

    // A wrong code is refused from memory, and never waits for the disk.
    let code = checked_code(&game, &name, typed);
    // Or each report that waits its turn would keep a whole old game alive.
    drop(game);
    let result = match code {
        Ok(code) => app.write(move |app| app.store.update(|game| kill(game, &name, code))).await?,
        Err(error) => Err(error),
    };
    let Err(error) = result else { return Ok(layout::see_other(&format!("{token}?{REPORTED}"))) };

    lock(&app.guesses).count_wrong(&token, Instant::now());
    let notice = Notice::Refused { typed, error };
    page(&app, &token, StatusCode::UNPROCESSABLE_ENTITY, Some(notice))
}

/// The game, and the name of the player whose link this is.
fn player(app: &App, token: &str) -> Result<(Arc<Game>, String), ProblemPage> {
    let game = app.game()?;
    let name = lock(&app.tokens).player(&game, token);
    Ok((game, name.ok_or_else(|| app.page_for(Problem::UnknownLink))?))
}

fn page(
    app: &App,
    token: &str,
    status: StatusCode,
    notice: Option<Notice<'_>>,
) -> Result<Response, ProblemPage> {
    let (game, name) = player(app, token)?;
    let page = player_page::render(&game, &name, notice);
    Ok(layout::respond(status, page.map_err(|_| app.page_for(Problem::UnknownLink))?))
}

fn checked_code(game: &Game, killer: &str, typed: &str) -> Result<Code, PlayError> {
    let code = typed.parse()?;
    if !game.has_killed(killer, code) {
        game.check_claim(&Claim::from_code(code).by(killer), SystemTime::now())?;
    }
    Ok(code)
}

fn kill(game: &mut Game, killer: &str, code: Code) -> Result<(), PlayError> {
    if !game.has_killed(killer, code) {
        game.kill(&Claim::from_code(code).by(killer), SystemTime::now())?;
    }
    Ok(())
}
