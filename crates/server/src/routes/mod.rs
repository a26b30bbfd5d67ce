//! The HTTP API. Its description is generated from these routes.

mod accounts;
mod bots;
mod coach;
mod games;
mod invitation;
mod lists;
mod operations;
mod pairing;
mod play;
mod players;
mod setup;
mod socket;

use std::sync::Arc;

use axum::routing::get;
use axum::{Json, Router};
use utoipa::openapi::security::{ApiKey, ApiKeyValue, Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{
    Components, Content, OpenApi, Ref, RefOr, Required, ResponseBuilder, Schema,
};
use utoipa_axum::router::OpenApiRouter;

use crate::app::App;
use crate::problem::Problem;
use crate::{guard, page};

type Routes = OpenApiRouter<Arc<App>>;
type Shared = axum::extract::State<Arc<App>>;

#[derive(utoipa::OpenApi)]
#[openapi(
    info(title = "Ninefold", version = "1", description = "Ultimate and classic tic-tac-toe."),
    components(schemas(Problem, ninefold_notation::Spelling)),
    security((), ("token" = []), ("cookie" = []))
)]
struct Api;

pub fn router(app: &Arc<App>) -> Router {
    let (router, api) = Routes::with_openapi(<Api as utoipa::OpenApi>::openapi())
        .merge(accounts::routes())
        .merge(bots::routes())
        .merge(coach::routes())
        .merge(games::routes())
        .merge(invitation::routes())
        .merge(lists::routes())
        .merge(operations::routes())
        .merge(pairing::routes())
        .merge(play::routes())
        .merge(players::routes())
        .merge(socket::routes())
        .split_for_parts();
    let api = Arc::new(complete(api));
    router
        .route("/api/openapi.json", get(async move || Json((*api).clone())))
        .fallback(page::serve)
        .method_not_allowed_fallback(async || {
            Problem::new(405, "bad_method", "This address does not take that method.")
        })
        .layer(axum::middleware::from_fn_with_state(app.clone(), guard::guard))
        .with_state(app.clone())
}

/// Adds what all routes share: the ways to identify oneself, the form of a failure, and that a
/// body which needs no field may be left out.
fn complete(mut api: OpenApi) -> OpenApi {
    let components = api.components.get_or_insert_default();
    components
        .add_security_scheme("token", SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer)));
    components.add_security_scheme(
        "cookie",
        SecurityScheme::ApiKey(ApiKey::Cookie(ApiKeyValue::new("ninefold"))),
    );
    let problem = Content::new(Some(Ref::from_schema_name("Problem")));
    let problem = ResponseBuilder::new()
        .description("A problem")
        .content("application/problem+json", problem)
        .build();
    components.responses.insert("Problem".into(), problem.into());
    for path in api.paths.paths.values_mut() {
        let operations =
            [&mut path.get, &mut path.post, &mut path.put, &mut path.patch, &mut path.delete];
        for operation in operations.into_iter().flatten() {
            operation
                .responses
                .responses
                .insert("default".into(), Ref::from_response_name("Problem").into());
            operation.tags = None;
            if let Some(RefOr::T(body)) = &mut operation.request_body
                && body.content.values().any(|content| may_be_empty(content, components))
            {
                body.required = Some(Required::False);
            }
        }
    }
    api
}

fn may_be_empty(content: &RefOr<Content>, components: &Components) -> bool {
    let RefOr::T(Content { schema: Some(RefOr::Ref(named)), .. }) = content else { return false };
    let schema =
        named.ref_location.rsplit('/').next().and_then(|name| components.schemas.get(name));
    matches!(schema, Some(RefOr::T(Schema::Object(object))) if object.required.is_empty())
}
