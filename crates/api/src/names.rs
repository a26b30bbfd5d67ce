//! What may be a name.

use icu_properties::CodePointSetData;
use icu_properties::props::DefaultIgnorableCodePoint;
use ninefold_rules::Mark;
use ninefold_table::{Kind, Names, Person};
use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;
use utoipa::ToSchema;

use crate::refusal::{Refusal, Result};

const MAX_LENGTH: usize = 40;
const MIN_UNIQUE_LENGTH: usize = 2;

#[derive(Deserialize, ToSchema)]
pub struct Named {
    #[schema(max_length = 40)]
    name: Option<String>,
}

impl Named {
    pub fn name(&self) -> Result<Option<String>> {
        display(self.name.as_deref())
    }

    /// The player as they take a seat under this name.
    pub fn seated(&self, player: &Person) -> Result<Person> {
        Ok(seated(player, self.name()?))
    }
}

/// A guest may sit down under any name. An account keeps its own.
pub(crate) fn seated(player: &Person, name: Option<String>) -> Person {
    match name {
        Some(name) if player.kind == Kind::Guest => Person { name, ..player.clone() },
        _ => player.clone(),
    }
}

pub(crate) fn check_count(typed: &[Option<String>]) -> Result<()> {
    if typed.len() > 2 { Err(Refusal::TooManyNames) } else { Ok(()) }
}

/// The names of a game's two seats, the host's first.
pub(crate) fn of_seats(typed: &[Option<String>]) -> Result<Names> {
    let name = |seat: usize| display(typed.get(seat).and_then(Option::as_deref));
    Ok([name(0)?, name(1)?])
}

/// A name to show in a game: any text. A blank one is none.
pub(crate) fn display(name: Option<&str>) -> Result<Option<String>> {
    let name = name.unwrap_or_default().trim();

    if name.chars().count() > MAX_LENGTH {
        return Err(Refusal::NameTooLong { most: MAX_LENGTH });
    }
    if name.contains('\0') {
        return Err(Refusal::NameHoldsNull);
    }
    Ok(name.contains(leaves_a_mark).then(|| name.into()))
}

/// The name of a tournament or a club, or of someone in one. It stands on one line, and cannot
/// turn the text around it.
pub fn listed(name: &str) -> Result<String> {
    listed_if_any(Some(name))?.ok_or(Refusal::NameIsBlank)
}

pub fn listed_if_any(name: Option<&str>) -> Result<Option<String>> {
    let Some(name) = display(name)? else { return Ok(None) };
    display(Some(&on_one_line(&name)))
}

/// The name of an account or a bot, which must be told from others and stand in an address.
pub fn unique(name: &str) -> Result<String> {
    let composed: String = name.nfc().collect();
    let name = display(Some(&composed))?.unwrap_or_default();

    if name.contains(is_invisible) {
        return Err(Refusal::NameHoldsInvisible);
    }
    // In an address, a browser takes two dots for the folder above.
    if name == ".." {
        return Err(Refusal::NameIsTwoDots);
    }
    if name.matches(leaves_a_mark).count() < MIN_UNIQUE_LENGTH {
        return Err(Refusal::NameTooShort { least: MIN_UNIQUE_LENGTH });
    }
    Ok(name)
}

/// A name to look for. It may be one that an earlier release allowed, and this one does not.
pub fn sought(name: &str) -> Result<&str> {
    let name = name.trim();
    // Decomposed, a name has up to four times its characters.
    let can_exist = name.chars().count() <= 4 * MAX_LENGTH && !name.contains('\0');
    if can_exist { Ok(name) } else { Err(Refusal::NoSuchPlayer) }
}

/// Any text as a name that keeps to its place in a sentence: on one line, no longer than a name may
/// be, and with no say in the direction of the rest. A blank one is none.
pub(crate) fn in_a_sentence(text: &str) -> Option<String> {
    let mut name = on_one_line(text);

    if name.chars().count() > MAX_LENGTH {
        name = name.chars().take(MAX_LENGTH - 1).chain(['…']).collect();
    }
    name.contains(leaves_a_mark).then_some(name)
}

/// A mark as a sentence names it: "X" or "O".
pub(crate) fn letter(mark: Mark) -> String {
    mark.to_string().to_uppercase()
}

/// With one space for each run of spaces and invisible characters.
fn on_one_line(text: &str) -> String {
    let is_gap = |symbol: char| symbol.is_whitespace() || is_invisible(symbol);
    let words: Vec<_> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
    words.join(" ")
}

fn leaves_a_mark(symbol: char) -> bool {
    const BLANK_BRAILLE: char = '\u{2800}';
    let is_ignorable = CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(symbol);

    !(symbol.is_whitespace() || is_ignorable || symbol == BLANK_BRAILLE)
}

/// Control characters, the soft hyphen, spaces of no width, and marks of direction. The joiners
/// are allowed, since Persian, Sinhala and emoji need them.
pub(crate) fn is_invisible(symbol: char) -> bool {
    symbol.is_control()
        || matches!(symbol, '\u{ad}' | '\u{200b}' | '\u{feff}' | '\u{2060}'..='\u{206f}')
        || matches!(symbol, '\u{200e}'..='\u{200f}' | '\u{2028}'..='\u{202e}')
}
