//! Quoting as Python's `repr` does it.

use std::fmt::{self, Display, Formatter, Write};

/// Displays a text as Python's `repr` does.
#[derive(Clone, Copy, Debug)]
pub struct Repr<'a>(pub &'a str);

/// A [`Repr`] for error messages, which cuts off a text that would flood them.
#[derive(Clone, Copy, Debug)]
pub struct Brief<'a>(pub &'a str);

/// Writes each item with `write`, and `", "` between them.
///
/// # Errors
/// Those of the formatter.
pub fn joined<T>(
    f: &mut Formatter<'_>,
    items: impl IntoIterator<Item = T>,
    mut write: impl FnMut(&mut Formatter<'_>, T) -> fmt::Result,
) -> fmt::Result {
    items.into_iter().enumerate().try_for_each(|(at, item)| {
        f.write_str(if at == 0 { "" } else { ", " })?;
        write(f, item)
    })
}

impl Display for Repr<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let quote = if self.0.contains('\'') && !self.0.contains('"') { '"' } else { '\'' };
        f.write_char(quote)?;
        for c in self.0.chars() {
            match c {
                '\t' => f.write_str("\\t")?,
                '\n' => f.write_str("\\n")?,
                '\r' => f.write_str("\\r")?,
                _ if c == quote || c == '\\' => write!(f, "\\{c}")?,
                _ if is_printable(c) => f.write_char(c)?,
                ..='\u{ff}' => write!(f, "\\x{:02x}", u32::from(c))?,
                ..='\u{ffff}' => write!(f, "\\u{:04x}", u32::from(c))?,
                _ => write!(f, "\\U{:08x}", u32::from(c))?,
            }
        }
        f.write_char(quote)
    }
}

impl Display for Brief<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.0.char_indices().nth(80) {
            Some((end, _)) => write!(f, "{}…", Repr(&self.0[..end])),
            None => Repr(self.0).fmt(f),
        }
    }
}

/// Past a text's first position, `escape_debug` leaves alone the characters that Python does.
pub(crate) fn is_printable(c: char) -> bool {
    if c.is_ascii() {
        return !c.is_ascii_control();
    }
    String::from_iter([' ', c]).escape_debug().nth(1) == Some(c)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_as_python_does() {
        for (text, python) in [
            ("", "''"),
            ("O'Brien", r#""O'Brien""#),
            ("'\"", r#"'\'"'"#),
            ("\"", r#"'"'"#),
            ("Zoë 鵝 🪿", "'Zoë 鵝 🪿'"),
            ("\u{301}e", "'\u{301}e'"),
            ("a\\b\t\n\r", r"'a\\b\t\n\r'"),
            ("\0\x1b\x7f\u{a0}\u{ad}", r"'\x00\x1b\x7f\xa0\xad'"),
            ("\u{200b}\u{2028}\u{e0001}", r"'\u200b\u2028\U000e0001'"),
        ] {
            assert_eq!(Repr(text).to_string(), python);
        }
    }

    #[test]
    fn cuts_off_a_long_text() {
        assert_eq!(Brief(&"é".repeat(81)).to_string(), format!("'{}'…", "é".repeat(80)));
    }
}
