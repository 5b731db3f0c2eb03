//! The sheet of pairs to avoid.

use std::time::SystemTime;

use gotcha_core::GameOptions;
use gotcha_host::setup::{Draft, Files};
use gotcha_host::sheet::{SheetError, SignUpOptions};

/// Reads these pairs for a game of An, Bert, Cas, Dina and Els.
fn with_pairs<T>(pairs: &str, then: impl FnOnce(Draft<'_>) -> T) -> Result<T, SheetError> {
    let folder = tempfile::tempdir().unwrap();
    let [sign_ups, avoid] = ["names.txt", "avoid.csv"].map(|name| folder.path().join(name));
    std::fs::write(&sign_ups, "An\nBert\nCas\nDina\nEls\n").unwrap();
    std::fs::write(&avoid, pairs).unwrap();

    let files =
        Files { sign_ups: &sign_ups, avoid: Some(&avoid), avoid_targets: None, missions: None };
    Draft::read(files, &SignUpOptions::default()).map(then)
}

#[test]
fn last_years_ring_serves_though_some_are_absent() {
    let ring = "Wout,An\nAn,Bert\nBert,Cas\nCas,Dinna\nDinna,Wout\n";
    let (warnings, game) = with_pairs(ring, |draft| {
        let game = draft.draw(GameOptions::new(), SystemTime::now()).unwrap();
        (Vec::from_iter(draft.pairs.warnings.iter().map(ToString::to_string)), game)
    })
    .unwrap();

    assert!(["Dina", "Els"].contains(&&*game.message("Bert").unwrap().target));
    assert_eq!(
        warnings,
        [
            "row 1: 'Wout' is not a player, so their pairs are left out; if they do play, fix the name",
            "row 4: 'Dinna' is not a player, so their pairs are left out; did you mean 'Dina'?"
        ]
    );
}

#[test]
fn a_sheet_that_keeps_nobody_apart_is_refused() {
    let refusal = |pairs| with_pairs(pairs, |_| ()).unwrap_err().kind.to_string();
    assert_eq!(
        refusal("Name,Avoids\nAn,Berd\nWout,Cas\n"),
        "no row names two players; in row 2, 'Berd' is not one; did you mean 'Bert'?"
    );
    assert!(refusal("Wout,Yana\n").contains("in row 1, 'Wout' is not one"));
}
