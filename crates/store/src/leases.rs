//! Who is connected to which game, through which server.

use std::collections::HashMap;

use ninefold_rules::Mark;
use ninefold_table::{Attendance, Millis, Presence};
use sqlx::FromRow;

use crate::{Notice, Result, Store};

/// A server that is silent for this long has died, and its players' connections with it.
const DEAD: Millis = 5_000;

/// All connections of one player to one game, through one server.
pub struct Lease {
    pub game: String,
    pub mark: Mark,
    /// The time of a round trip. None once the connections have closed.
    pub lag: Option<Millis>,
    /// When that last changed.
    pub at: Millis,
}

/// A lease's game, mark, server, lag and time, and its server's latest beat.
type Row = (String, String, String, Option<Millis>, Millis, Option<Millis>);

impl Store {
    pub async fn save_leases(&self, server: &str, leases: &[Lease]) -> Result<()> {
        let sql = "INSERT INTO leases (game, mark, server, lag, at) VALUES {}
            ON CONFLICT (game, mark, server) DO UPDATE SET lag = excluded.lag, at = excluded.at";

        self.writes
            .write_in_bulk(sql, leases, 5, |query, Lease { game, mark, lag, at }| {
                query.bind(game).bind(mark.to_string()).bind(server).bind(lag).bind(at)
            })
            .await?;

        if self.is_shared() {
            let notices = leases.iter().map(|lease| Notice::Presence(lease.game.clone()));
            self.announcer.announce(notices.collect());
        }
        Ok(())
    }

    /// Who is at each of these games, as this server can tell now. Games with no lease are left out.
    pub async fn presence(
        &self,
        games: &[String],
        this_server: &str,
        now: Millis,
    ) -> Result<HashMap<String, Presence>> {
        if games.is_empty() {
            return Ok(HashMap::new());
        }

        let sql = "SELECT l.game, l.mark, l.server, l.lag, l.at, p.at
            FROM leases l LEFT JOIN pulses p ON p.server = l.server WHERE l.game IN ({})";
        let rows = self.reads.fetch_in_bulk(sql, games, 1, |query, id| query.bind(id)).await?;

        let mut presence = HashMap::<String, Presence>::new();
        for row in &rows {
            let (game, mark, server, lag, at, beat) = Row::from_row(row)?;
            let renewed_at = beat.map_or(at, |beat| beat.max(at));
            let is_alive = server == this_server || renewed_at >= now - DEAD;

            let attendance = match lag {
                Some(lag) if is_alive => Attendance::Here { lag },
                Some(_) => Attendance::Left { at: renewed_at },
                None => Attendance::Left { at },
            };
            let mark = if mark == Mark::X.to_string() { Mark::X } else { Mark::O };
            let seat = &mut presence.entry(game).or_default()[mark];
            *seat = seat.merge(attendance);
        }
        Ok(presence)
    }

    /// Ends the leases of all other servers, where those cannot be running.
    pub async fn end_leases_of_earlier_servers(
        &self,
        this_server: &str,
        now: Millis,
    ) -> Result<()> {
        let sql = "UPDATE leases SET lag = NULL, at = $2 WHERE lag IS NOT NULL AND server <> $1";
        self.writes.execute(sqlx::query(sql).bind(this_server).bind(now)).await
    }
}
