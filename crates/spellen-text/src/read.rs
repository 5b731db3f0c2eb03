//! Reading TOML and JSON, with errors that name the place and the fix.

use serde::Deserialize;

use crate::thousands::{first_ambiguous_thousand, has_dotted_number};
use crate::{Hint, closest};

/// With the text itself and what is built from it, this leaves a program within 2 GiB.
#[cfg(feature = "toml")]
const MAX_TOML_MEMORY: u64 = 1_760_000_000;

/// Why a text could not be read.
#[derive(Clone, Debug)]
pub struct Fault {
    /// The line, counted from 1.
    pub line: usize,
    /// The key, what is wrong with it and how to fix it.
    pub message: String,
}

/// Reads a TOML document.
///
/// # Errors
/// If the text is not TOML, or does not have the shape of `T`.
#[cfg(feature = "toml")]
pub fn toml<'de, T: Deserialize<'de>>(text: &'de str) -> Result<T, Fault> {
    let text = text.trim_start_matches('\u{feff}');
    check_thousands(text)?;
    if toml_memory(text) > MAX_TOML_MEMORY {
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

/// About the bytes that the TOML parser would take. It builds all before it can refuse any, at up to
/// 240 times the size of the text, so a file within the limit on size could abort the program: 15 MB
/// of small tables take 3.4 GiB.
#[cfg(feature = "toml")]
fn toml_memory(text: &str) -> u64 {
    const TOKEN: u64 = 48;
    const VALUE: u64 = 130;
    const TABLE: u64 = 1100;

    let cost = |(byte, before): (u8, u8)| match byte {
        b'{' | b'.' => TOKEN + TABLE,
        b'[' if before == b'\n' => TOKEN + TABLE,
        b'=' | b',' | b'[' => TOKEN + VALUE,
        b']' | b'}' | b'\n' => TOKEN,
        // A word or a run of spaces is one token.
        _ if b" \t{}[].=,\n".contains(&before) || byte == b' ' || byte == b'\t' => {
            TOKEN * u64::from(byte != before)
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

    check_thousands(text)?;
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

fn check_thousands(text: &str) -> Result<(), Fault> {
    first_ambiguous_thousand(text).map_or(Ok(()), |(line, message)| Err(Fault { line, message }))
}

impl Fault {
    fn new(text: &str, line: usize, key: &str, cause: &str) -> Self {
        let source = text.lines().nth(line.saturating_sub(1)).unwrap_or("").trim();
        let mut message = match key {
            "" | "." if source.is_empty() || cause.starts_with("missing field") => cut(cause, 300),
            "" | "." => format!("{}, in: {}", cut(cause, 300), cut(source, 80)),
            _ => format!("`{}`: {}", cut(key, 80), cut(cause, 300)),
        };
        if let Some(hint) = hint(source, key, cause) {
            message += &format!("; {hint}");
        }
        Self { line, message }
    }
}

/// How to fix the slips that people make, from the line, the key and the parser's own message.
fn hint(source: &str, key: &str, cause: &str) -> Option<String> {
    // Serde words these as "unknown field `typed`, expected one of `a`, `b`".
    if cause.starts_with("unknown field") || cause.starts_with("unknown variant") {
        let mut quoted = cause.split('`').skip(1).step_by(2);
        let near = closest(quoted.next()?, quoted);
        return near.is_some().then(|| Hint(&near, "").to_string());
    }

    let is_about_number = key.is_empty() || cause.contains("floating point");
    let hint = if source.contains(['“', '”', '‘', '’', '„']) && !source.contains('"') {
        "use straight quotes (\"), not curly ones"
    } else if source.contains('\u{a0}') && key.is_empty() {
        "it holds a non-breaking space, so type its spaces again"
    } else if cause.starts_with("invalid unquoted key") {
        "put a name with accents or other signs in quotes, as in \"maïs\" = 2"
    } else if cause.starts_with("key with no value") && source.contains('=') {
        "put a key with spaces in quotes"
    } else if cause.ends_with("expected a sequence") {
        "write a list in [brackets]"
    } else if is_about_number && has_dotted_number(source) {
        "a point is a decimal point, so write thousands without one"
    } else {
        return None;
    };
    Some(hint.to_owned())
}

/// The start of a text, on one line.
fn cut(text: &str, most: usize) -> String {
    let start = text.chars().take(most).map(|c| if c.is_control() { ' ' } else { c });
    start.chain(text.chars().nth(most).map(|_| '…')).collect()
}
