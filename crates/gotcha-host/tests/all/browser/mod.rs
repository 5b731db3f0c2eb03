//! A browser without a screen. It follows links, fills in forms and reloads, as a person would.

mod html;
mod http;

use std::net::SocketAddr;

use self::html::{Element, elements, text_of};
pub(crate) use self::http::{Reply, Request};

/// A page that is open.
#[derive(Clone)]
pub(crate) struct Tab {
    server: SocketAddr,
    /// The path and the query.
    pub(crate) url: String,
    pub(crate) reply: Reply,
}

impl Tab {
    pub(crate) fn open(server: SocketAddr, url: &str) -> Self {
        Self::navigate(server, Request::get(url))
    }

    /// What a reader sees, a line for each block. A link is `[label]`, and a button `(label)`.
    pub(crate) fn text(&self) -> String {
        text_of(&self.reply.body)
    }

    #[track_caller]
    pub(crate) fn shows(&self, text: &str) -> &Self {
        assert!(self.text().contains(text), "{text:?} is not in:\n{}", self.text());
        self
    }

    #[track_caller]
    pub(crate) fn lacks(&self, text: &str) -> &Self {
        assert!(!self.text().contains(text), "{text:?} is in:\n{}", self.text());
        self
    }

    /// The first notice on the page.
    #[track_caller]
    pub(crate) fn notice(&self) -> String {
        let found = self.reply.body.split_once("<div class=\"notice");
        let (_, rest) = found.unwrap_or_else(|| panic!("no notice in:\n{}", self.text()));
        text_of(&rest[rest.find('>').unwrap() + 1..rest.find("</div>").unwrap()])
    }

    pub(crate) fn reload(&self) -> Self {
        Self::open(self.server, &self.url)
    }

    /// Follows the first link with this label.
    #[track_caller]
    pub(crate) fn tap(&self, label: &str) -> Self {
        let links = elements(&self.reply.body, "a");
        let link = links.iter().find(|link| link.text() == label);
        let link = link.unwrap_or_else(|| panic!("no link {label:?} in:\n{}", self.text()));
        Self::open(self.server, &resolve(&self.url, &link.attribute("href").unwrap()))
    }

    /// Types in the form that has this button, and presses it.
    #[track_caller]
    pub(crate) fn press(&self, label: &str, typed: &[(&str, &str)]) -> Self {
        Self::navigate(self.server, self.form(label, typed))
    }

    /// Sends the form that has a file, with this one in it.
    pub(crate) fn upload(&self, name: &str, bytes: &[u8], typed: &[(&str, &str)]) -> Self {
        let forms = elements(&self.reply.body, "form");
        let form = forms.iter().find(|form| form.attribute("enctype").is_some()).unwrap();

        let head = |field: &str, more: &str| {
            format!("\r\n--cut\r\nContent-Disposition: form-data; name=\"{field}\"{more}\r\n\r\n")
        };
        let is_file = |input: &&Element| input.attribute("type").as_deref() == Some("file");
        let file_field =
            elements(form.inner, "input").iter().find(is_file).unwrap().attribute("name").unwrap();

        let mut body = String::new();
        for (field, value) in form.fields().into_iter().filter(|(field, _)| *field != file_field) {
            let typed = typed.iter().find(|(known, _)| *known == field).map(|&(_, text)| text);
            body += &(head(&field, "") + typed.or(value.as_deref()).unwrap());
        }
        body += &head(&file_field, &format!("; filename=\"{name}\""));

        let body = [body.as_bytes(), bytes, b"\r\n--cut--\r\n"].concat();
        let request = Request::post(&resolve(&self.url, "?"), body);
        Self::navigate(
            self.server,
            request.header("Content-Type", "multipart/form-data; boundary=cut"),
        )
    }

    /// Presses the button of a question.
    #[track_caller]
    pub(crate) fn confirm(&self) -> Self {
        assert!(self.is_question(), "no question:\n{}", self.text());
        self.press(&self.button(), &[])
    }

    /// The label of the first button that changes something.
    pub(crate) fn button(&self) -> String {
        let posting = self.reply.body.find("<form method=\"post\"").unwrap();
        elements(&self.reply.body[posting..], "button")[0].text()
    }

    pub(crate) fn is_question(&self) -> bool {
        self.reply.body.contains("class=\"question\"")
    }

    /// The request that pressing this button would make.
    #[track_caller]
    pub(crate) fn form(&self, label: &str, typed: &[(&str, &str)]) -> Request {
        let has_typed_fields = |form: &Element| {
            let fields = form.fields();
            typed.iter().all(|(name, _)| fields.iter().any(|(known, _)| known == name))
        };
        let forms = elements(&self.reply.body, "form");
        let found = forms.iter().filter(|form| has_typed_fields(form)).find_map(|form| {
            let buttons = elements(form.inner, "button");
            Some((form, buttons.into_iter().find(|button| button.text() == label)?))
        });
        let (form, button) =
            found.unwrap_or_else(|| panic!("no {label:?} for {typed:?} in:\n{}", self.text()));

        let mut query = form_urlencoded::Serializer::new(String::new());
        for (name, value) in form.fields() {
            let typed = typed.iter().find(|(known, _)| *known == name).map(|&(_, text)| text);
            query.extend_pairs(typed.or(value.as_deref()).map(|value| (&name, value)));
        }
        query.extend_pairs(button.attribute("name").zip(button.attribute("value")));

        let action = resolve(&self.url, &form.attribute("action").unwrap_or_default());
        match form.attribute("method").as_deref() {
            Some("post") => Request::post(&action, query.finish()),
            _ => Request::get(&resolve(&action, &format!("?{}", query.finish()))),
        }
    }

    /// A browser can only reload without a warning what it got by a `GET`.
    #[track_caller]
    fn navigate(server: SocketAddr, request: Request) -> Self {
        let request = request.header("Sec-Fetch-Mode", "navigate");
        let reply = request.send(server);
        if reply.status == 303 {
            return Self::open(server, &resolve(&request.url, reply.header("location")));
        }
        assert_eq!(request.method, "GET", "a form's answer cannot be reloaded: {}", reply.status);
        Self { server, url: request.url, reply }
    }
}

/// Where a relative link on the page at `base` leads.
fn resolve(base: &str, link: &str) -> String {
    let path = base.split('?').next().unwrap();
    if link.is_empty() {
        return base.to_owned();
    }
    if link.starts_with('?') {
        return format!("{path}{link}");
    }

    let mut folder = path.rsplit_once('/').unwrap().0;
    let mut link = link;
    while let Some(rest) = link.strip_prefix("../") {
        folder = folder.rsplit_once('/').unwrap().0;
        link = rest;
    }
    format!("{folder}/{link}")
}
