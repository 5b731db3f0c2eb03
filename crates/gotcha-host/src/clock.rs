//! The time of day, as an input.

use std::fmt::{self, Formatter};
use std::sync::Arc;
use std::time::SystemTime;

/// Tells a game what time it is. A test gives its own, and so need not wait.
///
/// ```
/// use std::time::{Duration, UNIX_EPOCH};
///
/// use gotcha_host::clock::Clock;
///
/// let noon = UNIX_EPOCH + Duration::from_secs(12 * 3600);
/// assert_eq!(Clock::new(move || noon).now(), noon);
/// assert!(Clock::system().now() > noon);
/// ```
#[derive(Clone)]
pub struct Clock(Arc<dyn Fn() -> SystemTime + Send + Sync>);

impl Clock {
    /// The machine's clock.
    pub fn system() -> Self {
        Self::new(SystemTime::now)
    }

    /// A clock that asks `now` each time.
    pub fn new(now: impl Fn() -> SystemTime + Send + Sync + 'static) -> Self {
        Self(Arc::new(now))
    }

    /// The time.
    pub fn now(&self) -> SystemTime {
        (self.0)()
    }
}

impl fmt::Debug for Clock {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Clock").finish_non_exhaustive()
    }
}

/// Does the work now and after each interval, until `is_stopped`. That is asked often in between.
#[cfg(any(feature = "mail", feature = "site"))]
pub(crate) fn every(
    interval: std::time::Duration,
    is_stopped: &dyn Fn() -> bool,
    mut work: impl FnMut(),
) {
    const NAPS: u32 = 8;
    for nap in (0..NAPS).cycle().take_while(|_| !is_stopped()) {
        if nap == 0 {
            work();
        }
        std::thread::sleep(interval / NAPS);
    }
}
