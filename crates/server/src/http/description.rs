//! The API's OpenAPI description: what the routes say of themselves, and what they all share.

use axum::http::StatusCode;
use ninefold_api::{Problem, Spelling};
use utoipa::openapi::path::Operation;
use utoipa::openapi::security::{ApiKey, ApiKeyValue, Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{
    Components, Content, OpenApi, Ref, RefOr, Required, ResponseBuilder, Schema,
};

use super::app::Routes;
use super::identity::COOKIE;

#[derive(utoipa::OpenApi)]
#[openapi(
    info(title = "Ninefold", version = "1", description = "Ultimate and classic tic-tac-toe."),
    components(schemas(Problem, Spelling)),
    security((), ("token" = []), ("cookie" = []))
)]
struct Head;

/// Puts routes under the description's title.
pub fn around(routes: Routes) -> Routes {
    Routes::with_openapi(<Head as utoipa::OpenApi>::openapi()).merge(routes)
}

/// Adds the ways to identify oneself, the form of a failure, and that a body which needs no field
/// may be left out.
pub fn complete(mut api: OpenApi) -> OpenApi {
    let components = api.components.get_or_insert_default();

    let token = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    let cookie = SecurityScheme::ApiKey(ApiKey::Cookie(ApiKeyValue::new(COOKIE)));
    components.add_security_scheme("token", token);
    components.add_security_scheme("cookie", cookie);

    let problem = ResponseBuilder::new()
        .description("A problem")
        .content("application/problem+json", Content::new(Some(Ref::from_schema_name("Problem"))))
        .build();
    components.responses.insert("Problem".into(), problem.into());

    for path in api.paths.paths.values_mut() {
        let operations =
            [&mut path.get, &mut path.post, &mut path.put, &mut path.patch, &mut path.delete];

        for operation in operations.into_iter().flatten() {
            complete_operation(operation, components);
        }
    }
    api
}

fn complete_operation(operation: &mut Operation, components: &Components) {
    describe_responses(operation);

    let problem = Ref::from_response_name("Problem");
    operation.responses.responses.insert("default".into(), problem.into());
    operation.tags = None;

    if let Some(RefOr::T(body)) = &mut operation.request_body
        && body.content.values().any(|content| needs_no_field(content, components))
    {
        body.required = Some(Required::False);
    }
}

/// OpenAPI wants a description of every response. Where a route gives none, the status's name does.
fn describe_responses(operation: &mut Operation) {
    for (status, response) in &mut operation.responses.responses {
        if let RefOr::T(response) = response
            && response.description.is_empty()
        {
            let name = status.parse().ok().and_then(|code: StatusCode| code.canonical_reason());
            response.description = name.unwrap_or(status).into();
        }
    }
}

fn needs_no_field(content: &RefOr<Content>, components: &Components) -> bool {
    let RefOr::T(Content { schema: Some(RefOr::Ref(named)), .. }) = content else { return false };
    let name = named.ref_location.trim_start_matches("#/components/schemas/");

    let schema = components.schemas.get(name);
    matches!(schema, Some(RefOr::T(Schema::Object(object))) if object.required.is_empty())
}
