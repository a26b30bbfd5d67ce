//! Draws, take-backs and rematches online.

use ninefold_rules::Mark;
use ninefold_table::*;

use crate::{NO_ONE, act, play, rematch, setup, under_way};

fn ask(game: &Game, by: &str, action: Action, now: Millis) -> Result<Game, Refusal> {
    let change = game.decide(&Command::Act(by.into(), action), &NO_ONE, now)?;
    Ok(change.map_or(game.clone(), |change| change.game))
}

fn accept(seen: &Game) -> Action {
    Action::Accept { version: seen.version, rematch: rematch() }
}

const TAKE_BACK: Action = Action::TakeBack { ply: None };
const DECLINE: Action = Action::Decline { version: None };

fn clocks(game: &Game) -> ByMark<Millis> {
    game.clock.as_ref().unwrap().left
}

#[test]
fn a_take_back_puts_both_clocks_back_to_where_they_were() {
    let before = under_way(setup());
    let (mut game, mut now) = (before.clone(), 0);

    for plies in [1, 2, 1, 2, 1] {
        for _ in 0..plies {
            now += 500;
            game = play(&game, now);
        }
        let offered = act(&game, TAKE_BACK, now + 1_000);
        now += 9_000;
        game = ask(&offered, "ben", accept(&offered), now).unwrap();

        assert_eq!((&game.moves, clocks(&game)), (&before.moves, clocks(&before)));
        assert_eq!(game.flag_at(), Some(now + 60_000));
    }
}

#[test]
fn accepting_answers_only_the_offer_that_was_seen() {
    let seen = act(&under_way(setup()), TAKE_BACK, 0);
    assert_eq!(ask(&seen, "ana", Action::Draw, 0), Err(Refusal::OfferOpen));
    assert_eq!(ask(&seen, "ana", accept(&seen), 0), Err(Refusal::NoOffer));

    let withdrawn = act(&seen, DECLINE, 0);
    assert_eq!(ask(&withdrawn, "ben", accept(&seen), 0), Err(Refusal::NoOffer));

    let swapped = act(&withdrawn, Action::Draw, 0);
    assert_eq!(ask(&swapped, "ben", accept(&seen), 0), Err(Refusal::NoOffer));
    let late_decline = Action::Decline { version: Some(seen.version) };
    assert_eq!(ask(&swapped, "ben", late_decline, 0).unwrap(), swapped);

    let drawn = ask(&swapped, "ben", accept(&swapped), 0).unwrap();
    assert_eq!(drawn.ending.unwrap().reason, Reason::Agreement);
}

#[test]
fn an_offer_shows_as_declined_by_a_word_or_a_move_but_not_when_withdrawn() {
    let offered = act(&play(&under_way(setup()), 0), Action::Draw, 0);
    let draw = Some(Offer { kind: OfferKind::Draw, by: Mark::X });

    assert_eq!(ask(&offered, "ben", DECLINE, 0).unwrap().declined_offer(), draw);
    assert_eq!(play(&offered, 0).declined_offer(), draw);
    assert_eq!(play(&play(&offered, 0), 0).declined_offer(), None);
    assert_eq!(act(&offered, DECLINE, 0).declined_offer(), None);
}

#[test]
fn a_player_has_three_offers_for_each_move() {
    let mut game = under_way(setup());
    for _ in 0..3 {
        game = act(&act(&game, Action::Draw, 0), DECLINE, 0);
    }

    assert_eq!(ask(&game, "ana", Action::Draw, 0), Err(Refusal::TooManyOffers));
    assert!(ask(&game, "ben", Action::Draw, 0).is_ok());
    assert!(ask(&play(&game, 0), "ana", Action::Draw, 0).is_ok());
}

#[test]
fn the_offer_of_a_rematch_leaves_with_its_player() {
    let over = act(&under_way(setup()), Action::Forfeit(None), 0);
    let offered = act(&over, Action::Rematch(rematch()), 1_000);
    let begins = |ana: Attendance, now| {
        let command = Command::Act("ben".into(), accept(&offered));
        let change = offered.decide(&command, &ByMark { x: ana, ..NO_ONE }, now)?;
        Ok(change.unwrap().next_game.is_some())
    };

    assert_eq!(begins(Attendance::Here { lag: 0 }, 5_000_000), Ok(true));
    assert_eq!(begins(Attendance::Left { at: 2_000 }, 3_000), Err(Refusal::OpponentLeft));

    // A program need not connect, but is not waited for without end.
    assert_eq!(begins(Attendance::Unseen, 601_000), Ok(true));
    assert_eq!(begins(Attendance::Unseen, 601_001), Err(Refusal::OpponentLeft));
}
