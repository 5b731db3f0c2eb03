//! The name of a hosted game, which is in its file's name and in its links.

use std::io;

use spellen_text::alphabetical;

/// With the host's address, a name must fit in a game's `url`.
pub(super) const MAX_NAME: usize = 100;
/// A longer link makes a finer QR code.
const MAX_FROM_TITLE: usize = 16;
/// Of five bits each. Whoever knows a game's name can see its scoreboard.
const RANDOM_LETTERS: usize = 10;
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

/// Such a name cannot lead out of the folder, and needs no escaping anywhere.
pub(super) fn is_name(name: &str) -> bool {
    let is_allowed = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-');
    (1..=MAX_NAME).contains(&name.len()) && name.bytes().all(is_allowed)
}

/// The name in the address of a hosted game.
pub(super) fn name_in_url(url: &str) -> Option<&str> {
    url.rsplit_once("/g/").map(|(_, name)| name)
}

/// `Één tegen allen!` gives a name such as `een-tegen-allen-7kq2m9xw4c`.
pub(super) fn from_title(title: &str) -> io::Result<String> {
    let plain = alphabetical(title).0.to_ascii_lowercase();
    let words: Vec<&str> =
        plain.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();

    let mut stem = if words.is_empty() { "game".to_owned() } else { words.join("-") };
    stem.truncate(MAX_FROM_TITLE);

    let mut bytes = [0; RANDOM_LETTERS];
    getrandom::fill(&mut bytes)?;
    let random = bytes.map(|byte| char::from(ALPHABET[usize::from(byte % 32)]));
    Ok(format!("{}-{}", stem.trim_end_matches('-'), String::from_iter(random)))
}
