use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
};

use fastrand::Rng;
use ninefold_rules::{Move, Position, Rules};

use crate::{
    Level, Limits, Report, Solution, classic,
    network::Network,
    node::Node,
    score::final_value,
    search::{Candidate, Memory, Shared, deepen},
    shape::SHAPES,
    solver::Solver,
    table::Table,
};

/// Says whether to stop thinking now. It is asked about every tenth of a millisecond.
pub type Stop<'a> = &'a (dyn Fn() -> bool + Sync);

/// A computer player. One engine can serve any number of games, under any rules, in any order.
pub struct Engine {
    megabytes: usize,
    mind: Option<Mind>,
}

struct Mind {
    network: Arc<Network>,
    table: Table,
    memory: Box<Memory>,
}

impl Mind {
    fn new(megabytes: usize, network: Arc<Network>) -> Self {
        Self { network, table: Table::new(megabytes), memory: Box::default() }
    }
}

impl Engine {
    /// An engine whose hash table has this size. It takes no memory until it first thinks.
    pub fn new(hash_megabytes: usize) -> Self {
        Self { megabytes: hash_megabytes, mind: None }
    }

    /// An engine with another network than the shipped one, for Ninefold's trainer.
    #[doc(hidden)]
    pub fn with_network(hash_megabytes: usize, network: Arc<Network>) -> Self {
        Self { megabytes: hash_megabytes, mind: Some(Mind::new(hash_megabytes, network)) }
    }

    /// Builds now what the first search under these rules would otherwise have to.
    pub fn prepare(&mut self, rules: Rules) {
        if rules.is_ultimate() {
            self.mind();
        }
    }

    /// Forgets what earlier searches found.
    pub fn clear(&mut self) {
        if let Some(mind) = &mut self.mind {
            mind.table.clear();
            *mind.memory = Memory::default();
        }
    }

    /// The move that a level plays; none if the game is over. Another seed may give another move.
    ///
    /// Level 10 thinks until it is stopped or has a proof. The others need no stopping.
    pub fn choose(&mut self, at: &Position, level: Level, seed: u64, stop: Stop) -> Option<Move> {
        let mut rng = Rng::with_seed(seed);
        if !at.rules().is_ultimate() {
            return classic::choose(at, level, &mut rng);
        }
        let style = level.style();
        let liked: Vec<_> =
            at.legal_moves().map(|play| (play, style.liking(at, play, &mut rng))).collect();
        if style.depth == 0 || liked.len() == 1 {
            let network = &self.mind().network;
            let appeal = |&(play, liking): &(Move, i32)| {
                let next = at.play_unchecked(play);
                liking - final_value(&next, 0).unwrap_or_else(|| network.evaluate(&next).value)
            };
            return liked.into_iter().max_by_key(appeal).map(|(play, _)| play);
        }
        let moves = liked.into_iter().map(|(play, liking)| Candidate::new(play, liking)).collect();
        let salt = u64::from(Level::MAX.get() - level.get());
        let limits = Limits { depth: style.depth, nodes: style.nodes, ..Limits::default() };
        self.think(at, moves, limits, salt, stop, &mut |_| ()).best_move()
    }

    /// Searches at full strength, and calls `progress` after each iteration.
    ///
    /// ```
    /// # use ninefold_engine::{Engine, Limits, Score};
    /// # use ninefold_rules::{Position, Rules};
    /// let position = Position::parse(Rules::Classic, "xo....... x")?;
    /// let report = Engine::new(1).search(&position, Limits::default(), &|| false, |_| ());
    /// assert_eq!(report.lines[0].score, Score::WinIn(3));
    /// # Ok::<(), ninefold_rules::BadPosition>(())
    /// ```
    pub fn search(
        &mut self,
        at: &Position,
        limits: Limits,
        stop: Stop,
        mut progress: impl FnMut(&Report),
    ) -> Report {
        if !at.rules().is_ultimate() {
            let report = classic::search(at, limits.lines.max(1));
            progress(&report);
            return report;
        }
        let moves = at.legal_moves().map(|play| Candidate::new(play, 0)).collect();
        self.think(at, moves, limits, 0, stop, &mut progress)
    }

    /// The exact result; none if it was stopped first, or if the game is over. `progress` is told
    /// how many positions have been searched.
    ///
    /// ```
    /// # use ninefold_engine::Engine;
    /// # use ninefold_rules::{Mark, Outcome, Position, Rules};
    /// let solution = Engine::new(1).solve(&Position::new(Rules::Classic, Mark::X), &|| false, |_| ());
    /// assert_eq!(solution.unwrap().outcome, Outcome::Draw);
    /// ```
    pub fn solve(
        &mut self,
        at: &Position,
        stop: Stop,
        mut progress: impl FnMut(u64),
    ) -> Option<Solution> {
        if !at.rules().is_ultimate() {
            return classic::solve(at);
        }
        let Mind { network, table, .. } = self.mind();
        Solver::new(network, table, stop, &mut progress).solve(at)
    }

    fn mind(&mut self) -> &mut Mind {
        self.mind.get_or_insert_with(|| Mind::new(self.megabytes, Network::shipped()))
    }

    /// Further threads help by filling the hash table. They deepen in longer strides, so that they
    /// run ahead and do not repeat the first thread's work.
    fn think(
        &mut self,
        at: &Position,
        moves: Vec<Candidate>,
        limits: Limits,
        salt: u64,
        stop: Stop,
        progress: &mut dyn FnMut(&Report),
    ) -> Report {
        if moves.is_empty() {
            return Report::default();
        }
        let Mind { network, table, memory } = self.mind();
        let (root, done) = (Node::new(at, &SHAPES), AtomicBool::new(false));
        let stop = &|| done.load(Relaxed) || stop();
        let shared = Shared {
            network,
            shapes: &SHAPES,
            table,
            stop,
            salt,
            node_limit: limits.nodes,
            nodes: 0.into(),
        };
        thread::scope(|scope| {
            for helper in 1..limits.threads {
                let (shared, moves, stride) = (&shared, moves.clone(), 2 + helper % 3);
                scope.spawn(move || {
                    deepen(shared, &mut Box::default(), &root, moves, limits, stride, &mut |_| ())
                });
            }
            let report = deepen(&shared, memory, &root, moves, limits, 1, progress);
            done.store(true, Relaxed);
            report
        })
    }
}
