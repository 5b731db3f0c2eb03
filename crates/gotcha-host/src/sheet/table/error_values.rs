//! What a spreadsheet shows for a formula that failed. An export to CSV keeps it as plain text.

/// In English, Dutch, German and French. A pattern would also match a team called `#YOLO!`.
#[rustfmt::skip]
const ERROR_VALUES: &[&str] = &[
    "#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!", "#SPILL!", "#CALC!", "#ERROR!",
    "#N/B", "#VERW!", "#WAARDE!", "#DEEL/0!", "#DELING.DOOR.0!", "#NAAM?", "#GETAL!", "#LEEG!", "#OVERLOOP!",
    "#NV", "#BEZUG!", "#WERT!", "#ZAHL!", "#ÜBERLAUF!",
    "#N/D", "#VALEUR!", "#NOM?", "#NOMBRE!", "#NUL!",
];

/// LibreOffice numbers its other errors, as in `Err:502`.
const BEFORE_NUMBER: [&str; 3] = ["Err:", "Fout:", "Fehler:"];

pub(super) fn is_error_value(text: &str) -> bool {
    let is_number = |rest: &str| rest.len() == 3 && rest.bytes().all(|byte| byte.is_ascii_digit());
    let is_numbered = |word: &&str| text.strip_prefix(word).is_some_and(is_number);
    ERROR_VALUES.contains(&text) || BEFORE_NUMBER.iter().any(is_numbered)
}
