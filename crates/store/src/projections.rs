//! Keeps `seats` and `open_games`, the tables that find games, in step with their events.

use ninefold_rules::Mark;
use ninefold_table::{Change, Event, Game, Status};
use sqlx::AnyConnection;

use crate::Result;
use crate::games::pairing_pool;
use crate::rows::execute_in_bulk;

pub(crate) async fn update(db: &mut AnyConnection, changes: &[&Change]) -> Result<()> {
    let mut newly_seated = Vec::new();
    let mut open = Vec::new();
    let mut over = Vec::new();

    for Change { event, game, .. } in changes {
        let seats_someone = matches!(event, Event::Created(_) | Event::Seated(_));
        if seats_someone {
            newly_seated.push(game);
        }

        if game.status() == Status::Over {
            over.push(game);
        } else if seats_someone || game.can_fall_due() {
            open.push(game);
        }
    }

    add_seats(db, &newly_seated).await?;
    keep_open(db, &open).await?;
    close(db, &over).await
}

async fn add_seats(db: &mut AnyConnection, games: &[&Game]) -> Result<()> {
    let mut seats = Vec::new();
    for game in games {
        seats.extend(Mark::ALL.into_iter().filter_map(|mark| Some((game, game.person(mark)?))));
    }

    let sql = "INSERT INTO seats (game, player, created_at, paired) VALUES {}
        ON CONFLICT DO NOTHING";
    execute_in_bulk(db, sql, &seats, 4, |query, (game, person)| {
        let paired = i64::from(game.setup.paired);
        query.bind(&game.id).bind(&person.id).bind(game.created_at).bind(paired)
    })
    .await?;
    Ok(())
}

async fn keep_open(db: &mut AnyConnection, games: &[&Game]) -> Result<()> {
    let sql = "INSERT INTO open_games (game, created_at, waiting, pool, due_at) VALUES {}
        ON CONFLICT (game) DO UPDATE SET waiting = excluded.waiting, due_at = excluded.due_at";

    execute_in_bulk(db, sql, games, 5, |query, game| {
        let waiting = i64::from(game.status() == Status::Waiting);
        let pool = game.setup.paired.then(|| pairing_pool(game.setup.rules, game.setup.clock));
        query.bind(&game.id).bind(game.created_at).bind(waiting).bind(pool).bind(game.due_at())
    })
    .await?;
    Ok(())
}

async fn close(db: &mut AnyConnection, games: &[&Game]) -> Result<()> {
    let sql = "DELETE FROM open_games WHERE game IN ({})";
    execute_in_bulk(db, sql, games, 1, |query, game| query.bind(&game.id)).await?;

    // A game that no one joined is in no one's list.
    let never_joined: Vec<_> = games.iter().filter(|game| game.started_at.is_none()).collect();
    let sql = "DELETE FROM seats WHERE game IN ({})";
    execute_in_bulk(db, sql, &never_joined, 1, |query, game| query.bind(&game.id)).await?;
    Ok(())
}
