//! Accounts: signing up, in and out, and leaving for good.

use std::sync::Arc;

use axum::extract::State;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use ninefold_store::Error;
use ninefold_table::{Action, Command, Kind};
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::{Routes, Shared, players};
use crate::app::App;
use crate::extract::{Body, Empty};
use crate::guard::Visitor;
use crate::identity::{self, Me, Session, set_cookie};
use crate::problem::{Problem, Result};
use crate::{names, passwords};

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(sign_up, delete_account))
        .routes(routes!(sign_in, sign_out))
        .routes(routes!(change_password))
}

#[derive(Deserialize, ToSchema)]
struct Credentials {
    /// Letter case does not tell names apart.
    #[schema(min_length = 2, max_length = 40)]
    name: String,
    #[schema(min_length = 8, max_length = 200)]
    password: String,
}

/// Sign up; a guest keeps their games
#[utoipa::path(post, path = "/api/account", request_body = Credentials, responses((status = 201, body = Session)))]
async fn sign_up(
    State(app): Shared,
    Extension(visitor): Extension<Visitor>,
    me: Option<Me>,
    Body(new): Body<Credentials>,
) -> Result<Response> {
    app.limits.passwords.spend(visitor.address)?;
    let name = names::unique(&new.name)?;
    if app.store.player_named(&name).await?.is_some() {
        return Err(Error::NameTaken.into());
    }
    let password = passwords::hash(new.password).await?;
    let mut player = match me {
        Some(me) => me.player,
        None => players::new_guest(&app, &visitor, None).await?,
    };
    if !app.store.sign_up(&player.person.id, &name, &password).await? {
        return Err(Problem::new(409, "has_account", "You have an account already."));
    }
    (player.person.name, player.person.kind) = (name, Kind::Account);
    Ok(Session::begin(&app, &player).await?.with_cookie(&visitor))
}

/// Sign in
#[utoipa::path(post, path = "/api/session", request_body = Credentials, responses((status = 201, body = Session)))]
async fn sign_in(
    State(app): Shared,
    Extension(visitor): Extension<Visitor>,
    Body(given): Body<Credentials>,
) -> Result<Response> {
    app.limits.passwords.spend(visitor.address)?;
    // Names are public, so there is no harm in saying that one is unknown.
    let player = players::named(&app, &given.name).await?;
    passwords::check(&app.store, &player, given.password).await?;
    Ok(Session::begin(&app, &player).await?.with_cookie(&visitor))
}

/// Sign out, which ends this token
#[utoipa::path(delete, path = "/api/session", responses((status = 200, body = Empty)))]
async fn sign_out(
    State(app): Shared,
    Extension(visitor): Extension<Visitor>,
    me: Me,
) -> Result<impl IntoResponse> {
    app.store.remove_token(&identity::hash(&me.token)).await?;
    Ok((set_cookie(None, &visitor), Json(Empty {})))
}

#[derive(Deserialize, ToSchema)]
struct NewPassword {
    password: String,
    #[schema(min_length = 8, max_length = 200)]
    new_password: String,
}

/// Change my password, and sign out my other devices
#[utoipa::path(put, path = "/api/account/password", request_body = NewPassword, responses((status = 200, body = Empty)))]
async fn change_password(
    State(app): Shared,
    Extension(visitor): Extension<Visitor>,
    me: Me,
    Body(change): Body<NewPassword>,
) -> Result<Json<Empty>> {
    app.limits.passwords.spend(visitor.address)?;
    me.require_account()?;
    passwords::check(&app.store, &me.player, change.password).await?;
    let password = passwords::hash(change.new_password).await?;
    app.store.set_password(me.id(), &password, &identity::hash(&me.token)).await?;
    Ok(Json(Empty {}))
}

#[derive(Deserialize, ToSchema)]
struct Password {
    password: String,
}

/// Delete my account and its bots
///
/// Unfinished games are forfeited. Games against others stay, without my name.
#[utoipa::path(delete, path = "/api/account", request_body = Password, responses((status = 200, body = Empty)))]
async fn delete_account(
    State(app): Shared,
    Extension(visitor): Extension<Visitor>,
    me: Me,
    Body(given): Body<Password>,
) -> Result<impl IntoResponse> {
    me.require_account()?;
    passwords::check(&app.store, &me.player, given.password).await?;
    for bot in app.store.bots_of(me.id()).await? {
        erase(&app, &bot.person.id).await?;
    }
    erase(&app, me.id()).await?;
    Ok((set_cookie(None, &visitor), Json(Empty {})))
}

async fn erase(app: &Arc<App>, player: &str) -> Result<()> {
    for game in app.store.open_games_of(player, 0).await? {
        // A game that is too far on to be aborted is forfeited.
        for action in [Action::Abort, Action::Forfeit] {
            match app.run(&game, Command::Act(player.into(), action)).await {
                Err(problem) if !problem.is_conflict() => return Err(problem),
                _ => {}
            }
        }
    }
    app.store.erase(player).await?.iter().for_each(|game| app.games.forget(game));
    Ok(())
}
