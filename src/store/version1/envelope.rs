//! Version 1 stores everything as `{"version": 1, "data": ...}`, and so does a backup of any version.

use serde::{Deserialize, de::DeserializeOwned};

/// Why an entry cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoadError {
    /// The entry has this later format.
    Newer(u32),
    Damaged,
}

/// The version is read first, since a later format's data may have any shape.
#[derive(Deserialize)]
pub struct EnvelopeVersion {
    pub version: u32,
}

#[derive(Deserialize)]
pub struct Envelope<T> {
    pub data: T,
}

pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, LoadError> {
    match serde_json::from_str(text).or(Err(LoadError::Damaged))? {
        EnvelopeVersion { version: version @ 2.. } => Err(LoadError::Newer(version)),
        _ => serde_json::from_str(text).map(|Envelope { data }| data).or(Err(LoadError::Damaged)),
    }
}
