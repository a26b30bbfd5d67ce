//! Iterative deepening at the root.

mod ordering;
mod pruning;
mod tree;
mod tuning;

use std::cmp::Reverse;

use ninefold_rules::Move;

use crate::{
    Limits, Line, Report, Score,
    node::{Node, open_cells},
    score::{PROVEN, WIN, final_value, shift},
};
pub(crate) use tree::{Memory, Shared};
use tree::{Tree, Window};
use tuning::WINDOW;

/// A move at the root.
#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    play: Move,
    /// Added to its estimate when moves are ranked. It is how levels err and games vary.
    liking: i32,
    value: i32,
}

impl Candidate {
    pub fn new(play: Move, liking: i32) -> Self {
        Self { play, liking, value: 0 }
    }

    fn rank(&self) -> i32 {
        shift(self.value, self.liking)
    }
}

/// Searches ever deeper on this thread, `stride` plies at a time. There is at least one candidate.
pub(crate) fn deepen(
    shared: &Shared,
    memory: &mut Memory,
    root: &Node,
    mut moves: Vec<Candidate>,
    limits: Limits,
    stride: usize,
    progress: &mut dyn FnMut(&Report),
) -> Report {
    let mut tree = Tree::new(shared, memory, root);
    let (lines, mut report) = (limits.lines.clamp(1, moves.len()), Report::default());
    // Reductions shorten some lines, so seeing every end takes more plies than the game has.
    let end = 2 * open_cells(&root.position) as u8;
    for depth in (1..=limits.depth.clamp(1, end)).step_by(stride) {
        tree.may_stop = depth > 2;
        let before = moves[0].value;
        let mut tried = iterate(&mut tree, root, &mut moves, lines, depth.into());
        let longest = moves[..lines].iter().map(|best| WIN - best.value.abs()).fold(0, i32::max);
        let longest = longest.min(end.into());
        let proven = longest <= depth.into();
        if tried < moves.len() && before > -PROVEN && moves[0].value <= -PROVEN {
            // Cut short just as the favourite was refuted: a move that is not yet is the better bet.
            moves[0] = Candidate { value: before, ..moves[tried] };
        } else if tried == moves.len() && proven {
            // A reduced line may hide a win, or a quicker one, so the last word goes to a search
            // without reductions.
            tree.thorough = true;
            tried = iterate(&mut tree, root, &mut moves, lines, longest);
        }
        report.nodes = tree.count();
        // Several lines are comparable only if they come from one whole iteration. One line is
        // longest just after its own iteration, so it is kept unless there is news.
        let news = report.best_move() != Some(moves[0].play) || moves[0].value.abs() >= PROVEN;
        if tried == moves.len() || lines == 1 && news {
            report.lines = moves[..lines].iter().map(|best| line(shared, root, best)).collect();
        }
        if tried < moves.len() {
            break;
        }
        report.depth = depth;
        progress(&report);
        if proven || depth >= 2 && (report.nodes >= limits.nodes || (shared.stop)()) {
            break;
        }
    }
    report
}

/// Brings the best `lines` moves to the front, in order. Gives the number that it had time to try.
fn iterate(
    tree: &mut Tree,
    root: &Node,
    moves: &mut [Candidate],
    lines: usize,
    depth: i32,
) -> usize {
    for tried in 0..moves.len() {
        let Candidate { play, liking, value: before } = moves[tried];
        let search = |depth, window| tree.after(root, play, depth, window);
        let alpha = if tried < lines { -WIN } else { shift(moves[lines - 1].rank(), -liking) };
        let value = match tried.checked_sub(lines) {
            None => aspire(search, depth - 1, before),
            Some(lateness) => challenge(search, depth - 1, alpha, lateness),
        };
        let Some(value) = value else { return tried };
        if value > alpha {
            moves[tried].value = value;
            let place = tried.min(lines);
            moves[place..=tried].rotate_right(1);
            moves[..=place].sort_by_key(|candidate| Reverse(candidate.rank()));
        }
    }
    moves.len()
}

/// A favourite's value. The window starts narrow, around the last value, and widens until it holds.
fn aspire(
    mut search: impl FnMut(i32, Window) -> Option<i32>,
    depth: i32,
    mut value: i32,
) -> Option<i32> {
    let mut margin = if depth >= 3 && value.abs() < PROVEN { WINDOW } else { 2 * WIN };
    loop {
        let (alpha, beta) = ((value - margin).max(-WIN), (value + margin).min(WIN));
        value = search(depth, Window { alpha, beta })?;
        if alpha < value && value < beta || value.abs() >= PROVEN {
            return Some(value);
        }
        margin *= 2;
    }
}

/// Another move's value, if it beats `alpha` in ever dearer tests; otherwise at most `alpha`.
fn challenge(
    mut search: impl FnMut(i32, Window) -> Option<i32>,
    depth: i32,
    alpha: i32,
    lateness: usize,
) -> Option<i32> {
    let late = depth >= 3 && lateness >= 2 && alpha.abs() < PROVEN;
    for depth in depth - i32::from(late)..=depth {
        if search(depth, Window::above(alpha))? <= alpha {
            return Some(alpha);
        }
    }
    search(depth, Window { alpha, beta: WIN })
}

/// A candidate, followed by the best moves that the hash table remembers.
fn line(shared: &Shared, root: &Node, candidate: &Candidate) -> Line {
    let (mut moves, mut node) = (Vec::new(), *root);
    let mut next = Some(candidate.play);
    while let Some(play) = next.filter(|&play| node.position.play(play).is_ok()) {
        moves.push(play);
        node = node.play(play, shared.shapes);
        let at = &node.position;
        next = if node.wins_at_once() {
            at.legal_moves().find(|&play| final_value(&at.play_unchecked(play), 0) == Some(-WIN))
        } else {
            shared.table.get(shared.key(&node)).map(|entry| entry.best)
        };
    }
    Line { score: Score::from_value(candidate.value), moves }
}
