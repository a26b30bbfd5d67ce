//! The words and the board that stand for a link.

use ninefold_coach as coach;
use ninefold_locales::{Language, Message, message};
use ninefold_rules::{Mark, Outcome};
use ninefold_table::{Game, Status};

use super::diagram::Diagram;
use crate::names::{self, letter};
use crate::study::MoveSequence;

/// Its texts are plain, and may hold anything that a player has typed.
pub struct Preview {
    pub site_name: String,
    pub title: String,
    pub description: String,
    pub diagram: Diagram,
    /// The diagram, for whoever cannot see it.
    pub alt: String,
}

impl Preview {
    /// It holds nothing that a spectator is not shown.
    pub fn of_stored(game: &Game, language: Language) -> Self {
        let diagram = Diagram {
            position: game.position,
            last: game.moves.last().copied(),
            result: game.ending.and_then(|ending| ending.result),
        };

        // A seat's label, such as "You", would mislead the reader. The computer goes by its level's name.
        let name = |mark| match game.level(mark) {
            Some(level) => message("terms-level-name").with("level", level).say(language),
            None => name_or_mark(game.own_name(mark), mark),
        };

        if game.status() == Status::Waiting {
            let title = message("preview-invitation").with("name", name(game.setup.mark));
            return Self::new(title, message("preview-invitation-detail"), diagram, language);
        }
        Self::of_game(diagram, game.moves.len(), name(Mark::X), name(Mark::O), language)
    }

    pub fn of_played(
        line: &MoveSequence,
        x: Option<&str>,
        o: Option<&str>,
        language: Language,
    ) -> Self {
        let (x, o) = (name_or_mark(x, Mark::X), name_or_mark(o, Mark::O));
        Self::of_game(Diagram::after(line), line.moves.len(), x, o, language)
    }

    pub fn of_position(line: &MoveSequence, language: Language) -> Self {
        let diagram = Diagram::after(line);
        let Some(mover) = diagram.mover() else {
            return Self::of_played(line, None, None, language);
        };

        let description = message("preview-position-detail").with("mark", letter(mover));
        Self::new(message("preview-position"), description, diagram, language)
    }

    /// The puzzle as it is set, with nothing of its solution.
    pub fn of_puzzle(id: &str, language: Language) -> Option<Self> {
        let position = coach::Puzzle::with_id(id)?.start;
        let diagram = Diagram { position, last: None, result: None };

        let description = message("preview-puzzle-detail").with("mark", letter(position.turn()));
        Some(Self::new(message("preview-puzzle"), description, diagram, language))
    }

    fn of_game(diagram: Diagram, moves: usize, x: String, o: String, language: Language) -> Self {
        let title = match diagram.result {
            None => message("preview-game").with("x", x).with("o", o),
            Some(Outcome::Draw) => message("preview-game-drawn").with("x", x).with("o", o),
            Some(Outcome::X) => message("preview-game-won").with("winner", x).with("loser", o),
            Some(Outcome::O) => message("preview-game-won").with("winner", o).with("loser", x),
        };
        Self::new(title, message("preview-game-detail").with("moves", moves), diagram, language)
    }

    /// Each description names the rules.
    fn new(title: Message, description: Message, diagram: Diagram, language: Language) -> Self {
        let rules = diagram.position.rules().to_string();
        let rules = || message("preview-rules").with("rules", rules.clone());

        Self {
            site_name: message("preview-site").say(language),
            title: title.say(language),
            description: description.with("rules", rules()).say(language),
            diagram,
            alt: message("preview-picture").with("rules", rules()).say(language),
        }
    }
}

fn name_or_mark(name: Option<&str>, mark: Mark) -> String {
    name.and_then(names::in_a_sentence).unwrap_or_else(|| letter(mark))
}
