use fastrand::Rng;
use ninefold_rules::{Move, Position, Rules};

use crate::{Level, Limits, Report, classic, search::Search, table::Table};

/// Says whether to stop thinking now. It is asked a few thousand times a second.
pub type Stop<'a> = &'a (dyn Fn() -> bool + Sync);

/// A computer player. One engine can serve any number of games, under any rules, in any order.
pub struct Engine {
    megabytes: usize,
    table: Option<Table>,
}

impl Engine {
    /// An engine whose hash table has this size. It takes no memory until it first thinks.
    pub fn new(hash_megabytes: usize) -> Self {
        Self { megabytes: hash_megabytes, table: None }
    }

    /// Builds now what the first search under these rules would otherwise have to.
    pub fn prepare(&mut self, rules: Rules) {
        if rules != Rules::Classic {
            self.table.get_or_insert_with(|| Table::new(self.megabytes));
        }
    }

    /// Forgets what earlier searches found.
    pub fn clear(&mut self) {
        self.table = self.table.take().map(|_| Table::new(self.megabytes));
    }

    /// The move that a level plays; none if the game is over. Another seed may give another move.
    ///
    /// Level 10 thinks until it is stopped or has a proof. The others need no stopping.
    pub fn choose(&mut self, at: &Position, level: Level, seed: u64, stop: Stop) -> Option<Move> {
        let mut rng = Rng::with_seed(seed);
        if at.rules() == Rules::Classic {
            return classic::choose(at, level, &mut rng);
        }
        let style = level.style();
        // The best move after adding Gumbel noise is a draw from the softmax of the scores.
        let mut liking = || (-(-rng.f32().max(1e-6).ln()).ln() * style.temperature) as i32;
        let moves = at.legal_moves().map(|play| (play, liking())).collect();
        let limits = Limits { depth: style.depth, nodes: style.nodes, ..Limits::default() };
        self.searcher(limits, stop).run(at, moves, &mut |_| ()).best_move()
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
        if at.rules() == Rules::Classic {
            let report = classic::search(at, limits.lines.max(1));
            progress(&report);
            return report;
        }
        let moves = at.legal_moves().map(|play| (play, 0)).collect();
        self.searcher(limits, stop).run(at, moves, &mut progress)
    }

    fn searcher<'a>(&'a mut self, limits: Limits, stop: Stop<'a>) -> Search<'a> {
        let table = self.table.get_or_insert_with(|| Table::new(self.megabytes));
        Search { table, limits, stop, report: Report::default() }
    }
}
