//! JSON that the server writes itself: for a socket, or for the store, which keeps it as text.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::error::{Error, Result};

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("it is plain data")
}

pub fn from_json<T: DeserializeOwned>(json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(Error::internal)
}
