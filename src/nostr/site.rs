//! What live play asks of the site that serves the page: its relays, and the date.

use super::NoRelay;
use js_sys::{Date, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, RequestCache, RequestInit, Response, Url};

const MAX_RELAYS: usize = 8;
const LIST_TIMEOUT_MILLISECONDS: u32 = 15_000;
/// An answer that takes longer tells the date too roughly.
const DATE_TIMEOUT_MILLISECONDS: u32 = 2000;

#[wasm_bindgen]
extern "C" {
    /// The page's or the worker's, whichever this runs in.
    fn fetch(address: &str, options: &RequestInit) -> Promise;
}

async fn request(method: &str, page: &str, timeout: u32) -> Option<Response> {
    let options = RequestInit::new();
    options.set_method(method);
    options.set_cache(RequestCache::NoStore);
    options.set_signal(Some(&AbortSignal::timeout_with_u32(timeout)));
    let address = Url::new_with_base("relays.json", page).ok()?.href();
    JsFuture::from(fetch(&address, &options)).await.ok()?.dyn_into().ok()
}

/// The sockets' addresses in `relays.json`. `None` while the site is out of reach.
pub async fn relays(page: &str) -> Option<Result<Vec<String>, NoRelay>> {
    let response = request("GET", page, LIST_TIMEOUT_MILLISECONDS).await?;
    let text = match response.status() {
        200..300 => JsFuture::from(response.text().ok()?).await.ok()?.as_string()?,
        400..500 => return Some(Err(NoRelay::NoneListed)),
        _ => return None,
    };
    let Ok(listed) = serde_json::from_str::<Vec<String>>(&text) else { return Some(Err(NoRelay::ListUnreadable)) };
    let addresses: Vec<String> =
        listed.iter().filter_map(|address| socket_address(address, page)).take(MAX_RELAYS).collect();
    Some(match (listed.is_empty(), addresses.is_empty()) {
        (true, _) => Err(NoRelay::NoneListed),
        (false, true) => Err(NoRelay::ListUnreadable),
        (false, false) => Ok(addresses),
    })
}

fn socket_address(address: &str, page: &str) -> Option<String> {
    let address = Url::new_with_base(address.trim(), page).ok()?.href();
    let address = address.strip_prefix("http").map_or(address.clone(), |rest| format!("ws{rest}"));
    (address.starts_with("ws://") || address.starts_with("wss://")).then_some(address)
}

/// The date by the site's clock, in milliseconds since 1970, to about a second.
pub async fn date(page: &str) -> Option<u64> {
    // The service worker lets a HEAD request pass, so no saved answer stands in for this one.
    let headers = request("HEAD", page, DATE_TIMEOUT_MILLISECONDS).await?.headers();
    // Some shared caches keep the first answer's date, and others write a new one.
    let is_fresh = headers.get("age").ok()?.is_none_or(|age| age == "0");
    let date = Date::parse(&headers.get("date").ok()??);
    // The header is cut to whole seconds.
    (is_fresh && date.is_finite()).then(|| date as u64 + 500)
}
