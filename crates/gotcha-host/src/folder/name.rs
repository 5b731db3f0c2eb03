//! The name of a hosted game, which is in its file's name and in its links.

use spellen_text::alphabetical;

/// With the host's address, a name must fit in a game's `url`.
pub(super) const MAX_NAME: usize = 100;
/// A longer link makes a finer QR code.
const MAX_FROM_TITLE: usize = 24;

/// Such a name cannot lead out of the folder, and needs no escaping anywhere.
pub(super) fn is_name(name: &str) -> bool {
    let is_allowed = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-');
    (1..=MAX_NAME).contains(&name.len()) && name.bytes().all(is_allowed)
}

/// `Één tegen allen!` gives `een-tegen-allen`, or if that is taken `een-tegen-allen-2`.
pub(super) fn from_title(title: &str, is_free: impl Fn(&str) -> bool) -> String {
    let plain = alphabetical(title).0.to_ascii_lowercase();
    let words: Vec<&str> =
        plain.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();

    let mut stem = if words.is_empty() { "game".to_owned() } else { words.join("-") };
    stem.truncate(MAX_FROM_TITLE);
    let stem = stem.trim_end_matches('-');

    let mut name = stem.to_owned();
    let mut number = 1;
    while !is_free(&name) {
        number += 1;
        name = format!("{stem}-{number}");
    }
    name
}
