//! How often each opening was played on this server, outside its clubs. The counts name no one.
//!
//! A game is queued as it ends, and counted soon after. So no move waits for the few rows that
//! every game adds to, and a server starts at once on an old database. Its moves cannot change after
//! its end, so only its deletion takes it out again.

use ninefold_rules::{Move, Position, Rules, Symmetry};
use ninefold_table::{Game, LogEntry, Millis};
use sqlx::AnyConnection;

use crate::rewrite::Rewrite;
use crate::rows::execute_in_bulk;
use crate::{Notice, Result, Store};

/// Beyond so many moves, nearly every game is alone.
const COUNTED_MOVES: usize = 12;
const GAMES_AT_ONCE: i64 = 500;

impl Store {
    /// The moves with which games went on after these, or after their mirror images, and how often.
    /// Where the moves are their own mirror image, one reply stands for all that mirror it.
    pub async fn played_after(&self, rules: Rules, moves: &[Move]) -> Result<Vec<(Move, u64)>> {
        let line = least_image(moves);
        let sql = "SELECT reply, games FROM opening_counts WHERE rules = $1 AND line = $2";
        let query = sqlx::query(sql).bind(rules.to_string()).bind(text(&line));
        let rows: Vec<(String, i64)> = self.reads.fetch(query).await?;

        let back = Symmetry::ALL.into_iter().find(|&symmetry| image(symmetry, &line) == moves);
        let back = back.expect("each symmetry has its inverse");
        let read = |(reply, games): (String, i64)| {
            Some((back.of_move(reply.parse().ok()?), games.try_into().ok()?))
        };
        Ok(rows.into_iter().filter_map(read).collect())
    }

    /// Counts every game that is queued.
    pub async fn count_openings(&self) -> Result<()> {
        loop {
            let sql = "SELECT game FROM counted_games WHERE line IS NULL ORDER BY game LIMIT $1";
            let games = self.reads.fetch_ids(sqlx::query(sql).bind(GAMES_AT_ONCE)).await?;
            if games.is_empty() {
                return Ok(());
            }
            self.rewrite(&games, Count).await?;
        }
    }
}

/// Whether an Ultimate game was played from the empty board to a result.
fn is_whole(Game { setup, ending, .. }: &Game) -> bool {
    let has_result = ending.is_some_and(|ending| ending.result.is_some());
    let began_empty = || setup.start() == Position::new(setup.rules, setup.first);
    has_result && setup.rules.is_ultimate() && began_empty()
}

async fn is_in_a_club(db: &mut AnyConnection, game: &Game) -> Result<bool> {
    let Some(tournament) = &game.setup.tournament else { return Ok(false) };

    let sql = "SELECT 1 FROM tournaments WHERE id = $1 AND club IS NOT NULL";
    Ok(sqlx::query(sql).bind(tournament).fetch_optional(db).await?.is_some())
}

/// Queues those of these games that may count, unless they have been queued before.
pub(crate) async fn queue(db: &mut AnyConnection, games: &[&Game]) -> Result<()> {
    let games: Vec<_> = games.iter().filter(|game| is_whole(game)).collect();

    let sql = "INSERT INTO counted_games (game) VALUES {} ON CONFLICT DO NOTHING";
    execute_in_bulk(db, sql, &games, 1, |query, game| query.bind(&game.id)).await?;
    Ok(())
}

/// Takes a game out of the queue, or out of the counts.
pub(crate) async fn forget(db: &mut AnyConnection, game: &str) -> Result<()> {
    let sql = "DELETE FROM counted_games WHERE game = $1 RETURNING rules, line";
    let counted = sqlx::query_as(sql).bind(game).fetch_optional(&mut *db).await?;
    let Some((Some(rules), Some(line))): Option<(Option<String>, Option<String>)> = counted else {
        return Ok(());
    };

    for sql in [
        "UPDATE opening_counts SET games = games - 1 WHERE (rules, line, reply) IN (VALUES {})",
        "DELETE FROM opening_counts WHERE games = 0 AND (rules, line, reply) IN (VALUES {})",
    ] {
        execute_in_bulk(db, sql, &steps(&line), 3, |query, (before, reply)| {
            query.bind(&rules).bind(before).bind(*reply)
        })
        .await?;
    }
    Ok(())
}

struct Count;

impl Rewrite for Count {
    async fn apply(&self, db: &mut AnyConnection, id: &str) -> Result<Option<Notice>> {
        match readable_game(db, id).await?.filter(is_whole) {
            Some(game) if !is_in_a_club(db, &game).await? => add(db, &game).await?,
            _ => forget(db, id).await?,
        }
        Ok(None)
    }
}

/// A damaged game must not hold up the queue.
async fn readable_game(db: &mut AnyConnection, id: &str) -> Result<Option<Game>> {
    let sql = "SELECT event, at FROM events WHERE game = $1 ORDER BY seq";
    let rows: Vec<(String, Millis)> = sqlx::query_as(sql).bind(id).fetch_all(db).await?;

    let entry =
        |(json, at): (String, _)| Some(LogEntry { at, event: serde_json::from_str(&json).ok()? });
    let log: Option<Vec<_>> = rows.into_iter().map(entry).collect();
    Ok(log.and_then(|log| Game::from_log(id, &log)))
}

async fn add(db: &mut AnyConnection, game: &Game) -> Result<()> {
    let rules = game.setup.rules.to_string();
    let line = text(&least_image(&game.moves[..game.moves.len().min(COUNTED_MOVES)]));

    // This locks the game's row, so of several servers one counts it.
    let sql = "UPDATE counted_games SET rules = $2, line = $3 WHERE game = $1 AND line IS NULL";
    let claim = sqlx::query(sql).bind(&game.id).bind(&rules).bind(&line);
    if claim.execute(&mut *db).await?.rows_affected() == 0 {
        return Ok(());
    }

    let sql = "INSERT INTO opening_counts (rules, line, reply, games) VALUES {}
        ON CONFLICT (rules, line, reply) DO UPDATE SET games = opening_counts.games + 1";
    execute_in_bulk(db, sql, &steps(&line), 4, |query, (before, reply)| {
        query.bind(&rules).bind(before).bind(*reply).bind(1_i64)
    })
    .await?;
    Ok(())
}

/// Each beginning of the least image is itself the least of its images.
fn least_image(moves: &[Move]) -> Vec<Move> {
    Symmetry::ALL.map(|symmetry| image(symmetry, moves)).into_iter().min().unwrap_or_default()
}

fn image(symmetry: Symmetry, moves: &[Move]) -> Vec<Move> {
    moves.iter().map(|&mv| symmetry.of_move(mv)).collect()
}

fn text(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

/// Each move of a stored line, with the line before it.
fn steps(line: &str) -> Vec<(String, &str)> {
    let moves: Vec<&str> = line.split_whitespace().collect();
    (0..moves.len()).map(|ply| (moves[..ply].join(" "), moves[ply])).collect()
}
