//! Finding puzzles in games that the engine plays against itself.

use std::collections::HashSet;

use fastrand::Rng;
use ninefold_engine::{Engine, Level};
use ninefold_rules::{Mark, Position, Rules};

use super::{Kind, Puzzle, defence, strong_move, win};
use crate::searcher::Searcher;

/// The solver's nodes for each game. They are few, so that a puzzle is also quick to prove again.
const NODES_FOR_WINS: u64 = 3_000;
const NODES_FOR_DEFENCES: u64 = 50_000;

/// Of every 20 puzzles, how many have a depth of one, two, three, four, and five or more.
type Shares = [usize; 5];

fn shares(kind: Kind) -> Shares {
    match kind {
        Kind::Win => [3, 5, 5, 4, 3],
        Kind::Draw => [0, 6, 6, 5, 3],
        Kind::SafeMove => [6, 8, 6, 0, 0],
        Kind::StrongMove => [10, 6, 4, 0, 0],
    }
}

/// Finds so many puzzles, one in a game at most, and no two alike. A seed always gives the same.
pub fn mine(
    engine: &mut Engine,
    kind: Kind,
    count: usize,
    seed: u64,
) -> impl Iterator<Item = Puzzle> {
    let total: usize = shares(kind).iter().sum();
    let quotas = shares(kind).map(|share| share.saturating_mul(count).div_ceil(total));
    let mut miner =
        Miner { engine, kind, rng: Rng::with_seed(seed), quotas, found: HashSet::new() };

    std::iter::repeat_with(move || miner.mine_a_game()).flatten().take(count)
}

struct Miner<'a> {
    engine: &'a mut Engine,
    kind: Kind,
    rng: Rng,
    /// How many more puzzles of each depth are wanted.
    quotas: Shares,
    /// The ids of the puzzles so far.
    found: HashSet<String>,
}

impl Miner<'_> {
    /// Plays a game, and takes its deepest puzzle that is still wanted.
    fn mine_a_game(&mut self) -> Option<Puzzle> {
        let game = self.play_a_game();
        let puzzles = self.puzzles_in(&game);

        let wanted = puzzles.into_iter().filter(|puzzle| self.wants(puzzle));
        let deepest = wanted.max_by_key(|puzzle| puzzle.depth)?;

        // The other kinds were proved as they were found.
        if self.kind == Kind::StrongMove && deepest.verify(self.engine).is_err() {
            return None;
        }

        self.quotas[self.share_of(&deepest)] -= 1;
        self.found.insert(deepest.id.clone());
        Some(deepest)
    }

    /// From the end, where proofs are cheap, for as far back as the solver's budget reaches.
    fn puzzles_in(&mut self, game: &[Position]) -> Vec<Puzzle> {
        let positions = game.iter().rev();

        match self.kind {
            Kind::Win => {
                let mut solver = Searcher::solver_only(self.engine, NODES_FOR_WINS, &|| false);
                positions.filter_map(|position| win::find(&mut solver, position)).collect()
            }
            Kind::Draw | Kind::SafeMove => {
                let mut solver = Searcher::solver_only(self.engine, NODES_FOR_DEFENCES, &|| false);
                positions.filter_map(|position| defence::find(&mut solver, position)).collect()
            }
            Kind::StrongMove => {
                positions.filter_map(|position| strong_move::find(self.engine, position)).collect()
            }
        }
    }

    fn wants(&self, puzzle: &Puzzle) -> bool {
        let has_room = self.quotas[self.share_of(puzzle)] > 0;
        puzzle.kind == self.kind && has_room && !self.found.contains(&puzzle.id)
    }

    fn share_of(&self, puzzle: &Puzzle) -> usize {
        puzzle.depth.min(self.quotas.len()) - 1
    }

    /// The positions of a game at a middling level, whose slips make for puzzles.
    fn play_a_game(&mut self) -> Vec<Position> {
        let Self { engine, rng, .. } = self;
        let rules = if rng.u8(..8) == 0 { Rules::MostBoards } else { Rules::Standard };
        let first = if rng.bool() { Mark::X } else { Mark::O };
        let level = Level::new(rng.u8(3..=5)).expect("3 to 5 are levels");

        let mut position = Position::new(rules, first);
        let mut game = Vec::new();
        while let Some(mv) = engine.choose(&position, level, rng.u64(..), &|| false) {
            game.push(position);
            position.advance(mv);
        }
        game
    }
}
