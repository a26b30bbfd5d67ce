use ninefold_tournament::*;

use crate::evening::*;

const ARENA: Format = Format::Arena { minutes: 10 };

#[test]
fn only_the_host_has_the_controls() {
    let mut evening = Evening::started(ARENA, 2, 1);
    let rename = Control::Rename(0, "Ann".into());

    for control in [
        Control::Start,
        Control::Pause,
        Control::Extend(1),
        Control::End,
        rename,
        Control::Remove(1),
    ] {
        assert_eq!(evening.ask(Command::Control("p0".into(), control)), Err(Refusal::NotTheHost));
    }
}

#[test]
fn no_two_entrants_have_one_name() {
    let mut evening = Evening::waiting(ARENA, 0, 1);
    let long = "x".repeat(40);
    for (player, name) in ["Sam", "sam", "Ｓａｍ", "Sam  2", &long, &long].into_iter().enumerate()
    {
        evening.ask(Command::Enter(Entry { name: name.into(), ..entry(player) })).unwrap();
    }

    let names: Vec<_> = evening.tournament.names().collect();
    assert_eq!(
        names,
        ["Sam", "sam 2", "Ｓａｍ 3", "Sam  2 2", &long, &format!("{} 2", &long[..35])]
    );
    assert_eq!(evening.host(Control::Rename(1, "SAM".into())), Err(Refusal::NameTaken));
    assert!(evening.host(Control::Rename(0, "SAM".into())).unwrap().is_some());
}

#[test]
fn leaving_before_the_start_leaves_no_trace_and_later_keeps_the_score() {
    let mut evening = Evening::waiting(ARENA, 3, 1);
    evening.leave(1);
    assert_eq!(evening.ranking(), [0, 2]);

    evening.host(Control::Start).unwrap();
    let game = evening.next().0.remove(0);
    evening.leave(2);
    evening.win(&game, 2);
    assert_eq!(evening.ranking(), [2, 0]);

    evening.enter(1).unwrap();
    assert_eq!(pair(&evening.next().0[0]), (0, 1));
}

#[test]
fn one_who_is_removed_stays_out() {
    let mut evening = Evening::started(ARENA, 3, 1);
    evening.host(Control::Remove(0)).unwrap();
    evening.leave(0);

    assert_eq!(evening.enter(0), Err(Refusal::Removed));
    assert_eq!(evening.ranking(), [1, 2]);
    assert_eq!(evening.host(Control::Remove(3)), Err(Refusal::NoSuchEntrant));
}

#[test]
fn sizes_have_limits() {
    let mut swiss = Evening::waiting(Format::Swiss { rounds: 19, pause: 0 }, 1, 1);
    assert_eq!(swiss.host(Control::Start), Err(Refusal::TooFewPlayers));
    assert_eq!(swiss.host(Control::Extend(2)), Err(Refusal::TooLong));
    assert_eq!(swiss.host(Control::Extend(u32::MAX)), Err(Refusal::TooLong));
    assert_eq!(swiss.ask(Command::Enter(Entry { is_bot: true, ..entry(1) })), Err(Refusal::NoBots));

    for _ in 0..50 {
        swiss.enter(0).unwrap();
        swiss.leave(0);
    }
    assert_eq!(swiss.enter(0), Err(Refusal::TooManyChanges));
    assert_eq!((1..=500).find_map(|player| swiss.enter(player).err()), Some(Refusal::Full(500)));
}
