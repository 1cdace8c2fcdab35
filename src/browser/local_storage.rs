//! Small texts in `localStorage`. Where that is blocked or full, nothing is read or kept.

use gloo::utils::window;
use web_sys::Storage;

pub(super) fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

pub fn read(key: &str) -> Option<String> {
    storage()?.get_item(key).ok()?
}

/// Returns whether the text was kept.
pub fn write(key: &str, text: &str) -> bool {
    storage().is_some_and(|storage| storage.set_item(key, text).is_ok())
}

pub fn remove(key: &str) {
    storage().map(|storage| storage.remove_item(key));
}

pub fn keys_from(prefix: &str) -> Vec<String> {
    let Some(storage) = storage() else { return Vec::new() };
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    keys.filter(|key| key.starts_with(prefix)).collect()
}
