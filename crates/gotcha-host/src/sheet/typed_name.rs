//! A name as someone typed it into a sheet, with an address stuck to it, or a mistyped one.
//!
//! Names are published and addresses are not. Nobody can be asked what they meant, so what is
//! likely an address is taken out, and any doubt is passed on to the organiser.

use spellen_repr::fold;

use crate::address;

/// People put these between a name and an address without a space. No address in use holds one.
const GLUE: [char; 6] = ['/', '\\', '–', '—', '·', '•'];
/// What a mistyped address cannot go past.
const BORDERS: [char; 11] = [' ', '<', '>', '(', ')', '[', ']', ';', ':', '|', '"'];

pub(super) struct TypedName {
    /// Empty if there was only an address.
    pub(super) name: String,
    pub(super) address: Option<String>,
    /// Whether the name may have lost a part, or kept a part of an address.
    pub(super) is_doubtful: bool,
}

impl TypedName {
    pub(super) fn read(typed: &str) -> Self {
        let typed = unglued(typed);
        let (name, address) = address::split_from_name(&typed);
        let is_doubtful = name.contains('@')
            || match &address {
                Some(address) => starts_with_surname(address, &name),
                None => typed.contains('@'),
            };
        Self { name: without_mistyped_address(name), address, is_doubtful }
    }
}

/// With a `|`, which ends an address, in place of the glue on either side of each.
fn unglued(typed: &str) -> String {
    let unglue = |word: &str| {
        let Some((before, after)) = word.split_once('@') else { return word.to_owned() };
        let before = match before.rsplit_once(GLUE) {
            Some((name, user)) => format!("{name}|{user}"),
            None => before.to_owned(),
        };
        format!("{before}@{}", after.replace(GLUE, "|"))
    };
    typed.split(' ').map(unglue).collect::<Vec<_>>().join(" ")
}

/// As `Maes-an@example.org` after `An`: a word with a capital that the name lacks, and a mark that
/// could either end the name or belong to the address.
fn starts_with_surname(address: &str, name: &str) -> bool {
    let user = address.split('@').next().unwrap_or_default();
    let Some((word, _)) = user.split_once(['-', '.', '_', '+']) else { return false };
    word.starts_with(char::is_uppercase) && !fold(name).contains(&*fold(word))
}

/// Takes out a word such as `an@gmail` or `an@gmail,com`, unless that would leave no name.
fn without_mistyped_address(name: String) -> String {
    // In `K@t` or `Sar@h` the sign stands for a letter.
    let is_address = |word: &&str| {
        word.split_once('@').is_some_and(|(user, host)| user.len() >= 2 && host.len() >= 3)
    };
    let Some(word) = name.split(BORDERS).find(is_address) else { return name };

    // With a dot in its host it is taken out as any address is, brackets and all.
    let (user, host) = word.split_once('@').unwrap_or_default();
    let completed = format!("{user}@{}.", host.replace(',', "."));
    let (rest, _) = address::split_from_name(&name.replacen(word, &completed, 1));
    if rest.is_empty() { name } else { rest }
}
