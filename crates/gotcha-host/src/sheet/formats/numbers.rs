//! Numbers as Excel shows them. An `.xlsx` holds only the value and the code of its format.

/// The format of a cell that was not given one.
pub(super) const GENERAL: &str = "General";
/// Excel's own limit on a format. The work for each cell grows with the square of its length.
const MAX_FORMAT: usize = 255;
/// `ssfmt` takes even an escaped slash, as in `0470/123456`, for that of a fraction. This look-alike
/// stands in for it.
const SLASH: &str = "\u{2215}";

/// A format that cannot be read gives the bare number.
pub(super) fn formatted(value: f64, format: &str) -> String {
    try_format(value, format).unwrap_or_else(|| general(value))
}

pub(super) fn try_format(value: f64, format: &str) -> Option<String> {
    if is_general(format) || format.len() > MAX_FORMAT {
        return None;
    }
    // The first section is for positive numbers, and an empty one shows nothing.
    if format.starts_with(';') && (value > 0.0 || format.bytes().all(|byte| byte == b';')) {
        return Some(String::new());
    }

    let format = format.replace(r"\/", &format!(r"\{SLASH}"));
    let format = format.replace("\"/\"", &format!("\"{SLASH}\""));
    Some(ssfmt::format_default(value, &format).ok()?.replace(SLASH, "/"))
}

/// Whether the fourth section, which is for text, is there and empty.
pub(super) fn hides_text(format: &str) -> bool {
    format.ends_with(';') && format.matches(';').count() == 3
}

/// A colour or a language may go first, as in `[$-813]General`. The format for text counts too.
fn is_general(format: &str) -> bool {
    let code = format.rsplit(']').next().unwrap_or(format).trim();
    code.eq_ignore_ascii_case(GENERAL) || code == "@"
}

/// A whole number keeps all its digits, where Excel would show a phone number as `3.2E+11`.
fn general(value: f64) -> String {
    if value.fract() == 0.0 {
        return value.to_string();
    }
    ssfmt::format_default(value, GENERAL).unwrap_or_else(|_| value.to_string())
}
