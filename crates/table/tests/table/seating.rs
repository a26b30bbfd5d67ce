//! Who meets whom, and which games are rated.

use ninefold_table::*;

use crate::{act, person, setup, under_way};

fn seek(id: &str, rating: i32) -> Setup {
    let host = Person { rating, ..person(id) };
    Setup { host, opponent: Opponent::Friend(None), paired: true, ..setup() }
}

/// All have waited since time 0.
fn pairs(seeks: &[Setup], now: Millis) -> Vec<(usize, usize)> {
    pair_seekers(&seeks.iter().map(|seek| (seek, 0)).collect::<Vec<_>>(), &Blocks::default(), now)
}

#[test]
fn the_nearest_in_rating_meet_first() {
    let seeks = [seek("a", 1500), seek("b", 1650), seek("c", 1640), seek("d", 1400)];
    assert_eq!(pairs(&seeks, 0), [(1, 2), (0, 3)]);
}

#[test]
fn the_range_of_ratings_widens_by_forty_a_second() {
    let seeks = [seek("a", 1500), seek("b", 2100)];
    assert_eq!((pairs(&seeks, 9_999), pairs(&seeks, 10_000)), (vec![], vec![(0, 1)]));
}

#[test]
fn no_one_meets_themselves_or_someone_who_wants_another_game() {
    let untimed = Setup { clock: None, ..seek("b", 1500) };
    assert_eq!(pairs(&[seek("a", 1500), seek("a", 1500), untimed], 60_000), []);
}

#[test]
fn a_game_within_one_account_is_not_rated() {
    let bot = |id, owner: &str| Person { kind: Kind::Bot, owner: Some(owner.into()), ..person(id) };
    let is_rated = |host, friend| {
        let game = under_way(Setup { host, opponent: Opponent::Friend(Some(friend)), ..setup() });
        act(&game, Action::Forfeit(None), 0).awaits_rating()
    };

    assert!(is_rated(person("ana"), bot("ben", "cleo")));
    assert!(!is_rated(person("ana"), bot("ben", "ana")));
    assert!(!is_rated(bot("ana", "cleo"), bot("ben", "cleo")));
}
