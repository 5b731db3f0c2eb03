//! The time zone in which a game's times are read and shown.

use std::fmt::{self, Display, Formatter};
use std::time::SystemTime;

use gotcha_core::Game;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};
use spellen_text::{Brief, Hint, closest, counted};

/// A time zone.
///
/// ```
/// use gotcha_host::zone::Zone;
///
/// let zone = Zone::named("europe/brussels")?;
/// assert_eq!(zone.name(), "Europe/Brussels");
/// assert_eq!(zone.minute(std::time::UNIX_EPOCH), "1970-01-01 01:00");
/// # Ok::<(), gotcha_host::zone::UnknownZone>(())
/// ```
#[derive(Clone, Debug)]
pub struct Zone(pub(crate) TimeZone);

/// This machine knows no zone by that name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "there is no time zone {}; {}",
    Brief(name),
    Hint(suggestion, "write one such as Europe/Brussels")
)]
pub struct UnknownZone {
    /// As it was typed.
    pub name: String,
    /// The zone that may have been meant.
    pub suggestion: Option<String>,
}

/// How far off a time is, in a unit that people would use. `Display` gives it in English.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Distance {
    pub(crate) count: usize,
    pub(crate) unit: Unit,
    pub(crate) is_past: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Unit {
    Minute,
    Hour,
    Day,
    Year,
}

impl Distance {
    /// It takes the largest unit that fits twice, so that a zone that is an hour off shows.
    pub(crate) fn between(now: SystemTime, time: SystemTime) -> Self {
        let (seconds, is_past) = match time.duration_since(now) {
            Ok(ahead) => (ahead.as_secs(), false),
            Err(past) => (past.duration().as_secs(), true),
        };
        let units = [(Unit::Year, 365 * 86_400), (Unit::Day, 86_400), (Unit::Hour, 3600)];
        let (unit, length) = units
            .into_iter()
            .find(|&(_, length)| seconds >= 2 * length)
            .unwrap_or((Unit::Minute, 60));
        Self { count: ((seconds + length / 2) / length) as usize, unit, is_past }
    }
}

impl Display for Distance {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let unit = match self.unit {
            Unit::Minute => "minute",
            Unit::Hour => "hour",
            Unit::Day => "day",
            Unit::Year => "year",
        };
        let amount = counted(self.count, unit);
        if self.is_past { write!(f, "{amount} ago") } else { write!(f, "in {amount}") }
    }
}

impl Zone {
    /// The name of the machine's zone, if it has one.
    pub fn system_name() -> Option<String> {
        TimeZone::system().iana_name().map(String::from)
    }

    /// The zone, and how far off a time is: `Europe/Brussels, in 62 minutes`.
    pub fn confirmation(&self, time: SystemTime, now: SystemTime) -> String {
        format!("{}, {}", self.name(), Distance::between(now, time))
    }

    /// The machine's.
    pub fn system() -> Self {
        Self(TimeZone::system())
    }

    /// The game's own. That of the machine if it has none, or one that this machine does not know.
    pub fn of(game: &Game) -> Self {
        game.zone().and_then(|name| TimeZone::get(name).ok()).map_or_else(Self::system, Self)
    }

    /// The zone with this name in the IANA database, in any letter case.
    ///
    /// # Errors
    /// If there is none.
    pub fn named(name: &str) -> Result<Self, UnknownZone> {
        let zone = TimeZone::get(name.trim()).ok().filter(|zone| zone.iana_name().is_some());
        zone.map(Self).ok_or_else(|| {
            let names = Self::names();
            let city = format!("/{}", name.trim().replace(' ', "_").to_lowercase());
            let by_city = names.iter().find(|known| known.to_lowercase().ends_with(&city));
            let suggestion = by_city.cloned().or_else(|| closest(name, &names));
            UnknownZone { name: name.to_owned(), suggestion }
        })
    }

    /// All that [`named`](Self::named) knows.
    pub fn names() -> Vec<String> {
        jiff::tz::db().available().map(|name| name.to_string()).collect()
    }

    /// A machine's zone may have no name, and then goes by its abbreviation.
    pub fn name(&self) -> String {
        let abbreviation = || self.local(SystemTime::now()).strftime("%Z").to_string();
        self.0.iana_name().map_or_else(abbreviation, String::from)
    }

    /// `2026-03-02 21:15`, as a [`TypedTime`](crate::time::TypedTime) reads it.
    pub fn minute(&self, time: SystemTime) -> String {
        self.local(time).strftime("%Y-%m-%d %H:%M").to_string()
    }

    /// A game keeps its times within the range of `jiff`.
    pub fn local(&self, time: SystemTime) -> ZonedDateTime {
        Timestamp::try_from(time).unwrap_or_default().to_zoned_datetime(self.0.clone())
    }
}
