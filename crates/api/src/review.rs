//! A game's review, with progress.

use ninefold_coach::{self as coach, Evaluation, Habit, Judgement, Reason};
use ninefold_engine::{Engine, Stop};
use ninefold_locales::Language;
use ninefold_rules::Mark;
use serde::Serialize;
use utoipa::ToSchema;

use crate::effect::{Effect, effects};
use crate::explanation::{Explanation, Picture};
use crate::openings::{GameOpening, OpeningLine};
use crate::story::{Advice, Moment};
use crate::study::MoveSequence;
use crate::voice::Voice;
use crate::wording::Wording;

#[derive(Serialize, ToSchema)]
pub struct ReviewProgress {
    /// The moves that have been judged.
    pub done: usize,
    pub total: usize,
    /// Set in the last line.
    #[schema(required)]
    pub review: Option<Review>,
}

#[derive(Serialize, ToSchema)]
pub struct Review {
    pub moves: Vec<ReviewedMove>,
    /// X's winning chances from 0 to 100, at the start and after each move.
    chances: Vec<f64>,
    pub accuracy: Accuracy,
    /// Where in `moves` the costliest mistakes are: up to three, in the order of the game.
    pub turning_points: Vec<usize>,
    /// Where in `moves` the mistake is that decided the game, if one did.
    #[schema(required)]
    pub decisive: Option<usize>,
    /// The game's story: up to three moves, the deciding one first.
    pub moments: Vec<Moment>,
    /// What to work on, if the story has a mistake of the listener's.
    #[schema(required)]
    pub advice: Option<Advice>,
    /// Null unless it is a game of Ultimate from the empty board.
    #[schema(required)]
    pub opening: Option<GameOpening>,
}

/// From 0 to 100. Null for a side that made no move.
#[derive(Serialize, ToSchema)]
pub struct Accuracy {
    #[schema(required)]
    pub x: Option<f64>,
    #[schema(required)]
    pub o: Option<f64>,
}

#[derive(Serialize, ToSchema)]
pub struct ReviewedMove {
    #[serde(rename = "move")]
    pub mv: String,
    pub mark: Mark,
    /// The move itself, if none was found better.
    best: String,
    #[schema(required)]
    pub judgement: Option<Judgement>,
    /// With best play.
    pub before: Evaluation,
    /// Of this move.
    pub after: Evaluation,
    /// This and what follows come with a judgement only.
    #[schema(required)]
    pub reason: Option<Reason>,
    /// Its kind of mistake. Null if it is `unexplained`.
    #[schema(required)]
    habit: Option<Habit>,
    /// Up to 8 words. Like `summary`, it names no move.
    #[schema(required)]
    pub headline: Option<String>,
    /// Up to 25 words.
    #[schema(required)]
    summary: Option<String>,
    /// The fuller text: what went wrong, with the moves, and what `best` does.
    #[schema(required)]
    pub explanation: Option<String>,
    /// The move, and the play that the explanation speaks of.
    line: Vec<Effect>,
    /// For each move of `line`: what it does, and where it sends the other side.
    narration: Vec<String>,
    best_line: Vec<Effect>,
    /// The boards that the explanation is about.
    boards: Vec<u8>,
    #[schema(required)]
    picture: Option<Picture>,
    /// What `best` does.
    #[schema(required)]
    better: Option<Explanation>,
    /// Whether the better move is clear enough to practise.
    exercise: bool,
}

/// Reports each move that is judged, and returns the last report. That holds the review, unless
/// `stop` said so first.
pub fn review(
    engine: &mut Engine,
    MoveSequence { start, moves }: &MoveSequence,
    voice: &Voice,
    stop: Stop,
    report: impl Fn(ReviewProgress),
) -> ReviewProgress {
    let total = moves.len();
    let report_done = |done| report(ReviewProgress { done, total, review: None });

    let review = coach::review(engine, start, moves, stop, report_done);
    ReviewProgress { done: total, total, review: review.map(|review| Review::of(review, voice)) }
}

/// A review for a caller that has other things to do between two moves.
pub struct Reviewer {
    reviewer: coach::Reviewer,
    total: usize,
    voice: Voice,
}

impl Reviewer {
    pub fn new(
        engine: &mut Engine,
        MoveSequence { start, moves }: &MoveSequence,
        voice: Voice,
    ) -> Self {
        let reviewer = coach::Reviewer::new(engine, start, moves, &|| false);
        Self { reviewer, total: moves.len(), voice }
    }

    /// Judges one more move, or gives the review if none is left.
    pub fn step(&mut self, engine: &mut Engine) -> ReviewProgress {
        let Self { reviewer, total, voice } = self;

        match reviewer.judge_next(engine, &|| false) {
            Some(done) => ReviewProgress { done, total: *total, review: None },
            None => {
                let review = Some(Review::of(reviewer.review(), voice));
                ReviewProgress { done: *total, total: *total, review }
            }
        }
    }
}

impl Review {
    fn of(review: coach::Review, voice: &Voice) -> Self {
        let story = review.story(voice.you);

        Self {
            moves: review.moves.iter().map(|reviewed| ReviewedMove::of(reviewed, voice)).collect(),
            accuracy: Accuracy { x: review.accuracy(Mark::X), o: review.accuracy(Mark::O) },
            turning_points: review.turning_points(),
            decisive: review.decisive(),
            moments: story.moments.iter().map(|moment| Moment::of(moment, voice)).collect(),
            advice: story.main_reason.and_then(|reason| Advice::against(reason, voice.language)),
            opening: opening(&review, voice.language),
            chances: review.chances,
        }
    }
}

fn opening(review: &coach::Review, language: Language) -> Option<GameOpening> {
    let start = review.moves.first()?.position;
    let moves = review.moves.iter().map(|reviewed| reviewed.mv).collect();

    GameOpening::of(&OpeningLine::new(MoveSequence { start, moves }).ok()?, language)
}

impl ReviewedMove {
    fn of(reviewed: &coach::ReviewedMove, voice: &Voice) -> Self {
        let unexplained = Self {
            mv: reviewed.mv.to_string(),
            mark: reviewed.mover(),
            best: reviewed.best.to_string(),
            judgement: reviewed.judgement(),
            before: reviewed.before,
            after: reviewed.after,
            reason: reviewed.reason(),
            habit: reviewed.habit(),
            headline: None,
            summary: None,
            explanation: None,
            line: Vec::new(),
            narration: Vec::new(),
            best_line: Vec::new(),
            boards: Vec::new(),
            picture: None,
            better: None,
            exercise: reviewed.is_exercise(),
        };
        let Some(fault) = &reviewed.fault else { return unexplained };

        let told = Explanation::in_voice(&fault.explanation, voice);
        // It follows the mistake in one paragraph, which need not say twice why a board matters.
        let stake = fault.better.stake.filter(|_| fault.better.stake != fault.explanation.stake);
        let better = coach::Explanation { stake, ..fault.better.clone() };
        let advice = Wording::new(&better, voice).recommendation();
        let remedy = Wording::new(&fault.better, voice).summary_with_the_price();
        let best_line =
            std::cmp::max_by_key(&fault.explanation.better_line, &fault.better.line, |line| {
                line.len()
            });

        Self {
            headline: Some(told.headline),
            summary: Some(told.summary),
            explanation: Some(voice.language.paragraph([Some(told.text), Some(advice)])),
            line: told.line,
            narration: told.narration,
            best_line: effects(&reviewed.position, best_line),
            boards: told.boards,
            picture: Some(told.picture),
            better: Some(Explanation::with_summary(&fault.better, voice, remedy)),
            ..unexplained
        }
    }
}
