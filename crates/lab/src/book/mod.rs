//! Makes an opening book: it searches the positions that good play is likeliest to reach, round by
//! round, and carries their values back to the first move.

mod journal;
mod tree;

use std::path::PathBuf;

use ninefold_engine::{Engine, Limits};
use ninefold_rules::{Move, Position, Rules};

use crate::{progress, workers::map_on_threads};
pub use journal::BookError;
use journal::Journal;
pub use tree::Replies;
use tree::{FULL_PLIES, Tree, plies_played};

/// How many replies a position gets, once the plies in which it gets all of them are past.
const BEST_REPLIES: usize = 3;
/// The searches between two choices of what to search, and the most that an interruption loses.
const ROUND: usize = 64;
const HASH_MEGABYTES: usize = 2;

/// What to make. The same plan gives the same book, on any number of threads.
pub struct Plan {
    /// Where the searches are kept.
    pub journal: PathBuf,
    pub rules: Rules,
    /// How many positions to search in all.
    pub positions: usize,
    /// The nodes for each.
    pub nodes: u64,
    pub threads: usize,
}

/// Makes the searches that the journal does not hold yet.
pub fn make(plan: &Plan) -> Result<Replies, BookError> {
    let mut tree = Tree::new(plan.rules);
    let mut journal = Journal::open(&plan.journal, plan.rules, &mut tree)?;

    let bar = progress::bar("searching", plan.positions).with_position(tree.len() as u64);
    while tree.len() < plan.positions {
        let round = tree.most_wanted(ROUND.min(plan.positions - tree.len()));
        let found = map_on_threads(plan.threads, &round, |position| search(position, plan.nodes));
        for (position, replies) in round.iter().zip(found) {
            journal.add(position, &replies);
            tree.add(*position, replies);
        }

        journal.save()?;
        bar.set_position(tree.len() as u64);
    }

    Ok(tree.replies())
}

fn search(position: &Position, nodes: u64) -> Vec<(Move, f32)> {
    let is_early = plies_played(position) < FULL_PLIES;
    let lines = if is_early { position.legal_moves().len() } else { BEST_REPLIES };

    // A new engine, so that what was searched before does not change what is found.
    let limits = Limits { nodes, lines, ..Limits::default() };
    let report = Engine::new(HASH_MEGABYTES).search(position, limits, &|| false, |_| ());
    report.lines.iter().map(|line| (line.moves[0], line.score.chances())).collect()
}
