//! Takes subscriptions, and sends the notices that moves have queued.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;

use futures_util::future::join_all;
use ninefold_api::push::{PushKey, PushSubscription, TurnNotice};
use ninefold_api::{Language, Refusal};
use ninefold_store::{Store, Subscription};
use ninefold_table::{Game, Millis};
use tokio::sync::OnceCell;
use ureq::http::Request;

use super::address;
use super::message::{ServerKey, browser_keys};
use super::network::{Network, TIMEOUT};
use crate::services::clock::Clock;
use crate::services::error::{Error, Result};
use crate::services::games::Games;
use crate::services::json::to_json;
use crate::services::sessions::Me;

const HTTPS_PORT: u16 = 443;
const TURNS_AT_ONCE: i64 = 16;
const DEVICES_TOLD: i64 = 5;
const RETRY_AFTER: Millis = 5 * 60_000;
const MAX_TRIES: i64 = 6;

enum Delivery {
    Done,
    /// The address takes no notices any more, or may not be sent any.
    Gone,
    TryAgain,
}

#[derive(Clone)]
pub struct Push {
    store: Store,
    games: Games,
    network: Arc<dyn Network>,
    key: Arc<OnceCell<ServerKey>>,
    clock: Arc<dyn Clock>,
}

impl Push {
    pub fn new(
        store: &Store,
        games: &Games,
        network: &Arc<dyn Network>,
        clock: &Arc<dyn Clock>,
    ) -> Self {
        Self {
            store: store.clone(),
            games: games.clone(),
            network: network.clone(),
            key: Arc::default(),
            clock: clock.clone(),
        }
    }

    pub async fn public_key(&self) -> Result<PushKey> {
        Ok(PushKey { key: self.key().await?.public() })
    }

    /// `site` is the address of this server, which a push service is given as the sender's.
    pub async fn subscribe(&self, me: &Me, new: PushSubscription, site: String) -> Result<()> {
        let endpoint = address::endpoint(&new.endpoint).ok_or(Refusal::BadPushAddress)?.into();
        let language = me.language.tag().into();
        let subscription =
            Subscription { endpoint, p256dh: new.keys.p256dh, auth: new.keys.auth, site, language };
        browser_keys(&subscription).ok_or(Refusal::BadPushKeys)?;

        Ok(self.store.subscribe(&me.token_hash(), me.id(), &subscription, self.clock.now()).await?)
    }

    pub async fn unsubscribe(&self, me: &Me) -> Result<()> {
        Ok(self.store.unsubscribe(&me.token_hash()).await?)
    }

    pub async fn send_due(&self) -> Result<()> {
        loop {
            let now = self.clock.now();
            let retry_at = now + RETRY_AFTER;
            let turns = self.store.take_turns(now, retry_at, TURNS_AT_ONCE).await?;
            if turns.is_empty() {
                return Ok(());
            }

            let sent = turns.iter().map(|(game, tries)| self.send_turn(game, *tries, retry_at));
            for outcome in join_all(sent).await {
                outcome?;
            }
        }
    }

    /// Takes the turn off the queue, unless it is worth another try.
    async fn send_turn(&self, game: &str, tries: i64, retry_at: Millis) -> Result<()> {
        let is_finished = match self.tell_of_turn(game).await {
            Ok(is_told) => is_told,
            Err(error) => !error.is_temporary(),
        };

        if is_finished || tries >= MAX_TRIES {
            self.store.finish_turn(game, retry_at).await?;
        }
        Ok(())
    }

    /// False if it is worth another try. Whoever is looking at the game needs no notice.
    async fn tell_of_turn(&self, id: &str) -> Result<bool> {
        let game = self.games.current(id).await?;
        let turn = game.position.turn();
        let absent = game.person(turn).filter(|_| !game.presence[turn].is_here());
        let Some(player) = absent else { return Ok(true) };

        let devices = self.store.subscriptions_of(&player.id, DEVICES_TOLD).await?;
        let deliveries = join_all(devices.iter().map(|to| self.deliver(to, &game))).await;

        let (mut is_delivered, mut may_succeed_later) = (false, false);
        for (subscription, delivery) in devices.iter().zip(deliveries) {
            match delivery? {
                Delivery::Done => is_delivered = true,
                Delivery::Gone => self.store.forget_endpoint(&subscription.endpoint).await?,
                Delivery::TryAgain => may_succeed_later = true,
            }
        }
        Ok(is_delivered || !may_succeed_later)
    }

    async fn deliver(&self, to: &Subscription, game: &Game) -> Result<Delivery> {
        let Some(notice) = TurnNotice::of(game, Language::preferred(&to.language)) else {
            return Ok(Delivery::Done);
        };
        let Some(endpoint) = address::endpoint(&to.endpoint) else { return Ok(Delivery::Gone) };
        let Some(request) =
            self.key().await?.request(to, &endpoint, &game.id, &to_json(&notice), self.clock.now())
        else {
            return Ok(Delivery::Gone);
        };

        let network = self.network.clone();
        let sending = tokio::task::spawn_blocking(move || send(&*network, request));
        Ok(match tokio::time::timeout(2 * TIMEOUT, sending).await {
            Ok(Ok(Ok(delivery))) => delivery,
            _ => Delivery::TryAgain,
        })
    }

    async fn key(&self) -> Result<&ServerKey> {
        let load = async || {
            let stored = self.store.shared_secret("push", &ServerKey::generate()).await?;
            ServerKey::read(&stored)
                .ok_or_else(|| Error::internal("the key for push notices is damaged"))
        };
        self.key.get_or_try_init(load).await
    }
}

fn send(network: &dyn Network, request: Request<Vec<u8>>) -> io::Result<Delivery> {
    let addresses = network.resolve(request.uri().host().unwrap_or_default())?;
    let public = addresses.into_iter().filter(|&address| address::is_public(address));
    let to: Vec<_> = public.map(|address| SocketAddr::new(address, HTTPS_PORT)).collect();
    if to.is_empty() {
        return Ok(Delivery::TryAgain);
    }

    Ok(match network.post(request, to)? {
        200..300 => Delivery::Done,
        404 | 410 => Delivery::Gone,
        _ => Delivery::TryAgain,
    })
}
