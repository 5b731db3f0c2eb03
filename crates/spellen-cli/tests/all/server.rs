//! The real server on loopback, and a client.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};
use std::time::SystemTime;

use gotcha_host::store::Store;
use spellen::gotcha::{Game, GameOptions, Language, Player};

use crate::desk::Desk;

/// A desk with a `game` in which each of these hunts the next. Its codes and links are always the same.
pub(crate) fn game_of(names: &[&str], language: Language) -> Desk {
    let desk = Desk::new();
    let players = names.iter().enumerate().map(|(number, &name)| {
        Player::new(name)
            .email(format!("p{number}@example.org"))
            .about("Room", format!("R{number}"))
    });
    let options =
        GameOptions::new().in_order(true).show(["Room"]).missions(["a <peg>"]).language(language);
    let game = Game::new(players, &options, [9; 32], SystemTime::now()).unwrap();

    Store::create(&desk.path("game"), &game).unwrap();
    desk
}

pub(crate) struct Server<'a> {
    desk: &'a Desk,
    pub(crate) process: Child,
    address: String,
}

pub(crate) struct Reply {
    pub(crate) status: u16,
    pub(crate) body: String,
}

impl<'a> Server<'a> {
    pub(crate) fn start(desk: &'a Desk, flags: &str) -> Self {
        let mut command =
            desk.command(&format!("gotcha serve game --listen 127.0.0.1:0 --json {flags}"));
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();

        let mut line = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let said: serde_json::Value = serde_json::from_str(&line).unwrap();
        let address = said["url"].as_str().unwrap().trim_start_matches("http://").to_owned();
        Self { desk, process, address }
    }

    pub(crate) fn game(&self) -> Game {
        Game::clone(&Store::open(&self.desk.path("game")).unwrap().game().unwrap())
    }

    pub(crate) fn page_of(&self, name: &str) -> String {
        format!("/p/{}", self.game().token(name).unwrap())
    }

    pub(crate) fn code_of(&self, name: &str) -> String {
        self.game().message(name).unwrap().code.to_string()
    }

    pub(crate) fn get(&self, path: &str) -> Reply {
        Reply::read(
            self.send(&format!("GET {path} HTTP/1.1\r\nHost: site\r\nConnection: close\r\n\r\n")),
        )
    }

    pub(crate) fn post(&self, path: &str, body: &str) -> Reply {
        Reply::read(self.send(&(post_head(path, body.len(), "") + body)))
    }

    pub(crate) fn send(&self, request: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        stream
    }
}

impl Drop for Server<'_> {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

/// Each of the `headers` ends its line.
pub(crate) fn post_head(path: &str, length: usize, headers: &str) -> String {
    format!(
        "POST {path} HTTP/1.1\r\nHost: site\r\nConnection: close\r\n{headers}Content-Length: {length}\r\n\r\n"
    )
}

impl Reply {
    pub(crate) fn read(mut stream: TcpStream) -> Self {
        // A server that refuses a body may reset the connection after its answer.
        let mut bytes = Vec::new();
        _ = stream.read_to_end(&mut bytes);
        let text = String::from_utf8(bytes).unwrap();
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        Self { status: head[9..12].parse().unwrap(), body: body.into() }
    }
}
