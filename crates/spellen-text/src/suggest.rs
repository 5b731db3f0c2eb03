//! "Did you mean …?"

use std::fmt::{self, Display, Formatter};

use crate::Brief;

/// The known name that `typed` most likely stands for, if any is near.
pub fn closest(typed: &str, known: impl IntoIterator<Item = impl AsRef<str>>) -> Option<String> {
    // Comparing is quadratic, and the start of a text says enough.
    let start = |text: &str| text.trim().chars().take(60).flat_map(char::to_lowercase).collect();
    let typed: String = start(typed);
    let mut best = (0.8, None);
    for name in known {
        let likeness = strsim::jaro_winkler(&typed, &start(name.as_ref()));
        if likeness > best.0 {
            best = (likeness, Some(name));
        }
    }
    best.1.map(|name| name.as_ref().to_owned())
}

/// The end of an error message: the suggestion if there is one, or else the other advice.
#[derive(Clone, Copy, Debug)]
pub struct Hint<'a>(pub &'a Option<String>, pub &'a str);

impl Display for Hint<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(name) => write!(f, "did you mean {}?", Brief(name)),
            None => f.write_str(self.1),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn suggests_only_what_is_near() {
        let names = ["Hanne", "Joris", "Jan Peeters"];
        assert_eq!(closest("JORS", names).as_deref(), Some("Joris"));
        assert_eq!(closest("Jan Peters", names).as_deref(), Some("Jan Peeters"));
        assert_eq!(closest("Xavier", names), None);
    }
}
