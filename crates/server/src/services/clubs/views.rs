//! A club as one of its members sees it.

use ninefold_api::clubs::{self as api, NewTask};
use ninefold_store::{Club, Member, SeasonRow, Store};

use super::access;
use crate::services::error::Result;
use crate::services::json::from_json;
use crate::services::sessions::Me;
use crate::services::tournaments::views::summaries;

const TOURNAMENTS_LISTED: i64 = 50;

pub async fn view(store: &Store, club: &str, me: &Me) -> Result<api::Club> {
    let (club, viewer) = access::as_member(store, club, me).await?;
    let hosting = viewer.id == club.host;
    let members = store.members(&club.id).await?;
    let done = store.done_tasks(&club.id).await?;

    let mut tasks = Vec::new();
    for stored in store.tasks(&club.id).await? {
        tasks.push(from_json::<NewTask>(&stored.task)?.with_id(stored.id, me.language));
    }

    Ok(api::Club {
        members: members.iter().map(|member| listed(&club, member, &viewer, &done)).collect(),
        tournaments: summaries(
            store.tournaments_in(&club.id, &viewer.id, TOURNAMENTS_LISTED).await?,
        ),
        season: season(&store.season(&club).await?, &members, &viewer),
        season_since: club.season_since,
        code: hosting.then_some(club.code),
        made_up_names: club.made_up_names,
        id: club.id,
        name: club.name,
        hosting,
        tasks,
    })
}

fn listed(club: &Club, member: &Member, viewer: &Member, done: &[(String, String)]) -> api::Member {
    let shows_all = viewer.id == member.id || viewer.id == club.host;
    let own_tasks = done.iter().filter(|(_, by)| *by == member.id).map(|(task, _)| task.clone());

    api::Member {
        id: member.id.clone(),
        name: member.name.clone(),
        you: member.id == viewer.id,
        host: member.id == club.host,
        code: shows_all.then(|| member.code.clone()),
        done: shows_all.then(|| own_tasks.collect()),
    }
}

/// Of two with the same points, the one who needed fewer games is ahead.
fn season(rows: &[SeasonRow], members: &[Member], viewer: &Member) -> Vec<api::SeasonStanding> {
    let standing = |member: &Member| {
        let row = rows.iter().find(|row| row.member == member.id)?;
        Some(api::SeasonStanding {
            name: member.name.clone(),
            you: member.id == viewer.id,
            points: row.wins as f64 + row.draws as f64 / 2.0,
            games: row.games,
            tournaments: row.tournaments,
            first_places: row.first_places,
        })
    };

    let mut season: Vec<_> = members.iter().filter_map(standing).collect();
    season.sort_by(|a, b| b.points.total_cmp(&a.points).then(a.games.cmp(&b.games)));
    season
}
