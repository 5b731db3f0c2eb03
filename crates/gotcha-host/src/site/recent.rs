//! How long a notice lasts. A tab that is reloaded the next day must not show it as news.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use spellen_web::Fields;

/// Enough to put a phone away and look again.
const RECENT: Duration = Duration::from_secs(10 * 60);

pub(super) fn is_recent(time: SystemTime, now: SystemTime) -> bool {
    now.duration_since(time).unwrap_or_else(|ahead| ahead.duration()) < RECENT
}

/// Notes the time in the query of a page with a notice.
pub(super) fn stamped(query: Fields, now: SystemTime) -> Fields {
    query.with("time", now.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs())
}

pub(super) fn has_recent_stamp(query: &Fields, now: SystemTime) -> bool {
    let seconds = query.get("time").parse().ok().map(Duration::from_secs);
    let time = seconds.and_then(|seconds| UNIX_EPOCH.checked_add(seconds));
    time.is_some_and(|time| is_recent(time, now))
}
