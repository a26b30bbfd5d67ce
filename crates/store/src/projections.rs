//! Keeps `seats`, `open_games` and `challenges`, the tables that find games, in step with their
//! events, and queues finished games for the count of openings.

use ninefold_table::{Change, Event, Game, Millis, Opponent, Person, Setup, Status};
use sqlx::AnyConnection;

use crate::rows::execute_in_bulk;
use crate::{Listing, Result, openings};

pub(crate) async fn update(db: &mut AnyConnection, changes: &[&Change]) -> Result<()> {
    let mut newly_seated = Vec::new();
    let mut open = Vec::new();
    let mut over = Vec::new();

    for Change { event, game, is_replayed, .. } in changes {
        let seats_someone = matches!(event, Event::Created(_) | Event::Seated(_));
        if seats_someone {
            newly_seated.push(game);
        }

        if game.status() == Status::Over {
            over.push(game);
        } else if seats_someone || game.can_fall_due() {
            open.push((game, game.due_at().filter(|_| !is_replayed)));
        }
    }

    add_seats(db, &newly_seated).await?;
    add_challenges(db, &newly_seated).await?;
    keep_open(db, &open).await?;
    openings::queue(db, &over).await?;
    close(db, &over).await
}

async fn add_seats(db: &mut AnyConnection, games: &[&Game]) -> Result<()> {
    let mut seats = Vec::new();
    for game in games {
        seats.extend(game.persons().map(|person| (game, person)));
    }

    let sql = "INSERT INTO seats (game, player, created_at, listing) VALUES {}
        ON CONFLICT DO NOTHING";
    execute_in_bulk(db, sql, &seats, 4, |query, (game, person)| {
        let listing = listing(&game.setup, person) as i64;
        query.bind(&game.id).bind(&person.id).bind(game.created_at).bind(listing)
    })
    .await?;
    Ok(())
}

async fn add_challenges(db: &mut AnyConnection, games: &[&Game]) -> Result<()> {
    let invited = |game: &&Game| Some((game.id.clone(), game.setup.invited.as_ref()?.id.clone()));
    let challenges: Vec<_> = games.iter().filter_map(invited).collect();

    let sql = "INSERT INTO challenges (game, player) VALUES {} ON CONFLICT DO NOTHING";
    execute_in_bulk(db, sql, &challenges, 2, |query, (game, player)| query.bind(game).bind(player))
        .await?;
    Ok(())
}

/// Anyone finds a game from pairing, and a challenge among the games of its bot.
fn listing(setup: &Setup, person: &Person) -> Listing {
    let is_challenged_bot = person.owner.is_some()
        && setup.tournament.is_none()
        && matches!(&setup.opponent, Opponent::Friend(Some(bot)) if bot.id == person.id);

    if setup.paired || is_challenged_bot { Listing::Public } else { Listing::Private }
}

fn pairing_pool(Setup { rules, clock, .. }: &Setup) -> String {
    clock.map_or(rules.to_string(), |clock| format!("{rules} {clock}"))
}

async fn keep_open(db: &mut AnyConnection, games: &[(&Game, Option<Millis>)]) -> Result<()> {
    let sql = "INSERT INTO open_games (game, created_at, waiting, pool, due_at) VALUES {}
        ON CONFLICT (game) DO UPDATE SET waiting = excluded.waiting, due_at = excluded.due_at";

    execute_in_bulk(db, sql, games, 5, |query, &(game, due_at)| {
        let waiting = i64::from(game.status() == Status::Waiting);
        let pool = game.setup.paired.then(|| pairing_pool(&game.setup));
        query.bind(&game.id).bind(game.created_at).bind(waiting).bind(pool).bind(due_at)
    })
    .await?;
    Ok(())
}

async fn close(db: &mut AnyConnection, games: &[&Game]) -> Result<()> {
    let sql = "DELETE FROM open_games WHERE game IN ({})";
    execute_in_bulk(db, sql, games, 1, |query, game| query.bind(&game.id)).await?;

    // A challenge that was declined stays in the list, where its player finds the answer.
    let is_void = |game: &&&Game| game.started_at.is_none() && !game.is_declined;
    let void: Vec<_> = games.iter().filter(is_void).collect();
    let sql = "UPDATE seats SET listing = -1 WHERE game IN ({})";
    execute_in_bulk(db, sql, &void, 1, |query, game| query.bind(&game.id)).await?;
    Ok(())
}
