//! The routes of the API, a file for each group. Their doc comments are the text of
//! `docs/openapi.json`.

mod accounts;
mod bots;
mod club_hosting;
mod clubs;
mod coach;
mod devices;
mod friends;
mod games;
mod hosting;
mod learning;
mod lists;
mod moderation;
mod operations;
mod pairing;
mod play;
mod players;
mod push;
mod sharing;
mod studies;
mod tournaments;

use super::app::Routes;

pub fn all() -> Routes {
    Routes::new()
        .merge(accounts::routes())
        .merge(bots::routes())
        .merge(club_hosting::routes())
        .merge(clubs::routes())
        .merge(coach::routes())
        .merge(devices::routes())
        .merge(friends::routes())
        .merge(games::routes())
        .merge(hosting::routes())
        .merge(learning::routes())
        .merge(lists::routes())
        .merge(moderation::routes())
        .merge(operations::routes())
        .merge(pairing::routes())
        .merge(play::routes())
        .merge(players::routes())
        .merge(push::routes())
        .merge(sharing::routes())
        .merge(studies::routes())
        .merge(tournaments::routes())
}
