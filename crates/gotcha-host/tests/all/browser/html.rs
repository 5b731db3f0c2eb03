//! Reading the site's HTML, in which every attribute is in double quotes and every `<` is a tag's.

const BLOCKS: [&str; 12] =
    ["h1", "h2", "p", "div", "section", "summary", "label", "li", "tr", "form", "nav", "header"];

pub(super) struct Element<'a> {
    /// What stands between its `<` and `>`.
    tag: &'a str,
    pub(super) inner: &'a str,
}

impl Element<'_> {
    /// An attribute without a value is empty.
    pub(super) fn attribute(&self, name: &str) -> Option<String> {
        let mut parts = self.tag.split('"');
        while let Some(names) = parts.next() {
            let value = parts.next().unwrap_or("");
            match names.split(' ').skip(1).find(|known| known.trim_end_matches('=') == name) {
                Some(found) if found.ends_with('=') => return Some(unescaped(value)),
                Some(_) => return Some(String::new()),
                None => {}
            }
        }
        None
    }

    pub(super) fn text(&self) -> String {
        text_of(self.inner)
    }

    /// The fields of a form, and what each sends if it is left alone.
    pub(super) fn fields(&self) -> Vec<(String, Option<String>)> {
        let field = |input: Element<'_>| Some((input.attribute("name")?, input.value()));
        let inputs = ["input", "textarea", "select"].map(|name| elements(self.inner, name));
        inputs.into_iter().flatten().filter_map(field).collect()
    }

    fn value(&self) -> Option<String> {
        match self.attribute("type").as_deref() {
            Some("checkbox") => self.attribute("checked").map(|_| "on".into()),
            None if self.tag.starts_with("textarea") => Some(unescaped(self.inner)),
            None if self.tag.starts_with("select") => {
                let options = elements(self.inner, "option");
                let selected = options.iter().find(|option| option.attribute("selected").is_some());
                selected.or(options.first())?.attribute("value")
            }
            _ => Some(self.attribute("value").unwrap_or_default()),
        }
    }
}

/// All elements of a kind that never holds one of its own kind.
pub(super) fn elements<'a>(html: &'a str, name: &str) -> Vec<Element<'a>> {
    let element = |(start, _)| {
        let (tag, rest) = html[start + 1..].split_once('>')?;
        let inner = rest.split_once(&format!("</{name}>")).map_or("", |(inner, _)| inner);
        (tag.split(' ').next() == Some(name)).then_some(Element { tag, inner })
    };
    html.match_indices(&format!("<{name}")).filter_map(element).collect()
}

/// A name that is markup comes out whole only if the page has escaped it.
pub(super) fn text_of(html: &str) -> String {
    let body = html.split_once("<body>").map_or(html, |(_, body)| body);
    let mut pieces = body.split('<');
    let mut text = pieces.next().unwrap().to_owned();

    for piece in pieces {
        let (tag, words) = piece.split_once('>').unwrap();
        let element = Element { tag, inner: "" };
        match tag.split(' ').next().unwrap() {
            "textarea" => text += " _",
            "/textarea" => text += "_ ",
            "option" if element.attribute("selected").is_none() => continue,
            "option" => text += " ▾",
            "a" => text += " [",
            "/a" => text += "]",
            "button" => text += "\n(",
            "/button" => text += ")",
            "span" | "td" | "th" | "br" | "small" => text += " ",
            "input" if element.attribute("type").as_deref() != Some("hidden") => {
                text += &format!(" _{}_ ", element.value().unwrap_or_default());
            }
            name if BLOCKS.contains(&name.trim_start_matches('/')) => text += "\n",
            _ => {}
        }
        text += words;
    }

    let lines = text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
    unescaped(&lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n"))
}

fn unescaped(text: &str) -> String {
    text.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"").replace("&amp;", "&")
}
