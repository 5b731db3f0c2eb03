//! `spellen gotcha mail`, against a mail server of the tests' own.

use std::io::{self, BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use serde_json::json;
use spellen::gotcha::Language::{Dutch, English};

use crate::desk::Desk;
use crate::server::{Server, game_of};

/// It refuses an address that starts with "unknown", and hangs up on one that starts with "rude".
struct MailServer {
    port: u16,
    mails: Receiver<Received>,
}

struct Received {
    /// Counted from 0.
    connection: usize,
    to: String,
    data: String,
}

impl MailServer {
    fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let port = listener.local_addr().unwrap().port();
        let (sender, mails) = channel();
        std::thread::spawn(move || {
            for (connection, stream) in listener.incoming().enumerate() {
                _ = talk(stream.unwrap(), connection, &sender);
            }
        });
        Self { port, mails }
    }

    fn flags(&self) -> String {
        format!("--smtp smtp://127.0.0.1:{} --from 'Gotcha <gotcha@example.org>'", self.port)
    }

    /// Mails the news, and gives the answer.
    fn mail(&self, desk: &Desk) -> serde_json::Value {
        let done = desk.run(&format!("gotcha mail game --json {}", self.flags()));
        let answer: serde_json::Value = serde_json::from_slice(&done.stdout).unwrap();
        assert_eq!(done.status.success(), answer["failed"] == json!([]));
        answer
    }
}

fn talk(mut stream: TcpStream, connection: usize, mails: &Sender<Received>) -> io::Result<()> {
    let mut lines = BufReader::new(stream.try_clone()?).lines().map_while(Result::ok);
    let mut to = String::new();
    stream.write_all(b"220 test\r\n")?;

    while let Some(line) = lines.next() {
        if let Some(address) = line.strip_prefix("RCPT TO:") {
            to = address.trim_matches(['<', '>']).to_owned();
        }
        let answer = match line.get(..4).unwrap_or("") {
            "RCPT" if to.starts_with("unknown") => "550 no such user",
            "RCPT" if to.starts_with("rude") => return Ok(()),
            "EHLO" => "250-test\r\n250 AUTH PLAIN",
            "AUTH" => panic!("a login without TLS"),
            "DATA" => {
                stream.write_all(b"354 go on\r\n")?;
                let data: Vec<String> = lines.by_ref().take_while(|line| line != ".").collect();
                _ = mails.send(Received { connection, to: to.clone(), data: data.join("\n") });
                "250 taken"
            }
            _ => "250 ok",
        };
        stream.write_all(format!("{answer}\r\n").as_bytes())?;
    }
    Ok(())
}

#[test]
fn each_hears_their_news_once() {
    let desk = game_of(&["An", "Bert", "Cas", "Dina"], English);
    let server = MailServer::start();
    for (command, sent) in [
        ("leave game Dina", json!(["An", "Bert", "Cas"])),
        ("status game", json!([])),
        ("kill game --by An", json!(["An", "Bert"])),
        ("undo game", json!(["An", "Bert"])),
        ("edit game Cas --new-code", json!(["Cas"])),
        ("end game", json!(["An", "Bert", "Cas"])),
        ("status game", json!([])),
    ] {
        desk.json(&format!("gotcha {command}"));
        assert_eq!(server.mail(&desk)["sent"], sent, "{command}");
        assert_eq!(server.mails.try_iter().count(), sent.as_array().unwrap().len());
    }
}

#[test]
fn what_the_mails_say() {
    for (tag, language) in [("en", English), ("nl", Dutch)] {
        let desk = game_of(&["An", "Zoë", "Cas"], language);
        desk.json("gotcha set game --url https://example.org --title Spring --rules 'No water\nNo running'");
        insta::assert_snapshot!(
            format!("mails_{tag}"),
            desk.session(
                "gotcha mail game --dry-run
                 gotcha kill game --by An
                 gotcha mail game Zoë --dry-run
                 gotcha end game
                 gotcha mail game Cas --dry-run"
            )
        );
    }
}

#[test]
fn text_does_not_become_a_header_or_a_command() {
    let desk = game_of(&["An\r\nBcc: x@example.org", ".\r\nQUIT"], English);
    desk.json("gotcha set game --title 'Spring\r\nX-Mark: 1' --rules 'a\r\n.\r\nQUIT'");
    let server = MailServer::start();
    server.mail(&desk);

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
    let desk = game_of(&["An", "Bert", "Cas", "Dina", "Els"], English);
    for change in
        ["An --email ''", "Bert --email unknown@example.org", "Dina --email rude@example.org"]
    {
        desk.json(&format!("gotcha edit game {change}"));
    }
    let server = MailServer::start();
    let answer = server.mail(&desk);
    assert_eq!(answer["sent"], json!(["Cas", "Els"]));
    assert!(answer["failed"][1]["reason"].as_str().unwrap().contains("no such user"));
    assert!(
        server.mails.try_iter().map(|mail| mail.connection).eq([0, 1]),
        "only a hang-up reconnects"
    );

    desk.json("gotcha edit game Bert --email bert@example.org");
    assert_eq!(server.mail(&desk)["sent"], json!(["Bert"]));
    assert_eq!(
        desk.json("gotcha messages game -o rest.csv")["messages"].as_array().unwrap().len(),
        2
    );
}

#[test]
fn no_password_goes_without_tls_or_is_printed() {
    let desk = game_of(&["An", "Bert"], English);
    let server = MailServer::start();
    let host = format!("127.0.0.1:{}", server.port);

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
    assert_eq!(server.mails.try_iter().count(), 0);
}

#[test]
fn only_one_program_mails_at_a_time() {
    let desk = game_of(&["An", "Bert"], English);
    let server = MailServer::start();
    let lock = std::fs::File::create(desk.path("game-mailing")).unwrap();
    lock.lock().unwrap();
    let said = desk.session(&format!("gotcha mail game {}", server.flags()));
    assert!(said.contains("another program is mailing"), "{said}");
}

#[test]
fn the_site_mails_by_itself() {
    let desk = game_of(&["An", "Bert", "Cas"], English);
    let mail_server = MailServer::start();
    let site = Server::start(&desk, &mail_server.flags());
    // The limit only keeps a broken server from hanging the tests.
    let next = || mail_server.mails.recv_timeout(Duration::from_secs(300)).unwrap().to;
    assert_eq!([next(), next(), next()], ["p0@example.org", "p1@example.org", "p2@example.org"]);

    site.post(&site.page_of("An"), &format!("code={}", site.code_of("Bert")));
    assert_eq!([next(), next()], ["p0@example.org", "p1@example.org"]);
}
