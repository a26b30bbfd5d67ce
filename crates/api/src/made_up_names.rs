//! Names such as "Keen Moth", which say nothing of who has them.

use ninefold_locales::message;
use ninefold_tournament::names::is_among;

/// After so many, a name that is taken will do: it then gets a number.
const TRIES: usize = 20;

/// One that is not taken. `lot` draws a number below the one that it is given.
pub fn unlike(taken: &[&str], mut lot: impl FnMut(usize) -> usize) -> String {
    let lists =
        [message("made-up-adjectives"), message("made-up-animals")].map(|it| it.to_string());
    let mut draw = || {
        let [adjective, animal] = lists.each_ref().map(|list| {
            let words: Vec<_> = list.split_whitespace().collect();
            words[lot(words.len())].to_owned()
        });
        message("made-up-name").with("adjective", adjective).with("animal", animal).to_string()
    };

    let free = std::iter::repeat_with(&mut draw)
        .take(TRIES)
        .find(|name| !is_among(taken.iter().copied(), name));
    free.unwrap_or_else(draw)
}
