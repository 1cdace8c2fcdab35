//! Version 1 stores everything as `{"version": 1, "data": ...}`, and the version is read before the data.

use serde::Deserialize;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fmt::Display;

/// The format that [`Saved`](super::Saved) has.
pub const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LoadError {
    #[error("It was saved by a newer version of Takeback (format {0}).")]
    Newer(u32),
    #[error("Its data is damaged: {0}")]
    Damaged(String),
}

impl LoadError {
    pub(super) fn damaged(cause: impl Display) -> Self {
        Self::Damaged(cause.to_string())
    }
}

#[derive(Deserialize)]
pub(in crate::store) struct Versioned {
    pub version: u32,
}

#[derive(Deserialize)]
pub(in crate::store) struct Contents<T> {
    pub data: T,
}

pub fn seal(data: &impl Serialize) -> String {
    format!(r#"{{"version":{VERSION},"data":{}}}"#, serde_json::to_string(data).unwrap_or_default())
}

pub fn unseal<T: DeserializeOwned>(text: &str) -> Result<T, LoadError> {
    match serde_json::from_str(text).map_err(LoadError::damaged)? {
        Versioned { version } if version > VERSION => Err(LoadError::Newer(version)),
        Versioned { .. } => serde_json::from_str(text).map(|Contents { data }| data).map_err(LoadError::damaged),
    }
}
