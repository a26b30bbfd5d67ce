//! One game of a match. The first engine is 0 and the second is 1.

use std::time::{Duration, Instant};

use ninefold_rules::{Mark, Move, Position, Record};

use super::{Fault, Match, Player, SpawnError, Turn};

/// How a game ended, and through which engine.
pub enum End {
    Won(usize),
    Drawn,
    Fault { engine: usize, fault: Fault, report: String },
}

pub struct Played {
    pub end: End,
    /// For each engine, the time of every move that it chose.
    pub times: [Vec<Duration>; 2],
    pub record: Record,
}

/// Plays a game from an opening. `engine_of_x` is the engine that plays X.
pub fn play(
    contest: &Match,
    players: &mut [Player; 2],
    opening: &[Move],
    engine_of_x: usize,
) -> Result<Played, SpawnError> {
    let start = Position::new(contest.rules, Mark::X);
    let mut game = Game {
        contest,
        players,
        engine_of_x,
        start,
        position: start,
        moves: Vec::new(),
        times: Default::default(),
    };

    for mark in Mark::ALL {
        let player = game.player(mark);
        player.spawn()?;
        if let Err(fault) = player.new_game(contest.rules) {
            return Ok(game.forfeit(mark, fault));
        }
    }

    while game.position.outcome().is_none() {
        let mover = game.position.turn();
        let book_move = opening.get(game.moves.len()).copied();
        if let Err(fault) = game.play_move(book_move) {
            return Ok(game.forfeit(mover, fault));
        }
    }

    Ok(game.finish())
}

struct Game<'a, 'p> {
    contest: &'a Match,
    players: &'a mut [Player<'p>; 2],
    engine_of_x: usize,
    start: Position,
    position: Position,
    moves: Vec<Move>,
    times: [Vec<Duration>; 2],
}

impl<'p> Game<'_, 'p> {
    fn engine(&self, mark: Mark) -> usize {
        if mark == Mark::X { self.engine_of_x } else { 1 - self.engine_of_x }
    }

    fn player(&mut self, mark: Mark) -> &mut Player<'p> {
        &mut self.players[self.engine(mark)]
    }

    fn play_move(&mut self, book_move: Option<Move>) -> Result<(), Fault> {
        let engine = self.engine(self.position.turn());
        let turn = Turn {
            start: &self.start,
            moves: &self.moves,
            position: &self.position,
            book_move,
            budget: self.contest.budget,
        };

        let asked = Instant::now();
        let mv = self.players[engine].ask(&turn)?;
        if book_move.is_none() {
            self.times[engine].push(asked.elapsed());
        }

        self.moves.push(mv);
        self.position.advance(mv);
        Ok(())
    }

    fn finish(self) -> Played {
        let end = match self.position.outcome().and_then(|outcome| outcome.winner()) {
            Some(winner) => End::Won(self.engine(winner)),
            None => End::Drawn,
        };
        Played { end, record: self.record(), times: self.times }
    }

    /// The engine at fault loses. It may be in any state, so the next game gets a new process.
    fn forfeit(mut self, mark: Mark, fault: Fault) -> Played {
        let report = self.player(mark).dismiss(fault);

        let mut record = self.record();
        record.tags.push(("Termination".into(), fault.termination().into()));
        record.result = Some((!mark).into());

        let end = End::Fault { engine: self.engine(mark), fault, report };
        Played { end, record, times: self.times }
    }

    fn record(&self) -> Record {
        let name = |mark| self.players[self.engine(mark)].name().to_owned();
        Record {
            tags: vec![("X".into(), name(Mark::X)), ("O".into(), name(Mark::O))],
            start: self.start,
            moves: self.moves.clone(),
            result: self.position.outcome(),
        }
    }
}
