//! Finds the numbers of the search, and tests changes to them, by games of the engine with itself.

use fastrand::Rng;
use ninefold_engine::{Engine, Level, Limits, Tuning};
use ninefold_rules::{Mark, Position, Rules};

use crate::{arena::Pairs, duel::play_pair, progress, workers::map_on_threads};

/// The pairs of games that are played between two looks at the results.
const ROUND: usize = 16;
/// At first, a pair that is won twice moves each number by this share of its step.
const LEARNING_RATE: f64 = 0.08;
/// A game starts where neither side's chances are further than this from a half.
const MAX_IMBALANCE: f32 = 0.17;
/// A test decides whether a change gains nothing or this many Elo.
const HYPOTHESES: [f64; 2] = [0.0, 12.0];

/// How to play. The same plan gives the same result, on any number of threads.
pub struct Plan {
    /// The most games.
    pub games: usize,
    /// The nodes for each move.
    pub nodes: u64,
    pub threads: usize,
    pub seed: u64,
}

/// SPSA: in each pair of games, one side has every number a step up or down at random, and the
/// other the opposite. All numbers then move a little towards the side that won.
pub fn tune(mut start: Tuning, plan: &Plan) -> Tuning {
    let mut rng = Rng::with_seed(plan.seed);
    let (mut values, steps): (Vec<f64>, Vec<f64>) = start
        .parameters()
        .iter()
        .map(|parameter| (f64::from(*parameter.value), f64::from(parameter.step)))
        .unzip();

    let rounds = plan.games.div_ceil(2 * ROUND);
    let bar = progress::bar("tuning", rounds);
    for round in 0..rounds {
        let nudges: Vec<_> = (0..ROUND).map(|_| random_nudge(&steps, &mut rng)).collect();
        let sides = nudges.iter().map(|nudge| opposite_tunings(&values, nudge)).collect();
        let results = play_round(sides, plan, &mut rng);

        let rate = LEARNING_RATE * (1.0 - round as f64 / rounds as f64);
        for (nudge, [first, second]) in nudges.iter().zip(results) {
            let lead = (first + second) as f64 / 2.0 - 1.0;
            for (value, change) in values.iter_mut().zip(nudge) {
                *value = (*value + rate * lead * change).max(0.0);
            }
        }
        bar.inc(1);
    }
    rounded(values.into_iter())
}

/// A sequential test. It gives the first side's results, and whether that side is the stronger,
/// unless the games ran out before that was clear.
pub fn test(sides: [Tuning; 2], plan: &Plan) -> (Pairs, Option<bool>) {
    let mut rng = Rng::with_seed(plan.seed);
    let mut pairs = Pairs::default();

    let rounds = plan.games.div_ceil(2 * ROUND);
    let bar = progress::bar("testing", rounds);
    for _ in 0..rounds {
        for pair in play_round(vec![sides; ROUND], plan, &mut rng) {
            pairs.add(pair);
        }
        if let Some(verdict) = pairs.verdict(HYPOTHESES) {
            return (pairs, Some(verdict));
        }
        bar.inc(1);
    }
    (pairs, None)
}

/// Each step up or down.
fn random_nudge(steps: &[f64], rng: &mut Rng) -> Vec<f64> {
    steps.iter().map(|&step| if rng.bool() { step } else { -step }).collect()
}

/// The values with the nudge added, and with it taken away.
fn opposite_tunings(values: &[f64], nudge: &[f64]) -> [Tuning; 2] {
    [1.0, -1.0]
        .map(|sign| rounded(values.iter().zip(nudge).map(|(value, change)| value + sign * change)))
}

fn rounded(values: impl Iterator<Item = f64>) -> Tuning {
    let mut tuning = Tuning::default();
    for (parameter, value) in tuning.parameters().into_iter().zip(values) {
        *parameter.value = value.max(0.0).round() as i32;
    }
    tuning
}

/// For each two sides, the first one's half points in a pair of games.
fn play_round(round: Vec<[Tuning; 2]>, plan: &Plan, rng: &mut Rng) -> Vec<[usize; 2]> {
    let tasks: Vec<_> = round.into_iter().map(|sides| (sides, rng.u64(..))).collect();

    map_on_threads(plan.threads, &tasks, |&(sides, seed)| {
        let start = even_middlegame(&mut Rng::with_seed(seed));
        let mut engines = sides.map(|tuning| {
            let mut engine = Engine::new(1);
            engine.set_tuning(tuning);
            engine
        });
        play_pair(&mut engines, start, plan.nodes)
    })
}

/// Games are decided in the middle, so they start there: after a few random moves, and then some
/// of a middling level.
fn even_middlegame(rng: &mut Rng) -> Position {
    let rules = if rng.bool() { Rules::Standard } else { Rules::MostBoards };
    let level = Level::new(6).expect("there is such a level");
    let mut engine = Engine::new(1);

    loop {
        let mut position = Position::new(rules, Mark::X);
        let random_plies = rng.usize(2..5);
        for ply in 0..rng.usize(8..22) {
            let mv = if ply < random_plies {
                rng.choice(position.legal_moves())
            } else {
                engine.choose(&position, level, rng.u64(..), &|| false)
            };
            if let Some(mv) = mv {
                position.advance(mv);
            }
        }

        let limits = Limits { nodes: 1_000, ..Limits::default() };
        let report = engine.search(&position, limits, &|| false, |_| ());
        let Some(best) = report.lines.first() else { continue };
        if (best.score.chances() - 0.5).abs() < MAX_IMBALANCE {
            return position;
        }
    }
}
