//! The moments of a review that are worth telling, and the habit to take from them.

use ninefold_coach::{self as coach, Habit, MomentKind, Reason};
use ninefold_locales::Language;
use serde::Serialize;
use utoipa::ToSchema;

use crate::explanation::Explanation;
use crate::voice::Voice;
use crate::wording::coded;

#[derive(Serialize, ToSchema)]
pub struct Moment {
    /// Where in `moves` it is.
    pub index: usize,
    pub kind: MomentKind,
    #[serde(flatten)]
    pub explanation: Explanation,
    /// For a mistake that has a reason: what prevents it.
    #[schema(required)]
    advice: Option<Advice>,
}

/// A habit to work on.
#[derive(Serialize, ToSchema)]
pub struct Advice {
    kind: Habit,
    pub headline: String,
    pub summary: String,
    /// The id of the lesson that teaches it.
    lesson: &'static str,
}

impl Moment {
    pub(crate) fn of(moment: &coach::Moment, voice: &Voice) -> Self {
        let reason = moment.explanation.reason();

        Self {
            index: moment.index,
            kind: moment.kind,
            explanation: Explanation::in_voice(&moment.explanation, voice),
            advice: reason.and_then(|reason| Advice::against(reason, voice.language)),
        }
    }
}

impl Advice {
    /// None for a mistake that the coach cannot explain.
    pub fn against(reason: Reason, language: Language) -> Option<Self> {
        let habit = reason.habit()?;
        let words = |part| coded("habit", habit).part(part).with("reason", <&str>::from(reason));
        let [headline, summary] = ["headline", "summary"].map(|part| words(part).say(language));

        Some(Self { kind: habit, headline, summary, lesson: habit.lesson() })
    }
}
