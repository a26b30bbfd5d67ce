//! Names such as "Keen Moth", which say nothing of who has them.

use ninefold_locales::{Language, Message, message};
use ninefold_tournament::names::is_among;

use crate::names;

/// After so many, a name that is taken will do: it then gets a number.
const TRIES: usize = 20;

/// One that is not taken. `lot` draws a number below the one that it is given.
pub fn unlike(taken: &[&str], language: Language, mut lot: impl FnMut(usize) -> usize) -> String {
    let lists =
        [message("made-up-adjectives"), message("made-up-animals")].map(|it| it.say(language));
    let mut draw = || {
        let [adjective, animal] = lists.each_ref().map(|list| {
            let words: Vec<_> = list.split_whitespace().collect();
            words[lot(words.len())].to_owned()
        });
        as_name(
            message("made-up-name").with("adjective", adjective).with("animal", animal),
            language,
        )
    };

    let free = std::iter::repeat_with(&mut draw)
        .take(TRIES)
        .find(|name| !is_among(taken.iter().copied(), name));
    free.unwrap_or_else(draw)
}

pub fn guest(number: u16, language: Language) -> String {
    as_name(message("made-up-guest").with("number", number), language)
}

/// A name holds no marks of direction.
fn as_name(words: Message, language: Language) -> String {
    words.say(language).replace(names::is_invisible, "")
}
