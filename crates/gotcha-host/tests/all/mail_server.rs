//! A mail server on loopback, which misbehaves as a test tells it to.
//!
//! The command line's tests include this file too.

use std::io::{self, BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc::{Receiver, Sender, channel};

/// The reply that closes the connection without a word.
pub(crate) const HANG_UP: &str = "";

pub(crate) struct MailServer {
    pub(crate) url: String,
    /// The mails that it took, or hung up on after their last dot.
    pub(crate) mails: Receiver<Received>,
    /// Each step, before it is answered.
    pub(crate) steps: Receiver<Step>,
}

pub(crate) struct Received {
    pub(crate) to: String,
    pub(crate) data: String,
}

/// A moment at which the server must reply.
#[derive(Clone, Default)]
pub(crate) struct Step {
    /// The client's command, "." at the end of a mail, or "(connects)".
    pub(crate) line: String,
    /// The recipient of the mail that is under way.
    pub(crate) to: String,
    /// Counted from 0.
    pub(crate) connection: usize,
    pub(crate) taken_on_connection: usize,
    pub(crate) taken_in_all: usize,
}

impl MailServer {
    /// One that takes every mail.
    pub(crate) fn start() -> Self {
        Self::with(|_| None)
    }

    /// One that gives the reply of `script`, where that has one. It hangs up after a 421.
    pub(crate) fn with(script: impl Fn(&Step) -> Option<&'static str> + Send + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("smtp://{}", listener.local_addr().unwrap());
        let (mail_sender, mails) = channel();
        let (step_sender, steps) = channel();

        let script = move |step: &Step| {
            _ = step_sender.send(step.clone());
            script(step)
        };
        std::thread::spawn(move || {
            let mut taken_in_all = 0;
            for (connection, stream) in listener.incoming().enumerate() {
                let line = "(connects)".to_owned();
                let mut step = Step { line, connection, taken_in_all, ..Step::default() };
                _ = talk(&stream.unwrap(), &mut step, &script, &mail_sender);
                taken_in_all = step.taken_in_all;
            }
        });
        Self { url, mails, steps }
    }
}

fn talk(
    mut stream: &TcpStream,
    step: &mut Step,
    script: &dyn Fn(&Step) -> Option<&'static str>,
    mails: &Sender<Received>,
) -> io::Result<()> {
    let mut lines = BufReader::new(stream).lines().map_while(Result::ok);
    let mut data = Vec::new();
    loop {
        let reply = script(step).unwrap_or_else(|| usual_reply(&step.line));
        if step.line == "." && (reply.starts_with("250") || reply == HANG_UP) {
            _ = mails.send(Received { to: step.to.clone(), data: data.join("\n") });
            step.taken_on_connection += 1;
            step.taken_in_all += 1;
        }
        if reply == HANG_UP {
            return Ok(());
        }
        stream.write_all(format!("{reply}\r\n").as_bytes())?;
        if reply.starts_with("421") {
            return Ok(());
        }

        if reply.starts_with("354") {
            data = lines.by_ref().take_while(|line| line != ".").collect();
            step.line = ".".into();
            continue;
        }
        let Some(line) = lines.next() else { return Ok(()) };
        step.to = match line.strip_prefix("RCPT TO:") {
            Some(address) => address.trim_matches(['<', '>']).to_owned(),
            None if line == "DATA" => step.to.clone(),
            None => String::new(),
        };
        step.line = line;
    }
}

fn usual_reply(line: &str) -> &'static str {
    match line.split(' ').next() {
        Some("(connects)") => "220 test",
        Some("EHLO") => "250-test\r\n250 AUTH PLAIN",
        Some("DATA") => "354 go on",
        _ => "250 ok",
    }
}
