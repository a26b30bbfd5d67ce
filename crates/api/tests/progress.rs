use ninefold_api::{Fact, Facts, Progress};
use ninefold_table::DAY;
use serde_json::{Value, json};

const HOUR: i64 = DAY / 24;
const PUZZLE: &str = "cf4031d2";
/// In classic, O has to block at 3.
const POSITION: &str = "xx..o.... o";

fn progress(facts: &[Value]) -> Value {
    let facts: Vec<Fact> = serde_json::from_value(json!(facts)).unwrap();
    json!(Progress::of(&facts))
}

fn mistake(game: &str, at: i64) -> Value {
    json!({
        "kind": "mistake", "game": game, "at": at, "rules": "classic", "position": POSITION,
        "played": "9", "best": "3", "habit": "threats",
    })
}

fn retry(at: i64, right: bool) -> Value {
    json!({"kind": "retry", "rules": "classic", "position": POSITION, "right": right, "at": at, "utc_offset": 0})
}

fn daily(day: &str, at: i64) -> Value {
    json!({"kind": "daily", "day": day, "at": at, "utc_offset": 60})
}

fn reviewed(game: &str, habits: &[&str]) -> Value {
    json!({"kind": "reviewed", "game": game, "at": 5, "moves": 20, "habits": habits})
}

fn win(level: u8, unaided: bool, second: bool) -> Value {
    json!({"kind": "win", "level": level, "unaided": unaided, "second": second})
}

fn with(mut fact: Value, field: &str, value: impl Into<Value>) -> Value {
    fact[field] = value.into();
    fact
}

fn due_at(facts: &[Value]) -> i64 {
    progress(facts)["exercises"][0]["due_at"].as_i64().unwrap()
}

#[test]
fn the_same_facts_in_any_order_and_any_number_of_times_give_the_same_progress() {
    let mut facts = vec![
        json!({"kind": "seen", "id": "earlier"}),
        json!({"kind": "puzzle", "id": PUZZLE, "solved": true, "at": 7}),
        json!({"kind": "unrated", "id": PUZZLE, "at": 7}),
        json!({"kind": "run", "length": 4}),
        json!({"kind": "run", "length": 9}),
        win(3, true, false),
        daily("2027-01-02", 9),
        daily("2027-01-02", 8),
        daily("2027-01-01", 9),
        reviewed("a", &["threats"]),
        reviewed("a", &[]),
        mistake("a", 5),
        mistake("b", 5),
        with(mistake("b", 5), "played", "8"),
        retry(DAY, true),
        retry(DAY, false),
        retry(3 * DAY, true),
    ];
    let expected = progress(&facts);
    assert_eq!(expected["best_run"], 9);
    assert_eq!(expected["dailies"][1], json!({"day": "2027-01-02", "at": 8, "utc_offset": 60}));
    assert_eq!(expected["dailies"].as_array().unwrap().len(), 2);
    assert_eq!(expected["reviewed_games"].as_array().unwrap().len(), 1);

    // Each pair of facts comes in both orders.
    for _ in 0..facts.len() {
        facts.rotate_left(1);
        let backwards: Vec<_> = facts.iter().rev().cloned().collect();

        assert_eq!(progress(&facts), expected);
        assert_eq!(progress(&backwards), expected);
        assert_eq!(progress(&[backwards, facts.clone()].concat()), expected);
    }
}

#[test]
fn different_wins_may_earn_a_levels_stars() {
    let wins = [win(3, true, false), win(3, false, true), win(10, false, false)];

    assert_eq!(
        progress(&wins)["stars"],
        json!({"3": {"unaided": true, "second": true}, "10": {"unaided": false, "second": false}}),
    );
}

