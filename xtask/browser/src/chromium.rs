//! A headless browser with an empty profile, which can reach only this machine.

use std::ffi::OsStr;
use std::time::Duration;

use headless_chrome::{Browser, LaunchOptions};

use crate::tab::Tab;

pub(crate) const PHONE: (u32, u32) = (390, 844);
pub(crate) const SMALL_PHONE: (u32, u32) = (320, 700);
pub(crate) const LAPTOP: (u32, u32) = (1280, 800);

const ARGUMENTS: [&str; 3] = [
    "--disable-component-update",
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

pub(crate) struct Chromium {
    browser: Browser,
    screen: (u32, u32),
}

impl Chromium {
    /// With a screen of this width and height.
    pub(crate) fn start(screen: (u32, u32)) -> Self {
        let path = std::env::var_os("CHROME").expect("run these tests with `cargo xtask browser`");
        let options = LaunchOptions {
            path: Some(path.into()),
            // Chromium refuses to start its sandbox as root.
            sandbox: !is_root(),
            args: ARGUMENTS.map(OsStr::new).to_vec(),
            idle_browser_timeout: Duration::from_secs(300),
            ..LaunchOptions::default()
        };
        Self { browser: Browser::new(options).unwrap(), screen }
    }

    /// Gives the tabs that are opened from now on another screen.
    pub(crate) fn resize(&mut self, screen: (u32, u32)) {
        self.screen = screen;
    }

    /// Opens a new tab.
    pub(crate) fn open(&self, url: &str) -> Tab {
        let tab = Tab::new(self.browser.new_tab().unwrap(), self.screen);
        tab.go(url);
        tab
    }
}

#[cfg(unix)]
fn is_root() -> bool {
    let own_file = tempfile::tempfile().unwrap().metadata().unwrap();
    std::os::unix::fs::MetadataExt::uid(&own_file) == 0
}

#[cfg(not(unix))]
fn is_root() -> bool {
    false
}
