//! A tournament's games. The report of each is queued in the transaction that ends it, and leaves
//! the queue in the one that scores it, so no crash loses a score.

use ninefold_table::{self as table, Event as GameEvent};
use ninefold_tournament::{Change, Event, Report};
use sqlx::AnyConnection;

use crate::rows::execute_in_bulk;
use crate::{Result, Store};

pub(crate) async fn queue_reports(
    db: &mut AnyConnection,
    changes: &[&table::Change],
) -> Result<()> {
    let mut reports = Vec::new();
    for table::Change { event, game, .. } in changes {
        let may_end_it = matches!(
            event,
            GameEvent::Moved(_) | GameEvent::MovedWithLag(..) | GameEvent::Ended(_)
        );

        if may_end_it
            && game.setup.tournament.is_some()
            && let Some(report) = Report::of(game)
        {
            reports.push((&game.id, serde_json::to_string(&report)?));
        }
    }

    let sql = "UPDATE tournament_games SET report = column2 FROM (VALUES {}) AS ended WHERE game = column1";
    execute_in_bulk(db, sql, &reports, 2, |query, (game, report)| query.bind(*game).bind(report))
        .await?;
    Ok(())
}

pub(super) async fn update(
    db: &mut AnyConnection,
    Change { event, tournament }: &Change,
) -> Result<()> {
    match event {
        Event::Paired { games, .. } => {
            let sql = "INSERT INTO tournament_games (game, tournament, created_at) VALUES {}";
            execute_in_bulk(db, sql, games, 3, |query, pairing| {
                query.bind(&pairing.game).bind(&tournament.id).bind(tournament.updated_at)
            })
            .await?;
        }
        Event::Scored(reports) => {
            let sql = "UPDATE tournament_games SET report = NULL WHERE game IN ({})";
            execute_in_bulk(db, sql, reports, 1, |query, report| query.bind(&report.game)).await?;
        }
        _ => {}
    }
    Ok(())
}

impl Store {
    /// Those of a tournament's games that have ended, and are not scored yet.
    pub async fn reports_for(&self, tournament: &str) -> Result<Vec<Report>> {
        let sql =
            "SELECT report FROM tournament_games WHERE tournament = $1 AND report IS NOT NULL";
        let reports = self.reads.fetch_ids(sqlx::query(sql).bind(tournament)).await?;

        Ok(reports
            .iter()
            .map(|json| serde_json::from_str(json))
            .collect::<serde_json::Result<_>>()?)
    }

    /// The id of each of a club's newest finished games, and what the coach found in it, if it has
    /// looked. The store does not read that.
    pub async fn club_games(
        &self,
        club: &str,
        limit: i64,
    ) -> Result<Vec<(String, Option<String>)>> {
        let sql = "SELECT g.game, g.mistakes FROM tournaments t JOIN tournament_games g ON g.tournament = t.id
            WHERE t.club = $1 AND NOT EXISTS (SELECT 1 FROM open_games WHERE game = g.game)
            ORDER BY g.created_at DESC, g.game LIMIT $2";
        self.reads.fetch(sqlx::query(sql).bind(club).bind(limit)).await
    }

    /// The id of each of a club's games in play, with that of one of its players.
    pub async fn open_games_in(&self, club: &str) -> Result<Vec<(String, String)>> {
        let sql = "SELECT g.game, MIN(s.player) FROM tournaments t
            JOIN tournament_games g ON g.tournament = t.id JOIN open_games o ON o.game = g.game
            JOIN seats s ON s.game = g.game WHERE t.club = $1 GROUP BY g.game";
        self.reads.fetch(sqlx::query(sql).bind(club)).await
    }

    pub async fn note_mistakes(&self, game: &str, mistakes: &str) -> Result<()> {
        let sql = "UPDATE tournament_games SET mistakes = $2 WHERE game = $1";
        self.writes.execute(sqlx::query(sql).bind(game).bind(mistakes)).await
    }
}
