//! Reading a request's body and query, with every failure a refusal.

use ninefold_rules::{IllegalMove, Move};
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::refusal::{Refusal, Result};

/// The most bytes in a body, unless its route says otherwise.
pub const MAX_JSON: usize = 16 * 1024;
/// Up to here, a float holds every whole number exactly.
const MAX_WHOLE: f64 = 1e15;

/// A JSON object. No body at all counts as `{}`.
pub fn json<T: DeserializeOwned>(body: &[u8]) -> Result<T> {
    let body = serde_path_to_error::deserialize(object(body)?);
    body.map_err(|cause| Refusal::BadField { cause: cause.to_string() })
}

pub fn query<T: DeserializeOwned>(query: &str) -> Result<T> {
    let fields = serde_urlencoded::Deserializer::new(form_urlencoded::parse(query.as_bytes()));
    let query = serde_path_to_error::deserialize(fields);
    query.map_err(|cause| Refusal::BadQuery { cause: cause.to_string() })
}

fn object(body: &[u8]) -> Result<Value> {
    let json = if body.is_empty() { b"{}" } else { body };
    let fields = serde_json::from_slice(json);
    let fields = fields.map_err(|cause| Refusal::BadJson { cause: cause.to_string() })?;

    let mut object = Value::Object(fields);
    make_numbers_whole(&mut object);
    Ok(object)
}

/// In JSON, `8.0` is the same number as `8`.
fn make_numbers_whole(value: &mut Value) {
    if let Value::Object(fields) = value {
        fields.values_mut().for_each(make_numbers_whole);
    } else if let Some(number) = value.as_f64()
        && number.fract() == 0.0
        && number.abs() < MAX_WHOLE
    {
        *value = Value::from(number as i64);
    }
}

/// A move, from whichever keyboard.
pub(crate) fn typed_move(text: &str) -> std::result::Result<Move, IllegalMove> {
    ninefold_notation::normalize(text).parse()
}
