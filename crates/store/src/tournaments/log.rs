//! A tournament's events. Its version is the only lock: a writer that loses the race decides again.

use ninefold_table::{self as table, Millis};
use ninefold_tournament::{Change, Entrant, Event, Tournament};
use sqlx::AnyConnection;

use super::games;
use crate::gate::Gate;
use crate::rows::execute_in_bulk;
use crate::writer::{self, Appended, Request, notices_to_players};
use crate::{Error, Result, Store};

pub enum Recorded {
    Stored,
    /// Another change came first, or a new tournament's code is taken, or its club is gone.
    Outrun,
    /// The gate would not seat the players with these ids, so nothing is stored.
    Barred(Vec<String>),
}

impl Store {
    /// Stores a change together with the games that it pairs, so that a crash leaves all or none.
    pub async fn record(
        &self,
        change: &Change,
        games: Vec<table::Change>,
        most_games: Option<usize>,
    ) -> Result<Recorded> {
        let notices = games.iter().flat_map(notices_to_players).collect();
        let requests: Vec<_> =
            games.into_iter().map(|change| Request { change, most_games }).collect();

        match self.writes.transaction(async |db| write(db, change, &requests).await).await {
            Ok(Recorded::Stored) => {
                self.announcer.announce(notices);
                Ok(Recorded::Stored)
            }
            Err(Error::Conflict) => Ok(Recorded::Outrun),
            other => other,
        }
    }

    pub async fn load_tournament(&self, id: &str) -> Result<Option<Tournament>> {
        self.reads.run(async |db| load(db, id).await).await
    }

    /// A copy with the events that it lacks. None if the tournament is deleted.
    pub async fn catch_up(&self, known: &Tournament) -> Result<Option<Tournament>> {
        self.reads
            .run(async |db| {
                let later = events_after(db, &known.id, known.version).await?;
                if later.is_empty() || later.iter().any(|(event, _)| *event == Event::Rewritten) {
                    return load(db, &known.id).await;
                }
                Ok(Some(fold(known.clone(), &later)))
            })
            .await
    }
}

pub(super) async fn load(db: &mut AnyConnection, id: &str) -> Result<Option<Tournament>> {
    match events_after(db, id, 0).await?.split_first() {
        None => Ok(None),
        Some(((Event::Created(setup), at), later)) => {
            Ok(Some(fold(Tournament::new(id.into(), (**setup).clone(), *at), later)))
        }
        Some(_) => Err(Error::Damaged(format!("tournament {id} has no beginning"))),
    }
}

pub(super) async fn events_after(
    db: &mut AnyConnection,
    id: &str,
    version: u32,
) -> Result<Vec<(Event, Millis)>> {
    let sql =
        "SELECT event, at FROM tournament_events WHERE tournament = $1 AND seq > $2 ORDER BY seq";
    let rows: Vec<(String, Millis)> =
        sqlx::query_as(sql).bind(id).bind(i64::from(version)).fetch_all(db).await?;

    rows.into_iter().map(|(json, at)| Ok((serde_json::from_str(&json)?, at))).collect()
}

fn fold(mut tournament: Tournament, events: &[(Event, Millis)]) -> Tournament {
    for (event, at) in events {
        tournament.apply(event, *at);
    }
    tournament
}

async fn write(db: &mut AnyConnection, change: &Change, requests: &[Request]) -> Result<Recorded> {
    let gate = Gate::lock(db, requests).await?;
    let barred = gate.barred(requests);
    if !barred.is_empty() {
        return Ok(Recorded::Barred(barred));
    }
    if !append(db, &change.tournament, &change.event).await? {
        return Ok(Recorded::Outrun);
    }

    let appended = writer::write(db, gate, requests).await?;
    if !appended.iter().all(|it| matches!(it, Appended::Stored(_))) {
        return Err(Error::Conflict);
    }

    games::update(db, change).await?;
    update_entries(db, change).await?;
    Ok(Recorded::Stored)
}

/// Stores the event that led to this state, unless the stored one is no longer the one before.
pub(super) async fn append(
    db: &mut AnyConnection,
    tournament: &Tournament,
    event: &Event,
) -> Result<bool> {
    let Tournament { id, setup, .. } = tournament;
    let version = i64::from(tournament.version);

    let row = if let Event::Created(_) = event {
        let sql = "INSERT INTO tournaments (id, version, name, code, club, host, created_at)
            SELECT $1, $2, $3, $4, NULLIF($5, ''), $6, $7
            WHERE $5 = '' OR EXISTS (SELECT 1 FROM clubs WHERE id = $5) ON CONFLICT DO NOTHING";
        let club = setup.club.as_deref().unwrap_or_default();
        let insert = sqlx::query(sql).bind(id).bind(version).bind(&setup.name).bind(&setup.code);
        insert.bind(club).bind(&setup.host).bind(tournament.created_at)
    } else {
        let sql = "UPDATE tournaments SET version = $2, started_at = $3, ended_at = $4, due_at = $5
            WHERE id = $1 AND version = $2 - 1";
        let update = sqlx::query(sql).bind(id).bind(version).bind(tournament.started_at);
        update.bind(tournament.ended_at).bind(tournament.due_at())
    };
    if row.execute(&mut *db).await?.rows_affected() == 0 {
        return Ok(false);
    }

    let sql = "INSERT INTO tournament_events (tournament, seq, at, event) VALUES ($1, $2, $3, $4)";
    let insert = sqlx::query(sql).bind(id).bind(version).bind(tournament.updated_at);
    insert.bind(serde_json::to_string(event)?).execute(db).await?;
    Ok(true)
}

async fn update_entries(
    db: &mut AnyConnection,
    Change { event, tournament }: &Change,
) -> Result<()> {
    if let Event::Entered(_, entry) = event {
        let sql = "INSERT INTO entries (tournament, player) VALUES ($1, $2) ON CONFLICT DO NOTHING";
        sqlx::query(sql).bind(&tournament.id).bind(&entry.player).execute(db).await?;
        return Ok(());
    }
    let Some(ended_at) = tournament.ended_at else { return Ok(()) };

    // Games that end after the tournament do not count, and so leave its results as they are.
    if let Event::Scored(reports) = event
        && reports.iter().all(|report| report.ended_at > ended_at)
    {
        return Ok(());
    }
    save_results(db, tournament).await
}

async fn save_results(db: &mut AnyConnection, tournament: &Tournament) -> Result<()> {
    let clear = "UPDATE entries SET place = NULL WHERE tournament = $1";
    sqlx::query(clear).bind(&tournament.id).execute(&mut *db).await?;

    let sql = "UPDATE entries SET place = column3, games = column4, wins = column5, draws = column6
        FROM (VALUES {}) AS result WHERE tournament = column1 AND player = column2";

    execute_in_bulk(db, sql, &tournament.standings(), 6, |query, standing| {
        let Entrant { entry, record, .. } = &tournament.entrants[standing.number];
        query
            .bind(&tournament.id)
            .bind(&entry.player)
            .bind(standing.rank as i64)
            .bind(record.games() as i64)
            .bind(record.beaten.len() as i64)
            .bind(record.drawn.len() as i64)
    })
    .await?;
    Ok(())
}
