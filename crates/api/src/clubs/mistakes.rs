//! What a club gets wrong most often.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use ninefold_coach::{self as coach, Habit, Judgement, Reason};
use ninefold_engine::{Engine, Stop};
use ninefold_locales::Language;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::story::Advice;
use crate::study::MoveSequence;

/// The reason for each mistake and blunder of a game. Its JSON is stored.
#[derive(Default, Serialize, Deserialize)]
pub struct GameMistakes(Vec<Reason>);

impl GameMistakes {
    /// None if `stop` said so first.
    pub fn find(
        engine: &mut Engine,
        MoveSequence { start, moves }: &MoveSequence,
        stop: Stop,
    ) -> Option<Self> {
        let review = coach::review(engine, start, moves, stop, |_| {})?;
        let grave = review.moves.iter().filter(|it| it.judgement() != Some(Judgement::Inaccuracy));

        Some(Self(grave.filter_map(coach::ReviewedMove::reason).collect()))
    }
}

#[derive(Serialize, ToSchema)]
pub struct ClubMistakes {
    /// How many of the club's newest games count: up to 100.
    games: usize,
    /// How many of them the coach has read. Each request has it read one more.
    reviewed: usize,
    /// The commonest first.
    habits: Vec<CommonMistake>,
}

#[derive(Serialize, ToSchema)]
struct CommonMistake {
    /// How many moves this habit would have prevented.
    count: usize,
    advice: Advice,
}

impl ClubMistakes {
    pub fn of(games: usize, reviewed: &[GameMistakes], language: Language) -> Self {
        let mut by_habit = BTreeMap::<Option<Habit>, Vec<Reason>>::new();
        for &reason in reviewed.iter().flat_map(|game| &game.0) {
            by_habit.entry(reason.habit()).or_default().push(reason);
        }

        let mut habits: Vec<_> =
            by_habit.values().filter_map(|reasons| CommonMistake::of(reasons, language)).collect();
        habits.sort_by_key(|habit| Reverse(habit.count));
        Self { games, reviewed: reviewed.len(), habits }
    }
}

impl CommonMistake {
    /// The advice is that against the commonest of the reasons.
    fn of(reasons: &[Reason], language: Language) -> Option<Self> {
        let count = |reason: &&Reason| reasons.iter().filter(|other| other == reason).count();
        let commonest = reasons.iter().max_by_key(count)?;

        Some(Self { count: reasons.len(), advice: Advice::against(*commonest, language)? })
    }
}
