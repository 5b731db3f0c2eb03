//! The site: the scoreboard, a page for each player, and one for the organiser.
//!
//! There are no accounts, scripts or cookies: a page's link is its key. The handlers call the core,
//! and hold no rule of the game. One thread answers all requests from the game in memory, and only
//! a change goes to another thread, to wait for the disk there.
//!
//! Every link in a page is relative, so the site also works under a path of a reverse proxy.

mod app;
mod guesses;
mod inputs;
mod layout;
mod organiser;
mod player;
mod problem;
mod recent;
mod refusal;
mod routes;
mod tokens;

use std::io;
use std::net::TcpListener;
use std::sync::Arc;

use gotcha_core::Game;

use self::app::App;
use self::routes::GameSite;
use crate::store::{Store, StoreError};
use crate::web;

/// Where the links lead while a game has no `url`.
pub const DEFAULT_URL: &str = "http://127.0.0.1:8080";

/// Serves a game until `is_stopped`, and then lets the requests under way finish. `on_error` hears
/// when the game's file fails.
///
/// ```no_run
/// use std::net::TcpListener;
/// use std::sync::Arc;
///
/// use gotcha_host::store::Store;
///
/// let store = Arc::new(Store::open("spring.gotcha".as_ref())?);
/// let listener = TcpListener::bind("127.0.0.1:8080")?;
/// gotcha_host::site::serve(store, listener, &|| false, |error| eprintln!("{error}"))?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the system cannot start the server.
pub fn serve(
    store: Arc<Store>,
    listener: TcpListener,
    is_stopped: &dyn Fn() -> bool,
    on_error: impl Fn(&StoreError) + Send + Sync + 'static,
) -> io::Result<()> {
    let site = Arc::new(GameSite::new(App::new(store, Box::new(on_error))));
    web::serve(listener, is_stopped, move |request| site.clone().answer(request))
}

/// The link to the page of the player with this token.
pub fn player_link(game: &Game, token: &str) -> String {
    format!("{}/p/{token}", game.url().unwrap_or(DEFAULT_URL))
}

/// The link to the organiser's page.
pub fn organiser_link(game: &Game) -> String {
    format!("{}/o/{}", game.url().unwrap_or(DEFAULT_URL), game.organiser_token())
}
