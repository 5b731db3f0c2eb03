//! Where a host is reached, and so where its games' links lead.

use std::net::{IpAddr, SocketAddr};
use std::time::UNIX_EPOCH;

use gotcha_core::{Game, GameOptions, PlayError};

use super::name::MAX_NAME;

/// The address of a host: one that it was given, or else a guess from where it listens.
///
/// ```
/// use gotcha_host::folder::Reach;
///
/// assert!(Reach::listening("127.0.0.1:8080".parse()?).is_only_this_machine());
/// assert_eq!(Reach::url("https://gotcha.example.org/")?.base(), "https://gotcha.example.org");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Reach {
    base: String,
    is_given: bool,
}

impl Reach {
    /// The address at which players reach the host, as behind a reverse proxy.
    ///
    /// # Errors
    /// If a game could not have it as the start of its [`url`](Game::url).
    pub fn url(url: &str) -> Result<Self, PlayError> {
        let base = url.trim().trim_end_matches('/');
        let longest = format!("{base}/g/{}", "n".repeat(MAX_NAME));
        let game = Game::open(&GameOptions::new(), [0; 32], UNIX_EPOCH);
        if !game.is_ok_and(|mut game| game.set_url(&longest).is_ok()) {
            return Err(PlayError::InvalidUrl { url: url.to_owned() });
        }
        Ok(Self { base: base.to_owned(), is_given: true })
    }

    /// For a host that listens on all addresses, that is the address of its default route.
    pub fn listening(mut address: SocketAddr) -> Self {
        if address.ip().is_unspecified() {
            address.set_ip(default_route().unwrap_or([127, 0, 0, 1].into()));
        }
        Self { base: format!("http://{address}"), is_given: false }
    }

    /// Without a slash at the end.
    pub fn base(&self) -> &str {
        &self.base
    }

    /// Whether no phone can follow its links.
    pub fn is_only_this_machine(&self) -> bool {
        is_loopback(&self.base)
    }

    pub(super) fn is_given(&self) -> bool {
        self.is_given
    }

    /// The `url` that a game should have, if it has another.
    ///
    /// A guess replaces only an earlier guess. Or one start without the address would mail every
    /// player a link that leads nowhere.
    pub(super) fn url_to_set(&self, name: &str, present: Option<&str>) -> Option<String> {
        let url = format!("{}/g/{name}", self.base);
        let is_guess =
            |url: &str| url.contains("/g/") && authority(url).parse::<SocketAddr>().is_ok();
        let may_replace = present.is_none_or(|present| self.is_given || is_guess(present));
        (may_replace && present != Some(&url)).then_some(url)
    }
}

/// Whether this link leads to whichever machine follows it.
pub(crate) fn is_loopback(url: &str) -> bool {
    let authority = authority(url);
    ["localhost", "127.", "[::1]", "0.0.0.0"].iter().any(|start| authority.starts_with(start))
}

fn authority(url: &str) -> &str {
    url.split('/').nth(2).unwrap_or("")
}

/// The machine's own address on the adapter that has the default route.
fn default_route() -> Option<IpAddr> {
    Some(netdev::get_default_interface().ok()?.ipv4.first()?.addr().into())
}
