//! What anyone needs who comes into a club, its host included.

use ninefold_api::Refusal;
use ninefold_api::codes::CodeKind;
use ninefold_store::{Member, Store};
use ninefold_table::Millis;

use crate::services::error::Result;
use crate::services::random;
use crate::services::sessions::Me;

const MAX_CLUBS: usize = 30;

/// Whether this player may be in one more club.
pub async fn check_room(store: &Store, me: &Me) -> Result<()> {
    me.require_good_standing()?;

    let has_room = store.places_of(me.id()).await?.len() < MAX_CLUBS;
    if has_room { Ok(()) } else { Err(Refusal::TooManyClubs { most: MAX_CLUBS }.into()) }
}

pub async fn made_up_name(store: &Store, club: &str, me: &Me) -> Result<String> {
    let members = store.members(club).await?;
    Ok(random::name_unlike(members.iter().map(|member| member.name.as_str()), me.language))
}

pub fn place(club: &str, me: &Me, name: String, now: Millis) -> Member {
    Member {
        id: random::id(),
        club: club.into(),
        player: Some(me.id().into()),
        name,
        code: random::code(CodeKind::Member),
        created_at: now,
    }
}
