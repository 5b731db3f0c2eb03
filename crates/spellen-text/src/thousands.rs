//! Numbers such as `1.000`, which TOML and JSON read as one and a Dutch reader as a thousand.

/// If this is a number such as `1.000`, why it is refused and how to write it.
///
/// ```
/// let why = spellen_text::ambiguous_thousand("2.000").unwrap();
/// assert_eq!(why, "2.000 is ambiguous; write 2000 for thousands, or else 2");
/// assert_eq!(spellen_text::ambiguous_thousand("2.0"), None);
/// ```
pub fn ambiguous_thousand(word: &str) -> Option<String> {
    let number = word.strip_suffix(".000").filter(|digits| is_first_group(digits))?;
    Some(format!("{word} is ambiguous; write {number}000 for thousands, or else {number}"))
}

/// The first in a TOML or JSON text, outside its strings, comments and keys, with its line.
#[cfg(any(feature = "json", feature = "toml"))]
pub(crate) fn first_ambiguous_thousand(text: &str) -> Option<(usize, String)> {
    let mut lines = (1..).zip(text.contains(".000").then(|| text.lines())?);
    lines.find_map(|(line, text)| Some((line, bare_values(text).find_map(ambiguous_thousand)?)))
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
#[cfg(any(feature = "json", feature = "toml"))]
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
#[cfg(any(feature = "json", feature = "toml"))]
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

#[cfg(all(test, feature = "json"))]
mod tests {
    use super::*;

    #[test]
    fn only_values_that_could_be_thousands_count() {
        let text = r#"a = [1.0, 1.0000, 0.000, 1234.000, x1.000]
            "q\" 4.000" = 'r 5.000' # 6.000
            7.000 = { "n":8.000}"#;
        let (line, why) = first_ambiguous_thousand(text).unwrap();
        assert_eq!((line, &why[..5]), (3, "8.000"));
    }
}
