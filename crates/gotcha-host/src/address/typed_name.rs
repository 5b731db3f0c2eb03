//! A name as someone typed it, with an address stuck to it, or a mistyped one.
//!
//! Names are published and addresses are not. So what is likely an address is taken out, and any
//! doubt is passed on for the organiser to look at.

use std::cmp::Reverse;

use spellen_text::{fold, tidy};

use super::shape::{SEPARATORS, parse};

/// People put these between a name and an address without a space. No address in use holds one.
const GLUE: [char; 6] = ['/', '\\', '–', '—', '·', '•'];
/// A name is short, so more addresses than this leave it too long anyway.
const MAX_ADDRESSES: usize = 100;

/// A typed name, apart from any address in it.
///
/// ```
/// use gotcha_host::address::TypedName;
///
/// let typed = TypedName::read("An Maes an@gmail");
/// assert_eq!((&*typed.name, typed.address, typed.is_doubtful), ("An Maes", None, true));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TypedName {
    /// Empty if there was only an address.
    pub name: String,
    /// The first address, if it is a valid one.
    pub address: Option<String>,
    /// Whether the name may have lost a part, or kept a part of an address.
    pub is_doubtful: bool,
}

impl TypedName {
    /// Takes out every address, and a mistyped one unless that would leave no name.
    pub fn read(typed: &str) -> Self {
        let typed = tidy(typed);
        let words = typed.split(ends_address);
        let addresses: Vec<&str> =
            words.filter(|word| is_address(word)).take(MAX_ADDRESSES).collect();

        let address = addresses.first().and_then(|word| parse(word.trim_matches(['.', '\'', '-'])));
        let name = without(&typed, addresses);
        let is_doubtful = match address {
            Some(address) => name.contains('@') || starts_with_surname(address, &name),
            None => typed.contains('@'),
        };

        let name = without_mistyped_address(&name).unwrap_or(name);
        Self { name, address: address.map(String::from), is_doubtful }
    }
}

fn ends_address(c: char) -> bool {
    SEPARATORS.contains(&c) || GLUE.contains(&c)
}

/// Whether it is meant as an address, valid or not.
fn is_address(word: &str) -> bool {
    word.split_once('@').is_some_and(|(user, host)| !user.is_empty() && host.contains('.'))
}

/// The text without these addresses, and without the marks that set them apart.
fn without(text: &str, mut addresses: Vec<&str>) -> String {
    let mut name = text.to_owned();
    if addresses.is_empty() {
        return name;
    }

    // The longest goes first, as `an@example.org` is a part of `jan@example.org`.
    addresses.sort_by_key(|address| Reverse(address.len()));
    for address in addresses {
        name = name.replace(&format!("mailto:{address}"), "").replace(address, "");
    }
    for empty_brackets in ["<>", "()", "[]", "\"\""] {
        name = name.replace(empty_brackets, "");
    }

    let name = name.trim_matches(|c| " ,;:|=-<>".contains(c) || GLUE.contains(&c));
    let unquoted = name.strip_prefix('"').and_then(|name| name.strip_suffix('"'));
    tidy(unquoted.unwrap_or(name))
}

/// What is left of a name that holds a word such as `an@gmail` or `an@gmail,com`.
fn without_mistyped_address(name: &str) -> Option<String> {
    let (before, after) = name.split_once('@')?;
    let user = before.rsplit(ends_address).next()?;
    let host = after.split(|c| c != ',' && ends_address(c)).next()?;
    let rest = without(name, vec![&format!("{user}@{host}")]);

    // In `K@t`, `Sar@h` and `Am@nda` the sign stands for a letter.
    let is_short = user.len() < 2 || host.len() < 3;
    let is_part_of_name = is_short || is_missing_from(&rest, user);
    (!is_part_of_name && !rest.is_empty()).then_some(rest)
}

/// As `Maes-an@example.org` after `An`, where the mark could end the name or be in the address.
fn starts_with_surname(address: &str, name: &str) -> bool {
    let user = address.split('@').next().unwrap_or_default();
    user.split_once(['-', '.', '_', '+']).is_some_and(|(word, _)| is_missing_from(name, word))
}

/// Whether it is a word with a capital, as a part of a name is, that this name lacks.
fn is_missing_from(name: &str, word: &str) -> bool {
    let is_like_a_name =
        word.starts_with(char::is_uppercase) && word.chars().all(char::is_alphabetic);
    is_like_a_name && !fold(name).contains(&*fold(word))
}
