//! Judging the moves of a game by how far each one lowers its side's winning chances.

use ninefold_engine::{Engine, Stop};
use ninefold_rules::{Mark, Move, Position};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    Evaluation, Explanation, Proof,
    evaluation::rounded,
    explain, facts,
    thought::{Thinker, Thought},
};

/// The search's nodes for a whole game, and the least and most for one position.
const NODES: (u64, u64, u64) = (2_000_000, 25_000, 200_000);
/// The solver's nodes for a game of 60 moves, and the most for a shorter one.
const SOLVER_NODES: (u64, u64) = (150_000, 3_000_000);
/// A move that loses this many points is e times less accurate than the best.
const ACCURACY_SCALE: f64 = 15.0;
const TURNING_POINTS: usize = 3;

/// A drop in winning chances of 5, 10 or 15 points. To let a proven win go is always a blunder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Judgement {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Judgement {
    fn of(before: Evaluation, after: Evaluation) -> Option<Self> {
        match rounded(before.chances - after.chances) {
            _ if before.is(Proof::Win) && !after.is(Proof::Win) => Some(Self::Blunder),
            15.0.. => Some(Self::Blunder),
            10.0.. => Some(Self::Mistake),
            5.0.. => Some(Self::Inaccuracy),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct ReviewedMove {
    /// Where the move was played.
    pub position: Position,
    pub play: Move,
    /// The best move and what follows it. It is the move played, if none was found better.
    pub best_line: Vec<Move>,
    /// The value with best play.
    pub before: Evaluation,
    /// The value of the move played.
    pub after: Evaluation,
    pub fault: Option<(Judgement, Explanation)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub moves: Vec<ReviewedMove>,
    /// X's winning chances at the start and after each move.
    pub chances: Vec<f64>,
}

impl Review {
    /// From 0 to 100; none for a side that made no move.
    pub fn accuracy(&self, mark: Mark) -> Option<f64> {
        let moves = self.moves.iter().filter(|reviewed| reviewed.position.turn() == mark);
        let each: Vec<f64> =
            moves.map(|reviewed| (-reviewed.loss() / ACCURACY_SCALE).exp()).collect();
        (!each.is_empty()).then(|| rounded(100.0 * each.iter().sum::<f64>() / each.len() as f64))
    }

    /// The places in `moves` of the costliest mistakes, in the order of the game.
    pub fn turning_points(&self) -> Vec<usize> {
        let is_grave = |&ply: &usize| self.moves[ply].judgement() >= Some(Judgement::Mistake);
        let mut plies: Vec<usize> = (0..self.moves.len()).rev().filter(is_grave).collect();
        plies.sort_by(|&a, &b| self.moves[b].loss().total_cmp(&self.moves[a].loss()));
        plies.truncate(TURNING_POINTS);
        plies.sort();
        plies
    }
}

impl ReviewedMove {
    pub fn judgement(&self) -> Option<Judgement> {
        self.fault.as_ref().map(|fault| fault.0)
    }

    fn loss(&self) -> f64 {
        (self.before.chances - self.after.chances).max(0.0)
    }
}

/// Whether a try is right, and why.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub right: bool,
    pub explanation: Explanation,
}

/// Reviews legal moves, and tells `progress` how many are done. None if it was stopped.
pub fn review(
    engine: &mut Engine,
    start: &Position,
    moves: &[Move],
    stop: Stop,
    mut progress: impl FnMut(usize),
) -> Option<Review> {
    let mut thinker = thinker(engine, moves.len(), stop);
    let for_x =
        |at: &Position, value: Evaluation| if at.turn() == Mark::X { value } else { !value }.chances;
    let end = moves.iter().fold(*start, |at, &play| at.play_unchecked(play));
    let mut next = thinker.think(&end);
    let mut review = Review { moves: Vec::new(), chances: vec![for_x(&end, next.value)] };
    // From the last move to the first, so that each search gains from what the later ones found.
    for (at, play) in facts::steps(start, moves).collect::<Vec<_>>().into_iter().rev() {
        let (played, best) = compare(&mut thinker, &at, play, next);
        let fault = Judgement::of(best.value, played.value)
            .map(|judgement| (judgement, explain::correction(&at, &played, &best)));
        let (before, after, best_line) = (best.value, played.value, explain::shown(&best.line));
        review
            .moves
            .insert(0, ReviewedMove { position: at, play, best_line, before, after, fault });
        review.chances.insert(0, for_x(&at, before));
        if stop() {
            return None;
        }
        progress(review.moves.len());
        next = best;
    }
    Some(review)
}

/// Judges one legal move as a review would, but keeps the better move to itself.
pub fn judge(engine: &mut Engine, at: &Position, play: Move, stop: Stop) -> Verdict {
    let mut thinker = thinker(engine, 20, stop);
    let next = thinker.think(&at.play_unchecked(play));
    let (played, best) = compare(&mut thinker, at, play, next);
    let right = Judgement::of(best.value, played.value).is_none();
    let explanation =
        if right { explain::praise(at, &played) } else { explain::mistake(at, &played, &best) };
    Verdict { right, explanation }
}

/// A short game gets more thought for each move. The same game always gets the same review.
pub(crate) fn thinker<'a>(engine: &'a mut Engine, moves: usize, stop: Stop<'a>) -> Thinker<'a> {
    engine.clear();
    let moves = moves.max(1) as u64;
    let nodes = (NODES.0 / moves).clamp(NODES.1, NODES.2);
    Thinker { engine, stop, nodes, solver_nodes: (SOLVER_NODES.0 * 60 / moves).min(SOLVER_NODES.1) }
}

/// The move that was played, and the best one. `next` is the thought after the move played.
fn compare(thinker: &mut Thinker, at: &Position, play: Move, next: Thought) -> (Thought, Thought) {
    let (mut played, mut best) = (next.behind(play), thinker.think(at));
    let choice = best.line[0];
    if choice != play && Judgement::of(best.value, played.value).is_some() {
        if best.value.proof.is_none() {
            // Look as far behind the better move as behind the one played, before blaming it.
            let deeper = thinker.think(&at.play_unchecked(choice)).behind(choice);
            best = settle(best, deeper);
        } else if played.value.proof.is_none() {
            // A slower win is no mistake, so it is worth a last effort to find one.
            let spare = std::mem::replace(&mut thinker.solver_nodes, SOLVER_NODES.0);
            played = thinker.prove(&at.play_unchecked(play), next).behind(play);
            thinker.solver_nodes = spare;
        }
    }
    if played.value.proof.is_none()
        && (best.value.is(Proof::Loss) || choice == play && best.value.proof.is_some())
    {
        played.value = best.value;
    }
    if choice == play || played.value.rank() >= best.value.rank() {
        best = settle(best, played.clone());
    }
    (played, best)
}

/// A position's thought, given a closer look at its best move. That move's draw or loss proves
/// nothing of the position, and its estimate does not beat a proof.
fn settle(position: Thought, closer: Thought) -> Thought {
    let value = match (position.value.proof, closer.value.proof) {
        (_, Some(Proof::Win)) if closer.value.rank() >= position.value.rank() => closer.value,
        (Some(_), None) => return position,
        (Some(_), Some(_)) => position.value,
        (None, _) => {
            Evaluation { proof: None, moves: None, chances: closer.value.chances.max(1.0) }
        }
    };
    Thought { value, line: closer.line }
}
