//! The secret code that a victim hands to their killer.

use std::fmt::{self, Display, Formatter, Write};
use std::str::FromStr;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};
use spellen_text::Brief;

/// No 0, 1, I, L or O. There are 31, which is prime.
const ALPHABET: &[u8; 31] = b"23456789ABCDEFGHJKMNPQRSTUVWXYZ";

/// A player's secret, such as `V7B-97G-6NA`: eight random characters and one that checks them.
///
/// Parsing forgives letter case, dashes and spaces. One wrong character, or two that changed
/// places, never give another valid code.
///
/// ```
/// use gotcha_core::Code;
///
/// let code: Code = "v7b 97g 6na".parse()?;
/// assert_eq!(code.to_string(), "V7B-97G-6NA");
/// assert!("V7B-79G-6NA".parse::<Code>().is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Code([u8; 9]);

/// Why a text is not a [`Code`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CodeError {
    /// It does not look like one.
    #[error("{} is not a code; a code has nine letters and digits, and no 0, 1, I, L or O", Brief(.0))]
    Syntax(String),
    /// Its last character does not fit the others.
    #[error("the code {} has a wrong character; read it from the card again", Brief(.0))]
    Typo(String),
}

impl Code {
    pub(crate) fn random(rng: &mut impl Rng) -> Self {
        let mut digits = [0; 9];
        digits[..8].fill_with(|| rng.random_range(0..31));
        digits[8] = check_digit(&digits);
        Self(digits)
    }
}

/// The weights differ from each other, from 0 and from the check digit's own, -1, modulo a prime.
/// So a changed digit or a swap always changes the sum.
fn check_digit(digits: &[u8; 9]) -> u8 {
    let weighted = digits[..8].iter().zip(1..).map(|(&digit, weight)| u32::from(digit) * weight);
    (weighted.sum::<u32>() % 31) as u8
}

/// Spaces, and the dashes that a phone or a word processor may type.
fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

fn digit_of(c: char) -> Option<u8> {
    let place = ALPHABET.iter().position(|&known| char::from(known) == c.to_ascii_uppercase());
    place.map(|place| place as u8)
}

impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let digits: Option<Vec<u8>> = text.chars().filter(|&c| !is_gap(c)).map(digit_of).collect();
        match digits.and_then(|digits| <[u8; 9]>::try_from(digits).ok()) {
            Some(digits) if digits[8] == check_digit(&digits) => Ok(Self(digits)),
            Some(_) => Err(CodeError::Typo(text.to_owned())),
            None => Err(CodeError::Syntax(text.to_owned())),
        }
    }
}

impl Display for Code {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (place, &digit) in self.0.iter().enumerate() {
            if place == 3 || place == 6 {
                f.write_char('-')?;
            }
            f.write_char(ALPHABET[usize::from(digit)].into())?;
        }
        Ok(())
    }
}

/// Hides the code, so that it stays out of logs.
impl fmt::Debug for Code {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("Code(..)")
    }
}

impl TryFrom<String> for Code {
    type Error = CodeError;

    fn try_from(text: String) -> Result<Self, CodeError> {
        text.parse()
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.to_string()
    }
}
