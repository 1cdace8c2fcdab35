//! Hands a link or a text to a phone's share sheet, or else to the clipboard.

use super::optional_property;
use crate::app::{Action, Dispatch, ShareOutcome};
use gloo::utils::window;
use takeback_records::link::Fragment;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::ShareData;

/// The page's address without its fragment.
pub fn page_address() -> String {
    let here = window().location().href().unwrap_or_default();
    here.split('#').next().unwrap_or("").into()
}

pub fn full_address(link: &Fragment) -> String {
    format!("{}{link}", page_address())
}

/// Whether the page's address would lead another device to itself.
pub fn is_only_on_this_computer() -> bool {
    let host = window().location().hostname().unwrap_or_default();
    ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"].contains(&host.as_str())
}

pub fn share(link: &Fragment, dispatch: &Dispatch) {
    let address = full_address(link);
    let dispatch = dispatch.clone();
    spawn_local(async move { dispatch.send(Action::Shared(share_address(&address).await)) });
}

pub async fn share_address(address: &str) -> ShareOutcome {
    share_or_copy(address, ShareData::set_url).await
}

pub async fn share_text(text: &str) -> ShareOutcome {
    share_or_copy(text, ShareData::set_text).await
}

/// A sheet that was refused or closed falls back on copying, since a page cannot always tell which it was.
async fn share_or_copy(text: &str, put: fn(&ShareData, &str)) -> ShareOutcome {
    let navigator = window().navigator();
    if optional_property(&navigator, "share").is_some() && navigator.max_touch_points() > 0 {
        let data = ShareData::new();
        put(&data, text);
        if JsFuture::from(navigator.share_with_data(&data)).await.is_ok() {
            return ShareOutcome::Sent;
        }
    }
    if optional_property(&navigator, "clipboard").is_some()
        && JsFuture::from(navigator.clipboard().write_text(text)).await.is_ok()
    {
        return ShareOutcome::Copied;
    }
    ShareOutcome::Refused
}
