//! To whom the coach speaks, and what it calls the players.

use ninefold_locales::{Language, Message};
use ninefold_rules::Mark;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::names;
use crate::refusal::Result;

/// How the coach names the players. A player with no name is "X" or "O".
#[derive(Clone, Default, Deserialize, Serialize, ToSchema)]
pub struct Voice {
    /// The player who is "you". In a hint or a judgement that is always the mover.
    #[schema(nullable = false)]
    pub you: Option<Mark>,
    #[schema(nullable = false, max_length = 40)]
    pub x: Option<String>,
    #[schema(nullable = false, max_length = 40)]
    pub o: Option<String>,
    #[serde(skip)]
    pub language: Language,
}

impl Voice {
    /// With no names.
    pub fn new(language: Language) -> Self {
        Self { you: None, x: None, o: None, language }
    }

    pub(crate) fn check(&self) -> Result<()> {
        [&self.x, &self.o]
            .into_iter()
            .try_for_each(|name| names::display(name.as_deref()).map(drop))
    }

    /// The same names, with this player as "you".
    pub(crate) fn to(&self, player: Mark) -> Self {
        Self { you: Some(player), ..self.clone() }
    }

    /// Says a sentence about a move, with the words for its two sides.
    pub(crate) fn say_about(&self, mover: Mark, sentence: Message) -> String {
        let you = match self.you {
            Some(you) if you == mover => "mover",
            Some(_) => "opponent",
            None => "neither",
        };
        sentence
            .with("you", you)
            .with("mover", self.isolated_name(mover))
            .with("opponent", self.isolated_name(!mover))
            .say(self.language)
    }

    /// Fluent sets no argument apart that is the whole of a quoted message, as the names are. A
    /// mark stays bare, so that a translation can choose by it.
    fn isolated_name(&self, mark: Mark) -> String {
        match self.name(mark) {
            letter if letter == "X" || letter == "O" => letter,
            name => format!("\u{2068}{name}\u{2069}"),
        }
    }

    /// A name as it stands in a sentence, where it must not turn the words around it, or give
    /// orders to a terminal.
    pub fn name(&self, mark: Mark) -> String {
        let given = match mark {
            Mark::X => &self.x,
            Mark::O => &self.o,
        };
        let visible = given.as_deref().unwrap_or_default().replace(names::is_invisible, " ");

        if visible.trim().is_empty() { names::letter(mark) } else { visible.trim().into() }
    }
}
