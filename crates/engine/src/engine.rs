use std::sync::Arc;

use fastrand::Rng;
use ninefold_rules::{Move, Position, Rules};

use crate::{
    Level, Limits, Report, Solution, classic,
    network::Network,
    node::Node,
    score::final_value,
    search::{RootMove, Search, ThreadData, Tuning},
    shape::SHAPES,
    solver::Solver,
    transposition::TranspositionTable,
};

/// Says whether to stop thinking now. It is asked about every tenth of a millisecond.
pub type Stop<'a> = &'a (dyn Fn() -> bool + Sync);

/// A computer player. One engine can serve any number of games, under any rules, in any order.
pub struct Engine {
    megabytes: usize,
    tuning: Tuning,
    /// Built on first use, since `classic` needs none of it.
    resources: Option<Resources>,
    /// Built on first use too.
    solver: Option<Solver>,
}

/// What searching Ultimate needs.
struct Resources {
    network: Arc<Network>,
    transpositions: TranspositionTable,
    main_thread: Box<ThreadData>,
}

impl Resources {
    fn new(megabytes: usize, network: Arc<Network>) -> Self {
        let transpositions = TranspositionTable::new(megabytes);
        Self { network, transpositions, main_thread: Box::default() }
    }
}

impl Engine {
    /// An engine whose transposition table has this size, as has its solver's. Each takes no memory
    /// until it is first needed.
    pub fn new(hash_megabytes: usize) -> Self {
        Self { megabytes: hash_megabytes, tuning: Tuning::default(), resources: None, solver: None }
    }

    /// An engine with another network than the shipped one, for Ninefold's trainer.
    #[doc(hidden)]
    pub fn with_network(hash_megabytes: usize, network: Arc<Network>) -> Self {
        let resources = Some(Resources::new(hash_megabytes, network));
        Self { resources, ..Self::new(hash_megabytes) }
    }

    /// Searches with other numbers than the shipped ones from now on, for Ninefold's tuner.
    #[doc(hidden)]
    pub fn set_tuning(&mut self, tuning: Tuning) {
        self.tuning = tuning;
    }

    /// Builds now what the first search under these rules would otherwise have to.
    pub fn prepare(&mut self, rules: Rules) {
        if rules.is_ultimate() {
            self.resources();
        }
    }

    /// Forgets what earlier searches found.
    pub fn clear(&mut self) {
        if let Some(resources) = &mut self.resources {
            resources.transpositions.clear();
            *resources.main_thread = ThreadData::default();
        }
        if let Some(solver) = &mut self.solver {
            solver.clear();
        }
    }

    /// The move that a level plays; none if the game is over. Another seed may give another move.
    ///
    /// Level 10 thinks until it is stopped or has a proof. The others need no stopping.
    pub fn choose(
        &mut self,
        position: &Position,
        level: Level,
        seed: u64,
        stop: Stop,
    ) -> Option<Move> {
        let mut rng = Rng::with_seed(seed);
        if !position.rules().is_ultimate() {
            return classic::choose(position, level, &mut rng);
        }

        let handicap = level.handicap();
        let with_bias = |mv| RootMove::new(mv, handicap.bias(position, mv, &mut rng));
        let moves: Vec<_> = position.legal_moves().map(with_bias).collect();
        if handicap.depth == 0 || moves.len() == 1 {
            return self.choose_without_search(position, &moves);
        }

        let limits = Limits { depth: handicap.depth, nodes: handicap.nodes, ..Limits::default() };
        self.search_at_level(position, moves, level, limits, stop, &mut |_| ()).best_move()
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
        position: &Position,
        limits: Limits,
        stop: Stop,
        mut progress: impl FnMut(&Report),
    ) -> Report {
        if !position.rules().is_ultimate() {
            let report = classic::search(position, limits.lines.max(1));
            progress(&report);
            return report;
        }

        let moves = position.legal_moves().map(|mv| RootMove::new(mv, 0)).collect();
        self.search_at_level(position, moves, Level::MAX, limits, stop, &mut progress)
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
        position: &Position,
        stop: Stop,
        mut progress: impl FnMut(u64),
    ) -> Option<Solution> {
        // A solver would lay out the network and a table, which `classic` has no use for.
        if !position.rules().is_ultimate() {
            return classic::solve(position);
        }

        let solver = self.solver.get_or_insert_with(|| Solver::new(self.megabytes, 1));
        solver.solve(position, stop, &mut progress)
    }

    fn resources(&mut self) -> &mut Resources {
        self.resources.get_or_insert_with(|| Resources::new(self.megabytes, Network::shipped()))
    }

    /// The move that leads to the best evaluation, once its bias is added.
    fn choose_without_search(&mut self, position: &Position, moves: &[RootMove]) -> Option<Move> {
        let network = &self.resources().network;
        let best = moves.iter().max_by_key(|root_move| {
            let next = position.play_unchecked(root_move.mv);
            let for_opponent =
                final_value(&next, 0).unwrap_or_else(|| network.evaluate(&next).value);
            root_move.bias - for_opponent
        });
        best.map(|root_move| root_move.mv)
    }

    fn search_at_level(
        &mut self,
        position: &Position,
        moves: Vec<RootMove>,
        level: Level,
        limits: Limits,
        stop: Stop,
        progress: &mut dyn FnMut(&Report),
    ) -> Report {
        if moves.is_empty() {
            return Report::default();
        }

        let tuning =
            if level == Level::MAX { self.tuning } else { self.tuning.without_corrections() };
        let Resources { network, transpositions, main_thread } = self.resources();
        let search = Search {
            network,
            shapes: &SHAPES,
            tuning,
            transpositions,
            salt: u64::from(Level::MAX.get() - level.get()),
            limits,
            stop,
            nodes: 0.into(),
            finished: false.into(),
        };
        search.run(main_thread, &Node::new(position, &SHAPES), moves, progress)
    }
}
