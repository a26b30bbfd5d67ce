//! The match that a new network must win. It is limited by nodes, so a busy machine cannot bend it.

use std::sync::Arc;

use ninefold_engine::{Engine, Limits, network::Network};
use ninefold_rules::{Mark, Position};

use super::self_play::{RULES_MIX, position_after};
use crate::{
    arena::{Pairs, balanced_openings},
    progress,
};

pub fn gate(new: Arc<Network>, old: Arc<Network>, games: usize, nodes: u64, seed: u64) -> Pairs {
    let mut judge = Engine::with_network(1, new.clone());
    let mut engines = [new, old].map(|network| Engine::with_network(1, network));
    let limits = Limits { nodes, ..Limits::default() };

    let bar = progress::bar("gating", games);
    let mut pairs = Pairs::default();
    for (&rules, pair) in RULES_MIX.iter().cycle().zip(0..games.div_ceil(2) as u64) {
        let opening = balanced_openings(rules, &mut judge, seed ^ pair).next().unwrap_or_default();
        let start = position_after(rules, &opening);

        pairs.add(Mark::ALL.map(|new_mark| play(&mut engines, start, new_mark, limits)));
        bar.inc(2);
    }
    pairs
}

/// Plays one game, and gives the new engine's half points.
fn play(
    [new, old]: &mut [Engine; 2],
    mut position: Position,
    new_mark: Mark,
    limits: Limits,
) -> usize {
    while position.outcome().is_none() {
        let engine = if position.turn() == new_mark { &mut *new } else { &mut *old };
        let report = engine.search(&position, limits, &|| false, |_| ());
        position.advance(report.lines[0].moves[0]);
    }

    match position.outcome().and_then(|outcome| outcome.winner()) {
        Some(winner) if winner == new_mark => 2,
        Some(_) => 0,
        None => 1,
    }
}
