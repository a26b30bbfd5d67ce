//! What may be a name.

use crate::problem::{Problem, Result};

const MAX_LENGTH: usize = 40;

fn refuse<T>(detail: &str) -> Result<T> {
    Err(Problem::new(422, "bad_name", detail))
}

/// A name to show in a game: any text. A blank one is none.
pub fn shown(name: Option<&str>) -> Result<Option<String>> {
    match name.map(str::trim) {
        None | Some("") => Ok(None),
        Some(name) if name.chars().count() > MAX_LENGTH => {
            refuse("A name may have at most 40 characters.")
        }
        Some(name) if name.contains('\0') => refuse("A name may not hold the null character."),
        Some(name) => Ok(Some(name.into())),
    }
}

/// The name of an account or a bot, which must be told from others and stand in an address.
pub fn unique(name: &str) -> Result<String> {
    let invisible = |c: char| {
        c.is_control()
            || matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{feff}')
    };
    match shown(Some(name))? {
        Some(name) if name.contains(invisible) => {
            refuse("This name may not hold invisible characters.")
        }
        Some(name) if name == ".." => refuse("Two dots cannot be a name."),
        Some(name) if name.chars().count() >= 2 => Ok(name),
        _ => refuse("This name needs at least 2 characters."),
    }
}
