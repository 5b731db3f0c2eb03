//! Telling from one `stat` that a file has not changed.
//!
//! SQLite's own `data_version` cannot do this. It follows the open file and not the path, and it
//! misses a copy over that file.

use std::fs::Metadata;
use std::path::Path;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use super::error::StoreErrorKind;

/// File times advance in steps: up to 10 ms on Linux, and 16 ms on Windows. This is safely more.
const FINE_STEP: Duration = Duration::from_millis(25);
/// The step of FAT, the coarsest of the file systems that keep no fraction of a second.
const COARSE_STEP: Duration = Duration::from_secs(2);

/// What the system says about the file at a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stamp {
    /// Device and inode, where the system tells them.
    identity: Option<(u64, u64)>,
    size: u64,
    modified: Option<SystemTime>,
    /// Unix's `ctime`. Unlike `modified`, a program such as `cp -p` cannot set it back.
    changed: Option<SystemTime>,
}

impl Stamp {
    pub(super) fn of(path: &Path) -> Result<Self, StoreErrorKind> {
        let metadata = path.metadata().map_err(StoreErrorKind::from_reading)?;
        if !metadata.is_file() {
            return Err(StoreErrorKind::NotAGame);
        }
        Ok(Self {
            identity: identity(&metadata),
            size: metadata.len(),
            modified: metadata.modified().ok(),
            changed: changed(&metadata),
        })
    }

    /// Whether both are of one file, whatever it holds.
    pub(super) fn is_same_file(&self, other: &Self) -> bool {
        self.identity == other.identity
    }

    /// Whether any write after `now` will give the file another stamp. A write in the same step of
    /// the file system's clock as the last one may not.
    pub(super) fn is_settled(&self, now: SystemTime) -> bool {
        let is_settled = |time: SystemTime| {
            let has_fraction = distance(time, UNIX_EPOCH).subsec_nanos() != 0;
            distance(time, now) > if has_fraction { FINE_STEP } else { COARSE_STEP }
        };
        self.modified.is_some_and(is_settled) && self.changed.is_none_or(is_settled)
    }
}

fn distance(a: SystemTime, b: SystemTime) -> Duration {
    a.duration_since(b).unwrap_or_else(|earlier| earlier.duration())
}

#[cfg(unix)]
fn identity(metadata: &Metadata) -> Option<(u64, u64)> {
    use std::os::unix::fs::MetadataExt;

    Some((metadata.dev(), metadata.ino()))
}

#[cfg(unix)]
fn changed(metadata: &Metadata) -> Option<SystemTime> {
    use std::os::unix::fs::MetadataExt;

    let seconds = Duration::from_secs(metadata.ctime().try_into().ok()?);
    let fraction = Duration::from_nanos(metadata.ctime_nsec().try_into().ok()?);
    UNIX_EPOCH.checked_add(seconds + fraction)
}

#[cfg(not(unix))]
fn identity(_: &Metadata) -> Option<(u64, u64)> {
    None
}

#[cfg(not(unix))]
fn changed(_: &Metadata) -> Option<SystemTime> {
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stamp_is_distrusted_for_one_step_of_the_file_systems_clock() {
        let at = |millis| UNIX_EPOCH + Duration::from_millis(millis);
        for (modified, changed, now, is_settled) in [
            (5_001, 5_001, 5_020, false),
            (5_001, 5_001, 5_030, true),
            (1_001, 5_001, 5_020, false),
            (5_000, 5_000, 6_900, false),
            (5_000, 5_000, 7_100, true),
            // A copy can bring a time from the future along.
            (9_001, 5_001, 5_030, true),
        ] {
            let (modified, changed) = (Some(at(modified)), Some(at(changed)));
            let stamp = Stamp { identity: None, size: 0, modified, changed };
            assert_eq!(stamp.is_settled(at(now)), is_settled, "{stamp:?} at {now}");
        }
    }
}
