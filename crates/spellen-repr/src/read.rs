//! Reading TOML and JSON, with errors that name the place and the mend.

use serde::Deserialize;

use crate::{Hint, closest};

/// Why a text could not be read.
#[derive(Clone, Debug)]
pub struct Fault {
    /// The line, counted from 1.
    pub line: usize,
    /// The key, what is wrong with it and how to mend it.
    pub message: String,
}

/// Reads a TOML document.
///
/// # Errors
/// If the text is not TOML, or does not have the shape of `T`.
#[cfg(feature = "toml")]
pub fn toml<'de, T: Deserialize<'de>>(text: &'de str) -> Result<T, Fault> {
    let text = text.trim_start_matches('\u{feff}');
    if toml_memory(text) > 1_760_000_000 {
        let message = "this has too many tables and values for TOML; save it as JSON";
        return Err(Fault { line: 1, message: message.into() });
    }
    let fault = |key: String, error: toml::de::Error| {
        let span = error.span().unwrap_or(0..0);
        let line = 1 + text.bytes().take(span.start).filter(|&byte| byte == b'\n').count();
        Fault::new(text, line, &key, error.message())
    };
    let parsed = toml::Deserializer::parse(text).map_err(|error| fault(String::new(), error))?;
    serde_path_to_error::deserialize(parsed)
        .map_err(|error| fault(error.path().to_string(), error.into_inner()))
}

/// About the bytes that the TOML parser would take. It builds all before it can refuse any.
#[cfg(feature = "toml")]
fn toml_memory(text: &str) -> u64 {
    let (token, value, table) = (48, 130, 1100);
    let cost = |(byte, before): (u8, u8)| match byte {
        b'{' | b'.' => token + table,
        b'[' if before == b'\n' => token + table,
        b'=' | b',' | b'[' => token + value,
        b']' | b'}' | b'\n' => token,
        _ if b" \t{}[].=,\n".contains(&before) || byte == b' ' || byte == b'\t' => {
            token * u64::from(byte != before)
        }
        _ => 0,
    };
    text.bytes().zip([b'\n'].into_iter().chain(text.bytes())).map(cost).sum()
}

/// Reads a JSON object.
///
/// # Errors
/// If the text is not JSON, or does not have the shape of `T`.
#[cfg(feature = "json")]
pub fn json<'de, T: Deserialize<'de>>(text: &'de str) -> Result<T, Fault> {
    let text = text.trim_start_matches('\u{feff}');
    if !text.trim_start().starts_with('{') {
        return Err(Fault::new(text, 1, "", "expected a JSON object, which starts with `{`"));
    }
    serde_json::from_str(text).map_err(|error| {
        // Keeping track of the key is slow, so it waits for a second reading.
        let again =
            serde_path_to_error::deserialize::<_, T>(&mut serde_json::Deserializer::from_str(text));
        let key = again.err().filter(|_| error.is_data()).map(|again| again.path().to_string());
        let message = error.to_string();
        let message = message.rsplit_once(" at line ").map_or(&*message, |(start, _)| start);
        Fault::new(text, error.line(), &key.unwrap_or_default(), message)
    })
}

impl Fault {
    fn new(text: &str, line: usize, key: &str, cause: &str) -> Self {
        let source = text.lines().nth(line.saturating_sub(1)).unwrap_or("").trim();
        let mut message = match key {
            "" | "." if source.is_empty() || cause.starts_with("missing field") => cut(cause, 300),
            "" | "." => format!("{}, in: {}", cut(cause, 300), cut(source, 80)),
            _ => format!("`{}`: {}", cut(key, 80), cut(cause, 300)),
        };
        // Serde words these as "unknown field `typed`, expected one of `a`, `b`".
        if cause.starts_with("unknown field") || cause.starts_with("unknown variant") {
            let mut quoted = cause.split('`').skip(1).step_by(2);
            if let near @ Some(_) = closest(quoted.next().unwrap_or(""), quoted) {
                message += &format!("; {}", Hint(&near, ""));
            }
        } else if source.contains(['“', '”', '‘', '’', '„']) && !source.contains('"') {
            message += "; use straight quotes (\"), not curly ones";
        } else if source.contains('\u{a0}') && key.is_empty() {
            message += "; it holds a non-breaking space, so type its spaces again";
        } else if cause.starts_with("key with no value") && source.contains('=') {
            message += "; put a key with spaces in quotes";
        } else if cause.ends_with("expected a sequence") {
            message += "; write a list in [brackets]";
        }
        Self { line, message }
    }
}

/// The start of a text, on one line.
fn cut(text: &str, most: usize) -> String {
    let start = text.chars().take(most).map(|c| if c.is_control() { ' ' } else { c });
    start.chain(text.chars().nth(most).map(|_| '…')).collect()
}
