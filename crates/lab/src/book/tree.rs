//! The positions that have been searched, folded by symmetry, and which to search next.

use std::collections::{HashMap, HashSet};

use ninefold_rules::{Cell, Mark, Move, Position, Rules};

/// The book knows every move of this many plies, and the replies to each.
pub const FULL_PLIES: usize = 3;

// Drop-out expansion: a line costs one for each ply, and more for what each move gives away. The
// cheapest are searched first, so good lines go deep and poor ones stop early.
const COST_OF_ALL_CHANCES: f32 = 200.0;
/// People play poor moves too, and want to know the answer.
const MAX_COST_OF_A_LOSS: f32 = 4.0;

/// For each canonical position, its moves with the mover's chances from 0 to 1, the best first. Of
/// moves that mirror each other there is one.
pub type Replies = HashMap<Position, Vec<(Move, f32)>>;

struct Edge {
    mv: Move,
    /// Canonical.
    leads_to: Position,
    /// The mover's, as the search of the position before it found them.
    searched_chances: f32,
}

pub struct Tree {
    root: Position,
    edges: HashMap<Position, Vec<Edge>>,
}

impl Tree {
    pub fn new(rules: Rules) -> Self {
        Self { root: Position::new(rules, Mark::X), edges: HashMap::new() }
    }

    pub fn len(&self) -> usize {
        self.edges.len()
    }

    /// Takes what the search of a canonical position found, the best first.
    pub fn add(&mut self, position: Position, replies: Vec<(Move, f32)>) {
        let mut seen = HashSet::new();
        let edges = replies.into_iter().map(|(mv, searched_chances)| Edge {
            mv,
            leads_to: position.play_unchecked(mv).canonical(),
            searched_chances,
        });
        self.edges.insert(position, edges.filter(|edge| seen.insert(edge.leads_to)).collect());
    }

    /// The positions to search next: all of the first plies, and then the ends of the cheapest lines.
    pub fn most_wanted(&self, count: usize) -> Vec<Position> {
        let mut ends = self.ends();
        let is_late = |position: &Position| plies_played(position) > FULL_PLIES;
        let only_early = ends.iter().any(|(position, _)| !is_late(position));

        ends.retain(|(position, _)| position.outcome().is_none());
        ends.retain(|(position, _)| !(only_early && is_late(position)));
        ends.sort_by(|(_, one), (_, other)| one.total_cmp(other));
        ends.into_iter().map(|(position, _)| position).take(count).collect()
    }

    pub fn replies(&self) -> Replies {
        let mut values = HashMap::new();
        let mut replies_of = |edges: &[Edge]| {
            let mut replies: Vec<_> =
                edges.iter().map(|edge| (edge.mv, self.chances(edge, &mut values))).collect();
            replies.sort_by(|(_, one), (_, other)| other.total_cmp(one));
            replies
        };
        self.edges.iter().map(|(position, edges)| (*position, replies_of(edges))).collect()
    }

    /// Each position that is reached but not searched, with the cost of the cheapest line to it.
    fn ends(&self) -> Vec<(Position, f32)> {
        let mut values = HashMap::new();
        let mut ends = Vec::new();

        // All lines to a position are equally long, so the tree is walked one ply at a time.
        let mut ply = vec![(self.root, 0.0)];
        while !ply.is_empty() {
            let mut next_ply = Vec::new();
            for (position, cost) in ply {
                let Some(edges) = self.edges.get(&position) else {
                    ends.push((position, cost));
                    continue;
                };

                let best = self.value(&position, &mut values);
                for edge in edges {
                    let loss = best - self.chances(edge, &mut values);
                    let step = 1.0 + (loss * COST_OF_ALL_CHANCES).min(MAX_COST_OF_A_LOSS);
                    next_ply.push((edge.leads_to, cost + step));
                }
            }
            ply = cheapest_of_each(next_ply);
        }
        ends
    }

    /// Minimax: a searched position is worth what its best move is. `values` remembers them.
    fn value(&self, position: &Position, values: &mut HashMap<Position, f32>) -> f32 {
        if let Some(&value) = values.get(position) {
            return value;
        }

        let chances = self.edges[position].iter().map(|edge| self.chances(edge, values));
        let value = chances.fold(0.0, f32::max);
        values.insert(*position, value);
        value
    }

    fn chances(&self, edge: &Edge, values: &mut HashMap<Position, f32>) -> f32 {
        if self.edges.contains_key(&edge.leads_to) {
            1.0 - self.value(&edge.leads_to, values)
        } else {
            edge.searched_chances
        }
    }
}

fn cheapest_of_each(mut lines: Vec<(Position, f32)>) -> Vec<(Position, f32)> {
    let mut seen = HashSet::new();
    lines.sort_by(|(_, one), (_, other)| one.total_cmp(other));
    lines.retain(|(position, _)| seen.insert(*position));
    lines
}

pub fn plies_played(position: &Position) -> usize {
    let marks_in = |board| Mark::ALL.map(|mark| position.marks(mark, board).len());
    Cell::ALL.into_iter().flat_map(marks_in).sum()
}
