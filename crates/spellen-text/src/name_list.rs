//! "Did you mean …?" for the names of people.

use crate::alphabetical;

/// Names to search through as people mistype them: without accents, in another order of words, in
/// part, or with a slip in a word.
///
/// ```
/// use spellen_text::NameList;
///
/// let names = NameList::new(["Tom Claes", "Zoë Maes", "Tom Smet"]);
/// assert_eq!(names.like("maes zoe"), ["Zoë Maes"]);
/// assert_eq!(names.like("Tom"), ["Tom Claes", "Tom Smet"]);
/// ```
#[derive(Debug)]
pub struct NameList<'a> {
    names: Vec<(&'a str, Vec<String>)>,
}

/// Comparing is quadratic, and the start of a name says enough.
const MAX_WORDS: usize = 8;
const MAX_LETTERS: usize = 30;

impl<'a> NameList<'a> {
    /// Prepares the names for any number of searches.
    pub fn new(names: impl IntoIterator<Item = &'a str>) -> Self {
        Self { names: names.into_iter().map(|name| (name, words(name))).collect() }
    }

    /// Every name that fits, in alphabetical order. A looser fit counts only if no name fits better.
    pub fn like(&self, typed: &str) -> Vec<&'a str> {
        let typed = words(typed);
        if typed.is_empty() {
            return Vec::new();
        }

        let has_every_word = |name: &[String]| typed.iter().all(|word| name.contains(word));
        let nearly_has_every_word = |name: &[String]| {
            typed.iter().all(|word| name.iter().any(|known| is_near(word, known)))
        };
        let is_part_of_it =
            |name: &[String]| !name.is_empty() && name.iter().all(|word| typed.contains(word));

        self.all_with(has_every_word)
            .or_else(|| self.all_with(nearly_has_every_word))
            .or_else(|| self.all_with(is_part_of_it))
            .unwrap_or_else(|| self.most_alike(&typed.concat()).into_iter().collect())
    }

    /// The names whose words fit, if there are any.
    fn all_with(&self, fits: impl Fn(&[String]) -> bool) -> Option<Vec<&'a str>> {
        let fitting = self.names.iter().filter(|(_, words)| fits(words));
        let mut found: Vec<&str> = fitting.map(|&(name, _)| name).collect();
        found.sort_by_cached_key(|name| alphabetical(name));
        (!found.is_empty()).then_some(found)
    }

    fn most_alike(&self, typed: &str) -> Option<&'a str> {
        let likeness = |words: &[String]| strsim::jaro_winkler(typed, &words.concat());
        let scored = self.names.iter().map(|(name, words)| (likeness(words), *name));
        let (likeness, name) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
        (likeness > 0.8).then_some(name)
    }
}

/// In lower case, and without accents or punctuation.
fn words(name: &str) -> Vec<String> {
    let (bare, _) = alphabetical(name);
    let words = bare.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.take(MAX_WORDS).map(|word| word.chars().take(MAX_LETTERS).collect()).collect()
}

/// Whether `typed` is the start of the word, or differs by a slip: two in a long word.
fn is_near(typed: &str, word: &str) -> bool {
    let slips = match typed.len() {
        ..3 => 0,
        3..8 => 1,
        8.. => 2,
    };
    word.starts_with(typed)
        || (typed.len().abs_diff(word.len()) <= slips && strsim::osa_distance(typed, word) <= slips)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_names_as_they_are_mistyped() {
        let names = NameList::new(["An", "An Peeters", "Tom Smet", "Tom De Smet", "Zoë Célis"]);
        let cases: [(&str, &[&str]); 8] = [
            ("celis, ZOE", &["Zoë Célis"]),
            ("Tom", &["Tom De Smet", "Tom Smet"]),
            ("Tmo Smet", &["Tom De Smet", "Tom Smet"]),
            ("An Peters", &["An Peeters"]),
            ("An Wouters", &["An"]),
            ("Tom Desmet", &["Tom De Smet"]),
            ("Xavier", &[]),
            ("?", &[]),
        ];
        for (typed, expected) in cases {
            assert_eq!(names.like(typed), expected, "{typed}");
        }
    }
}
