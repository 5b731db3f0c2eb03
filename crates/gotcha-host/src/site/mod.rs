//! The site: the scoreboard, a page for each player, and one for the organiser.
//!
//! There are no accounts, scripts or cookies: a page's link is its key. The handlers call the core,
//! and hold no rule of the game. One thread answers all requests from the game in memory, and only
//! a change goes to another thread, to wait for the disk there.
//!
//! Every link in a page is relative, so the site also works under a path of a reverse proxy.

mod app;
mod connections;
mod fields;
mod guesses;
mod layout;
mod organiser;
mod player;
mod player_page;
mod problem;
mod receipts;
mod tokens;

use std::io;
use std::net::TcpListener;
use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::response::Response;
use axum::routing::get;
use gotcha_core::Game;

use self::app::App;
pub use self::connections::serve_router;
use self::problem::{Problem, ProblemPage};
use crate::store::{SharedStore, StoreError};

/// Where the links lead while a game has no `url`.
pub const DEFAULT_URL: &str = "http://127.0.0.1:8080";

/// Serves a game until `is_stopped`, and then lets the requests under way finish. `on_error` hears
/// when the game's file fails.
///
/// ```no_run
/// use std::net::TcpListener;
/// use std::sync::Arc;
///
/// use gotcha_host::store::SharedStore;
///
/// let store = Arc::new(SharedStore::open("spring.gotcha".as_ref())?);
/// let listener = TcpListener::bind("127.0.0.1:8080")?;
/// gotcha_host::site::serve(store, listener, &|| false, |error| eprintln!("{error}"))?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the system cannot start the server.
pub fn serve(
    store: Arc<SharedStore>,
    listener: TcpListener,
    is_stopped: &dyn Fn() -> bool,
    on_error: impl Fn(&StoreError) + Send + Sync + 'static,
) -> io::Result<()> {
    let router = Router::new()
        .route("/", get(scoreboard))
        .route("/p/{token}", get(player::show).post(player::report))
        .route("/o/{token}", get(organiser::show).post(organiser::act))
        .fallback(unknown)
        .with_state(Arc::new(App::new(store, Box::new(on_error))?));
    serve_router(router, listener, is_stopped)
}

/// The link to the page of the player with this token.
pub fn player_link(game: &Game, token: &str) -> String {
    format!("{}/p/{token}", game.url().unwrap_or(DEFAULT_URL))
}

/// The link to the organiser's page.
pub fn organiser_link(game: &Game) -> String {
    format!("{}/o/{}", game.url().unwrap_or(DEFAULT_URL), game.organiser_token())
}

async fn scoreboard(State(app): State<Arc<App>>) -> Result<Response, ProblemPage> {
    Ok(layout::ok(app.scoreboard(&app.game()?)))
}

async fn unknown(State(app): State<Arc<App>>) -> ProblemPage {
    app.page_for(Problem::UnknownLink)
}
