//! The one writer of events. Changes that arrive during a commit share the next: group commit.

use std::collections::{HashMap, HashSet};

use ninefold_table::{Change, Event, Game, Refusal};
use sqlx::{AnyConnection, Row};

use crate::gate::Gate;
use crate::notices::Announcer;
use crate::pool::Pool;
use crate::rows::execute_in_bulk;
use crate::{Error, Notice, Result, Store, projections, push, ratings, tournaments};

pub(crate) struct Request {
    pub change: Change,
    /// The gate's limit on a player's unfinished games.
    pub most_games: Option<usize>,
}

pub enum Appended {
    /// The game, and then the next game if the change had one.
    Stored(Vec<Game>),
    /// Another change came first: reload the game and decide again.
    Outrun,
    /// The gate did not let a player in.
    Refused(Refusal),
}

impl Store {
    /// Stores a change, and returns once it is on disk. After a failure it may be stored or not.
    pub async fn append(&self, change: Change, most_games: Option<usize>) -> Result<Appended> {
        match self.changes.ask(Request { change, most_games }).await {
            Err(Error::Conflict) => Ok(Appended::Outrun),
            appended => appended,
        }
    }
}

/// Writes changes and what follows from them, so that a crash leaves all of that or none.
pub(crate) async fn commit(
    writes: Pool,
    announcer: Announcer,
    requests: Vec<Request>,
) -> Result<Vec<Appended>> {
    let answers = writes
        .transaction(async |db| {
            let gate = Gate::lock(db, &requests).await?;
            write(db, gate, &requests).await
        })
        .await?;

    let mut notices = Vec::new();
    for (request, answer) in requests.iter().zip(&answers) {
        let Appended::Stored(games) = answer else { continue };

        notices.extend(request.change.parts().flat_map(notices_to_players));
        // This server learns of its own changes from the answers.
        if writes.is_shared() {
            notices.extend(games.iter().map(|game| Notice::Game(game.id.clone(), game.version)));
        }
    }
    announcer.announce(notices);
    Ok(answers)
}

pub(crate) async fn write(
    db: &mut AnyConnection,
    mut gate: Gate,
    requests: &[Request],
) -> Result<Vec<Appended>> {
    let mut games_tried = HashSet::new();
    let mut tried = Vec::new();

    // Only the first change to each game is tried. None stands for an answer that is still open.
    let mut early_answers = Vec::new();
    for request in requests {
        let ids = request.change.parts().map(|part| &part.game.id).collect::<Vec<_>>();

        if ids.iter().any(|id| games_tried.contains(id)) {
            early_answers.push(Some(Appended::Outrun));
        } else if let Err(refusal) = gate.admit(request) {
            early_answers.push(Some(Appended::Refused(refusal)));
        } else {
            games_tried.extend(ids);
            tried.push(&request.change);
            early_answers.push(None);
        }
    }

    let stored = insert_whole(db, &tried).await?;
    let mut rated = Vec::new();
    for change in stored.iter().filter(|change| change.game.awaits_rating()) {
        rated.push(ratings::rate(db, &change.game).await?);
    }
    insert(db, rated.iter().collect()).await?;
    ratings::undo(db, &stored).await?;
    projections::update(db, &stored).await?;
    tournaments::queue_reports(db, &stored).await?;
    push::queue_turns(db, &stored).await?;

    // A rated game's end is followed by its rating.
    let latest: HashMap<&String, &Game> =
        stored.into_iter().chain(&rated).map(|change| (&change.game.id, &change.game)).collect();
    let answer = |request: &Request| {
        let games = request.change.parts().map(|part| latest.get(&part.game.id).copied().cloned());
        games.collect::<Option<_>>().map_or(Appended::Outrun, Appended::Stored)
    };

    let answers = requests.iter().zip(early_answers);
    Ok(answers.map(|(request, early)| early.unwrap_or_else(|| answer(request))).collect())
}

/// Inserts each change with all of its parts, or with none. Returns the parts that are stored.
async fn insert_whole<'a>(
    db: &mut AnyConnection,
    changes: &[&'a Change],
) -> Result<Vec<&'a Change>> {
    let mut parts = Vec::new();
    for change in changes {
        parts.extend(change.parts());
    }
    let inserted = insert(db, parts).await?;

    let mut stored = Vec::new();
    let mut halves = Vec::new();
    for change in changes {
        let won: Vec<_> = change.parts().filter(|part| inserted.contains(&part.game.id)).collect();
        let is_whole = won.len() == change.parts().count();
        if is_whole { stored.extend(won) } else { halves.extend(won) }
    }

    for Change { game, .. } in halves {
        let take_back = sqlx::query("DELETE FROM events WHERE game = $1 AND seq = $2");
        take_back.bind(&game.id).bind(i64::from(game.version)).execute(&mut *db).await?;
    }
    Ok(stored)
}

/// Inserts the events whose key is not taken, and returns the ids of their games.
async fn insert(db: &mut AnyConnection, mut changes: Vec<&Change>) -> Result<HashSet<String>> {
    // Servers that take their locks in one order do not deadlock.
    changes.sort_unstable_by_key(|change| &change.game.id);

    let mut events = Vec::with_capacity(changes.len());
    for change in changes {
        events.push((&change.game, serde_json::to_string(&change.event)?));
    }

    let sql = "INSERT INTO events (game, seq, at, event) VALUES {}
        ON CONFLICT DO NOTHING RETURNING game";
    let rows = execute_in_bulk(db, sql, &events, 4, |query, (game, event)| {
        query.bind(&game.id).bind(i64::from(game.version)).bind(game.updated_at).bind(event)
    })
    .await?;

    Ok(rows.iter().map(|row| row.try_get(0)).collect::<sqlx::Result<_>>()?)
}

pub(crate) fn notices_to_players(Change { event, game, .. }: &Change) -> Vec<Notice> {
    let seats_someone = matches!(event, Event::Created(_) | Event::Seated(_));
    let players = game.persons().filter(|_| seats_someone && game.is_online());

    let changes_a_challenge = seats_someone || game.started_at.is_none();
    let invited = game.setup.invited.iter().filter(|_| changes_a_challenge);
    players.chain(invited).map(|person| Notice::Player(person.id.clone())).collect()
}
