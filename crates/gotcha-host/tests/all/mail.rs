//! Mailing a game, against a mail server of the tests' own.

mod courier;
mod limits;
mod notes;
mod protocol;

use std::fmt::Write;
use std::fs::File;
use std::time::SystemTime;

use gotcha_core::{Claim, Game, GameOptions, Language, PlayError, Player};
use gotcha_host::mail::{Failure, Mail, MailError, Mailer, Recipients, Report};
use gotcha_host::store::Store;
use tempfile::TempDir;

use crate::mail_server::{MailServer, Received};

/// A stored game in which each player hunts the next. Its first codes and links are always the same.
struct Club {
    store: Store,
    folder: TempDir,
}

impl Club {
    /// The addresses are `p0@example.org`, `p1@example.org` and so on.
    fn of(names: &[impl AsRef<str>], language: Language) -> Self {
        let players = names.iter().enumerate().map(|(number, name)| {
            Player::new(name.as_ref())
                .email(format!("p{number}@example.org"))
                .about("Room", format!("R{number}"))
        });
        let options = GameOptions::new().in_order(true).show(["Room"]).missions(["a <peg>"]);
        let game = Game::new(players, &options.language(language), [9; 32], SystemTime::now());

        let folder = TempDir::new().unwrap();
        let path = folder.path().join("game");
        Store::create(&path, &game.unwrap()).unwrap();
        Self { store: Store::open(&path).unwrap(), folder }
    }

    /// Players `p0`, `p1` and so on.
    fn of_size(size: usize) -> Self {
        let names: Vec<String> = (0..size).map(|number| format!("p{number}")).collect();
        Self::of(&names, Language::English)
    }

    fn change<T>(&self, change: impl FnOnce(&mut Game, SystemTime) -> Result<T, PlayError>) {
        self.store.update(change).unwrap().unwrap();
    }

    fn set_address(&self, name: &str, address: &str) {
        self.change(|game, _| game.edit(name, game.player(name)?.clone().email(address)));
    }

    fn mail_with(&self, mailer: &Mailer) -> Result<Report, MailError> {
        mailer.send(&self.store, |game| Recipients::Due.letters(game), &|| false)
    }

    fn mail(&self, server: &MailServer) -> Report {
        self.mail_with(&mailer(server)).unwrap()
    }
}

fn mailer_from(sender: &str, server: &MailServer) -> Mailer {
    Mailer::new(server.url.parse().unwrap(), sender.parse().unwrap(), None).unwrap()
}

fn mailer(server: &MailServer) -> Mailer {
    mailer_from("Gotcha <gotcha@example.org>", server)
}

fn connections(server: &MailServer) -> usize {
    server.steps.try_iter().last().map_or(0, |step| step.connection + 1)
}

#[test]
fn each_hears_their_news_once() {
    let club = Club::of(&["An", "Bert", "Cas", "Dina"], Language::English);
    let server = MailServer::start();
    let expect = |names: &[&str]| {
        assert_eq!(club.mail(&server).sent, names);
        assert!(club.mail(&server).sent.is_empty());
        assert_eq!(server.mails.try_iter().count(), names.len());
    };

    club.change(|game, now| game.leave(["Dina"], now));
    expect(&["An", "Bert", "Cas"]);
    club.change(|game, now| game.kill(&Claim::new().by("An"), now));
    expect(&["An", "Bert"]);
    club.change(|game, now| game.undo(now));
    expect(&["An", "Bert"]);
    club.change(|game, now| game.renew_code("Cas", now));
    expect(&["Cas"]);
    club.change(|game, now| game.end(now));
    expect(&["An", "Bert", "Cas"]);
}

#[test]
fn a_mailed_player_whose_join_is_undone_hears_once_that_they_are_out() {
    let club = Club::of_size(3);
    let server = MailServer::start();
    club.change(|game, now| game.join(Player::new("Late").email("late@example.org"), None, now));
    club.mail(&server);
    club.change(|game, now| game.undo(now));
    club.mail(&server);
    club.mail(&server);
    club.change(|game, now| game.end(now));
    club.mail(&server);

    let mails = server.mails.try_iter().filter(|mail| mail.to == "late@example.org");
    let texts: Vec<String> = mails.map(|mail| mail.data).collect();
    assert_eq!(texts.len(), 2);
    assert!(texts[0].contains("Your target"));
    assert!(texts[1].contains("You are out") && !texts[1].contains("Your target"), "{}", texts[1]);
}

