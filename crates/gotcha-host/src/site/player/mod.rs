//! `/p/TOKEN`: a player looks at their page, reports a kill, or corrects their details.

mod details;
mod notice;
mod page;
mod standing;
mod team;

use std::sync::Arc;
use std::time::Instant;

use gotcha_core::{Game, Phase, PlayError};
use spellen_web::{BodyError, Fields, Request, Response, lock};

use self::notice::{Notice, is_on_hold};
use super::app::App;
use super::problem::Problem;
use super::recent::stamped;
use super::sign_up;

/// From the draw on, a player's form holds just a code.
const MAX_BODY: usize = 16 << 10;

pub(super) fn show(app: &App, token: &str, request: &Request) -> Result<Response, Problem> {
    let query = request.query();
    let (game, name) = match player(app, token) {
        Err(Problem::UnknownLink) if query.has("withdrawn") => {
            return Ok(details::withdrawn(&*app.game()?));
        }
        found => found?,
    };
    if query.get("action") == "withdraw" && game.phase() == Phase::SignUp {
        return Ok(details::ask_to_withdraw(&game, &name));
    }

    let now = app.store.now();
    let wait = || lock(&app.guesses).wait(token, Instant::now());
    let notice = Notice::from_query(&query, &game, &name, wait, now);
    page::render(app, &game, &name, notice.as_ref(), request).map_err(|_| Problem::UnknownLink)
}

/// Whatever comes of a form, the answer is a redirect, so that a reload never sends it again.
pub(super) async fn answer(
    app: &App,
    token: &str,
    request: &mut Request,
) -> Result<Response, Problem> {
    // A correction has each answer twice: as it was, and as it is typed.
    let takes_answers = app.store.last_known().phase() == Phase::SignUp;
    let form = request.form(if takes_answers { 2 * sign_up::MAX_BODY } else { MAX_BODY }).await;
    let query = match form {
        Ok(form) if form.get("action") == "correct" => correct(app, token, form).await?,
        Ok(form) if form.get("action") == "withdraw" => withdraw(app, token, form).await?,
        form => report(app, token, form).await?,
    };
    Ok(Response::see_other(&format!("{token}?{query}")))
}

async fn correct(app: &App, token: &str, form: Fields) -> Result<Fields, Problem> {
    let (_, name) = player(app, token)?;
    let (token, typed) = (token.to_owned(), form.clone());
    let correct = move |game: &mut Game, _| {
        check_still_theirs(game, &name, &token)?;
        details::correct(game, &name, &typed)
    };
    Ok(match app.write(move |store| store.update(correct)).await? {
        Ok(()) => stamped(Fields::new(&[("saved", "yes")]), app.store.now()),
        Err(_) => form,
    })
}

/// The second half of a double tap finds no player, and ends on the same page as the first.
async fn withdraw(app: &App, token: &str, form: Fields) -> Result<Fields, Problem> {
    let withdrawn = Fields::new(&[("withdrawn", "yes")]);
    let name = match player(app, token) {
        Err(Problem::UnknownLink) => return Ok(withdrawn),
        found => found?.1,
    };
    let token = token.to_owned();
    let withdraw = move |game: &mut Game, now| {
        check_still_theirs(game, &name, &token)?;
        game.withdraw([&name], now)
    };
    Ok(match app.write(move |store| store.update(withdraw)).await? {
        Err(PlayError::Drawn) => form,
        _ => withdrawn,
    })
}

/// While a form waited its turn, the name may have become someone else's.
fn check_still_theirs(game: &Game, name: &str, token: &str) -> Result<(), PlayError> {
    let unknown = || PlayError::UnknownPlayer { name: name.to_owned(), suggestion: None };
    (game.token(name)? == token).then_some(()).ok_or_else(unknown)
}

async fn report(
    app: &App,
    token: &str,
    form: Result<Fields, BodyError>,
) -> Result<Fields, Problem> {
    let typed = form.as_ref().map_or("", |form| form.get("code"));
    let tried = async {
        player(app, token)?;
        form.as_ref().map_err(|&error| Problem::from(error))?;
        try_code(app, token, typed).await
    };
    let notice = tried.await.inspect_err(|_| note_if_lost(app, token, typed))?;

    let (game, name) = player(app, token)?;
    Ok(notice.to_query(&game, &name, app.store.now()))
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
