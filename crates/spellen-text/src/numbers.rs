//! Numbers in running text.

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
