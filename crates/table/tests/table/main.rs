//! The table, through its commands.

mod deadlines;
mod random;
mod series;

use ninefold_rules::{Mark, Rules};
use ninefold_table::*;

fn person(id: &str) -> Person {
    Person { id: id.into(), name: id.into(), kind: Kind::Account, rating: 1500 }
}

/// Ana has X against Ben, and a minute each with two seconds a move.
fn setup() -> Setup {
    Setup {
        rules: Rules::Standard,
        host: person("ana"),
        opponent: Opponent::Friend(Some(person("ben"))),
        names: [None, None],
        mark: Mark::X,
        first: Mark::X,
        position: None,
        tossed: Tossed { mark: false, first: false },
        clock: Some(TimeControl { seconds: 60, increment: 2 }),
        clock_waits: true,
        paired: false,
        tally: Tally::default(),
        other_scores: Scores::default(),
    }
}

fn after(game: &Game, command: Command, now: Millis) -> Game {
    game.decide(&command, now).unwrap().unwrap().game
}

fn act(game: &Game, action: Action, now: Millis) -> Game {
    after(game, Command::Act("ana".into(), action), now)
}

/// The computer plays its first legal move.
fn answer(game: &Game, now: Millis) -> Game {
    let mv = game.position.legal_moves().next().unwrap();
    after(game, Command::ComputerMove { version: game.version, mv }, now)
}
