//! Names with an address in them.

use gotcha_host::sheet::{SignUpOptions, Warning};

use super::{names_and_addresses, players, read};

#[test]
fn an_address_comes_off_a_name_without_a_space_between_them() {
    for typed in [
        "An Maes/an@example.org",
        "An Maes / an@example.org",
        "An Maes /an@example.org",
        "An Maes\\an@example.org",
        "An Maes–an@example.org",
        "an@example.org/An Maes",
        "An Maes/an@example.org/two@example.org",
    ] {
        assert_eq!(players("a.txt", typed.as_bytes()), ["An Maes <an@example.org>"], "{typed}");
    }
    assert_eq!(players("a.csv", b"Name\nAn/Jo/an@example.org"), ["An/Jo <an@example.org>"]);
    assert_eq!(players("a.txt", b"An An.Maes@example.org"), ["An <An.Maes@example.org>"]);
}

#[test]
fn a_name_that_may_be_wrong_gets_a_warning() {
    for (typed, player) in [
        ("An Maes an@gmail", "An Maes"),
        ("An Maes (an@gmail)", "An Maes"),
        ("An Maes/an@gmail", "An Maes"),
        ("An Maes,an@gmail,com", "An Maes"),
        ("An Maes an@example..org", "An Maes"),
        ("An Maes-an@example.org", "An <Maes-an@example.org>"),
        ("An Maes an @example.org", "An Maes an @example.org"),
        ("K@t Maes", "K@t Maes"),
        ("Am@nda", "Am@nda"),
    ] {
        let sign_ups = read("a.txt", typed.as_bytes(), &SignUpOptions::default()).unwrap();
        assert_eq!(names_and_addresses(&sign_ups), [player]);

        let name = sign_ups.players[0].1.name.clone();
        assert_eq!(
            sign_ups.warnings,
            [Warning::DoubtfulName { row: 1, typed: typed.into(), name }]
        );
    }
}
