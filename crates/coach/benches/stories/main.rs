//! How often a review can tell why a game was lost, and whether all that it says is true.
//!
//! `cargo bench -p ninefold-coach --bench stories -- SEED`

#[path = "../../tests/audit/mod.rs"]
mod audit;
mod games;

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use ninefold_coach::{MomentKind, Reason, Review, ReviewedMove};
use ninefold_engine::Engine;
use ninefold_rules::{Outcome, Position};

const GAMES: usize = 200;
/// As the server, the page and the command line have it.
const HASH_MEGABYTES: usize = 16;
/// For each blamed position. A review has 150,000.
const SOLVER_NODES: u64 = 5_000_000;
/// With more empty cells than this, those nodes all but never suffice.
const MAX_CELLS_TO_SOLVE: usize = 50;

#[derive(Default)]
struct Tally {
    deciding_reasons: BTreeMap<Option<Reason>, usize>,
    with_a_best_moment: usize,
    blamed: usize,
    solved: usize,
    blamed_though_lost: usize,
    claims: usize,
    false_claims: usize,
}

fn main() {
    let seed = std::env::args().nth(1).and_then(|seed| seed.parse().ok()).expect("a seed");
    let games = games::games(seed);
    let (mut engine, mut solver) = (Engine::new(HASH_MEGABYTES), Engine::new(256));
    let mut tally = Tally::default();

    for game in games.filter(|game| game.result != Some(Outcome::Draw)).take(GAMES) {
        let review =
            ninefold_coach::review(&mut engine, &game.start, &game.moves, &|| false, |_| ());
        let review = review.expect("nothing stops it");

        tally.count_story(&review);
        for reviewed in review.moves.iter().rev() {
            tally.count_claims(reviewed);
            tally.count_blame(reviewed, &mut solver);
        }
    }
    tally.print();
}

impl Tally {
    fn count_story(&mut self, review: &Review) {
        let reason = review.decisive().and_then(|index| review.moves[index].reason());
        *self.deciding_reasons.entry(reason).or_default() += 1;

        let moments = review.story(None).moments;
        self.with_a_best_moment += moments.iter().filter(|it| it.kind == MomentKind::Best).count();
    }

    fn count_claims(&mut self, ReviewedMove { fault, find, .. }: &ReviewedMove) {
        for explanation in fault.iter().flat_map(|it| [&it.explanation, &it.better]).chain(find) {
            self.claims += 1;
            if !audit::holds(explanation) {
                self.false_claims += 1;
                println!("Does not hold in {}: {explanation:?}", explanation.position);
            }
        }
    }

    fn count_blame(&mut self, reviewed: &ReviewedMove, solver: &mut Engine) {
        if reviewed.fault.is_none() {
            return;
        }
        self.blamed += 1;

        let Some(outcome) = solve(solver, &reviewed.position) else { return };
        self.solved += 1;
        if outcome.winner() == Some(!reviewed.mover()) {
            self.blamed_though_lost += 1;
            println!("Lost, at {}%: {}", reviewed.before.chances, reviewed.position);
        }
    }

    fn print(&self) {
        let is_in_words =
            |reason: &Option<Reason>| reason.is_some_and(|it| it != Reason::Unexplained);
        let in_words = self.deciding_reasons.iter().filter(|(reason, _)| is_in_words(reason));
        let in_words: usize = in_words.map(|(_, count)| count).sum();

        println!("Of {GAMES} decided games, the deciding move has a reason in words in {in_words}");
        for (reason, count) in &self.deciding_reasons {
            println!("{count:>5}  {}", reason.map_or("no deciding move", Into::into));
        }
        println!("The winner has a best moment in {}", self.with_a_best_moment);

        let Self { blamed, solved, blamed_though_lost, claims, false_claims, .. } = self;
        println!(
            "Of {blamed} blamed moves, {solved} were solved, and {blamed_though_lost} lost already"
        );
        println!("Of {claims} claims, {false_claims} do not hold");
    }
}

fn solve(solver: &mut Engine, position: &Position) -> Option<Outcome> {
    if position.open_cells() > MAX_CELLS_TO_SOLVE {
        return None;
    }

    let spent = AtomicU64::new(0);
    let is_spent = || spent.load(Relaxed) >= SOLVER_NODES;
    Some(solver.solve(position, &is_spent, |nodes| spent.store(nodes, Relaxed))?.outcome)
}
