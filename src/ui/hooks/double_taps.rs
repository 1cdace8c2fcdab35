//! Drops the second tap of a double tap when the first has put something else under the finger.
//!
//! A deleted row's neighbour slides up, a dialog closes over the board, a list scrolls. So this watches the whole
//! page, and no button has to think of it.

use super::use_listeners;
use crate::browser::closest;
use gloo::{
    events::{EventListener, EventListenerOptions, EventListenerPhase},
    utils::window,
};
use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

const DOUBLE_TAP_MILLISECONDS: f64 = 450.0;
/// How far apart two presses can be, in pixels, and still be meant for one spot.
const MOUSE_TOLERANCE: i32 = 8;
const FINGER_TOLERANCE: i32 = 24;

struct Tap {
    at: (i32, i32),
    time: f64,
    control: Option<Element>,
    /// The control's label is compared too, since Yew may reuse an element for another button.
    label: Option<String>,
}

impl Tap {
    fn of(event: &MouseEvent) -> Self {
        let control = closest(event, "[data-square], button, label, summary, input, select");
        let label =
            control.as_ref().and_then(|control| control.get_attribute("aria-label").or_else(|| control.text_content()));
        Self { at: (event.client_x(), event.client_y()), time: event.time_stamp(), control, label }
    }

    fn has(&self, attribute: &str) -> bool {
        self.control.as_ref().is_some_and(|control| control.has_attribute(attribute))
    }

    fn is_accidental_after(&self, first: &Self, tolerance: i32) -> bool {
        let is_near = (self.at.0 - first.at.0).abs().max((self.at.1 - first.at.1).abs()) <= tolerance;
        let is_a_repeat = self.control == first.control && self.label == first.label && !self.has("data-once");
        let is_fast_play = self.has("data-square") && first.has("data-square");
        is_near && self.time - first.time < DOUBLE_TAP_MILLISECONDS && !is_a_repeat && !is_fast_play
    }
}

#[derive(Default)]
struct Guard {
    /// The press in progress, as it was when it began.
    pressed: RefCell<Option<Tap>>,
    clicked: RefCell<Option<Tap>>,
    is_dropping: Cell<bool>,
}

impl Guard {
    fn on_event(&self, event: &Event) {
        let mouse: &MouseEvent = event.unchecked_ref();
        let kind = event.type_();
        if kind == "pointerdown" {
            let is_a_mouse = event.unchecked_ref::<PointerEvent>().pointer_type() == "mouse";
            let tolerance = if is_a_mouse { MOUSE_TOLERANCE } else { FINGER_TOLERANCE };
            let tap = Tap::of(mouse);
            self.is_dropping
                .set(self.clicked.borrow().as_ref().is_some_and(|first| tap.is_accidental_after(first, tolerance)));
            self.pressed.replace(Some(tap));
        } else if kind == "click" && mouse.detail() == 0 {
            // A click from the keyboard or from a script is never accidental.
            return;
        }
        if self.is_dropping.get() {
            event.stop_immediate_propagation();
            event.prevent_default();
        } else if let Some(tap) = (kind == "click").then(|| self.pressed.take()).flatten() {
            self.clicked.replace(Some(Tap { time: event.time_stamp(), ..tap }));
        }
    }
}

#[hook]
pub fn use_double_tap_guard() {
    use_listeners(|| {
        let guard = Rc::new(Guard::default());
        let first_of_all = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        ["pointerdown", "mousedown", "mouseup", "click"].map(|kind| {
            let guard = guard.clone();
            EventListener::new_with_options(&window(), kind, first_of_all, move |event| guard.on_event(event))
        })
    });
}
