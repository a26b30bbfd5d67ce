//! The table, through its commands.

mod deadlines;
mod offers;
mod random;
mod replay;
mod seating;
mod series;

use ninefold_rules::{Mark, Rules};
use ninefold_table::*;

fn person(id: &str) -> Person {
    let (id, name) = (id.into(), id.into());
    Person { id, name, kind: Kind::Account, rating: 1500, provisional: false, owner: None }
}

const NO_ONE: Presence = ByMark { x: Attendance::Unseen, o: Attendance::Unseen };

/// Ana has X against Ben, and a minute each with two seconds a move.
fn setup() -> Setup {
    Setup {
        opponent: Opponent::Friend(Some(person("ben"))),
        clock: Some(TimeControl { seconds: 60, increment: 2 }),
        ..Setup::open(Rules::Standard, person("ana"), Mark::X)
    }
}

fn after(game: &Game, command: Command, now: Millis) -> Game {
    game.decide(&command, &NO_ONE, now).unwrap().unwrap().game
}

/// Whoever is to move plays their first legal move.
fn play_with(game: &Game, presence: &Presence, now: Millis) -> Game {
    let (ply, mv) = (game.moves.len(), game.position.legal_moves().next().unwrap());
    let command = Command::Act(["ana", "ben"][ply % 2].into(), Action::Play { ply, mv });
    game.decide(&command, presence, now).unwrap().unwrap().game
}

fn play(game: &Game, now: Millis) -> Game {
    play_with(game, &NO_ONE, now)
}

/// Both have moved at time 0, so X's clock runs from then.
fn under_way(setup: Setup) -> Game {
    play(&play(&Game::new("game".into(), setup, 0), 0), 0)
}

fn rematch() -> Rematch {
    Rematch { id: "next".into(), toss: Toss { mark: Mark::X, first: Mark::X }, accounts: vec![] }
}

fn act(game: &Game, action: Action, now: Millis) -> Game {
    after(game, Command::Act("ana".into(), action), now)
}

/// The computer plays its first legal move.
fn answer(game: &Game, now: Millis) -> Game {
    let mv = game.position.legal_moves().next().unwrap();
    after(game, Command::ComputerMove { version: game.version, mv }, now)
}
