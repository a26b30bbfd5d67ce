use std::collections::HashSet;

use ninefold_rules::{Mark, Position, Rules, Symmetry};
use rand::{SeedableRng, rngs::SmallRng, seq::IteratorRandom};

#[test]
fn the_image_of_a_game_is_a_game_with_the_same_canonical_positions() {
    let mut rng = SmallRng::seed_from_u64(1);
    for (rules, symmetry) in Rules::ALL.into_iter().flat_map(|r| Symmetry::ALL.map(|s| (r, s))) {
        let mut position = Position::new(rules, Mark::X);
        let mut image = position;

        while let Some(mv) = position.legal_moves().choose(&mut rng) {
            position.advance(mv);
            image = image.play(symmetry.of_move(mv)).unwrap();

            assert_eq!(symmetry.of_position(&position), image);
            assert_eq!(position.canonical(), image.canonical());
        }
    }
}

#[test]
fn only_images_of_each_other_are_folded() {
    let counts = |rules| {
        let mut positions = HashSet::from([Position::new(rules, Mark::X)]);
        [(); 3].map(|()| {
            let after = |from: &Position| -> Vec<_> {
                from.legal_moves().map(|mv| from.play_unchecked(mv).canonical()).collect()
            };
            positions = positions.iter().flat_map(after).collect();
            positions.len()
        })
    };

    assert_eq!(counts(Rules::Classic), [3, 12, 38]);
    assert_eq!(counts(Rules::Standard), [15, 102, 822]);
}
