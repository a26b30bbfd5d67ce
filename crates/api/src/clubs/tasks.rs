//! The lessons and puzzles that a host sets.

use ninefold_coach as coach;
use ninefold_locales::Language;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::lessons;
use crate::progress::Fact;
use crate::refusal::{Refusal, Result};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TaskKind {
    Lesson,
    Puzzle,
}

/// Its JSON is stored, so it may only ever be added to.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct NewTask {
    kind: TaskKind,
    /// The id of the lesson or the puzzle.
    item: String,
}

#[derive(Serialize, ToSchema)]
pub struct Task {
    id: String,
    kind: TaskKind,
    /// The id of the lesson or the puzzle.
    item: String,
    /// That of a lesson.
    #[schema(required)]
    title: Option<String>,
}

impl NewTask {
    pub fn check(&self) -> Result<()> {
        match self.kind {
            TaskKind::Lesson => self.lesson().map(drop).ok_or(Refusal::NoSuchStep),
            TaskKind::Puzzle => {
                coach::Puzzle::with_id(&self.item).map(drop).ok_or(Refusal::NoSuchPuzzle)
            }
        }
    }

    /// A lesson is done with its last step, and a puzzle once it is played, solved or not.
    pub fn is_done_by(&self, facts: &[Fact]) -> bool {
        let all_steps = self.lesson().map(|lesson| lesson.steps.len());

        facts.iter().any(|fact| match (self.kind, fact) {
            (TaskKind::Lesson, Fact::Lesson { id, steps }) => {
                *id == self.item && all_steps.is_some_and(|all| usize::from(*steps) >= all)
            }
            (
                TaskKind::Puzzle,
                Fact::Puzzle { id, .. } | Fact::Unrated { id, .. } | Fact::Seen { id },
            ) => *id == self.item,
            _ => false,
        })
    }

    pub fn with_id(self, id: String, language: Language) -> Task {
        let title = self.lesson().map(|lesson| lessons::title(lesson.id, language));
        Task { id, kind: self.kind, item: self.item, title }
    }

    fn lesson(&self) -> Option<&'static coach::Lesson> {
        coach::Lesson::all().find(|lesson| self.kind == TaskKind::Lesson && lesson.id == self.item)
    }
}
