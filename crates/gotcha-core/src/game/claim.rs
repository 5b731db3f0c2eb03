//! The report of a kill.

/// A report of a kill. Any one of its parts is enough, and those that are given must agree.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Claim {
    pub(super) killer: Option<String>,
    pub(super) victim: Option<String>,
    pub(super) code: Option<String>,
}

impl Claim {
    /// A claim that says nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Names the killer. An empty name is none.
    pub fn by(self, killer: impl AsRef<str>) -> Self {
        Self { killer: filled(killer), ..self }
    }

    /// Names the victim. An empty name is none.
    pub fn victim(self, victim: impl AsRef<str>) -> Self {
        Self { victim: filled(victim), ..self }
    }

    /// Gives the victim's [`Code`](crate::Code), as typed. An empty one is none.
    pub fn code(self, code: impl AsRef<str>) -> Self {
        Self { code: filled(code), ..self }
    }
}

fn filled(text: impl AsRef<str>) -> Option<String> {
    Some(text.as_ref().trim().to_owned()).filter(|text| !text.is_empty())
}
