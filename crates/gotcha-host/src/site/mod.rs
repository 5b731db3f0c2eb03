//! The site: the scoreboard, a form to sign up, a page for each player, and one for the organiser.
//!
//! There are no accounts, scripts or cookies: a page's link is its key. The handlers call the core,
//! and hold no rule of the game. One thread answers all requests from the game in memory, and only
//! a change goes to another thread, to wait for the disk there.
//!
//! Every link in a page is relative, so the site also works under a path of a reverse proxy.

mod app;
mod deletion;
mod effect;
mod fields;
mod guesses;
mod hosting;
mod layout;
mod organiser;
mod player;
mod problem;
mod question;
mod recent;
mod refusal;
mod routes;
mod sign_up;
mod snapshot;
mod tokens;
mod uploads;

use std::io;
use std::net::TcpListener;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use gotcha_core::Game;

use self::app::{App, Mount, Server};
use self::hosting::Host;
use self::routes::GameSite;
use crate::clock::every;
use crate::folder::Folder;
use crate::store::{Failures, Store, StoreError};

/// So long a file can be behind its schedule. No page is: see [`Store::game`].
const TIMER: Duration = Duration::from_secs(1);

/// Where the links lead while a game has no `url`.
pub const DEFAULT_URL: &str = "http://127.0.0.1:8080";

/// Serves a game and runs its clock until `is_stopped`, and then lets the requests under way finish. `on_error` hears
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
    store.start_serving();
    let failures = Arc::new(Failures::new(on_error));
    let site = Arc::new(GameSite::new(App::new(
        store.clone(),
        Mount::Root,
        Server::new(failures.clone()),
    )));
    let tick = || _ = store.catch_up().map_err(|error| failures.report(&error));
    tick();
    with_timer(tick, || spellen_web::serve(listener, is_stopped, move |it| site.clone().answer(it)))
}

/// As [`serve`], for each game of a folder under `/g/NAME`, with a page for the host to make more.
///
/// ```no_run
/// use std::net::TcpListener;
/// use std::sync::Arc;
///
/// use gotcha_host::folder::Folder;
///
/// let folder = Folder::open("games".as_ref(), |error| eprintln!("{error}"))?;
/// println!("{}", folder.host_link("http://127.0.0.1:8080"));
/// gotcha_host::site::host(Arc::new(folder), TcpListener::bind("127.0.0.1:8080")?, &|| false)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the system cannot start the server.
pub fn host(
    folder: Arc<Folder>,
    listener: TcpListener,
    is_stopped: &dyn Fn() -> bool,
) -> io::Result<()> {
    let host = Arc::new(Host::new(folder));
    let site = host.clone();
    with_timer(
        || host.tend(),
        || spellen_web::serve(listener, is_stopped, move |it| site.clone().answer(it)),
    )
}

/// The link by which players sign up.
pub fn sign_up_link(game: &Game) -> String {
    format!("{}/s/{}", game.url().unwrap_or(DEFAULT_URL), game.sign_up_token())
}

/// The link to the page of the player with this token.
pub fn player_link(game: &Game, token: &str) -> String {
    format!("{}/p/{token}", game.url().unwrap_or(DEFAULT_URL))
}

/// The link to the organiser's page.
pub fn organiser_link(game: &Game) -> String {
    format!("{}/o/{}", game.url().unwrap_or(DEFAULT_URL), game.organiser_token())
}

/// Calls `tick` on a thread of its own for as long as `serve` runs.
fn with_timer<T>(tick: impl Fn() + Send, serve: impl FnOnce() -> T) -> T {
    let has_ended = AtomicBool::new(false);
    std::thread::scope(|threads| {
        threads.spawn(|| every(TIMER, &|| has_ended.load(Ordering::Relaxed), tick));
        let result = serve();
        has_ended.store(true, Ordering::Relaxed);
        result
    })
}
