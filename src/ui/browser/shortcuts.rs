//! The keys that work anywhere on the page. The board's own are in `gestures`.

use super::{Browser, focus};
use crate::session::{Action, Coaching, Sheet, Travel};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

pub fn is_within(event: &Event, selector: &str) -> bool {
    event
        .target()
        .and_then(|target| target.dyn_into::<Element>().ok())
        .is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}

impl Browser {
    pub(super) fn shortcut(&self, event: &KeyboardEvent) {
        let travel = |travel| self.send(Action::Travel(travel));
        // A list's own keys are its arrows and its options' first letters.
        let (is_typing, in_list) = (is_within(event, "input, dialog"), is_within(event, "select"));
        // Autofill sends this event with no key at all.
        let key = js_sys::Reflect::get(event, &"key".into()).ok().and_then(|key| key.as_string()).unwrap_or_default();
        match (key.as_str(), event.ctrl_key() || event.meta_key()) {
            _ if event.default_prevented() || event.alt_key() => return,
            ("F2", false) => self.send(Action::NewGame),
            _ if is_typing => return,
            ("?", false) => self.send(Action::Show(Some(Sheet::Keys))),
            ("z", true) => travel(Travel::TakeBack),
            (",", false) => travel(Travel::Back),
            (".", false) => travel(Travel::Forward),
            ("<", false) => travel(Travel::Start),
            (">", false) => travel(Travel::End),
            _ if in_list => return,
            ("ArrowLeft", false) => travel(Travel::Back),
            ("ArrowRight", false) => travel(Travel::Forward),
            ("Home", false) => travel(Travel::Start),
            ("End", false) => travel(Travel::End),
            ("u" | "U", false) => travel(Travel::TakeBack),
            ("h" | "H", false) => self.send(Action::Coach(Coaching::Hint)),
            ("m" | "M", false) => focus(".typed input"),
            ("b" | "B", false) => focus("[data-square][tabindex='0']"),
            _ => return,
        }
        event.prevent_default();
    }
}
