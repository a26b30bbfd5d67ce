//! Quick pairing, as a player asks for it. The matcher does the pairing.

use std::net::IpAddr;
use std::time::Duration;

use ninefold_api::{self as api, Refusal};
use ninefold_table::{self as table, Kind};
use tokio::sync::{mpsc, oneshot};

use super::error::Result;
use super::following::Following;
use super::matcher::Request;
use super::seating::Seated;
use super::sessions::Me;
use super::snapshot::GameJson;
use super::{random, rudeness};

const LONGEST_WAIT: Duration = Duration::from_secs(15);

pub struct Pairing {
    matcher: mpsc::Sender<Request>,
    following: Following,
}

impl Pairing {
    pub(super) fn new(matcher: mpsc::Sender<Request>, following: &Following) -> Self {
        Self { matcher, following: following.clone() }
    }

    /// A game with someone who was waiting, or else one that waits.
    pub async fn seek(&self, from: IpAddr, me: &Me, seek: &api::Seek) -> Result<Seated> {
        if me.is(Kind::Bot) {
            return Err(Refusal::PeopleOnly.into());
        }
        let setup = seek.setup(&rudeness::check_guest(me.person().clone())?, random::toss())?;

        let (reply, answer) = oneshot::channel();
        self.matcher.try_send(Request { from, setup, reply }).map_err(|_| Refusal::Busy)?;

        let answer = tokio::time::timeout(LONGEST_WAIT, answer).await.map_err(|_| Refusal::Busy)?;
        answer.map_err(|_| Refusal::Unavailable)?
    }

    /// The player's waiting game, or the one that has taken its place.
    pub async fn look_again(&self, id: &str, me: &Me) -> Result<GameJson> {
        let game = self.following.visit(id, me.id()).await?;
        if game.marks_held_by(Some(me.id())).is_empty() {
            return Err(table::Refusal::NotAPlayer.into());
        }
        Ok(me.view(&game))
    }
}
