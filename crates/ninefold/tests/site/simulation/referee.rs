//! Keeps a game's clocks and absences by the rules in the manual, apart from the server.

use serde_json::Value;

use crate::client::ply;

pub const MARKS: [&str; 2] = ["x", "o"];
const MOST_LAG: i64 = 1_000;

pub struct Referee {
    /// As it was last seen.
    pub game: Value,
    /// For each seat. None while its player is connected.
    pub gone_since: [Option<i64>; 2],
    /// This moves on by any time in which the server was down.
    turn_since: i64,
    /// Both clocks at the start of each turn so far.
    clocks: Vec<[i64; 2]>,
}

fn clocks(game: &Value) -> [i64; 2] {
    MARKS.map(|mark| game["clock"][mark].as_i64().unwrap_or(0))
}

impl Referee {
    pub fn new(game: Value, now: i64) -> Self {
        Self { clocks: vec![clocks(&game)], gone_since: [Some(now); 2], turn_since: now, game }
    }

    pub fn is_playing(&self) -> bool {
        self.game["status"] == "playing"
    }

    pub fn to_move(&self) -> usize {
        usize::from(self.game["turn"] == "o")
    }

    /// None without a clock.
    pub fn left_to_move(&self, now: i64) -> Option<i64> {
        let spent = if ply(&self.game) >= 2 { now - self.turn_since } else { 0 };
        Some(self.game["clock"][MARKS[self.to_move()]].as_i64()? - spent)
    }

    pub fn allows_claim(&self, now: i64) -> bool {
        let gone_for = self.gone_since[self.to_move()].map(|it| now - it.max(self.turn_since));
        gone_for >= Some(40_000) && ply(&self.game) >= 2
    }

    pub fn note_restart(&mut self, downtime: i64, now: i64) {
        self.turn_since += downtime;
        self.gone_since = [Some(now); 2];
    }

    /// Checks the game against what was seen before. At most one command lies between the two.
    pub fn observe(&mut self, game: Value, now: i64) {
        let (before, after) = (ply(&self.game), ply(&game));

        if after > before {
            self.check_move(&game, now);
            self.clocks.push(clocks(&game));
        }
        self.clocks.truncate(after + 1);
        if before != after {
            self.turn_since = now;
        }

        if game["status"] == "playing" {
            assert_eq!(clocks(&game), self.clocks[after], "{game}");
            let since = game["clock"]["running_since"].as_i64();
            assert!(since.is_none_or(|since| since == self.turn_since), "{game}");
        }
        if game["reason"] == "time" {
            assert!(self.left_to_move(now).unwrap() <= 0, "{game}");
        }
        self.game = game;
    }

    /// A move earns its increment, and may be credited its lag.
    fn check_move(&self, game: &Value, now: i64) {
        let Some(left) = self.left_to_move(now) else { return };
        let (mover, before, after) = (self.to_move(), clocks(&self.game), clocks(game));
        let increment =
            if ply(game) > 2 { game["clock"]["increment"].as_i64().unwrap() } else { 0 };

        let fair = left.max(0)..=(left + MOST_LAG).min(before[mover]);
        assert!(fair.contains(&(after[mover] - 1_000 * increment)), "{fair:?} in {game}");
        assert_eq!(after[1 - mover], before[1 - mover], "{game}");
    }
}