#[test]
fn an_unrated_puzzle_is_seen_and_neither_changes_a_rating_nor_undoes_one() {
    let solved = json!({"kind": "puzzle", "id": PUZZLE, "solved": true, "at": 5});
    let unrated = |at: i64| json!({"kind": "unrated", "id": PUZZLE, "at": at});

    let unrated_first = progress(&[unrated(1), solved.clone()]);
    assert_eq!(unrated_first["puzzles_seen"], json!([PUZZLE]));
    assert_eq!(unrated_first["puzzle_rating"], Value::Null);

    let solved_first = progress(&[unrated(9), solved]);
    let rating = solved_first["puzzle_rating"]["rating"].as_f64().unwrap();
    assert!(rating > 1000.0);
    assert_eq!(solved_first["puzzle_ratings"], json!([{"at": 5, "rating": rating.round() as i64}]));
}

#[test]
fn a_mistake_is_ready_at_once_and_comes_back_after_1_3_7_and_21_days() {
    let mut facts = vec![mistake("a", HOUR)];

    for due in [HOUR, DAY, 4 * DAY, 11 * DAY, 32 * DAY] {
        assert_eq!(due_at(&facts), due);
        assert_eq!(progress(&facts)["mistakes_learned"], 0);
        facts.push(retry(due + 20 * HOUR, true));
    }

    assert_eq!(progress(&facts)["exercises"], json!([]));
    assert_eq!(progress(&facts)["mistakes_learned"], 1);
}

#[test]
fn a_miss_or_the_same_mistake_in_a_later_game_starts_over_and_an_early_answer_gains_nothing() {
    let so_far = [mistake("a", 0), retry(HOUR, true), retry(DAY, true)];
    let due_after = |more: &[Value]| due_at(&[&so_far, more].concat());

    assert_eq!(due_after(&[retry(DAY + HOUR, true), retry(3 * DAY, true)]), 4 * DAY);
    assert_eq!(due_after(&[retry(4 * DAY, false)]), 5 * DAY);
    assert_eq!(due_after(&[retry(4 * DAY, false), retry(5 * DAY, true)]), 8 * DAY);
    assert_eq!(due_after(&[mistake("b", 2 * DAY)]), 2 * DAY);
}

#[test]
fn a_mistake_comes_back_at_the_players_own_midnight() {
    let at_noon_in = |hours: i64| with(retry(12 * HOUR, true), "utc_offset", hours * 60);

    assert_eq!(due_at(&[mistake("a", 0), at_noon_in(9)]), 15 * HOUR);
    assert_eq!(due_at(&[mistake("a", 0), at_noon_in(-8)]), 32 * HOUR);
    assert_eq!(due_at(&[mistake("a", 0), at_noon_in(13)]), 35 * HOUR);
}

#[test]
fn a_field_outside_its_limits_is_refused_by_name_and_counts_for_nothing() {
    let check = |fact: &Value| {
        let facts: Facts = serde_json::from_value(json!({"facts": [fact]})).unwrap();
        facts.check().map_err(|refusal| refusal.to_string())
    };
    let day = || daily("2028-02-29", 0);
    let cases: [(Value, &str, Value); 15] = [
        (win(1, true, true), "level", 0.into()),
        (win(10, true, true), "level", 11.into()),
        (json!({"kind": "run", "length": 10_000}), "length", 10_001.into()),
        (json!({"kind": "unrated", "id": PUZZLE, "at": 0}), "at", (-1).into()),
        (day(), "day", "2027-02-29".into()),
        (day(), "day", "2027-1-1".into()),
        (day(), "day", "2027-01-01-x".into()),
        (day(), "utc_offset", 1441.into()),
        (reviewed("a", &[]), "moves", 42.into()),
        (reviewed("a", &[]), "habits", vec!["threats"; 21].into()),
        (mistake("a", 0), "position", format!("{POSITION} ").into()),
        (mistake("a", 0), "played", "1".into()),
        (mistake("a", 0), "best", "9".into()),
        (retry(0, true), "position", "xxxxxxxxx o".into()),
        (retry(0, true), "at", i64::MAX.into()),
    ];

    for (good, field, value) in cases {
        assert_eq!(check(&good), Ok(()));

        let bad = with(good, field, value);
        assert_eq!(check(&bad), Err(format!("The “{field}” of a fact is outside its limits.")));
        assert_eq!(progress(&[bad]), progress(&[]));
    }
}
