//! The state's effects on the browser, and the browser's answers as actions.

mod address;
mod database;
mod effects;
pub mod files;
pub mod language;

pub mod picture;

pub mod sharing;
mod sound;
pub mod storage;
mod workers;

pub use effects::{Effects, first_state};
use gloo::utils::document;
use js_sys::Reflect;
pub use language::local_date;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, Event, HtmlElement};

/// Long enough for a move to be painted. Whatever can wait for that does.
pub const PAINT_MILLISECONDS: u32 = 25;

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// By the browser's tables, so that the page need not carry Unicode's.
pub fn lower_case(text: &str) -> String {
    js_sys::JsString::from(text).to_lower_case().into()
}

pub fn element(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()??.dyn_into().ok()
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

/// A property that only some browsers have.
fn optional(object: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(object, &name.into()).ok().filter(|value| !value.is_undefined() && !value.is_null())
}

/// The Content-Security-Policy forbids `style` attributes, but not this.
pub fn set_variable(element: &HtmlElement, name: &str, value: &str) {
    element.style().set_property(name, value).ok();
}

/// Uncovers the notice that `index.html` keeps ready, since nothing more can be rendered.
pub fn show_crash(details: &str) {
    if let Some((notice, place)) = element("#crash").zip(element("#crash pre")) {
        place.set_text_content(Some(details));
        notice.set_hidden(false);
    }
}
