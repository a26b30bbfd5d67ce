//! A notice as a push service takes it: encrypted for one browser (RFC 8291), and signed with the
//! server's key (RFC 8292).

use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use ninefold_store::Subscription;
use ninefold_table::Millis;
use serde_json::json;
use ureq::http::Request;
use url::Url;
use web_push_native::p256::ecdsa::signature::Signer;
use web_push_native::p256::ecdsa::{Signature, SigningKey};
use web_push_native::p256::elliptic_curve::rand_core::OsRng;
use web_push_native::{Auth, WebPushBuilder, p256};

/// In seconds. A push service takes at most a day.
const SIGNATURE_LIFE: i64 = 12 * 3_600;
/// How long a push service keeps a notice for a device that is off.
const NOTICE_LIFE: Duration = Duration::from_secs(24 * 3_600);

pub struct ServerKey(SigningKey);

impl ServerKey {
    /// A new key, as it is stored.
    pub fn generate() -> String {
        BASE64.encode(SigningKey::random(&mut OsRng).to_bytes())
    }

    pub fn read(stored: &str) -> Option<Self> {
        SigningKey::from_slice(&BASE64.decode(stored).ok()?).ok().map(Self)
    }

    pub fn public(&self) -> String {
        BASE64.encode(self.0.verifying_key().to_encoded_point(false))
    }

    /// A later notice of the same `topic` takes the place of one that is not delivered yet.
    pub fn request(
        &self,
        to: &Subscription,
        endpoint: &Url,
        topic: &str,
        notice: &str,
        now: Millis,
    ) -> Option<Request<Vec<u8>>> {
        let (public, auth) = browser_keys(to)?;
        let builder = WebPushBuilder::new(endpoint.as_str().parse().ok()?, public, auth);
        let mut request = builder.with_valid_duration(NOTICE_LIFE).build(notice).ok()?;

        let authorization =
            format!("vapid t={}, k={}", self.token(endpoint, &to.site, now), self.public());
        request.headers_mut().insert("authorization", authorization.parse().ok()?);
        request.headers_mut().insert("topic", topic.parse().ok()?);
        Some(request)
    }

    fn token(&self, endpoint: &Url, site: &str, now: Millis) -> String {
        let header = json!({"typ": "JWT", "alg": "ES256"});
        let claims = json!({"aud": endpoint.origin().ascii_serialization(), "exp": now / 1_000 + SIGNATURE_LIFE, "sub": site});
        let signed = [header, claims].map(|part| BASE64.encode(part.to_string())).join(".");

        let signature: Signature = self.0.sign(signed.as_bytes());
        format!("{signed}.{}", BASE64.encode(signature.to_bytes()))
    }
}

pub fn browser_keys(
    Subscription { p256dh, auth, .. }: &Subscription,
) -> Option<(p256::PublicKey, Auth)> {
    let decode = |text: &str| BASE64.decode(text.trim_end_matches('=')).ok();
    let public = p256::PublicKey::from_sec1_bytes(&decode(p256dh)?).ok()?;
    let secret: [u8; 16] = decode(auth)?.try_into().ok()?;

    Some((public, secret.into()))
}
