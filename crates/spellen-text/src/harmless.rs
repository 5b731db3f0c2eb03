//! Keeping a user's text from steering a terminal.

use std::borrow::Cow;

/// Whether a terminal would act on this character: a control, or a change of line or direction.
pub fn steers_a_terminal(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text with an escape for each character that [steers a terminal](steers_a_terminal).
///
/// ```
/// assert_eq!(spellen_text::harmless("two\nlines"), r"two\nlines");
/// ```
pub fn harmless(text: &str) -> Cow<'_, str> {
    if !text.contains(steers_a_terminal) {
        return text.into();
    }
    let escaped =
        |c: char| if steers_a_terminal(c) { c.escape_default().to_string() } else { c.to_string() };
    text.chars().map(escaped).collect()
}
