mod positions;

use ninefold_engine::network::{BadNetwork, Network, SIZE, Weights};
use positions::random_games;

#[test]
fn incremental_vector_and_plain_evaluations_equal_a_fresh_one() {
    let networks = [Network::new, Network::plain].map(|build| build(&Weights::shipped()));
    for game in random_games(100) {
        let (positions, moves): (Vec<_>, Vec<_>) = game.into_iter().unzip();
        let fresh: Vec<_> =
            positions[1..].iter().map(|position| networks[1].evaluate(position)).collect();
        assert!(fresh.iter().any(|&value| value != fresh[0]));
        for network in &networks {
            let mut incremental = Vec::new();
            network.follow(&positions[0], &moves[..fresh.len()], |value| incremental.push(value));
            assert_eq!(incremental, fresh);
        }
    }
}

/// Otherwise the test above would compare the plain version with itself.
#[test]
#[cfg(target_arch = "wasm32")]
fn webassembly_is_tested_with_simd128() {
    assert!(Network::new(&Weights::shipped()).uses_simd());
    assert!(!Network::plain(&Weights::shipped()).uses_simd());
}

#[test]
fn only_a_whole_network_is_read() {
    let bytes = Weights::shipped().to_bytes();
    assert!(Weights::from_bytes(&bytes) == Ok(Weights::shipped()));
    assert_eq!(Weights::from_bytes(&bytes[..1000]).err(), Some(BadNetwork::Size(1000)));
    assert_eq!(Weights::from_bytes(&bytes[1..]).err(), Some(BadNetwork::Foreign));
}

#[test]
fn any_number_is_read_from_either_version_of_the_file() {
    let weights = Weights((i16::MIN..=i16::MAX).cycle().take(SIZE).collect());
    let numbers = weights.0.iter().flat_map(|number| number.to_le_bytes());
    let version_2: Vec<u8> = b"ninefold net v2\n".iter().copied().chain(numbers).collect();

    assert!(Weights::from_bytes(&version_2).unwrap() == weights);
    assert!(Weights::from_bytes(&weights.to_bytes()).unwrap() == weights);
}
