//! A studio on loopback, and just enough of a browser to use it.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use ganzenspel_core::Board;
use ganzenspel_studio::site::Studio;
use spellen_web::Fields;
use tempfile::TempDir;

pub(crate) struct Browser {
    pub(crate) folder: TempDir,
    pub(crate) host: String,
    /// The path of the main page.
    pub(crate) home: String,
    /// The languages that it asks for.
    pub(crate) languages: &'static str,
    is_stopped: Arc<AtomicBool>,
}

pub(crate) struct Page {
    pub(crate) status: u16,
    pub(crate) html: String,
}

impl Browser {
    /// With this text in `mine.toml`, or without that file.
    pub(crate) fn open(text: Option<&str>) -> Self {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("mine.toml");
        if let Some(text) = text {
            std::fs::write(&path, text).unwrap();
        }
        let studio = Studio::open(&path, "127.0.0.1:0".parse().unwrap()).unwrap();
        let url = studio.url();
        let (host, token) = url["http://".len()..].split_once('/').unwrap();

        let is_stopped = Arc::new(AtomicBool::new(false));
        let flag = is_stopped.clone();
        std::thread::spawn(move || studio.serve(&|| flag.load(Ordering::Relaxed)));
        Self { folder, host: host.into(), home: format!("/{token}"), languages: "en", is_stopped }
    }

    pub(crate) fn path(&self) -> PathBuf {
        self.folder.path().join("mine.toml")
    }

    pub(crate) fn saved(&self) -> Board {
        Board::from_toml(&std::fs::read_to_string(self.path()).unwrap()).unwrap()
    }

    /// `link` is relative to the main page.
    pub(crate) fn get(&self, link: &str) -> Page {
        let link = link.trim_start_matches("./");
        self.send(&format!("GET {}{link}", self.home), &format!("Host: {}", self.host), "")
    }

    /// Sends the page's form for this action as it stands, but for these fields. An empty value takes
    /// a tick away.
    pub(crate) fn submit(&self, page: &Page, action: &str, typed: &[(&str, &str)]) -> Page {
        let form =
            typed.iter().fold(page.form(action), |form, (name, value)| form.with(name, value));
        self.send(
            &format!("POST {}", self.home),
            &format!("Host: {}", self.host),
            &form.to_string(),
        )
    }

    /// Opens an editor, and saves it with these fields.
    pub(crate) fn edit(&self, editor: &str, of: &str, typed: &[(&str, &str)]) -> Page {
        self.submit(&self.get(&Fields::new(&[("edit", editor), ("of", of)]).link()), editor, typed)
    }

    /// Follows a redirect.
    pub(crate) fn send(&self, request: &str, headers: &str, body: &str) -> Page {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let (length, languages) = (body.len(), self.languages);
        write!(stream, "{request} HTTP/1.1\r\n{headers}\r\nAccept-Language: {languages}\r\nConnection: close\r\nContent-Length: {length}\r\n\r\n{body}").unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();

        let (head, html) = answer.split_once("\r\n\r\n").unwrap();
        match head.lines().find_map(|line| line.strip_prefix("location: ")) {
            Some(query) if query.starts_with('?') => {
                self.get(&format!("{}{query}", request.rsplit('/').next().unwrap()))
            }
            Some(link) => self.get(link),
            None => Page { status: head[9..12].parse().unwrap(), html: html.into() },
        }
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        self.is_stopped.store(true, Ordering::Relaxed);
    }
}

impl Page {
    pub(crate) fn text(&self) -> String {
        text_of(&self.html)
    }

    #[track_caller]
    pub(crate) fn says(&self, words: &str) -> &Self {
        assert!(self.text().contains(words), "no {words:?} in:\n{}", self.text());
        self
    }

    /// What the first form with this text in it would send.
    pub(crate) fn form(&self, action: &str) -> Fields {
        let mut forms =
            self.html.split("<form").skip(1).map(|it| it.split("</form>").next().unwrap());
        let form = forms
            .find(|it| it.contains(&format!("\"{action}\"")) && !it.contains("fieldset disabled"))
            .unwrap();

        let mut fields = Fields::default();
        let mut list = String::new();
        for (tag, content) in form.split('<').filter_map(|it| it.split_once('>')) {
            let attribute = |name| {
                Some(unescaped(tag.split_once(&format!(" {name}=\""))?.1.split('"').next()?))
            };
            let is_box = matches!(attribute("type").as_deref(), Some("checkbox" | "radio"));
            if tag.starts_with("textarea") {
                fields = fields.with(&attribute("name").unwrap(), unescaped(content));
            } else if tag.starts_with("select") {
                list = attribute("name").unwrap();
            } else if tag.starts_with("option")
                && (tag.ends_with(" selected") || fields.find(&list).is_none())
            {
                fields = fields.with(&list, attribute("value").unwrap());
            } else if tag.starts_with("input") && (!is_box || tag.ends_with(" checked")) {
                fields = fields
                    .with(&attribute("name").unwrap(), attribute("value").unwrap_or("on".into()));
            }
        }
        fields
    }
}

/// The words of a page outside its drawings, with a line for each block.
pub(crate) fn text_of(html: &str) -> String {
    let body = html.split_once("<body>").unwrap().1;
    let outside: String =
        body.split("<svg").map(|part| part.rsplit("</svg>").next().unwrap()).collect();
    let mut text = String::new();
    for (tag, words) in outside.split('<').filter_map(|piece| piece.split_once('>')) {
        let is_block =
            ["li", "p", "h1", "h2", "tr", "div"].contains(&tag.split(' ').next().unwrap());
        if is_block && !text.ends_with('\n') {
            text.push('\n');
        }
        text += words;
    }
    unescaped(text.trim())
}

fn unescaped(text: &str) -> String {
    text.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"").replace("&amp;", "&")
}
