//! One courier for several games, by a clock that the tests move.

use std::cell::RefCell;
use std::fs::File;
use std::sync::{Arc, Mutex};
use std::time::{Duration, SystemTime};

use gotcha_host::clock::Clock;
use gotcha_host::mail::{Backoff, Courier};

use super::{Club, connections, mailer};
use crate::mail_server::MailServer;

/// Two games of two players.
struct Host {
    courier: Courier,
    games: [(Club, Backoff); 2],
    time: Arc<Mutex<SystemTime>>,
}

impl Host {
    fn new(server: &MailServer) -> Self {
        let time = Arc::new(Mutex::new(SystemTime::now()));
        let games = [(); 2].map(|()| {
            let time = time.clone();
            let Club { store, folder } = Club::of_size(2);
            let store = store.with_clock(Clock::new(move || *time.lock().unwrap()));
            (Club { store, folder }, Backoff::default())
        });
        Self { courier: Courier::new(mailer(server)), games, time }
    }

    /// How many mails each game sends, or `None` if it does not try.
    fn rounds_after(&mut self, seconds: u64) -> [Option<usize>; 2] {
        *self.time.lock().unwrap() += Duration::from_secs(seconds);
        self.games.each_mut().map(|(club, backoff)| {
            let result = self.courier.round(&club.store, backoff, &|| false)?;
            Some(result.map_or(0, |report| report.sent.len()))
        })
    }
}

#[test]
fn a_refusal_holds_up_one_player_until_their_address_is_corrected() {
    let server = MailServer::with(|step| (step.to == "bad@example.org").then_some("550 who?"));
    let mut host = Host::new(&server);
    host.games[0].0.set_address("p0", "bad@example.org");

    assert_eq!(host.rounds_after(0), [Some(1), Some(2)]);
    assert_eq!(host.rounds_after(19), [None, None]);
    assert_eq!(host.rounds_after(1), [Some(0), None]);

    host.games[0].0.set_address("p0", "good@example.org");
    assert_eq!(host.rounds_after(0), [Some(1), None]);
}

#[test]
fn a_game_that_fails_holds_up_no_other() {
    let server = MailServer::start();
    let mut host = Host::new(&server);
    let lock = File::create(host.games[0].0.folder.path().join("game-mailing")).unwrap();
    lock.lock().unwrap();
    assert_eq!(host.rounds_after(0), [Some(0), Some(2)]);

    lock.unlock().unwrap();
    assert_eq!(host.rounds_after(19), [None, None]);
    assert_eq!(host.rounds_after(1), [Some(2), None]);
}

#[test]
fn a_server_that_fails_is_left_alone_by_all_games() {
    let server = MailServer::with(|step| (step.connection < 2).then_some("554 no service"));
    let mut host = Host::new(&server);

    assert_eq!(host.rounds_after(0), [Some(0), None]);
    assert_eq!(host.rounds_after(20), [Some(0), None]);
    assert_eq!(host.rounds_after(39), [None, None]);
    assert_eq!(connections(&server), 2);
    assert_eq!(host.rounds_after(1), [Some(2), Some(2)]);
}

#[test]
fn a_letter_that_the_server_chokes_on_lets_the_others_go_first() {
    let server = MailServer::with(|step| (step.to == "odd@example.org").then_some("421 bye"));
    let mut host = Host::new(&server);
    host.games[0].0.set_address("p0", "odd@example.org");

    assert_eq!(host.rounds_after(0), [Some(0), None]);
    assert_eq!(host.rounds_after(20), [Some(1), Some(2)]);
}

#[test]
fn games_take_turns() {
    let server = MailServer::start();
    let clubs = [Club::of_size(20), Club::of_size(2)]
        .map(|Club { store, folder }| (Arc::new(store), folder));

    let finished = RefCell::new(Vec::new());
    Courier::new(mailer(&server)).run(
        || clubs.iter().map(|(store, _)| store.clone()).collect(),
        &|| finished.borrow().len() == 2,
        |_, report| finished.borrow_mut().push(report.unwrap().sent.len()),
    );
    assert_eq!(finished.into_inner(), [2, 20]);
    assert_eq!(connections(&server), 1);
}
