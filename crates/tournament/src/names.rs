//! Telling apart those who share a list, such as the two Sams of a class.

use std::collections::HashSet;

use unicode_normalization::UnicodeNormalization;

/// So that a name with a number is no longer than any may be.
const LONGEST_STEM: usize = 35;

/// Letter case, spacing and Unicode form do not tell names apart.
pub fn is_among<'a>(taken: impl IntoIterator<Item = &'a str>, name: &str) -> bool {
    let name = key(name);
    taken.into_iter().any(|other| key(other) == name)
}

/// The name, with a number after it if it is taken.
pub fn unlike<'a>(taken: impl IntoIterator<Item = &'a str>, name: &str) -> String {
    let taken: HashSet<String> = taken.into_iter().map(key).collect();
    let stem: String = name.chars().take(LONGEST_STEM).collect();

    let numbered = (2..).map(|number| format!("{} {number}", stem.trim_end()));
    let mut candidates = std::iter::once(name.to_owned()).chain(numbered);
    candidates.find(|it| !taken.contains(&key(it))).expect("only so many names are taken")
}

fn key(name: &str) -> String {
    let words: Vec<_> = name.split_whitespace().collect();
    words.join(" ").nfkc().collect::<String>().to_lowercase()
}
