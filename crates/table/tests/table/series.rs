//! Scores, names and the choice of opponent.

use ninefold_rules::Mark;
use ninefold_table::*;

use crate::{NO_ONE, act, answer, rematch, setup};

fn names(host: &str, second: &str) -> Names {
    [host, second].map(|name| Some(name.to_owned()).filter(|name| !name.is_empty()))
}

fn local(host: &str, second: &str) -> Setup {
    Setup { opponent: Opponent::Local, names: names(host, second), clock: None, ..setup() }
}

fn computer(level: u8) -> Opponent {
    Opponent::Computer { level }
}

fn begin(setup: Setup) -> Game {
    Game::new("game".into(), setup, 0)
}

/// The host forfeits, and the next game begins.
fn lose(game: &Game) -> Game {
    let again = Command::Act("ana".into(), Action::Rematch(rematch()));
    let change = act(game, Action::Forfeit(None), 0).decide(&again, &NO_ONE, 0);
    let created = change.unwrap().unwrap().next_game.unwrap().event;

    // The next game has only what is stored to go on.
    match serde_json::from_str(&serde_json::to_string(&created).unwrap()).unwrap() {
        Event::Created(setup) => begin(*setup),
        event => panic!("a game begins with {event:?}"),
    }
}

fn against(game: &Game, opponent: Opponent) -> Game {
    act(game, Action::ChangeOpponent(opponent), 0)
}

fn wins(game: &Game) -> [u32; 2] {
    [game.tally().host, game.tally().opponent]
}

#[test]
fn each_pair_of_players_keeps_its_own_score() {
    let people = lose(&begin(local("Ana", "Ben")));
    let strongest = lose(&lose(&against(&people, computer(10))));
    assert_eq!(wins(&strongest), [0, 2]);

    let weakest = against(&strongest, computer(1));
    assert_eq!(wins(&weakest), [0, 0]);

    let later = lose(&weakest);
    assert_eq!(wins(&against(&later, computer(10))), [0, 2]);
    assert_eq!(wins(&against(&later, Opponent::Local)), [0, 1]);
}

#[test]
fn a_new_setup_keeps_the_score_of_the_same_two_in_either_seat() {
    let game = lose(&begin(local("Ana", "Ben")));
    let follow = |game: &Game, setup| begin(game.hand_scores_to(setup));
    assert_eq!(wins(&follow(&game, local("Ana", "Ben"))), [0, 1]);
    assert_eq!(wins(&follow(&game, local("Ben", "Ana"))), [1, 0]);

    let others = follow(&game, local("Ana", "Cleo"));
    assert_eq!(wins(&others), [0, 0]);
    assert_eq!(wins(&follow(&lose(&lose(&others)), local("Ana", "Ben"))), [0, 1]);
}

#[test]
fn players_who_take_or_correct_names_keep_their_score() {
    let named = act(&lose(&begin(local("", ""))), Action::Rename(names("Ana", "Ben")), 0);
    assert_eq!((wins(&named), named.own_name(Mark::O)), ([0, 1], Some("Ben")));
    assert_eq!(wins(&lose(&named)), [0, 2]);
    assert_eq!(wins(&act(&named, Action::Rename(names("Ana", "Benno")), 0)), [0, 1]);
}

#[test]
fn other_names_in_a_new_game_are_other_players_and_no_renaming_wipes_their_score() {
    let with_ben = lose(&begin(local("Ana", "Ben")));
    let with_cleo = begin(with_ben.hand_scores_to(local("Ana", "Cleo")));
    assert_eq!(wins(&with_cleo), [0, 0]);

    let with_ben = act(&lose(&lose(&with_cleo)), Action::Rename(names("Ana", "Ben")), 0);
    assert_eq!(wins(&with_ben), [0, 1]);
    assert_eq!(wins(&act(&with_ben, Action::Rename(names("Ana", "Cleo")), 0)), [0, 2]);
}

#[test]
fn clearing_one_score_leaves_the_others() {
    let people = lose(&begin(local("Ana", "Ben")));
    let game = lose(&against(&people, computer(3)));
    let cleared = act(&game, Action::ClearScore(people.pair()), 0);
    assert_eq!(wins(&cleared), [0, 1]);
    assert_eq!(wins(&against(&cleared, Opponent::Local)), [0, 0]);
}

#[test]
fn a_series_forgets_the_oldest_of_more_than_a_hundred_pairs() {
    let mut game = begin(local("Ana", "0"));
    for guest in 1..=101 {
        game = begin(lose(&game).hand_scores_to(local("Ana", &guest.to_string())));
    }
    let losses_to = |guest| game.hand_scores_to(local("Ana", guest)).tally.opponent;
    assert_eq!([losses_to("0"), losses_to("1"), losses_to("100")], [0, 1, 1]);
}

#[test]
fn the_computers_opening_leaves_with_it_until_a_person_has_moved() {
    let setup = Setup { opponent: computer(3), first: Mark::O, ..local("", "") };
    let opened = answer(&begin(setup.clone()), 0);
    let changed = against(&opened, Opponent::Local);
    assert_eq!((changed.moves.len(), changed.position), (0, setup.start()));

    let mv = opened.position.legal_moves().next().unwrap();
    let replied = act(&opened, Action::Play { ply: 1, mv }, 0);
    let change = Command::Act("ana".into(), Action::ChangeOpponent(Opponent::Local));
    assert_eq!(replied.decide(&change, &NO_ONE, 0).unwrap_err(), Refusal::GameStarted);
}

#[test]
fn a_label_that_release_1_stored_is_no_name() {
    let stored = r#"{"rules": "standard", "opponent": {"computer": {"level": 3}},
        "host": {"id": "ana", "name": "You", "kind": "guest", "rating": 1500},
        "names": ["You", null], "mark": "x", "first": "x", "position": null,
        "tossed": {"mark": true, "first": true}, "clock": null, "paired": false,
        "tally": {"host": 2, "opponent": 1, "draws": 0}}"#;
    let game = begin(serde_json::from_str(stored).unwrap());
    assert_eq!((wins(&game), game.own_name(Mark::X)), ([2, 1], None));
    assert_eq!(game.name(Mark::X).unwrap(), "You");
    assert_eq!(against(&game, Opponent::Local).name(Mark::X).unwrap(), "Player 1");
}

#[test]
fn a_deleted_host_leaves_no_typed_name_behind() {
    let setup = lose(&begin(local("Zoe", "Ben"))).hand_scores_to(local("Zoe", "Cleo"));
    let events = [
        Event::Created(Box::new(setup)),
        Event::Named(names("Zoe", "Dan")),
        Event::ScoreCleared(Pair::Local(names("Zoe", "Ben"))),
    ];
    for mut event in events {
        assert!(event.forget("ana"));
        assert!(!serde_json::to_string(&event).unwrap().contains("Zoe"), "{event:?}");
    }
}

#[test]
fn a_record_has_the_date_of_the_players_clock() {
    let late_on_new_years_eve = 1_767_222_000_000;
    let game = Game::new("game".into(), setup(), late_on_new_years_eve);
    assert!(game.record(0).to_string().contains(r#"[Date "2025.12.31"]"#));
    assert!(game.record(120).to_string().contains(r#"[Date "2026.01.01"]"#));
}
