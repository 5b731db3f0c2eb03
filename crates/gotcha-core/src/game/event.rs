//! What happens in a game: as it is shown, and as it is kept.

use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};
use spellen_text::alphabetical;

use crate::{Code, Penalty, PlayerId};

/// One line of a game's log. It holds no code or address.
///
/// ```
/// # use std::time::SystemTime;
/// # use gotcha_core::{Claim, Game, GameOptions, Player};
/// # let now = SystemTime::now();
/// let mut game = Game::new(["An", "Bert", "Cas"], &GameOptions::new().in_order(true), [7; 32], now)?;
/// game.leave(["Bert"], now)?;
///
/// let event = game.events().last().ok_or("nothing happened")?;
/// assert_eq!(event.kind, gotcha_core::EventKind::Leave { player: "Bert".into() });
/// assert_eq!(event.to_string(), "Event 1: Bert was taken out.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Event {
    /// Ids count from 1, and are never reused.
    pub id: usize,
    /// What happened.
    #[serde(flatten)]
    pub kind: EventKind,
    /// When, to the second.
    pub time: SystemTime,
    /// Whether it was taken back.
    pub undone: bool,
}

/// What an [`Event`] did. Names are the players' current ones.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum EventKind {
    /// The `killer` killed the `victim`.
    Kill { killer: String, victim: String },
    /// The `player` left, to nobody's credit.
    Leave { player: String },
    /// The `player` joined late.
    Join { player: String },
    /// The living were drawn into a new ring.
    Shuffle,
    /// The game was closed.
    End,
    /// The game was paused.
    Pause,
    /// The pause was ended.
    Resume,
    /// A deadline passed. It dealt with these `players` as `idle` says, and perhaps then `shuffled`.
    Deadline { idle: Option<Penalty>, players: Vec<String>, shuffled: bool },
    /// The `players` were made wanted, or that was `lifted`. With no players, it is for everyone.
    Wanted { players: Vec<String>, lifted: bool },
    /// The `players` came back into the ring.
    Revive { players: Vec<String> },
    /// The `player` was given `points`, perhaps for a `reason`.
    Award { player: String, points: i64, reason: Option<String> },
}

/// An event with its whole outcome, so that replaying it needs no chance.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Record {
    pub(super) time: Seconds,
    pub(super) undone: bool,
    pub(super) outcome: Outcome,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum Outcome {
    Kill {
        killer: PlayerId,
        victim: PlayerId,
        code: Option<Code>,
    },
    Leave {
        player: PlayerId,
    },
    Join {
        player: PlayerId,
        hunter: PlayerId,
    },
    Shuffle {
        ring: Vec<PlayerId>,
    },
    End,
    Pause,
    Resume,
    Deadline {
        since: Seconds,
        idle: Option<Penalty>,
        players: Vec<PlayerId>,
        ring: Option<Vec<PlayerId>>,
    },
    Wanted {
        players: Vec<PlayerId>,
        is_lifted: bool,
    },
    Season {
        is_open: bool,
    },
    Revive {
        returns: Vec<Return>,
    },
    Award {
        player: PlayerId,
        points: i64,
        reason: Option<String>,
    },
}

/// A player who comes in, and the team that then hunts theirs if that was not in the ring.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Return {
    pub(super) player: PlayerId,
    pub(super) hunter: PlayerId,
}

/// Since 1970, in UTC, and before the year 9999.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u64")]
pub(super) struct Seconds(u64);

const LATEST: u64 = 253_370_764_799;

impl Outcome {
    /// As it is shown. Its lists are alphabetical, so that they say nothing of the ring.
    pub(super) fn kind(&self, name: impl Fn(PlayerId) -> String) -> EventKind {
        let names = |ids: &mut dyn Iterator<Item = PlayerId>| {
            let mut names: Vec<String> = ids.map(&name).collect();
            names.sort_by_cached_key(|name| alphabetical(name));
            names
        };
        match *self {
            Self::Kill { killer, victim, .. } => {
                EventKind::Kill { killer: name(killer), victim: name(victim) }
            }
            Self::Leave { player } => EventKind::Leave { player: name(player) },
            Self::Join { player, .. } => EventKind::Join { player: name(player) },
            Self::Shuffle { .. } => EventKind::Shuffle,
            Self::End => EventKind::End,
            Self::Pause => EventKind::Pause,
            Self::Resume => EventKind::Resume,
            Self::Deadline { idle, ref players, ref ring, .. } => {
                let players = names(&mut players.iter().copied());
                EventKind::Deadline { idle, players, shuffled: ring.is_some() }
            }
            Self::Wanted { ref players, is_lifted } => EventKind::Wanted {
                players: names(&mut players.iter().copied()),
                lifted: is_lifted,
            },
            Self::Season { is_open } => EventKind::Wanted { players: Vec::new(), lifted: !is_open },
            Self::Revive { ref returns } => {
                EventKind::Revive { players: names(&mut returns.iter().map(|it| it.player)) }
            }
            Self::Award { player, points, ref reason } => {
                EventKind::Award { player: name(player), points, reason: reason.clone() }
            }
        }
    }

    /// The new ring, if it drew one.
    pub(super) fn shuffled_ring(&self) -> Option<&[PlayerId]> {
        if let Self::Shuffle { ring } | Self::Deadline { ring: Some(ring), .. } = self {
            Some(ring)
        } else {
            None
        }
    }

    /// The players whom it put out.
    #[warn(clippy::wildcard_enum_match_arm)]
    pub(super) fn leavers(&self) -> &[PlayerId] {
        match self {
            Self::Kill { victim: player, .. } | Self::Leave { player } => {
                std::slice::from_ref(player)
            }
            Self::Deadline { idle, players, .. } if idle.is_some_and(Penalty::puts_out) => players,
            Self::Deadline { .. }
            | Self::Join { .. }
            | Self::Shuffle { .. }
            | Self::End
            | Self::Pause
            | Self::Resume
            | Self::Wanted { .. }
            | Self::Season { .. }
            | Self::Revive { .. }
            | Self::Award { .. } => &[],
        }
    }

    /// The players whom it put into the ring, in that order.
    pub(super) fn arrivals(&self) -> Vec<Return> {
        match *self {
            Self::Join { player, hunter } => vec![Return { player, hunter }],
            Self::Revive { ref returns } => returns.clone(),
            _ => Vec::new(),
        }
    }
}

impl Seconds {
    pub(super) fn start_of_minute(self) -> Self {
        Self(self.0 - self.0 % 60)
    }

    /// How many seconds this is after `earlier`, or 0 if it is not.
    pub(super) fn since(self, earlier: Self) -> u64 {
        self.0.saturating_sub(earlier.0)
    }
}

impl From<SystemTime> for Seconds {
    fn from(time: SystemTime) -> Self {
        Self(
            time.duration_since(SystemTime::UNIX_EPOCH)
                .map_or(0, |since| since.as_secs().min(LATEST)),
        )
    }
}

impl From<Seconds> for SystemTime {
    fn from(time: Seconds) -> Self {
        Self::UNIX_EPOCH + Duration::from_secs(time.0)
    }
}

impl TryFrom<u64> for Seconds {
    type Error = &'static str;

    fn try_from(seconds: u64) -> Result<Self, Self::Error> {
        (seconds <= LATEST).then_some(Self(seconds)).ok_or("a time is in or past the year 9999")
    }
}
