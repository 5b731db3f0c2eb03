//! A game that is being served.

use std::net::{SocketAddr, TcpListener};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use gotcha_core::{Claim, Game, GameOptions, Language, PlayError, Player};
use gotcha_host::clock::Clock;
use gotcha_host::store::Store;
use tempfile::TempDir;

use crate::browser::Tab;

pub(crate) const CLUB: [&str; 6] = ["An", "Bert", "Cas", "Dina", "Els", "Fien"];
pub(crate) const HOUR: Duration = Duration::from_secs(3600);
pub(crate) const DAY: Duration = Duration::from_secs(24 * 3600);

/// Monday 2 March 2026, at noon in UTC.
pub(crate) fn monday() -> SystemTime {
    UNIX_EPOCH + Duration::from_secs(1_772_452_800)
}

/// A game in which each of these hunts the next. Its codes and links are always the same.
pub(crate) fn game_of(names: &[&str], language: Language) -> Game {
    let players = names.iter().enumerate().map(|(number, &name)| {
        Player::new(name)
            .email(format!("p{number}@example.org"))
            .about("Room", format!("R{number}"))
    });
    let options =
        GameOptions::new().in_order(true).show(["Room"]).missions(["a <peg>"]).language(language);
    served_in_brussels(Game::new(players, &options, [9; 32], monday()).unwrap())
}

/// A game that takes sign-ups, and has these.
pub(crate) fn open_game(names: &[&str], language: Language) -> Game {
    let options = GameOptions::new().show(["Room"]).language(language);
    let mut game = served_in_brussels(Game::open(&options, [9; 32], monday()).unwrap());
    names.iter().for_each(|&name| game.sign_up(name, monday()).unwrap());
    game
}

fn served_in_brussels(mut game: Game) -> Game {
    game.set_zone("Europe/Brussels").unwrap();
    game.mark_served();
    game
}

pub(crate) struct Served {
    pub(crate) address: SocketAddr,
    folder: TempDir,
    time: Arc<Mutex<SystemTime>>,
    is_stopped: Arc<AtomicBool>,
}

impl Served {
    pub(crate) fn club() -> Self {
        Self::new(&game_of(&CLUB, Language::English))
    }

    pub(crate) fn new(game: &Game) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let served = Self {
            address: listener.local_addr().unwrap(),
            folder: TempDir::new().unwrap(),
            time: Arc::new(Mutex::new(monday())),
            is_stopped: Arc::default(),
        };
        Store::create(&served.path(), game).unwrap();

        let store = Arc::new(served.store().with_patience(Duration::from_millis(200)));
        // The server would do this on its own thread, while the test already looks at the file.
        store.start_serving();
        store.catch_up().unwrap();
        let is_stopped = served.is_stopped.clone();
        std::thread::spawn(move || {
            let is_stopped = || is_stopped.load(Ordering::Relaxed);
            gotcha_host::site::serve(store, listener, &is_stopped, |_| {}).unwrap();
        });
        served
    }

    pub(crate) fn path(&self) -> PathBuf {
        self.folder.path().join("game")
    }

    pub(crate) fn game(&self) -> Game {
        Game::clone(&self.store().game().unwrap())
    }

    /// Lets time pass with the server up, so that all that falls due is found on time.
    pub(crate) fn wait(&self, duration: Duration) {
        let until = *self.time.lock().unwrap() + duration;
        let next_due = || self.store().game().ok()?.next_due().filter(|&due| due <= until);
        while let Some(due) = next_due() {
            *self.time.lock().unwrap() = due;
            self.store().catch_up().unwrap();
        }
        *self.time.lock().unwrap() = until;
    }

    /// Lets time pass as if the server were down.
    pub(crate) fn be_down_for(&self, duration: Duration) {
        *self.time.lock().unwrap() += duration;
    }

    /// Changes the game as a command does, behind the server's back.
    #[track_caller]
    pub(crate) fn change<T>(
        &self,
        change: impl FnOnce(&mut Game, SystemTime) -> Result<T, PlayError>,
    ) -> T {
        self.store().update(change).unwrap().unwrap()
    }

    #[track_caller]
    pub(crate) fn kill(&self, victim: &str) {
        self.change(|game, now| game.kill(&Claim::new().victim(victim), now));
    }

    /// Moves another game over the served one.
    pub(crate) fn replace(&self, game: &Game) {
        let other = self.folder.path().join("other");
        Store::create(&other, game).unwrap();
        std::fs::rename(other, self.path()).unwrap();
    }

    pub(crate) fn open(&self, url: &str) -> Tab {
        Tab::open(self.address, url)
    }

    pub(crate) fn link_of(&self, name: &str) -> String {
        format!("/p/{}", self.game().token(name).unwrap())
    }

    pub(crate) fn page_of(&self, name: &str) -> Tab {
        self.open(&self.link_of(name))
    }

    pub(crate) fn office(&self, query: &str) -> Tab {
        self.open(&format!("/o/{}?{query}", self.game().organiser_token()))
    }

    pub(crate) fn door(&self) -> Tab {
        self.open(&format!("/s/{}", self.game().sign_up_token()))
    }

    pub(crate) fn code_of(&self, name: &str) -> String {
        self.game().message(name).unwrap().code.to_string()
    }

    pub(crate) fn store(&self) -> Store {
        let time = self.time.clone();
        Store::open(&self.path()).unwrap().with_clock(Clock::new(move || *time.lock().unwrap()))
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        self.is_stopped.store(true, Ordering::Relaxed);
    }
}

/// The status and the text of each page, for a snapshot.
pub(crate) fn album(tabs: &[Tab]) -> String {
    tabs.iter().map(|tab| format!("=== {}\n{}\n\n", tab.reply.status, tab.text())).collect()
}
