//! Numbers such as `1.000`, which TOML and JSON read as one and a Dutch reader as a thousand.

use std::fmt::{self, Display, Formatter};

/// A number with three zeros after its point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DottedThousand<'a> {
    /// Counted from 1.
    pub line: usize,
    /// The digits before the point, which is all that counts.
    pub read_as: &'a str,
}

/// Those in a TOML or JSON text, outside its strings, comments and keys.
///
/// ```
/// let found = spellen_text::dotted_thousands("name = \"2.000\"\nsize = 1.000 # not 3.000");
/// assert_eq!(found.len(), 1);
/// assert!(found[0].to_string().starts_with("line 2: 1.000 is read as 1,"));
/// ```
pub fn dotted_thousands(text: &str) -> Vec<DottedThousand<'_>> {
    let mut found = Vec::new();
    if !text.contains(".000") {
        return found;
    }

    for (line, text) in (1..).zip(text.lines()) {
        let thousands = bare_values(text).filter_map(|value| value.strip_suffix(".000"));
        let whole = thousands.filter(|digits| is_first_group(digits));
        found.extend(whole.map(|read_as| DottedThousand { line, read_as }));
    }
    found
}

/// Whether a line has a number in groups with points, such as `1.500` or `1.000.000`.
#[cfg(any(feature = "json", feature = "toml"))]
pub(crate) fn has_dotted_number(line: &str) -> bool {
    let is_group = |digits: &str| digits.len() == 3 && digits.bytes().all(|it| it.is_ascii_digit());
    bare_values(line)
        .filter_map(|value| value.split_once('.'))
        .any(|(first, others)| is_first_group(first) && others.split('.').all(is_group))
}

fn is_first_group(digits: &str) -> bool {
    let digits = digits.trim_start_matches(['-', '+']);
    !digits.starts_with('0') && digits.len() <= 3 && digits.parse::<u16>().is_ok()
}

/// The words of a line that are not in quotes, in a comment or before an `=`.
fn bare_values(mut rest: &str) -> impl Iterator<Item = &str> {
    let is_in_word = |c: char| c.is_alphanumeric() || matches!(c, '.' | '_' | '-' | '+');
    std::iter::from_fn(move || {
        loop {
            let first = rest.chars().next().filter(|&c| c != '#')?;
            let length = match first {
                '"' | '\'' => quoted_length(rest),
                c if is_in_word(c) => rest.find(|c| !is_in_word(c)).unwrap_or(rest.len()),
                c => c.len_utf8(),
            };
            let (token, after) = rest.split_at(length);
            rest = after;
            if is_in_word(first) && !after.trim_start().starts_with('=') {
                return Some(token);
            }
        }
    })
}

/// Of the string with which the text starts, both quotes included.
fn quoted_length(text: &str) -> usize {
    let quote = text.as_bytes()[0];
    let mut bytes = text.bytes().enumerate().skip(1);
    while let Some((place, byte)) = bytes.next() {
        if byte == quote {
            return place + 1;
        }
        if byte == b'\\' && quote == b'"' {
            bytes.next();
        }
    }
    text.len()
}

impl Display for DottedThousand<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { line, read_as: number } = self;
        write!(
            f,
            "line {line}: {number}.000 is read as {number}, since the point is a decimal point; \
             write {number}000 or {number}"
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_values_that_could_be_thousands_count() {
        let text = r#"a = [12.000, -3.000, 1.0, 1.0000, 0.000, 1234.000, x1.000]
            "q\" 4.000" = 'r 5.000' # 6.000
            7.000 = { "n":8.000}"#;
        let found = dotted_thousands(text);
        assert!(found.iter().map(|it| (it.line, it.read_as)).eq([(1, "12"), (1, "-3"), (3, "8")]));
    }
}
