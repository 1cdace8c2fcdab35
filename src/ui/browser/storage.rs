//! Web storage, which may be full or blocked outright.

use crate::store::{Storage, StorageError};
use gloo::utils::window;

pub struct WebStorage(Option<web_sys::Storage>);

impl WebStorage {
    pub fn lasting() -> Self {
        Self(window().local_storage().ok().flatten())
    }

    pub fn of_this_tab() -> Self {
        Self(window().session_storage().ok().flatten())
    }
}

impl Storage for WebStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StorageError> {
        self.0.as_ref().ok_or(StorageError::Blocked)?.set_item(key, value).map_err(|_| StorageError::Full)
    }

    fn remove(&self, key: &str) {
        let _ = self.0.as_ref().map(|storage| storage.remove_item(key));
    }

    fn keys(&self) -> Vec<String> {
        self.0
            .iter()
            .flat_map(|storage| (0..storage.length().unwrap_or(0)).filter_map(|at| storage.key(at).ok()?))
            .collect()
    }
}
