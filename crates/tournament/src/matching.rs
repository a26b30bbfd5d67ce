//! The cheapest way to pair as many as can be: a maximum-weight matching.

use mwmatching::{Matching, SENTINEL};

/// It may be below zero. Twice any difference of two must fit.
pub(crate) type Cost = i32;

/// Takes the pairs that may meet, with what each would cost. Returns those that do.
pub(crate) fn cheapest_pairs(mut possible: Vec<(usize, usize, Cost)>) -> Vec<(usize, usize)> {
    let highest = possible.iter().map(|&(_, _, cost)| cost).max().unwrap_or(0);
    for (_, _, cost) in &mut possible {
        *cost = highest - *cost + 1;
    }

    let mates = Matching::new(possible).max_cardinality().solve();
    mates.into_iter().enumerate().filter(|&(own, mate)| own < mate && mate != SENTINEL).collect()
}
