//! A folder of games that is being served.

use std::fs::DirEntry;
use std::net::{SocketAddr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;

use gotcha_core::Game;
use gotcha_host::folder::{Folder, Reach};
use gotcha_host::store::Store;
use tempfile::TempDir;

use crate::browser::{Request, Tab};

/// It serves until it is dropped.
pub(super) struct Hosted {
    pub(super) address: SocketAddr,
    pub(super) desk: Tab,
    place: Arc<TempDir>,
}

impl Hosted {
    pub(super) fn new(url: Option<&str>) -> Self {
        let place = Arc::new(TempDir::new().unwrap());
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap();

        let mut folder = Folder::open(&place.path().join("games"), |_| {}).unwrap();
        folder
            .publish_at(url.map_or(Reach::listening(address), |url| Reach::url(url).unwrap()))
            .unwrap();
        let link = folder.host_link("");
        let in_use = Arc::downgrade(&place);
        std::thread::spawn(move || {
            gotcha_host::site::host(Arc::new(folder), listener, &|| in_use.strong_count() == 0)
                .unwrap();
        });
        Self { address, desk: Tab::open(address, &link), place }
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.place.path().join(format!("games/{name}.gotcha"))
    }

    pub(super) fn game(&self, name: &str) -> Arc<Game> {
        Store::open(&self.path(name)).unwrap().last_known()
    }

    pub(super) fn make(&self, title: &str, language: &str) -> Tab {
        self.desk.reload().press("Make the game", &[("title", title), ("lang", language)])
    }

    pub(super) fn status(&self, path: &str) -> u16 {
        Request::get(path).send(self.address).status
    }

    /// Of the files in the folder that end in `.gotcha`, in order.
    pub(super) fn names(&self) -> Vec<String> {
        let name =
            |file: DirEntry| Some(file.file_name().to_str()?.strip_suffix(".gotcha")?.to_owned());
        let mut names: Vec<String> = self.files().filter_map(name).collect();
        names.sort();
        names
    }

    /// Whether the bytes of any file in the folder hold this text.
    pub(super) fn holds(&self, text: &str) -> bool {
        self.files().any(|file| {
            String::from_utf8_lossy(&std::fs::read(file.path()).unwrap_or_default()).contains(text)
        })
    }

    fn files(&self) -> impl Iterator<Item = DirEntry> {
        std::fs::read_dir(self.place.path().join("games")).unwrap().flatten()
    }
}
