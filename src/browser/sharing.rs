//! Hands a link or a text to a phone's share sheet, or else to the clipboard.

use super::optional_property;
use crate::app::{Action, Dialog, Dispatch, ShareOutcome};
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
    let (address, dispatch) = (full_address(link), dispatch.clone());
    spawn_local(async move { report(share_address(&address).await, address, &dispatch) });
}

/// Copies the text that puts a board in another page.
pub fn copy_embed_code(code: String, dispatch: &Dispatch) {
    let dispatch = dispatch.clone();
    spawn_local(async move {
        report(if copy(&code).await { ShareOutcome::CodeCopied } else { ShareOutcome::Refused }, code, &dispatch)
    });
}

fn report(outcome: ShareOutcome, text: String, dispatch: &Dispatch) {
    dispatch.send(Action::Shared(outcome));
    if outcome == ShareOutcome::Refused {
        dispatch.send(Dialog::CopyByHand(text.into()));
    }
}

/// Whether a link goes to the device's share sheet, and not to the clipboard.
pub fn has_share_sheet() -> bool {
    let navigator = window().navigator();
    optional_property(&navigator, "share").is_some() && navigator.max_touch_points() > 0
}

pub async fn share_address(address: &str) -> ShareOutcome {
    share_or_copy(address, ShareData::set_url).await
}

pub async fn share_text(text: &str) -> ShareOutcome {
    share_or_copy(text, ShareData::set_text).await
}

/// A sheet that was refused or closed falls back on copying, since a page cannot always tell which it was.
async fn share_or_copy(text: &str, put: fn(&ShareData, &str)) -> ShareOutcome {
    if has_share_sheet() {
        let data = ShareData::new();
        put(&data, text);
        if JsFuture::from(window().navigator().share_with_data(&data)).await.is_ok() {
            return ShareOutcome::Sent;
        }
    }
    if copy(text).await { ShareOutcome::Copied } else { ShareOutcome::Refused }
}

async fn copy(text: &str) -> bool {
    let navigator = window().navigator();
    optional_property(&navigator, "clipboard").is_some()
        && JsFuture::from(navigator.clipboard().write_text(text)).await.is_ok()
}
