//! The report of a kill.

use std::time::SystemTime;

use crate::Code;

/// The organiser's record of a kill. Any one of killer, victim and code is enough, and those that
/// are given must agree. In a game of teams it must name the killer or the victim wherever several could be meant.
///
/// The organiser is believed without proof. For what a player types, call
/// [`Game::report_kill`](crate::Game::report_kill).
///
/// ```
/// # use std::time::SystemTime;
/// use gotcha_core::{Claim, Code, Game, GameOptions};
///
/// # let now = SystemTime::now();
/// let mut game = Game::new(["An", "Bert", "Cas"], &GameOptions::new().in_order(true), [7; 32], now)?;
/// let typed = game.message("Bert")?.code.to_string();
///
/// assert!("".parse::<Code>().is_err());
/// let kill = game.kill(&Claim::from_code(typed.parse()?).by("An"), now)?;
/// assert_eq!(kill.victim, "Bert");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct Claim {
    pub(super) killer: Option<String>,
    pub(super) victim: Option<String>,
    pub(super) code: Option<String>,
    pub(super) is_outside: bool,
    pub(super) time: Option<SystemTime>,
}

impl Claim {
    /// A claim that says nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// A claim with proof: the code that the victim handed over.
    pub fn from_code(code: Code) -> Self {
        Self::new().code(code.to_string())
    }

    /// Names the killer. An empty name is none.
    pub fn by(self, killer: impl AsRef<str>) -> Self {
        Self { killer: filled(killer), ..self }
    }

    /// Names the victim. An empty name is none.
    pub fn victim(self, victim: impl AsRef<str>) -> Self {
        Self { victim: filled(victim), ..self }
    }

    /// Gives the victim's [`Code`], as typed. A text that is no code is refused, also an empty one.
    pub fn code(self, code: impl AsRef<str>) -> Self {
        Self { code: Some(code.as_ref().trim().to_owned()), ..self }
    }

    /// Lets the killer be any other player, living or out: for self-defence, a bounty, or a report
    /// that came after its killer fell. The victim's hunter inherits the target.
    pub fn outside(self, is_outside: bool) -> Self {
        Self { is_outside, ..self }
    }

    /// Says when it happened, which must be between the draw and now, and before any end.
    ///
    /// If the ring was shuffled since, the victim's hunter at that time counts as their hunter.
    pub fn at(self, time: impl Into<Option<SystemTime>>) -> Self {
        Self { time: time.into(), ..self }
    }
}

fn filled(text: impl AsRef<str>) -> Option<String> {
    Some(text.as_ref().trim().to_owned()).filter(|text| !text.is_empty())
}
