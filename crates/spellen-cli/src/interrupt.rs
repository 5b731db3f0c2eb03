//! Ctrl-C stops the program at once, except while a file is written or a server must finish.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

struct Signals {
    stop_at_once: Arc<AtomicBool>,
    waiting: Arc<AtomicUsize>,
}

static SIGNALS: LazyLock<Signals> = LazyLock::new(|| {
    let signals =
        Signals { stop_at_once: Arc::new(AtomicBool::new(true)), waiting: Arc::default() };
    // Where a handler cannot be set, the signal stops us as a crash would, which loses nothing.
    for signal in [SIGINT, SIGTERM] {
        _ = flag::register_conditional_default(signal, signals.stop_at_once.clone());
        _ = flag::register_usize(signal, signals.waiting.clone(), signal as usize);
    }
    // With a handler, a limit on file size is an error that we clean up after.
    #[cfg(unix)]
    let _ = flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
    signals
});

/// Does work that stops by itself. It gets a way to ask whether that has been requested.
pub(crate) fn on_request<T>(work: impl FnOnce(&(dyn Fn() -> bool + Sync)) -> T) -> T {
    SIGNALS.stop_at_once.store(false, SeqCst);
    work(&|| {
        let is_requested = SIGNALS.waiting.load(SeqCst) != 0;
        // A second Ctrl-C does not wait.
        SIGNALS.stop_at_once.fetch_or(is_requested, SeqCst);
        is_requested
    })
}

/// Does the work, and only then obeys a request to stop.
pub(crate) fn deferred<T>(work: impl FnOnce() -> T) -> T {
    let outermost = SIGNALS.stop_at_once.swap(false, SeqCst);
    let result = work();
    SIGNALS.stop_at_once.store(outermost, SeqCst);
    match SIGNALS.waiting.load(SeqCst) {
        signal if signal != 0 && outermost => {
            _ = signal_hook::low_level::emulate_default_handler(signal as i32)
        }
        _ => {}
    }
    result
}
