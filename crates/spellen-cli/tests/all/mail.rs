//! What only the real process shows of the mail. `gotcha-host` tests the rest.

#[allow(dead_code, reason = "these tests need only a part of it")]
#[path = "../../../gotcha-host/tests/all/mail_server.rs"]
mod mail_server;

use std::time::Duration;

use spellen::gotcha::Language::English;

use self::mail_server::MailServer;
use crate::server::{Server, game_of};

fn flags(server: &MailServer) -> String {
    format!("--smtp {} --from 'Gotcha <gotcha@example.org>'", server.url)
}

#[test]
fn what_the_command_says() {
    let desk = game_of(&["An", "Bert", "Cas"], English);
    let server = MailServer::with(|step| (step.to == "p1@example.org").then_some("550 who?"));
    let mail = format!("gotcha mail game {}", flags(&server));
    let said = desk.session(&format!("gotcha mail game --dry-run\n{mail}\n{mail} --json"));
    insta::assert_snapshot!(said.replace(&server.url, "URL"));
}

#[test]
fn no_password_goes_without_tls_or_is_printed() {
    let desk = game_of(&["An", "Bert"], English);
    let server = MailServer::start();
    let host = server.url.trim_start_matches("smtp://");

    for (url, exit) in [
        (format!("smtp://me@{host}?tls=required"), 1),
        (format!("smtps://me:hunter2@{host}"), 2),
        (format!("smtp://me@{host}"), 2),
        (format!("smtp://me@{host}?tls=opportunistic"), 2),
    ] {
        let mut command =
            desk.command(&format!("gotcha mail game --smtp {url} --from a@example.org"));
        let done = command.env("SPELLEN_SMTP_PASSWORD", "hunter2").output().unwrap();
        assert_eq!(done.status.code(), Some(exit), "{url}");
        assert!(
            !String::from_utf8([done.stdout, done.stderr].concat()).unwrap().contains("hunter2")
        );
    }
    assert!(server.steps.try_iter().all(|step| !step.line.starts_with("AUTH")));
    assert_eq!(server.mails.try_iter().count(), 0);
}

/// A limit on the size of files fails a write, as a full disk does.
#[cfg(unix)]
#[test]
fn no_mail_goes_out_from_a_full_disk() {
    let desk = game_of(&["An", "Bert"], English);
    let server = MailServer::start();
    let script = format!("ulimit -f 1; exec \"$0\" gotcha mail game {}", flags(&server));

    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_spellen")]).current_dir(desk.path(""));
    assert_eq!(shell.output().unwrap().status.code(), Some(2));
    assert_eq!(server.steps.try_iter().count(), 0);
}

#[test]
fn the_site_mails_by_itself() {
    let desk = game_of(&["An", "Bert", "Cas"], English);
    let mail_server = MailServer::start();
    let site = Server::start(&desk, &flags(&mail_server));
    // The limit only keeps a broken server from hanging the tests.
    let next = || mail_server.mails.recv_timeout(Duration::from_secs(300)).unwrap().to;
    assert_eq!([next(), next(), next()], ["p0@example.org", "p1@example.org", "p2@example.org"]);

    site.post(&site.page_of("An"), &format!("code={}", site.code_of("Bert")));
    assert_eq!([next(), next()], ["p0@example.org", "p1@example.org"]);
}
