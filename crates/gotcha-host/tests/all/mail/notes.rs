//! A mail goes out only if it can be noted in the game.

use std::sync::mpsc::channel;
use std::time::Duration;

use gotcha_host::store::Store;

use super::Club;
use crate::mail_server::MailServer;

/// Permissions do not stop root. A journal that cannot be made stops anyone from writing, while the
/// game can still be read and locked.
#[cfg(unix)]
#[test]
fn mail_stops_as_soon_as_the_game_cannot_be_written() {
    use gotcha_host::mail::{MailError, Recipients};

    for writable_for in [0, 2] {
        let club = Club::of_size(4);
        let server = MailServer::start();
        let journal = club.folder.path().join("game-journal");
        let before_each_mail = || {
            if club.store.game().unwrap().due_letters().len() == 4 - writable_for {
                _ = std::os::unix::fs::symlink("no/such/folder", &journal);
            }
            false
        };

        let mailer = super::mailer(&server);
        for _ in 0..2 {
            let run = mailer.send(&club.store, |it| Recipients::Due.letters(it), &before_each_mail);
            assert!(matches!(run, Err(MailError::Store(_))), "{run:?}");
        }
        assert_eq!(server.mails.try_iter().count(), writable_for);

        std::fs::remove_file(&journal).unwrap();
        assert_eq!(club.mail(&server).sent.len(), 4 - writable_for);
    }
}

#[test]
fn a_note_outwaits_a_lock_that_a_page_would_not() {
    let Club { store, folder } = Club::of_size(2);
    let club = Club { store: store.with_patience(Duration::from_millis(10)), folder };
    let path = club.store.path().to_owned();

    let server = MailServer::with(move |step| {
        if step.line == "." {
            let other_program = Store::open(&path).unwrap();
            let (has_locked, locked) = channel();
            std::thread::spawn(move || {
                let _change = other_program.begin().unwrap();
                has_locked.send(()).unwrap();
                std::thread::sleep(Duration::from_millis(200));
            });
            locked.recv().unwrap();
        }
        None
    });

    assert_eq!(club.mail(&server).sent, ["p0", "p1"]);
    assert!(club.store.game().unwrap().due_letters().is_empty());
}
