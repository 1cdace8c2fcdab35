//! The keys that work anywhere on the page. The board's own are in `gestures`.

use super::{Browser, focus};
use crate::session::{Action, Coaching, Sheet, Travel};
use gloo::utils::document;
use js_sys::{Function, Reflect};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

pub fn is_within(event: &Event, selector: &str) -> bool {
    event
        .target()
        .and_then(|target| target.dyn_into::<Element>().ok())
        .is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}

const BOARDS_TAB_STOP: &str = "[data-square][tabindex='0']";

/// A closed list picks at every arrow, which would start a game or let a weaker computer move on the way.
fn open_list(event: &Event) -> Option<()> {
    let list = event.target()?;
    let show_picker: Function = Reflect::get(&list, &"showPicker".into()).ok()?.dyn_into().ok()?;
    show_picker.call0(&list).ok().map(|_| ())
}

impl Browser {
    /// A button that has gone away leaves the focus nowhere, so it goes to the board, or into the open dialog.
    pub(super) fn rescue_focus(&self) {
        if self.is_keyed.get() && document().active_element().is_none_or(|focused| focused.tag_name() == "BODY") {
            self.is_keyed.set(false);
            focus(BOARDS_TAB_STOP);
            focus("dialog input");
        }
    }

    pub(super) fn shortcut(&self, event: &KeyboardEvent) {
        let travel = |travel| self.send(Action::Travel(travel));
        // A list's own keys are its arrows and its options' first letters.
        let (is_typing, in_list) = (is_within(event, "input, dialog"), is_within(event, "select"));
        // Autofill sends this event with no key at all.
        let key = Reflect::get(event, &"key".into()).ok().and_then(|key| key.as_string()).unwrap_or_default();
        self.is_keyed.set(self.is_keyed.get() || key == "Tab");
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
            (key, false) if in_list && key.starts_with("Arrow") && open_list(event).is_some() => {}
            _ if in_list => return,
            ("ArrowLeft", false) => travel(Travel::Back),
            ("ArrowRight", false) => travel(Travel::Forward),
            ("Home", false) => travel(Travel::Start),
            ("End", false) => travel(Travel::End),
            ("u" | "U", false) => travel(Travel::TakeBack),
            ("h" | "H", false) => self.send(Action::Coach(Coaching::Hint)),
            ("m" | "M", false) => focus(".typed input"),
            ("b" | "B", false) => focus(BOARDS_TAB_STOP),
            _ => return,
        }
        event.prevent_default();
    }
}
