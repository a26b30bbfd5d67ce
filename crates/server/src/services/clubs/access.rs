//! Who may see a club, and who may change it. To anyone but its members it does not exist.

use ninefold_api::Refusal;
use ninefold_store::{Club, Member, Store};
use ninefold_tournament::Refusal::NotTheHost;

use crate::services::error::Result;
use crate::services::sessions::Me;

pub async fn as_member(store: &Store, club: &str, me: &Me) -> Result<(Club, Member)> {
    let place = if ninefold_api::is_id(club) { store.place_in(club, me.id()).await? } else { None };
    let place = place.ok_or(Refusal::NoSuchClub)?;

    Ok((store.club(club).await?.ok_or(Refusal::NoSuchClub)?, place))
}

pub async fn as_host(store: &Store, club: &str, me: &Me) -> Result<Club> {
    let (club, place) = as_member(store, club, me).await?;
    if place.id == club.host { Ok(club) } else { Err(Refusal::from(NotTheHost).into()) }
}

/// One of the members of a club that this player hosts.
pub async fn member_of_own(
    store: &Store,
    club: &str,
    member: &str,
    me: &Me,
) -> Result<(Club, Member)> {
    let club = as_host(store, club, me).await?;
    let member = store.members(&club.id).await?.into_iter().find(|it| it.id == member);

    Ok((club, member.ok_or(Refusal::NoSuchMember)?))
}
