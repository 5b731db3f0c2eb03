//! Times as people read them.

use std::time::SystemTime;

use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};

/// In the system's time zone. A game keeps its times within the range of `jiff`.
pub fn local(time: SystemTime) -> ZonedDateTime {
    Timestamp::try_from(time).unwrap_or_default().to_zoned_datetime(TimeZone::system())
}
