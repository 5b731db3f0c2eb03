//! One request over a connection of its own.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};

#[derive(Clone)]
pub(crate) struct Request {
    pub(crate) method: &'static str,
    pub(crate) url: String,
    headers: String,
    body: Vec<u8>,
}

#[derive(Clone)]
pub(crate) struct Reply {
    pub(crate) status: u16,
    head: String,
    pub(crate) body: String,
    pub(crate) bytes: Vec<u8>,
}

impl Request {
    pub(crate) fn get(url: &str) -> Self {
        Self { method: "GET", url: url.into(), headers: String::new(), body: Vec::new() }
    }

    pub(crate) fn post(url: &str, body: impl Into<Vec<u8>>) -> Self {
        Self { method: "POST", body: body.into(), ..Self::get(url) }
    }

    pub(crate) fn header(mut self, name: &str, value: &str) -> Self {
        self.headers += &format!("{name}: {value}\r\n");
        self
    }

    pub(crate) fn send(&self, server: SocketAddr) -> Reply {
        let Self { method, url, headers, body } = self;
        let head = format!(
            "{method} {url} HTTP/1.1\r\nHost: site\r\nConnection: close\r\n\
             {headers}Content-Length: {}\r\n\r\n",
            body.len()
        );

        // A server that refuses a body may reset the connection after its answer.
        let mut stream = TcpStream::connect(server).unwrap();
        _ = stream.write_all(&[head.as_bytes(), body].concat());
        let mut bytes = Vec::new();
        _ = stream.read_to_end(&mut bytes);

        let text = String::from_utf8_lossy(&bytes);
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        let status = head[9..12].parse().unwrap();
        Reply {
            status,
            head: head.into(),
            body: body.into(),
            bytes: bytes[head.len() + 4..].into(),
        }
    }
}

impl Reply {
    /// By its name in lower case.
    pub(crate) fn header(&self, name: &str) -> &str {
        self.head.lines().find_map(|line| line.strip_prefix(&format!("{name}: "))).unwrap_or("")
    }
}
