//! The match that a new network must win. It is limited by nodes, so a busy machine cannot bend it.

use std::sync::Arc;

use ninefold_engine::{Engine, Limits, network::Network};
use ninefold_rules::{Mark, Position};

use super::self_play::MIX;
use crate::{
    arena::{Pairs, balanced_openings},
    progress,
};

pub fn gate(new: Arc<Network>, old: Arc<Network>, games: usize, nodes: u64, seed: u64) -> Pairs {
    let mut judge = Engine::with_network(1, new.clone());
    let mut engines = [new, old].map(|network| Engine::with_network(1, network));
    let (limits, mut pairs) = (Limits { nodes, ..Limits::default() }, Pairs::default());
    let bar = progress::bar("gating", games);
    for (&rules, pair) in MIX.iter().cycle().zip(0..games.div_ceil(2) as u64) {
        let opening = balanced_openings(rules, &mut judge, seed ^ pair).next().unwrap_or_default();
        let half_points = Mark::ALL.map(|new_mark| {
            let mut position = Position::new(rules, Mark::X);
            opening.iter().for_each(|&play| position.advance(play));
            loop {
                if let Some(outcome) = position.outcome() {
                    return outcome
                        .winner()
                        .map_or(1, |winner| 2 * usize::from(winner == new_mark));
                }
                let engine = &mut engines[usize::from(position.turn() != new_mark)];
                let report = engine.search(&position, limits, &|| false, |_| ());
                position.advance(report.lines[0].moves[0]);
            }
        });
        pairs.0[half_points[0] + half_points[1]] += 1;
        bar.inc(2);
    }
    pairs
}
