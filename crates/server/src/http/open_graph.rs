//! The tags from which a chat makes a link's preview, as <https://ogp.me> defines them. A chat runs
//! no script, so they must be in the HTML.

use std::convert::Infallible;
use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use html_escape::encode_double_quoted_attribute;
use ninefold_api::{Link, Preview};

use super::app::App;
use super::visitor::{SiteUrl, Visitor};
use crate::services::drawing::{HEIGHT, WIDTH};

/// The tags for the address that is asked for, if it shows a board.
pub struct OpenGraph(pub Option<Tags>);

pub struct Tags(String);

impl FromRequestParts<Arc<App>> for OpenGraph {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Infallible> {
        Ok(Self(tags_for(parts, app).await))
    }
}

async fn tags_for(parts: &mut Parts, app: &Arc<App>) -> Option<Tags> {
    let uri = parts.uri.clone();
    let link = Link::read(uri.path(), uri.query().unwrap_or_default())?;
    let SiteUrl(site) = SiteUrl::from_request_parts(parts, app).await.ok()?;
    let Visitor { language, .. } = Visitor::from_request_parts(parts, app).await.ok()?;
    let preview = app.services.previews.of(&link, language).await?;

    let address = if link.needs_query() { uri.path_and_query()?.as_str() } else { uri.path() };
    Some(Tags::of(&preview, &site, address))
}

impl Tags {
    fn of(preview: &Preview, site: &str, address: &str) -> Self {
        // A picture's own properties must follow it.
        let properties: [(&str, &str); _] = [
            ("type", "website"),
            ("site_name", &preview.site_name),
            ("url", &format!("{site}{address}")),
            ("title", &preview.title),
            ("description", &preview.description),
            ("image", &format!("{site}/api/board.png?{}", preview.diagram.query())),
            ("image:type", "image/png"),
            ("image:width", &WIDTH.to_string()),
            ("image:height", &HEIGHT.to_string()),
            ("image:alt", &preview.alt),
        ];

        let tags = properties.map(|(name, text)| {
            let content = encode_double_quoted_attribute(text);
            format!("<meta property=\"og:{name}\" content=\"{content}\" />\n")
        });
        // Without this one, some chats show only a thumbnail.
        Self(tags.concat() + "<meta name=\"twitter:card\" content=\"summary_large_image\" />\n")
    }

    /// They go last in the head, since a browser looks for the charset only in the first kilobyte.
    pub fn add_to(&self, html: &str) -> String {
        let html = html.replacen("<head>", "<head prefix=\"og: https://ogp.me/ns#\">", 1);
        html.replacen("</head>", &format!("{}</head>", self.0), 1)
    }
}
