//! Numbers and lists in running text.

use std::fmt::Display;

/// `1,234,567`
pub fn grouped(number: impl Display) -> String {
    let digits: Vec<char> = number.to_string().chars().collect();
    digits.rchunks(3).rev().map(String::from_iter).collect::<Vec<_>>().join(",")
}

/// `1 turn`, `1,200 turns`
pub fn counted(number: impl Display, thing: &str) -> String {
    let number = grouped(number);
    format!("{number} {thing}{}", if number == "1" { "" } else { "s" })
}

/// `a`, `a and b`, `a, b and c`, and past `most` items `a, b and 7 more`.
pub fn listed(items: impl IntoIterator<Item = impl Display>, most: usize) -> String {
    list(items, most, "and")
}

/// As [`listed`], with "or".
pub fn alternatives(items: impl IntoIterator<Item = impl Display>, most: usize) -> String {
    list(items, most, "or")
}

fn list(items: impl IntoIterator<Item = impl Display>, most: usize, conjunction: &str) -> String {
    let mut items = items.into_iter();
    let mut shown: Vec<String> = items.by_ref().take(most).map(|item| item.to_string()).collect();
    if let more @ 1.. = items.count() {
        shown.push(format!("{} more", grouped(more)));
    }

    match &shown[..] {
        [others @ .., last] if !others.is_empty() => {
            format!("{} {conjunction} {last}", others.join(", "))
        }
        _ => shown.concat(),
    }
}
