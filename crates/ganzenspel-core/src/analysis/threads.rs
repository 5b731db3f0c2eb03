//! How many threads a long run gets.

/// As many as were asked for, where 0 is one for each core. Without the feature it is always 1.
pub(crate) fn threads(asked: usize) -> usize {
    match asked {
        _ if cfg!(not(feature = "threads")) => 1,
        0 => std::thread::available_parallelism().map_or(1, usize::from),
        asked => asked,
    }
}
