//! The pieces of a TOML file that is written for people to edit.

use std::fmt::{Display, Write};

use crate::quote::is_printable;

/// A text in quotes. What cannot be seen is escaped, so the file is safe to print on a terminal.
pub fn string(text: &str) -> String {
    let mut quoted = String::from('"');
    for c in text.chars() {
        match c {
            '"' | '\\' => quoted.extend(['\\', c]),
            _ if is_printable(c) => quoted.push(c),
            ..='\u{ffff}' => _ = write!(quoted, "\\u{:04x}", u32::from(c)),
            _ => _ = write!(quoted, "\\U{:08x}", u32::from(c)),
        }
    }
    quoted + "\""
}

/// A key, in quotes only if it needs them.
pub fn key(name: &str) -> String {
    let is_bare = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-');
    if !name.is_empty() && name.bytes().all(is_bare) { name.to_owned() } else { string(name) }
}

/// `[1, 2]`
pub fn array(values: impl IntoIterator<Item = impl Display>) -> String {
    format!("[{}]", with_commas(values))
}

/// `{ a = 1, b = 2 }`, from its entries.
pub fn inline_table(entries: impl IntoIterator<Item = impl Display>) -> String {
    match with_commas(entries) {
        entries if entries.is_empty() => "{}".to_owned(),
        entries => format!("{{ {entries} }}"),
    }
}

/// The lines of a table with its header, or none if it has no entries.
pub fn table(name: &str, entries: impl IntoIterator<Item = String>) -> Vec<String> {
    let mut lines: Vec<String> = entries.into_iter().collect();
    if !lines.is_empty() {
        lines.insert(0, format!("[{name}]"));
    }
    lines
}

/// The sections that have lines, with an empty line between them.
pub fn document(sections: Vec<Vec<String>>) -> String {
    let filled = sections.into_iter().filter(|lines| !lines.is_empty());
    filled.map(|lines| lines.join("\n") + "\n").collect::<Vec<_>>().join("\n")
}

fn with_commas(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}
