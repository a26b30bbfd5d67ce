//! The review of a game: each move judged, each side's accuracy, and the turning points.

use ninefold_engine::{Engine, Stop};
use ninefold_rules::{Mark, Move, Position};

use crate::{
    Evaluation, Explanation, Habit, Judgement, Merit, Reason, Stake, Variation,
    evaluation::rounded,
    explain,
    judge::{Candidates, PERHAPS_LOST, compare},
    searcher::{Budget, Searcher},
    variation::replay,
};

/// A move that loses this many points is e times less accurate than the best.
const ACCURACY_SCALE: f64 = 15.0;
const MAX_TURNING_POINTS: usize = 3;
/// So many points set a move clearly apart from another.
const WIDE_MARGIN: f64 = 15.0;
/// Among fewer moves, the right one is no find.
const MIN_CHOICES: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub moves: Vec<ReviewedMove>,
    /// X's winning chances at the start and after each move.
    pub chances: Vec<f64>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ReviewedMove {
    /// Where the move was played.
    pub position: Position,
    pub mv: Move,
    /// The move played, if none was found better.
    pub best: Move,
    /// The value with best play.
    pub before: Evaluation,
    /// The value of the move played.
    pub after: Evaluation,
    pub fault: Option<Fault>,
    /// What is good about it, if it has a clear point and no other move came close.
    pub find: Option<Explanation>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub judgement: Judgement,
    pub explanation: Explanation,
    /// What the best move does.
    pub better: Explanation,
}

/// Reviews legal moves, and tells `progress` how many are done. None if it was stopped.
pub fn review(
    engine: &mut Engine,
    start: &Position,
    moves: &[Move],
    stop: Stop,
    mut progress: impl FnMut(usize),
) -> Option<Review> {
    let mut reviewer = Reviewer::new(engine, start, moves, stop);

    while let Some(done) = reviewer.judge_next(engine, stop) {
        if stop() {
            return None;
        }
        progress(done);
    }
    Some(reviewer.review())
}

/// A review under way. It goes from the last move to the first, so that each search gains from
/// what the later ones found. The engine must do nothing else in between.
pub struct Reviewer {
    unjudged: Vec<(Position, Move)>,
    /// The last move first.
    judged: Vec<ReviewedMove>,
    /// The best play after the next move to judge.
    continuation: Variation,
    final_chances: f64,
    budget: Budget,
}

impl Reviewer {
    pub fn new(engine: &mut Engine, start: &Position, moves: &[Move], stop: Stop) -> Self {
        let mut searcher = Searcher::for_game(engine, moves.len(), stop);
        let end = start.after(moves);
        let continuation = searcher.best_variation(&end);

        Self {
            unjudged: replay(start, moves).collect(),
            judged: Vec::new(),
            final_chances: chances_of_x(&end, continuation.value),
            continuation,
            budget: searcher.budget,
        }
    }

    /// Judges one more move, and tells how many are done. None if there was none left.
    pub fn judge_next(&mut self, engine: &mut Engine, stop: Stop) -> Option<usize> {
        let (position, mv) = self.unjudged.pop()?;
        let mut searcher = Searcher::new(engine, self.budget, stop);
        let candidates = compare(&mut searcher, &position, mv, self.continuation.clone());
        let find = find(&mut searcher, &position, &candidates);

        self.judged.push(ReviewedMove::new(position, &candidates, find));
        self.continuation = candidates.best;
        self.budget = searcher.budget;
        Some(self.judged.len())
    }

    /// The review, once every move is judged.
    pub fn review(&self) -> Review {
        let moves: Vec<_> = self.judged.iter().rev().cloned().collect();

        let chances = moves.iter().map(|judged| chances_of_x(&judged.position, judged.before));
        let chances = chances.chain([self.final_chances]).collect();
        Review { moves, chances }
    }
}

/// The merit of a move that was the best, by a wide margin and for a reason that can be told.
fn find(searcher: &mut Searcher, position: &Position, moves: &Candidates) -> Option<Explanation> {
    let Candidates { played, best } = moves;
    if played.moves[0] != best.moves[0] || position.legal_moves().len() < MIN_CHOICES {
        return None;
    }

    let praise = explain::praise(position, best);
    let is_notable = match praise.merit()? {
        // No one needs praise for a move that wins on the spot.
        Merit::Wins => false,
        Merit::Takes | Merit::Blocks => praise.stake > Some(Stake::Centre),
        merit => merit > Merit::Takes,
    };

    let is_real = is_notable && searcher.margin(position, played.moves[0]) >= WIDE_MARGIN;
    is_real.then_some(praise)
}

/// `value` is to the side to move.
fn chances_of_x(position: &Position, value: Evaluation) -> f64 {
    match position.turn() {
        Mark::X => value.chances,
        Mark::O => (!value).chances,
    }
}

impl Review {
    /// From 0 to 100; none for a side that made no move.
    pub fn accuracy(&self, mark: Mark) -> Option<f64> {
        let own_moves = self.moves.iter().filter(|reviewed| reviewed.mover() == mark);
        let accuracies: Vec<f64> = own_moves.map(ReviewedMove::accuracy).collect();
        if accuracies.is_empty() {
            return None;
        }

        Some(rounded(100.0 * accuracies.iter().sum::<f64>() / accuracies.len() as f64))
    }

    /// The places in `moves` of the costliest mistakes, in the order of the game.
    pub fn turning_points(&self) -> Vec<usize> {
        let is_grave = |&ply: &usize| self.moves[ply].judgement() >= Some(Judgement::Mistake);
        let points_lost = |ply: usize| self.moves[ply].points_lost();

        // Of two that cost the same, the later one counts.
        let mut plies: Vec<usize> = (0..self.moves.len()).rev().filter(is_grave).collect();
        plies.sort_by(|&a, &b| points_lost(b).total_cmp(&points_lost(a)));
        plies.truncate(MAX_TURNING_POINTS);

        plies.sort();
        plies
    }
}

impl ReviewedMove {
    fn new(position: Position, candidates: &Candidates, find: Option<Explanation>) -> Self {
        let blame = candidates.blame().filter(|_| candidates.best.value.chances >= PERHAPS_LOST);
        let Candidates { played, best } =
            blame.as_ref().map_or(candidates, |(_, compared)| compared);

        let fault = blame.as_ref().map(|&(judgement, _)| Fault {
            judgement,
            explanation: explain::mistake(&position, played, best),
            better: explain::remedy(&position, played, best),
        });
        Self {
            position,
            mv: played.moves[0],
            best: best.moves[0],
            before: best.value,
            after: played.value,
            fault,
            find,
        }
    }

    pub fn mover(&self) -> Mark {
        self.position.turn()
    }

    pub fn judgement(&self) -> Option<Judgement> {
        self.fault.as_ref().map(|fault| fault.judgement)
    }

    pub fn reason(&self) -> Option<Reason> {
        self.fault.as_ref()?.explanation.reason()
    }

    pub fn habit(&self) -> Option<Habit> {
        self.reason()?.habit()
    }

    /// Whether the better move is clear enough to be asked for again another day.
    pub fn is_exercise(&self) -> bool {
        self.reason().is_some_and(Reason::is_concrete)
            && self.points_lost() >= WIDE_MARGIN
            && self.position.legal_moves().len() >= MIN_CHOICES
    }

    pub(crate) fn points_lost(&self) -> f64 {
        (self.before.chances - self.after.chances).max(0.0)
    }

    /// From 0 to 1.
    fn accuracy(&self) -> f64 {
        (-self.points_lost() / ACCURACY_SCALE).exp()
    }
}
