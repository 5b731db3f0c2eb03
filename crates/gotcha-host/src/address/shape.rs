//! What an address looks like.

/// What stands between a name and an address.
pub(super) const SEPARATORS: [char; 13] =
    [' ', '<', '>', '(', ')', '[', ']', ',', ';', ':', '|', '=', '"'];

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
