//! Asks the gate of `table` about everyone whom a transaction seats.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use ninefold_table::{Blocks, COUNTED_FOR, Change, Commitments, Consent, Refusal};
use sqlx::{AnyConnection, Row};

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

        // Writing a row locks it, in both databases.
        let sql = "UPDATE players SET seen_at = seen_at WHERE id IN ({})
            RETURNING id, owner, seen_at, suspended";
        let entrants = Vec::from_iter(entrants);
        let mut players = HashMap::new();
        for row in execute_in_bulk(db, sql, &entrants, 1, |query, id| query.bind(id)).await? {
            let commitments = Commitments {
                is_bot: row.try_get::<Option<String>, _>(1)?.is_some(),
                seen_at: row.try_get(2)?,
                is_suspended: row.try_get::<i64, _>(3)? == 1,
                open_games: Vec::new(),
            };
            players.insert(row.try_get::<String, _>(0)?, commitments);
        }

        let sql = "SELECT s.player, s.created_at FROM (VALUES {}) AS asked
            JOIN seats s ON s.player = asked.column1 AND s.created_at >= asked.column2
            JOIN open_games g ON g.game = s.game";
        let limited = Vec::from_iter(limited);
        let open_games =
            execute_in_bulk(db, sql, &limited, 2, |query, (id, since)| query.bind(id).bind(since));
        for row in open_games.await? {
            if let Some(player) = players.get_mut(&row.try_get::<String, _>(0)?) {
                player.open_games.push(row.try_get(1)?);
            }
        }

        let meetings = requests.iter().flat_map(|it| it.change.parts()).filter_map(Change::meeting);
        let meeting: Vec<&str> = meetings.flatten().collect();
        Ok(Self { commitments: players, blocks: ties::blocks_by(db, &meeting).await? })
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
        if request.change.parts().filter_map(Change::meeting).any(|two| self.blocks.keep_apart(two))
        {
            return Err(Refusal::Blocked);
        }

        for entrant in entrants() {
            self.commitments.entry(entrant.player.clone()).or_default().open_games.push(now);
        }
        Ok(())
    }
}
