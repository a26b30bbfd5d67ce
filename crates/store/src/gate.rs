//! Asks the gate of `table` about everyone whom a transaction seats.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use ninefold_table::{Blocks, COUNTED_FOR, Change, Commitments, Consent, Millis, Refusal};
use sqlx::{AnyConnection, FromRow};

use crate::rows::execute_in_bulk;
use crate::writer::Request;
use crate::{Result, ties};

pub(crate) struct Gate {
    /// Those of the entrants, which no other transaction can add to.
    commitments: HashMap<String, Commitments>,
    blocks: Blocks,
}

impl Gate {
    pub async fn lock(db: &mut AnyConnection, requests: &[Request]) -> Result<Self> {
        let mut entrants = BTreeSet::new();
        let mut limited = BTreeMap::new();
        for Request { change, most_games } in requests {
            for entrant in change.parts().flat_map(|part| &part.entrants) {
                entrants.insert(entrant.player.clone());
                if most_games.is_some() || entrant.consent != Consent::Asks {
                    limited.insert(entrant.player.clone(), change.game.updated_at - COUNTED_FOR);
                }
            }
        }

        let mut commitments = lock_players(db, &Vec::from_iter(entrants)).await?;
        for (player, began_at) in open_games(db, &Vec::from_iter(limited)).await? {
            if let Some(player) = commitments.get_mut(&player) {
                player.open_games.push(began_at);
            }
        }

        let meetings = requests.iter().flat_map(|it| it.change.parts()).filter_map(Change::meeting);
        let meeting: Vec<&str> = meetings.flatten().collect();
        Ok(Self { commitments, blocks: ties::blocks_by(db, &meeting).await? })
    }

    /// The ids of the entrants whom it would not let in.
    pub fn barred(&self, requests: &[Request]) -> Vec<String> {
        let mut barred = Vec::new();

        for Request { change, most_games } in requests {
            for entrant in &change.entrants {
                let commitments = self.commitments.get(&entrant.player);
                if entrant.admit(commitments, *most_games, change.game.updated_at).is_err() {
                    barred.push(entrant.player.clone());
                }
            }
        }
        barred
    }

    /// Lets in all of a request's entrants or none, and counts their new game.
    pub fn admit(&mut self, request: &Request) -> std::result::Result<(), Refusal> {
        let entrants = || request.change.parts().flat_map(|part| &part.entrants);
        let now = request.change.game.updated_at;

        for entrant in entrants() {
            entrant.admit(self.commitments.get(&entrant.player), request.most_games, now)?;
        }

        let mut meetings = request.change.parts().filter_map(Change::meeting);
        if meetings.any(|two| self.blocks.keep_apart(two)) {
            return Err(Refusal::Blocked);
        }

        for entrant in entrants() {
            self.commitments.entry(entrant.player.clone()).or_default().open_games.push(now);
        }
        Ok(())
    }
}

/// Writing a row locks it, in both databases. The open games are left for the caller to add.
async fn lock_players(
    db: &mut AnyConnection,
    ids: &[String],
) -> Result<HashMap<String, Commitments>> {
    let sql = "UPDATE players SET seen_at = seen_at WHERE id IN ({})
        RETURNING id, owner, seen_at, suspended";
    let rows = execute_in_bulk(db, sql, ids, 1, |query, id| query.bind(id)).await?;

    let mut players = HashMap::new();
    for row in &rows {
        let (id, owner, seen_at, suspended): (String, Option<String>, Millis, i64) =
            FromRow::from_row(row)?;
        let commitments = Commitments {
            is_bot: owner.is_some(),
            seen_at,
            is_suspended: suspended == 1,
            open_games: Vec::new(),
        };
        players.insert(id, commitments);
    }
    Ok(players)
}

/// Takes players, each with a time. Gives the player and start of each open game since then.
async fn open_games(
    db: &mut AnyConnection,
    players: &[(String, Millis)],
) -> Result<Vec<(String, Millis)>> {
    let sql = "SELECT s.player, s.created_at FROM (VALUES {}) AS asked
        JOIN seats s ON s.player = asked.column1 AND s.created_at >= asked.column2
        JOIN open_games g ON g.game = s.game";
    let rows =
        execute_in_bulk(db, sql, players, 2, |query, (id, since)| query.bind(id).bind(since))
            .await?;

    Ok(rows.iter().map(FromRow::from_row).collect::<sqlx::Result<_>>()?)
}
