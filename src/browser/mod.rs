//! The state's effects on the browser, and the browser's answers as actions.

mod address;
mod database;
mod effects;
pub mod files;
pub mod language;
mod live;
pub mod picture;

pub mod sharing;
mod sound;
pub mod storage;
mod workers;

use crate::app::{Action, Message};
pub(crate) use effects::{Effects, first_state};
use gloo::utils::document;
use js_sys::Reflect;
pub(crate) use language::local_date;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, Event, HtmlElement};
use yew::Callback;

/// Long enough for a move to be painted. Whatever can wait for that does.
pub const PAINT_MILLISECONDS: u32 = 25;

/// How any part of the page asks for a change. There is one, made once, so it never causes a render.
#[derive(Clone, PartialEq)]
pub(crate) struct Dispatch(Callback<(Message, Self)>);

impl Dispatch {
    /// `handle` is lent the dispatch, since the effects of one action answer with others.
    pub fn new(handle: impl Fn(Message, &Self) + 'static) -> Self {
        Self(Callback::from(move |(message, dispatch)| handle(message, &dispatch)))
    }

    pub fn send(&self, message: impl Into<Message>) {
        self.0.emit((message.into(), self.clone()));
    }

    /// A listener that sends this action, whatever its event.
    pub fn on<E>(&self, action: impl Into<Action>) -> Callback<E> {
        let action = action.into();
        self.with(move |_| action.clone())
    }

    /// A listener that makes an action of its event.
    pub fn with<E, A: Into<Message>>(&self, action: impl Fn(E) -> A + 'static) -> Callback<E> {
        let dispatch = self.clone();
        Callback::from(move |event| dispatch.send(action(event)))
    }
}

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
