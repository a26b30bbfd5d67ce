//! Bots. Each token that an account makes is a bot with a name and a rating of its own.

use axum::extract::State;
use axum::http::StatusCode;
use axum::{Extension, Json};
use ninefold_table::{Kind, Millis, Person};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::lists::{Games, list};
use super::{Routes, Shared, players, setup};
use crate::app::App;
use crate::extract::{Body, Empty, Param};
use crate::guard::Visitor;
use crate::identity::{Me, Session};
use crate::problem::{Problem, Result};
use crate::view::Player;
use crate::{chance, names, now};

const MAX_BOTS: usize = 20;
const MAX_GAMES: usize = 8;
/// A bot is online for this long after it asked for its games.
const ONLINE: Millis = 15_000;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(list_tokens, make_token))
        .routes(routes!(revoke_token))
        .routes(routes!(online_bots))
        .routes(routes!(challenges))
}

/// The bot of this name, if it can take another game.
pub async fn challenged(app: &App, name: &str, me: &Me) -> Result<Person> {
    let bot = players::named(app, name).await?;
    if bot.person.kind != Kind::Bot || bot.person.id == me.id() {
        return Err(Problem::not_found("There is no such bot to challenge."));
    }
    if bot.seen_at < now() - ONLINE {
        return Err(Problem::new(409, "bot_offline", "That bot is not online."));
    }
    // Games that their challengers left long ago do not keep it busy.
    if app.store.open_games_of(&bot.person.id, now() - 10 * 60_000).await?.len() >= MAX_GAMES {
        return Err(Problem::new(
            409,
            "bot_busy",
            "That bot has all the games it can play. Try again soon.",
        ));
    }
    Ok(bot.person)
}

#[derive(Serialize, ToSchema)]
struct Tokens {
    tokens: Vec<Token>,
}

#[derive(Serialize, ToSchema)]
struct Token {
    name: String,
    created_at: i64,
}

/// List my bots' tokens
#[utoipa::path(get, path = "/api/tokens", responses((status = 200, body = Tokens)))]
async fn list_tokens(State(app): Shared, me: Me) -> Result<Json<Tokens>> {
    me.require_account()?;
    let tokens = app.store.bot_tokens(me.id()).await?;
    Ok(Json(Tokens {
        tokens: tokens.into_iter().map(|(name, created_at)| Token { name, created_at }).collect(),
    }))
}

#[derive(Deserialize, ToSchema)]
struct NewToken {
    /// The bot's name.
    #[schema(min_length = 2, max_length = 40)]
    name: String,
}

/// Make a token for a bot
///
/// The name of one of my bots replaces its token, and keeps its rating.
#[utoipa::path(post, path = "/api/tokens", request_body = NewToken, responses((status = 201, body = Session)))]
async fn make_token(
    State(app): Shared,
    Extension(visitor): Extension<Visitor>,
    me: Me,
    Body(new): Body<NewToken>,
) -> Result<(StatusCode, Json<Session>)> {
    me.require_account()?;
    app.limits.creations.spend(visitor.address)?;
    let name = names::unique(&new.name)?;
    let bot = match app.store.player_named(&name).await? {
        Some(bot) if bot.owner.as_deref() == Some(me.id()) => bot,
        _ if app.store.bots_of(me.id()).await?.len() >= MAX_BOTS => {
            return Err(Problem::new(409, "too_many_bots", "An account may name at most 20 bots."));
        }
        _ => app.store.add_player(&chance::id(), &name, Some(me.id()), now()).await?,
    };
    app.store.remove_tokens_of(&bot.person.id).await?;
    Ok((StatusCode::CREATED, Json(Session::begin(&app, &bot).await?)))
}

/// Revoke a bot's token
#[utoipa::path(delete, path = "/api/tokens/{name}", params(("name" = String, Path)), responses((status = 200, body = Empty)))]
async fn revoke_token(State(app): Shared, Param(name): Param, me: Me) -> Result<Json<Empty>> {
    let bot = players::named(&app, &name).await?;
    if bot.owner.as_deref() != Some(me.id()) {
        return Err(Problem::not_found("You have no bot of that name."));
    }
    app.store.remove_tokens_of(&bot.person.id).await?;
    app.store.set_seen(&bot.person.id, 0).await?;
    Ok(Json(Empty {}))
}

#[derive(Serialize, ToSchema)]
struct Players {
    players: Vec<Player>,
}

/// List the bots that are online
#[utoipa::path(get, path = "/api/bots", responses((status = 200, body = Players)))]
async fn online_bots(State(app): Shared) -> Result<Json<Players>> {
    let bots = app.store.bots_seen_since(now() - ONLINE).await?;
    Ok(Json(Players { players: bots.iter().map(Player::from).collect() }))
}

/// List a bot's unfinished games from the last day
///
/// A bot asks every second or two, and is online while it does.
#[utoipa::path(get, path = "/api/challenges", responses((status = 200, body = Games)))]
async fn challenges(State(app): Shared, me: Me) -> Result<Json<Games>> {
    if me.player.person.kind != Kind::Bot {
        return Err(Problem::new(
            403,
            "bots_only",
            "This needs a bot's token. Make one on your account's page.",
        ));
    }
    if me.player.seen_at < now() - ONLINE / 3 {
        app.store.set_seen(me.id(), now()).await?;
    }
    list(&app.store, &app.store.open_games_of(me.id(), now() - setup::DAY).await?, Some(&me)).await
}
