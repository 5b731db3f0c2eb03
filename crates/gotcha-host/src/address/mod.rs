//! E-mail addresses as people type them: alone, or beside a name.

mod shape;
mod typed_name;

pub use self::shape::parse;
pub use self::typed_name::TypedName;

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

/// The name and the address of a [`TypedName`].
///
/// ```
/// use gotcha_host::address::split_from_name;
///
/// for typed in ["An Maes : an@example.org", "An Maes <an@example.org>", "An Maes/an@example.org"] {
///     assert_eq!(split_from_name(typed), ("An Maes".into(), Some("an@example.org".into())));
/// }
/// ```
pub fn split_from_name(typed: &str) -> (String, Option<String>) {
    let TypedName { name, address, .. } = TypedName::read(typed);
    (name, address)
}
