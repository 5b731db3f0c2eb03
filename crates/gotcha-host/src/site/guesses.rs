//! The limit on wrong codes.

use std::collections::HashMap;
use std::time::{Duration, Instant};

const MAX_WRONG: u32 = 10;
const WINDOW: Duration = Duration::from_secs(60);

/// The wrong codes of each link, in the minute since its first.
#[derive(Default)]
pub(super) struct Guesses(HashMap<String, Window>);

struct Window {
    ends: Instant,
    wrong: u32,
}

impl Guesses {
    /// How long this link must still wait, if it is past the limit.
    pub(super) fn wait(&self, token: &str, now: Instant) -> Option<Duration> {
        let window = self.0.get(token).filter(|window| window.wrong >= MAX_WRONG)?;
        window.ends.checked_duration_since(now)
    }

    pub(super) fn count_wrong(&mut self, token: &str, now: Instant) {
        self.0.retain(|_, window| now <= window.ends);
        let window = Window { ends: now + WINDOW, wrong: 0 };
        self.0.entry(token.to_owned()).or_insert(window).wrong += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_waits_out_the_minute_and_then_starts_afresh() {
        let start = Instant::now();
        let second = |seconds| start + Duration::from_secs(seconds);
        let mut guesses = Guesses::default();
        for at in 0..10 {
            assert_eq!(guesses.wait("a", second(at)), None);
            guesses.count_wrong("a", second(at));
        }
        assert_eq!(guesses.wait("a", second(45)), Some(Duration::from_secs(15)));
        assert_eq!(guesses.wait("b", second(45)), None);

        guesses.count_wrong("a", second(61));
        assert_eq!(guesses.wait("a", second(61)), None);
    }
}
