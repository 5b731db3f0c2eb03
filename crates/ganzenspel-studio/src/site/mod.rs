//! The studio: a board in the browser, for someone who will never write its file.
//!
//! Its pages have no script. Every change is a form, which carries the version of the board that it
//! showed, and is answered with a redirect. Only what the form changes in that version is carried over to
//! the board as it is now. So reloading, going back, tapping twice or a second tab does no harm.

mod desk;
mod document;
mod edit;
mod form;
mod home;
mod layout;
mod merge;
mod outlook;
mod pace;
mod play;
mod routes;
mod store;
mod tune;

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::path::Path;
use std::sync::Arc;

use self::routes::Site;
pub use self::store::free_path;

/// A studio that has its port, and has not answered yet.
///
/// ```no_run
/// use ganzenspel_studio::site::Studio;
///
/// let studio = Studio::open("mine.toml".as_ref(), "127.0.0.1:0".parse()?)?;
/// println!("Open {}", studio.url());
/// studio.serve(&|| false)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Studio {
    listener: TcpListener,
    site: Arc<Site>,
}

/// Why the studio cannot open.
#[derive(Debug, thiserror::Error)]
pub enum StudioError {
    /// Another machine could reach this address.
    #[error(
        "the studio can write files, so it is only for this machine; use 127.0.0.1:0 in place of {0}"
    )]
    NotLoopback(SocketAddr),
    /// The system refuses this address.
    #[error("cannot listen on {0}: {1}; choose another port, or 0 for a free one")]
    Listen(SocketAddr, io::Error),
    /// The file is there, but is no board. The text names it and says why.
    #[error("{0}")]
    File(String),
    /// The system has no randomness for the secret in the address.
    #[error("cannot make a secret address: {0}")]
    Randomness(getrandom::Error),
}

impl Studio {
    /// Reads the file, if it exists, and takes the address.
    ///
    /// # Errors
    /// If the address is not a loopback one or is taken, or the file is no board.
    pub fn open(path: &Path, address: SocketAddr) -> Result<Self, StudioError> {
        if !address.ip().is_loopback() {
            return Err(StudioError::NotLoopback(address));
        }
        let desk = desk::Desk::open(path).map_err(StudioError::File)?;

        let mut secret = [0; 16];
        getrandom::fill(&mut secret).map_err(StudioError::Randomness)?;
        let token = format!("{:032x}", u128::from_le_bytes(secret));

        let bound = TcpListener::bind(address).and_then(|it| Ok((it.local_addr()?, it)));
        let (address, listener) = bound.map_err(|error| StudioError::Listen(address, error))?;
        Ok(Self { listener, site: Arc::new(Site::new(desk, address, token)) })
    }

    /// Its address. Whoever has it can change the board.
    pub fn url(&self) -> String {
        self.site.url()
    }

    /// Answers until `is_stopped`.
    ///
    /// # Errors
    /// If the system cannot start the server.
    pub fn serve(self, is_stopped: &dyn Fn() -> bool) -> io::Result<()> {
        spellen_web::serve(self.listener, is_stopped, move |request| {
            self.site.clone().answer(request)
        })
    }
}

/// Shows no address, since that holds a secret.
impl std::fmt::Debug for Studio {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Studio").finish_non_exhaustive()
    }
}
