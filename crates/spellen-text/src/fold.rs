//! When two typed names are the same, and which comes first.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The text in normal form C, without outer white space, and with one space for each run of it.
///
/// The zero-width spaces that come along with copied text are dropped.
pub fn tidy(text: &str) -> String {
    if is_plain(text) {
        return text.to_owned();
    }

    let mut tidy = String::with_capacity(text.len());
    let mut gap = false;
    for c in text.chars().filter(|c| !matches!(c, '\u{200b}' | '\u{2060}' | '\u{feff}')) {
        if c.is_whitespace() {
            gap = !tidy.is_empty();
        } else {
            tidy.extend(std::mem::take(&mut gap).then_some(' '));
            tidy.push(c);
        }
    }
    if tidy.is_ascii() { tidy } else { tidy.nfc().collect() }
}

/// A key that is equal for names that differ only in letter case, spacing or normal form.
pub fn fold(name: &str) -> Cow<'_, str> {
    // Without an early exit this vectorises, and most names pass.
    if name
        .bytes()
        .fold(true, |all, byte| all & byte.is_ascii_graphic() & !byte.is_ascii_uppercase())
    {
        return name.into();
    }
    if is_plain(name) {
        return name.to_ascii_lowercase().into();
    }
    // Going through upper case unites 'ß' with "ss", and the two Greek sigmas.
    tidy(name).nfd().flat_map(char::to_uppercase).flat_map(char::to_lowercase).nfd().collect()
}

/// The straight one, and those that a phone or a word processor puts in its place.
const APOSTROPHES: [char; 6] = ['\'', '’', '‘', 'ʼ', '´', '`'];

/// As [`fold`], for the name of a person: all apostrophes are alike, and what cannot be seen does
/// not count.
pub fn name_key(name: &str) -> String {
    fold(&name.replace(is_invisible, "")).replace(APOSTROPHES, "'")
}

/// Whether a name has a letter or a digit that can be seen.
///
/// ```
/// use spellen_text::has_visible_letter;
///
/// assert!(has_visible_letter("李") && !has_visible_letter("---") && !has_visible_letter("\u{3164}"));
/// ```
pub fn has_visible_letter(name: &str) -> bool {
    name.chars().any(|c| c.is_alphanumeric() && !is_invisible(c) && !is_combining_mark(c))
}

/// Unicode's default ignorable code points: soft hyphens, joiners, marks of direction, variation
/// selectors, Hangul fillers and the like.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
        | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{206f}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}'
        | '\u{1bca0}'..='\u{1bca3}' | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
}

/// A key that sorts names as a phone book does: 'É' stands with 'e'.
pub fn alphabetical(name: &str) -> (String, String) {
    let folded = fold(name).into_owned();
    let bare = |c| match c {
        'ł' => 'l',
        'ø' | 'œ' => 'o',
        'æ' => 'a',
        'đ' | 'ð' => 'd',
        _ => c,
    };
    (folded.chars().filter(|&c| !is_combining_mark(c)).map(bare).collect(), folded)
}

/// Whether it is printable ASCII, with only single spaces between words.
fn is_plain(text: &str) -> bool {
    let is_word = |word: &[u8]| !word.is_empty() && word.iter().all(u8::is_ascii_graphic);
    text.as_bytes().split(|&byte| byte == b' ').all(is_word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folds_case_spacing_and_normal_form_but_not_accents() {
        assert_eq!(fold(" ZOE\u{308}\u{a0} de\nGans\u{200b} "), fold("zoë De gans"));
        assert_eq!(fold("Groß"), fold("GROSS"));
        assert_eq!(fold("ΟΔΟΣ"), fold("οδος"));
        assert_ne!(fold("Zoë"), fold("Zoe"));
    }

    #[test]
    fn sorts_accents_with_their_letters() {
        let mut names = ["Zoë", "Łucja", "Émile", "an", "Fien", "Mia"];
        names.sort_by_key(|name| alphabetical(name));
        assert_eq!(names, ["an", "Émile", "Fien", "Łucja", "Mia", "Zoë"]);
    }
}
