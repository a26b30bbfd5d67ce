//! The match that a new network must win. It is limited by nodes, so a busy machine cannot bend it.

use std::sync::Arc;

use ninefold_engine::{Engine, network::Network};

use super::self_play::{RULES_MIX, position_after};
use crate::{
    arena::{Pairs, balanced_openings},
    duel, progress,
};

pub fn gate(new: Arc<Network>, old: Arc<Network>, games: usize, nodes: u64, seed: u64) -> Pairs {
    let mut judge = Engine::with_network(1, new.clone());
    let mut engines = [new, old].map(|network| Engine::with_network(1, network));

    let bar = progress::bar("gating", games);
    let mut pairs = Pairs::default();
    for (&rules, pair) in RULES_MIX.iter().cycle().zip(0..games.div_ceil(2) as u64) {
        let opening = balanced_openings(rules, &mut judge, seed ^ pair).next().unwrap_or_default();
        let start = position_after(rules, &opening);

        pairs.add(duel::play_pair(&mut engines, start, nodes));
        bar.inc(2);
    }
    pairs
}
