//! The short codes that lead to a tournament, a club, or one member's place in it.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use utoipa::ToSchema;

use crate::refusal::{Refusal, Result};

/// With no vowel, a code spells no word. With no 0 or 1, none of its symbols looks like another.
pub const ALPHABET: &[u8] = b"BCDFGHJKLMNPQRSTVWXZ23456789";

#[derive(Clone, Copy, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum CodeKind {
    Tournament,
    Club,
    Member,
}

impl CodeKind {
    /// The longer a code lives and the more it opens, the harder it is to guess.
    pub fn length(self) -> usize {
        match self {
            Self::Tournament => 6,
            Self::Club => 8,
            Self::Member => 12,
        }
    }
}

#[derive(Deserialize, ToSchema)]
pub struct Code {
    /// Letter case, spaces and punctuation do not matter.
    code: String,
}

impl Code {
    /// The code as it is stored, and what its length says that it is for.
    pub fn read(&self) -> Result<(String, CodeKind)> {
        let plain = ninefold_notation::normalize(&self.code);
        let symbols = plain.nfkc().filter(char::is_ascii_alphanumeric);
        let code = symbols.collect::<String>().to_ascii_uppercase();

        let kinds = [CodeKind::Tournament, CodeKind::Club, CodeKind::Member];
        let kind = kinds.into_iter().find(|kind| kind.length() == code.len());
        Ok((code, kind.ok_or(Refusal::NoSuchCode)?))
    }
}

/// What a code leads to.
#[derive(Serialize, ToSchema)]
pub struct Destination {
    pub kind: CodeKind,
    /// That of the tournament or the club.
    pub id: String,
    pub name: String,
    pub made_up_names: bool,
    /// Whose place a personal code opens.
    #[schema(required)]
    pub member: Option<String>,
    /// The caller is in that club already, or holds that place.
    pub joined: bool,
}
