//! E-mail addresses as people type them: alone, or beside a name.

use spellen_repr::tidy;

/// What stands between a name and an address.
const SEPARATORS: [char; 13] = [' ', '<', '>', '(', ')', '[', ']', ',', ';', ':', '|', '=', '"'];

/// The address, if that is all the text is. It may have `mailto:` before it, or be in angle
/// brackets after a name.
pub fn parse(text: &str) -> Option<&str> {
    let text = text.trim();
    let bracketed = text.strip_suffix('>').and_then(|text| text.split_once('<'));
    let text = bracketed.map_or(text, |(_, address)| address);
    let address = text.strip_prefix("mailto:").unwrap_or(text);

    let (user, host) = address.split_once('@')?;
    let is_label =
        |label: &str| !label.is_empty() && label.chars().all(|c| c.is_alphanumeric() || c == '-');
    let is_odd = |c: char| SEPARATORS.contains(&c) || c.is_whitespace() || c.is_control();
    let is_user = !user.is_empty() && !user.contains(is_odd);
    (is_user && host.contains('.') && host.split('.').all(is_label)).then_some(address)
}

/// A text that is not an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("write an address such as an@example.org")]
pub struct BadAddress;

/// What someone typed in a field or an option for an address, which they may leave empty.
///
/// ```
/// use gotcha_host::address::{BadAddress, typed};
///
/// assert_eq!(typed(" an@example.org"), Ok(Some("an@example.org")));
/// assert_eq!([typed(""), typed("an@gmail")], [Ok(None), Err(BadAddress)]);
/// ```
///
/// # Errors
/// If it is neither empty nor an address.
pub fn typed(text: &str) -> Result<Option<&str>, BadAddress> {
    if text.trim().is_empty() { Ok(None) } else { parse(text).map(Some).ok_or(BadAddress) }
}

/// Takes every address out of a typed name, since names are published. Gives the name, and the
/// first of those addresses.
///
/// ```
/// use gotcha_host::address::split_from_name;
///
/// for typed in ["An Maes : an@example.org", "An Maes <an@example.org>", "an@example.org, An Maes"] {
///     assert_eq!(split_from_name(typed), ("An Maes".into(), Some("an@example.org".into())));
/// }
/// ```
pub fn split_from_name(typed: &str) -> (String, Option<String>) {
    let mut name = tidy(typed);
    let typed = name.clone();
    let is_address = |word: &&str| {
        word.split_once('@').is_some_and(|(user, host)| !user.is_empty() && host.contains('.'))
    };
    // A name is short, so more addresses than this leave it too long anyway.
    let addresses: Vec<&str> = typed.split(SEPARATORS).filter(is_address).take(100).collect();
    let Some(first) = addresses.first() else { return (name, None) };

    for address in &addresses {
        name = name.replace(&format!("mailto:{address}"), "").replace(address, "");
    }
    for empty_brackets in ["<>", "()", "[]", "\"\""] {
        name = name.replace(empty_brackets, "");
    }
    let name = name.trim_matches([' ', ',', ';', ':', '|', '=', '-', '–', '—', '/', '<', '>']);
    let unquoted = name.strip_prefix('"').and_then(|name| name.strip_suffix('"'));
    let address = parse(first.trim_matches(['.', '\'', '-']));
    (tidy(unquoted.unwrap_or(name)), address.map(String::from))
}
