//! What is said to the server, and how long it may take to reply.

use std::time::Duration;

use gotcha_host::mail::Failure;

use super::{Club, mailer, mailer_from};
use crate::mail_server::MailServer;

const TIMEOUT: Duration = Duration::from_millis(400);

fn commands(server: &MailServer, verb: &str) -> Vec<String> {
    let lines = server.steps.try_iter().map(|step| step.line);
    lines.filter(|line| line.starts_with(verb)).collect()
}

#[test]
fn the_greeting_names_the_senders_domain() {
    for (sender, greeting) in [
        ("Gotcha <kot@spel.example.net>", "EHLO spel.example.net"),
        ("kot@bücher.example", "EHLO xn--bcher-kva.example"),
    ] {
        let server = MailServer::start();
        Club::of_size(2).mail_with(&mailer_from(sender, &server)).unwrap();
        assert_eq!(commands(&server, "EHLO"), [greeting]);
    }
}

#[test]
fn a_domain_goes_in_punycode() {
    let club = Club::of_size(2);
    club.set_address("p0", "an@Bücher.example");
    club.change(|game, _| game.set_title("Lente ☀"));
    let server = MailServer::start();
    club.mail_with(&mailer_from("Zoë <kot@bücher.example>", &server)).unwrap();

    let mail = server.mails.try_recv().unwrap();
    assert_eq!(mail.to, "an@xn--bcher-kva.example");
    assert!(mail.data.is_ascii(), "{}", mail.data);
    assert_eq!(commands(&server, "MAIL"), ["MAIL FROM:<kot@xn--bcher-kva.example>"; 2]);
}

#[test]
fn smtputf8_is_asked_only_if_needed_and_offered() {
    let club = Club::of_size(3);
    club.set_address("p0", "zoë@example.org");

    let without = MailServer::start();
    let report = club.mail(&without);
    assert_eq!(report.failed[0].1, Failure::NotAscii("zoë@example.org".into()));
    assert_eq!(commands(&without, "MAIL"), ["MAIL FROM:<gotcha@example.org>"; 2]);

    let with = MailServer::with(|step| {
        step.line.starts_with("EHLO").then_some("250-test\r\n250 SMTPUTF8")
    });
    club.change(|game, now| game.renew_code("p1", now));
    assert_eq!(club.mail(&with).sent, ["p0", "p1"]);
    assert_eq!(
        commands(&with, "MAIL"),
        ["MAIL FROM:<gotcha@example.org> SMTPUTF8", "MAIL FROM:<gotcha@example.org>"]
    );
}

#[test]
fn the_last_dot_outlasts_the_timeout() {
    let server = MailServer::with(|step| {
        if step.line == "." && step.taken_in_all == 0 {
            std::thread::sleep(3 * TIMEOUT);
        }
        None
    });

    let report = Club::of_size(2).mail_with(&mailer(&server).with_timeout(TIMEOUT)).unwrap();
    assert_eq!(report.sent, ["p0", "p1"]);
    assert_eq!(server.mails.try_iter().count(), 2);
}

#[test]
fn silence_at_another_step_ends_the_run() {
    let server = MailServer::with(|step| {
        if step.to == "p1@example.org" {
            std::thread::sleep(Duration::MAX);
        }
        None
    });

    let report = Club::of_size(2).mail_with(&mailer(&server).with_timeout(TIMEOUT)).unwrap();
    assert!(report.failed.last().unwrap().1.is_of_server());
}
