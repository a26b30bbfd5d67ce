//! The link and QR code that bring a friend to a game, a tournament or a club.

use fast_qr::{QRBuilder, convert::svg::SvgBuilder};
use ninefold_api::{self as api, Refusal};
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use super::error::Result;
use super::games::Games;

const NOT_IN_A_URL: &AsciiSet =
    &CONTROLS.add(b'#').add(b'%').add(b'"').add(b'<').add(b'>').add(b' ');

pub struct Invitations {
    games: Games,
}

impl Invitations {
    pub(super) fn new(games: &Games) -> Self {
        Self { games: games.clone() }
    }

    /// `site` is the address at which the friend reaches this server.
    pub async fn to_game(&self, id: &str, site: &str) -> Result<api::Invitation> {
        let game = self.games.current(id).await?;
        to(format!("{site}/game/{}", game.id))
    }
}

pub fn to(url: String) -> Result<api::Invitation> {
    // Only a host's name can make the link too long for a QR code.
    let code = QRBuilder::new(url.clone()).build().map_err(|_| Refusal::BadHost)?;
    let svg = SvgBuilder::default().to_str(&code);

    let qr = format!("data:image/svg+xml,{}", utf8_percent_encode(&svg, NOT_IN_A_URL));
    Ok(api::Invitation { url, qr })
}
