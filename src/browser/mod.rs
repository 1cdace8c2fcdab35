//! Everything that talks to the browser: the state's side effects, and small helpers for the DOM.

mod address;
pub mod downloads;
mod effects;
mod history_entry;
pub mod language;
pub mod local_storage;
mod persistence;
pub mod picked_files;
pub mod picture;
pub mod relays;
pub mod sharing;
mod sound;
pub mod storage;
mod workers;

pub use effects::{Effects, first_state};
pub use language::local_date;
pub use persistence::Persistence;
pub use workers::run_once;

use gloo::utils::{document, document_element, window};
use js_sys::Reflect;
use takeback_records::game::Instant;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, Event, HtmlElement};

/// Long enough for a move to be painted. Work that can wait is put off by this much.
pub const PAINT_MILLISECONDS: u32 = 25;

/// The date, in milliseconds since 1970. It can step, so durations come from [`instant`].
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

pub fn instant() -> Instant {
    Instant(window().performance().map_or(0.0, |performance| performance.now()) as u64)
}

/// Whether the page is a board in another page. `web/language.js` reads that from the address.
pub fn is_embedded() -> bool {
    document_element().has_attribute("data-embed")
}

pub fn element(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

pub fn elements(selector: &str) -> Vec<HtmlElement> {
    let Ok(found) = document().query_selector_all(selector) else { return Vec::new() };
    (0..found.length()).filter_map(|index| found.get(index)?.dyn_into().ok()).collect()
}

pub fn focus(selector: &str) {
    if let Some(element) = element(selector) {
        element.focus().ok();
    }
}

/// The event's target, or its nearest ancestor, that matches.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// Reads a property that only some browsers have.
fn optional_property(object: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(object, &name.into()).ok().filter(|value| !value.is_undefined() && !value.is_null())
}

/// Sets a CSS variable. The Content-Security-Policy forbids `style` attributes, but allows this.
pub fn set_variable(element: &HtmlElement, name: &str, value: &str) {
    element.style().set_property(name, value).ok();
}

/// Shows the notice that `index.html` keeps ready, since Yew can render nothing after a panic.
pub fn show_crash(details: &str) {
    if let Some((notice, text)) = element("#crash").zip(element("#crash pre")) {
        text.set_text_content(Some(details));
        notice.set_hidden(false);
    }
}