#[test]
fn nobody_is_mailed_a_target_once_the_game_is_over() {
    let won = Club::of_size(2);
    won.change(|game, now| game.kill(&Claim::new().by("p0"), now));
    let ended = Club::of_size(3);
    ended.change(|game, now| game.end(now));

    for club in [won, ended] {
        let server = MailServer::start();
        for recipients in [Recipients::Due, Recipients::All, Recipients::Named(&["p0".into()])] {
            mailer(&server).send(&club.store, |game| recipients.letters(game), &|| false).unwrap();
        }
        let mails: Vec<Received> = server.mails.try_iter().collect();
        assert!(!mails.is_empty());
        assert!(mails.iter().all(|mail| !mail.data.contains("Your target")));
    }
}

#[test]
fn a_game_that_ends_during_a_run_mails_no_more_targets() {
    let club = Club::of_size(3);
    let organiser = Store::open(club.store.path()).unwrap();
    let server = MailServer::with(move |step| {
        if step.connection > 0 || step.to != "p1@example.org" {
            return None;
        }
        organiser.update(Game::end).unwrap().unwrap();
        Some("421 come back later")
    });

    assert_eq!(club.mail(&server).sent, ["p0"]);
    assert_eq!(server.mails.try_iter().count(), 1);
}

#[test]
fn what_the_mails_say() {
    for (tag, language) in [("en", Language::English), ("nl", Language::Dutch)] {
        let club = Club::of(&["An", "Zoë", "Cas"], language);
        club.change(|game, _| {
            game.set_url("https://example.org")?;
            game.set_title("Spring")?;
            game.set_rules("No water\nNo running")
        });

        let mut shown = String::new();
        let mut show = |name| {
            let game = club.store.game().unwrap();
            let Mail { subject, body } = Mail::new(&game, &game.letter(name).unwrap());
            writeln!(shown, "=== {subject}\n{body}").unwrap();
        };
        show("An");
        club.change(|game, now| game.kill(&Claim::new().by("An"), now));
        show("Zoë");
        club.change(|game, now| game.end(now));
        show("Cas");
        insta::assert_snapshot!(format!("mails_{tag}"), shown);
    }
}

#[test]
fn text_does_not_become_a_header_or_a_command() {
    let club = Club::of(&["An\r\nBcc: x@example.org", ".\r\nQUIT"], Language::English);
    club.change(|game, _| game.set_title("Spring\r\nX-Mark: 1"));
    club.change(|game, _| game.set_rules("a\r\n.\r\nQUIT"));
    let server = MailServer::start();
    club.mail(&server);

    let mails: Vec<Received> = server.mails.try_iter().collect();
    assert_eq!(mails.len(), 2);
    for mail in mails {
        let (head, body) = mail.data.split_once("\n\n").unwrap();
        let mut headers: Vec<&str> = head.lines().map(|it| it.split(':').next().unwrap()).collect();
        headers.sort_unstable();
        let expected = [
            "Content-Transfer-Encoding",
            "Content-Type",
            "Date",
            "From",
            "MIME-Version",
            "Message-ID",
            "Subject",
            "To",
        ];
        assert_eq!(headers, expected);
        assert!(body.contains("a\n..\nQUIT"), "{body}");
    }
}

#[test]
fn a_failure_holds_up_nobody_else_and_is_tried_again() {
    let club = Club::of(&["An", "Bert", "Cas", "Dina", "Els"], Language::English);
    club.set_address("An", "");
    let server = MailServer::with(|step| match &*step.to {
        "p1@example.org" => Some("550 no such user"),
        "p3@example.org" => Some("452 4.2.2 over quota"),
        _ => None,
    });
    let report = club.mail(&server);
    assert_eq!(report.sent, ["Cas", "Els"]);
    assert_eq!(report.failed[0].1, Failure::NoAddress);
    assert!(report.failed[1].1.to_string().contains("no such user"));
    assert!(matches!(report.failed[2].1, Failure::Refused(_)));
    let cas = server.steps.try_iter().find(|step| step.to == "p2@example.org").unwrap();
    assert_eq!(cas.connection, 0, "a refusal keeps the connection");

    club.set_address("Bert", "bert@example.org");
    assert_eq!(club.mail(&server).sent, ["Bert"]);
    assert!(server.mails.try_iter().last().is_some_and(|mail| mail.to == "bert@example.org"));
    assert_eq!(club.store.game().unwrap().due_letters().len(), 2);
}

#[test]
fn only_one_program_mails_at_a_time() {
    let club = Club::of(&["An", "Bert"], Language::English);
    let server = MailServer::start();
    let lock = File::create(club.folder.path().join("game-mailing")).unwrap();
    lock.lock().unwrap();
    assert!(matches!(club.mail_with(&mailer(&server)), Err(MailError::Busy)));
    assert_eq!(connections(&server), 0);
}
