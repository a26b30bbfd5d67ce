//! Who someone is to a tournament, and what they see of it.

use ninefold_api::Refusal;
use ninefold_api::tournaments::{self as api, Extent};
use ninefold_store::{Member, Store, TournamentRow};
use ninefold_table::Status;
use ninefold_tournament::Tournament;

use crate::services::error::Result;

/// A player's place in the tournament's club, if it has one. To anyone else it does not exist.
pub async fn member(
    store: &Store,
    tournament: &Tournament,
    player: Option<&str>,
) -> Result<Option<Member>> {
    let Some(club) = &tournament.setup.club else { return Ok(None) };
    let player = player.ok_or(Refusal::NoSuchTournament)?;

    let place = store.place_in(club, player).await?;
    Ok(Some(place.ok_or(Refusal::NoSuchTournament)?))
}

pub async fn view(
    store: &Store,
    tournament: &Tournament,
    player: Option<&str>,
    extent: Extent,
) -> Result<api::Tournament> {
    let member = member(store, tournament, player).await?;
    let viewer = member.as_ref().map(|member| member.id.as_str()).or(player);

    Ok(api::Tournament::of(tournament, viewer, extent))
}

pub fn summaries(rows: Vec<TournamentRow>) -> Vec<api::TournamentSummary> {
    let summary = |row: TournamentRow| api::TournamentSummary {
        id: row.id,
        name: row.name,
        status: Status::of(row.started_at, row.ended_at),
        created_at: row.created_at,
        rank: row.place,
    };
    rows.into_iter().map(summary).collect()
}
