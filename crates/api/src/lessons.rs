//! The lessons, and the answer to each try.

use ninefold_coach as coach;
use ninefold_locales::{Language, Message, message};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::advice::Verdict;
use crate::effect::numbers;
use crate::explanation::{Explanation, Picture};
use crate::read;
use crate::refusal::{Refusal, Result};
use crate::scene::Scene;
use crate::voice::Voice;

#[derive(Serialize, ToSchema)]
pub struct Lessons {
    /// In teaching order.
    lessons: Vec<Lesson>,
}

#[derive(Serialize, ToSchema)]
struct Lesson {
    id: &'static str,
    title: String,
    summary: String,
    steps: Vec<Step>,
}

/// A position, and one move to find.
#[derive(Serialize, ToSchema)]
struct Step {
    text: String,
    scene: Scene,
    /// To point out with the text.
    boards: Vec<u8>,
    /// To draw with the text.
    picture: Picture,
    /// One of the right moves.
    solution: String,
}

#[derive(Deserialize, ToSchema)]
pub struct StepTry {
    #[serde(rename = "move")]
    #[schema(pattern = "^[1-9]([-.]?[1-9])?$")]
    mv: String,
}

pub fn lessons(language: Language) -> Lessons {
    Lessons { lessons: coach::Lesson::all().map(|lesson| Lesson::of(lesson, language)).collect() }
}

/// The verdict on a move in a lesson's step, counted from 0.
pub fn try_step(
    lesson_id: &str,
    index: usize,
    tried: &StepTry,
    language: Language,
) -> Result<Verdict> {
    let lesson = coach::Lesson::all().find(|lesson| lesson.id == lesson_id);
    let step = lesson.and_then(|lesson| lesson.steps.get(index)).ok_or(Refusal::NoSuchStep)?;

    let position = step.position();
    let mv = read::typed_move(&tried.mv)?;
    position.play(mv)?;

    let coach::Verdict { right, explanation: facts } = step.answer(mv);
    let explanation = if right {
        let takeaway = words_of_step(lesson_id, index).part("takeaway").say(language);
        Explanation::with_summary(&facts, &Voice::new(language).to(facts.mover()), takeaway)
    } else {
        Explanation::of(&facts, language)
    };
    Ok(Verdict { right, explanation })
}

pub(crate) fn title(lesson_id: &str, language: Language) -> String {
    message(format!("lesson-{lesson_id}")).part("title").say(language)
}

fn words_of_step(lesson_id: &str, index: usize) -> Message {
    message(format!("lesson-{lesson_id}-{}", index + 1))
}

impl Lesson {
    fn of(&coach::Lesson { id, steps }: &coach::Lesson, language: Language) -> Self {
        let summary = message(format!("lesson-{id}")).part("summary").say(language);
        let steps = steps.iter().enumerate();
        let steps = steps.map(|(index, step)| Step::of(step, words_of_step(id, index), language));

        Self { id, title: title(id, language), summary, steps: steps.collect() }
    }
}

impl Step {
    fn of(step: &coach::Step, words: Message, language: Language) -> Self {
        Self {
            text: words.part("task").say(language),
            scene: Scene::of(&step.setup().into()),
            boards: numbers(step.boards()),
            picture: step.picture().into(),
            solution: step.solution().to_string(),
        }
    }
}
