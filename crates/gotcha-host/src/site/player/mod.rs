//! `/p/TOKEN`: a player looks at their page, or reports a kill.

mod notice;
mod page;
mod standing;

use std::sync::Arc;
use std::time::Instant;

use gotcha_core::{Game, PlayError};
use spellen_web::{Request, Response, lock};

use self::notice::{Notice, is_on_hold};
use super::app::App;
use super::problem::Problem;

/// A form of a player's holds just a code.
const MAX_BODY: usize = 16 << 10;

pub(super) fn show(app: &App, token: &str, request: &Request) -> Result<Response, Problem> {
    let (game, name) = player(app, token)?;
    let now = app.store.now();
    let wait = || lock(&app.guesses).wait(token, Instant::now());
    let notice = Notice::from_query(&request.query(), &game, &name, wait, now);
    page::render(app, &game, &name, notice.as_ref(), request).map_err(|_| Problem::UnknownLink)
}

/// Whatever comes of the code, the answer is a redirect, so that a reload never sends it again.
pub(super) async fn report(
    app: &App,
    token: &str,
    request: &mut Request,
) -> Result<Response, Problem> {
    let form = request.form(MAX_BODY).await;
    let typed = form.as_ref().map_or("", |form| form.get("code"));
    let tried = async {
        player(app, token)?;
        form.as_ref().map_err(|&error| Problem::from(error))?;
        try_code(app, token, typed).await
    };
    let notice = tried.await.inspect_err(|_| note_if_lost(app, token, typed))?;

    let (game, name) = player(app, token)?;
    let query = notice.to_query(&game, &name, app.store.now());
    Ok(Response::see_other(&format!("{token}?{query}")))
}

async fn try_code(app: &App, token: &str, typed: &str) -> Result<Notice, Problem> {
    // No code is looked at now, so this is no guess.
    if is_on_hold(&*app.game()?) {
        return Ok(Notice::NotNow);
    }

    // Nothing is awaited between the limit and the count, so wrong codes that come at once all count.
    if let Some(wait) = lock(&app.guesses).wait(token, Instant::now()) {
        return Ok(Notice::too_many_guesses(wait));
    }

    // A wrong code is refused from memory, and never waits for the disk.
    let (game, name) = player(app, token)?;
    let code = typed.parse().map_err(PlayError::Code);
    let code = code.and_then(|code| game.check_report(&name, code, app.store.now()).map(|()| code));
    // Or each report that waits its turn would keep a whole old game alive.
    drop(game);

    let kill = match code {
        Ok(code) => {
            let report = move |game: &mut Game, now| game.report_kill(&name, code, now);
            app.write(move |store| store.update(report)).await?
        }
        Err(error) => Err(error),
    };
    Ok(match kill {
        Ok(event) => Notice::Reported { event: event.id },
        Err(PlayError::Paused | PlayError::NotStarted) => Notice::NotNow,
        Err(_) => {
            lock(&app.guesses).count_wrong(token, Instant::now());
            Notice::refused(typed)
        }
    })
}

/// After the game's file has failed: a report that would have counted holds the next deadline up.
fn note_if_lost(app: &App, token: &str, typed: &str) {
    let game = app.store.last_known();
    let name = lock(&app.tokens).player(&game, token);
    if let (Some(name), Ok(code)) = (name, typed.parse())
        && game.check_report(&name, code, app.store.now()).is_ok()
    {
        app.store.note_lost_report();
    }
}

/// The game, and the name of the player whose link this is.
fn player(app: &App, token: &str) -> Result<(Arc<Game>, String), Problem> {
    let game = app.game()?;
    let name = lock(&app.tokens).player(&game, token);
    Ok((game, name.ok_or(Problem::UnknownLink)?))
}
