//! The ids of items and tags.

const VANILLA: &str = "minecraft";

/// An id as a market names it: without `minecraft:`, and with the `#` of a tag. `None` if the game would
/// refuse it too. What is left holds no comma, space or capital, so it can be typed in a list.
pub(super) fn short(id: &str) -> Option<String> {
    let (mark, id) = id.strip_prefix('#').map_or(("", id), |tag| ("#", tag));
    let (namespace, path) = split(id);
    let is_allowed = |c: char| matches!(c, 'a'..='z' | '0'..='9' | '_' | '-' | '.' | '/');
    if path.is_empty() || !namespace.chars().chain(path.chars()).all(is_allowed) {
        return None;
    }
    Some(if namespace == VANILLA { format!("{mark}{path}") } else { format!("{mark}{id}") })
}

/// The namespace and the path.
pub(super) fn split(id: &str) -> (&str, &str) {
    id.split_once(':').unwrap_or((VANILLA, id))
}

pub(super) fn is_tag(id: &str) -> bool {
    id.starts_with('#')
}

/// What the `*` of a table's pattern stands for in this id, if the id fits. Without a `*` that is nothing.
pub(super) fn wildcard<'a>(pattern: &str, id: &'a str) -> Option<&'a str> {
    match pattern.split_once('*') {
        Some((start, end)) => split(id).1.strip_prefix(start)?.strip_suffix(end),
        None => (pattern == id).then_some(""),
    }
}

pub(super) fn fits(patterns: &[&str], id: &str) -> bool {
    patterns.iter().any(|pattern| wildcard(pattern, id).is_some())
}

/// The number in the first row that this id fits.
pub(super) fn number_for<N: Copy>(table: &[(N, &[&str])], id: &str) -> Option<N> {
    table.iter().find(|(_, patterns)| fits(patterns, id)).map(|&(number, _)| number)
}

pub(super) fn is_in(table: &[&[&str]], id: &str) -> bool {
    table.iter().any(|patterns| fits(patterns, id))
}
