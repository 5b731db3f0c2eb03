//! What the deadlines ahead mean for one player.

use std::time::SystemTime;

use super::apply::Fate;
use crate::{Deadline, Game, Penalty, PlayerId};

/// What the deadlines ahead mean for a living player, if they make no further kill. It is a part of
/// their [`History`](crate::History). While something is [held](crate::Held) it is empty, since it
/// depends on the organiser's choice.
///
/// ```
/// # use std::time::{Duration, SystemTime};
/// # use gotcha_core::*;
/// # let now = SystemTime::now();
/// let mut game = Game::new(["An", "Bert", "Cas"], &GameOptions::new().in_order(true), [7; 32], now)?;
/// let week = Duration::from_secs(7 * 86_400);
/// for deadline in [now + week, now + 2 * week] {
///     game.add_deadline(Deadline::at(deadline).idle(Penalty::Out), now)?;
/// }
/// game.kill(&Claim::new().by("An"), now)?;
///
/// let [first, second] = game.schedule().deadlines[..] else { panic!() };
/// let outlook = game.history("An")?.outlook;
/// assert_eq!(outlook.safe_from, Some(first));
/// assert_eq!(outlook.threat.map(|threat| threat.deadline), Some(second));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Outlook {
    /// The next deadline with a penalty, if it cannot hurt them.
    pub safe_from: Option<Deadline>,
    /// The first deadline that can hurt them.
    pub threat: Option<Threat>,
}

/// A deadline that can hurt a player, and what keeps them safe. [`Outlook`] has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Threat {
    /// One kill before it is enough.
    pub deadline: Deadline,
    /// The time of an earlier deadline, if only a kill after that one counts.
    pub kill_after: Option<SystemTime>,
}

impl Game {
    pub(super) fn outlook(&self, id: PlayerId) -> Outlook {
        let mut outlook = Outlook::default();
        if self.state.fates[id.index()] != Fate::Alive || self.is_held() {
            return outlook;
        }

        let mut next_period = None;
        for planned in self.deadlines_ahead().filter(|planned| planned.time >= self.idle_since()) {
            let Some(penalty) = planned.idle else { continue };
            let deadline = planned.deadline();
            let kill_after = next_period.filter(|_| penalty != Penalty::OutIfWanted);
            if kill_after.is_some() || self.is_hit(id, penalty, planned.time) {
                outlook.threat = Some(Threat { deadline, kill_after });
                break;
            }

            outlook.safe_from = outlook.safe_from.or(Some(deadline));
            if penalty.starts_a_period() {
                next_period = Some(deadline.time);
            }
        }
        outlook
    }
}
