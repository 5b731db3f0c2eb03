//! For the tests of readers: texts with pieces cut out and put in.

use std::cell::Cell;
use std::fmt::Debug;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, TestRunner, contextualize_config};

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "", "0", "1", "9", "-", ".", "e", "d", "+", " ", "\n", "\"", ",", "=", ":", "[", "]", "{", "}", "é", "\\", "\0",
    "4294967295", "9223372036854775807", "1000000000000000000", "1000",
];

/// Mangles a text in many ways, and checks each result that can still be read.
///
/// # Panics
/// If `read` or `check` does, if the text itself cannot be read, or if so few of the others can that
/// the check proves nothing.
pub fn check_what_is_read<T, E: Debug>(
    config: Config,
    text: &'static str,
    read: impl Fn(&str) -> Result<T, E>,
    check: impl Fn(T),
) {
    check(read(text).expect("the text is whole"));

    let checked = Cell::new(0);
    let result = TestRunner::new(contextualize_config(config)).run(&mangled(text), |mangled| {
        if let Some(value) = read(&mangled).ok().filter(|_| mangled != text) {
            check(value);
            checked.set(checked.get() + 1);
        }
        Ok(())
    });
    result.expect("every check holds");
    assert!(checked.get() >= 10, "only {} mangled texts were read", checked.get());
}

fn mangled(text: &'static str) -> impl Strategy<Value = String> {
    vec((any::<Index>(), 0..3usize, select(PIECES)), 1..4).prop_map(move |edits| {
        let mut text: Vec<char> = text.chars().collect();
        for (place, cut, piece) in edits {
            let at = place.index(text.len() + 1);
            text.splice(at..text.len().min(at + cut), piece.chars());
        }
        String::from_iter(text)
    })
}
