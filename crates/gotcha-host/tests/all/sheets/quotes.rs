//! Quotes in a CSV file, true and stray.

use gotcha_host::sheet::{SheetErrorKind, SignUpOptions, Warning};

use super::{players, read};

#[test]
fn a_quote_that_runs_into_a_later_quoted_cell_is_refused_with_its_row() {
    for csv in [
        "Name,Note\nAn,no\nBert,\"see you\nCas,no\nDina,\"yes\"\nEls,no\n",
        "Name;Note\nAn;no\n\"Bert;no\nCas \"Goose\" Maes;no\n",
        "\"Name\",\"Note\"\n\"An\",\"no\"\n\"Bert\",\"see you\n\"Cas\",\"no\"\n",
        "Name\n\n\"Bert\nCas\n\"Maes, Dina\"\n",
    ] {
        let error = read("a.csv", csv.as_bytes(), &SignUpOptions::default()).unwrap_err();
        assert!(matches!(*error.kind, SheetErrorKind::StrayQuote(3)), "{csv}: {error}");
    }
}

#[test]
fn a_quoted_cell_that_looks_like_rows_or_cells_gets_a_warning() {
    for csv in [
        "Name,Height\nAn,170\nBert,\"tall\nCas,180\nDina,5'11\"\nEls,160\n",
        "Name\nAn\n\"Bert\nCas\"\n",
        "Name,Team,Note\nAn,red,no\nBert,\"red,\"yes\"\n",
    ] {
        let sign_ups = read("a.csv", csv.as_bytes(), &SignUpOptions::default()).unwrap();
        assert_eq!(sign_ups.warnings, [Warning::DoubtfulQuote(3)], "{csv}");
    }
}

#[test]
fn true_line_breaks_and_harmless_quotes_pass_without_a_word() {
    let csv = "Name,Note,Team\n\
               An,\"two, or\n\nthree \"\"lines\"\"\n\",red\n\
               \"Dina\",\"\n\",\"Di\n\"\n\
               Bert,\"a space\nafter\" ,\"and\nagain\"\n\
               Cas \"Goose\",5'11\",\"the last\ncell, too\"\n";
    assert_eq!(players("a.csv", csv.as_bytes()), ["An", "Dina", "Bert", "Cas \"Goose\""]);
}
