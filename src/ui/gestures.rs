//! Turns what mice, fingers and keys do on the grid into inputs.

use super::hooks::latin_key;
use super::hooks::listen;
use crate::{
    app::{Hold, Input, board_view::Surface},
    browser::{closest, focus},
    store::MinesControls,
};
use gloo::{
    events::{EventListener, EventListenerOptions},
    timers::callback::Timeout,
    utils::window,
};
use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};
use takeback_coach::Crop;
use takeback_rules::{grid::Point, symmetry::Symmetry};
use wasm_bindgen::JsCast;
use web_sys::{Element, EventTarget, Node};
use yew::prelude::*;

/// A finger covers more than a square this many pixels wide.
const SMALL_SQUARE_PIXELS: i32 = 30;
/// A finger that moves further than this many pixels is panning. Browsers draw the line at about 15.
const PAN_THRESHOLD_PIXELS: i32 = 14;
/// A board that scrolled within this time before a finger landed was still gliding.
const GLIDE_MILLISECONDS: f64 = 150.0;

const LEFT_BUTTON: i16 = 0;
const MIDDLE_BUTTON: i16 = 1;
const RIGHT_BUTTON: i16 = 2;
const BOTH_BUTTONS: u16 = 3;

#[derive(Clone, PartialEq)]
pub struct Gestures {
    /// The grid's ref. The grid handles every event of its squares except their clicks.
    pub grid: NodeRef,
    pub on_click: Callback<(Point, MouseEvent)>,
}

#[hook]
pub fn use_gestures(
    crop: Crop,
    surface: Surface,
    orientation: Symmetry,
    controls: MinesControls,
    on_input: Callback<Input>,
    set_focused: UseStateSetter<Option<Point>>,
) -> Gestures {
    let grid = use_node_ref();
    let is_tiled = surface == Surface::Tiles;
    let recognizer = use_memo((crop, is_tiled, orientation, controls, on_input.clone()), |_| {
        let recognizer = Rc::new(Recognizer {
            crop,
            is_tiled,
            orientation,
            controls,
            on_input,
            set_focused,
            press: RefCell::default(),
            scrolled_at: Cell::default(),
        });
        let on_click = Callback::from({
            let recognizer = recognizer.clone();
            move |(point, event)| recognizer.click(point, &event)
        });
        (recognizer, on_click)
    });
    let (recognizer, on_click) = (recognizer.0.clone(), recognizer.1.clone());
    use_effect_with((grid.clone(), on_click.clone()), move |(grid, _)| {
        let listeners = grid.get().map(|grid| recognizer.listen(&grid));
        move || drop(listeners)
    });
    Gestures { grid, on_click }
}

/// What is in progress between a press and its release.
#[derive(Default)]
enum Press {
    #[default]
    None,
    /// A mouse button went down on the tiles. The square under the release is the one that counts.
    Mouse {
        is_chord: bool,
    },
    Finger {
        began_at: (i32, i32),
        _long_press: Timeout,
    },
    Held {
        square: Point,
        began_at: (i32, i32),
    },
    /// A finger has lifted, and the browser's click is on its way.
    Tapped,
    /// The press has had its effect, or was none after all, so a click that follows must do nothing.
    Consumed,
}

/// Tells clicks, taps, long presses, chords and pans apart.
struct Recognizer {
    crop: Crop,
    is_tiled: bool,
    orientation: Symmetry,
    controls: MinesControls,
    on_input: Callback<Input>,
    set_focused: UseStateSetter<Option<Point>>,
    press: RefCell<Press>,
    /// When the board, or anything around it, last scrolled.
    scrolled_at: Cell<Option<f64>>,
}

fn square_of(event: &Event) -> Option<Point> {
    closest(event, "[data-square]")?.get_attribute("data-square")?.parse().ok()
}

/// On Linux the middle button pastes whatever text was last selected, which would open as a game.
fn prevent_paste(event: &MouseEvent) {
    if event.button() == MIDDLE_BUTTON {
        event.prevent_default();
    }
}

fn is_touch(event: &PointerEvent) -> bool {
    event.pointer_type() != "mouse"
}

impl Recognizer {
    fn listen(self: &Rc<Self>, grid: &Node) -> Vec<EventListener> {
        fn on<E: JsCast + 'static>(
            recognizer: &Rc<Recognizer>,
            target: &EventTarget,
            kind: &'static str,
            handle: fn(&Rc<Recognizer>, &E),
        ) -> EventListener {
            let recognizer = recognizer.clone();
            listen(target, kind, move |event| handle(&recognizer, event))
        }
        vec![
            self.listen_for_scrolling(grid),
            on(self, grid, "keydown", |recognizer, event| recognizer.key(event)),
            on(self, grid, "focusin", |recognizer, event| recognizer.set_focused.set(square_of(event))),
            on(self, grid, "mousedown", |recognizer, event| recognizer.mouse_down(event)),
            on(self, grid, "mouseover", |recognizer, event| recognizer.mouse_moves_to(square_of(event))),
            on(self, grid, "mouseleave", |recognizer, _: &Event| recognizer.mouse_moves_to(None)),
            on(self, grid, "contextmenu", |recognizer, event: &Event| {
                if recognizer.is_tiled {
                    event.prevent_default();
                }
            }),
            on(self, grid, "mouseup", |_, event| prevent_paste(event)),
            on(self, grid, "auxclick", |_, event| prevent_paste(event)),
            // A release, or the second finger of a pinch, may be anywhere.
            on(self, &window(), "mouseup", |recognizer, event| recognizer.mouse_up(event)),
            on(self, &window(), "pointerdown", Self::pointer_down),
            on(self, &window(), "pointermove", |recognizer, event| recognizer.pointer_move(event)),
            on(self, &window(), "pointerup", |recognizer, _: &Event| recognizer.lift_finger()),
            on(self, &window(), "pointercancel", |recognizer, _: &Event| recognizer.abandon()),
        ]
    }

    /// Scroll events do not bubble, so they are caught on their way down.
    fn listen_for_scrolling(self: &Rc<Self>, grid: &Node) -> EventListener {
        let (recognizer, grid) = (self.clone(), grid.clone());
        let options = EventListenerOptions::run_in_capture_phase();
        EventListener::new_with_options(&window(), "scroll", options, move |event| {
            if event.target_dyn_into::<Node>().is_some_and(|scrolled| scrolled.contains(Some(&grid))) {
                recognizer.scrolled_at.set(Some(event.time_stamp()));
            }
        })
    }

    fn click(&self, point: Point, event: &MouseEvent) {
        let is_small =
            || event.target_dyn_into::<Element>().is_some_and(|square| square.client_width() < SMALL_SQUARE_PIXELS);
        // A script's or a screen reader's click has no press before it.
        match if event.detail() > 0 { self.press.take() } else { Press::None } {
            Press::Consumed => {}
            Press::Tapped if self.is_tiled || is_small() => self.on_input.emit(Input::Tap(point)),
            _ => self.on_input.emit(Input::Click(point)),
        }
    }

    fn key(&self, event: &KeyboardEvent) {
        let Some(from) = square_of(event).filter(|_| !event.alt_key() && !event.meta_key()) else { return };
        let far = i32::from(self.crop.size().longer_side());
        let (right, up) = match (&*latin_key(event).unwrap_or_default(), event.ctrl_key()) {
            ("ArrowLeft", _) => (-1, 0),
            ("ArrowRight", _) => (1, 0),
            ("ArrowDown", _) => (0, -1),
            ("ArrowUp", _) => (0, 1),
            ("Home", to_corner) => (-far, if to_corner { far } else { 0 }),
            ("End", to_corner) => (far, if to_corner { -far } else { 0 }),
            ("PageUp", false) => (0, far),
            ("PageDown", false) => (0, -far),
            ("Enter" | " ", false) => return self.act_on_key(event, Input::Click(from)),
            ("f" | "F", false) => return self.act_on_key(event, Input::RightClick(from)),
            _ => return,
        };
        let (dx, dy) = self.orientation.inverse().apply_to_step(right, up);
        let within =
            |from: u8, step: i32, low: u8, high: u8| (i32::from(from) + step).clamp(low.into(), high.into()) as u8;
        let Crop { low, high } = self.crop;
        let to = Point { x: within(from.x, dx, low.x, high.x), y: within(from.y, dy, low.y, high.y) };
        focus(&format!("[data-square={to}]"));
        event.prevent_default();
    }

    fn act_on_key(&self, event: &KeyboardEvent, input: Input) {
        event.prevent_default();
        // A key that is held would set and lift a flag over and over.
        if !event.repeat() {
            self.on_input.emit(input);
        }
    }

    fn pointer_down(self: &Rc<Self>, event: &PointerEvent) {
        if !event.is_primary() {
            return self.abandon();
        }
        let Some(square) = square_of(event).filter(|_| is_touch(event)) else {
            self.press.take();
            return;
        };
        let began_at = (event.client_x(), event.client_y());
        let (recognizer, landed_at) = (self.clone(), event.time_stamp());
        let hold = move || {
            // The finger came to stop a flick. Had it only tapped, the browser would have sent no click.
            if recognizer.scrolled_at.get().is_some_and(|time| time > landed_at - GLIDE_MILLISECONDS) {
                recognizer.abandon();
            } else if recognizer.is_tiled {
                recognizer.press.replace(Press::Held { square, began_at });
                recognizer.on_input.emit(Input::Hold(square, Hold::Begun));
            }
        };
        let long_press = Timeout::new(self.controls.long_press_milliseconds, hold);
        self.press.replace(Press::Finger { began_at, _long_press: long_press });
        self.show_pressed(Some(square));
    }

    fn pointer_move(&self, event: &PointerEvent) {
        let (Press::Finger { began_at: (x, y), .. } | Press::Held { began_at: (x, y), .. }) = *self.press.borrow()
        else {
            return;
        };
        if (event.client_x() - x).abs().max((event.client_y() - y).abs()) > PAN_THRESHOLD_PIXELS {
            self.abandon();
        }
    }

    fn lift_finger(&self) {
        match self.press.replace(Press::Consumed) {
            Press::Finger { .. } => drop(self.press.replace(Press::Tapped)),
            Press::Held { square, .. } => self.on_input.emit(Input::Hold(square, Hold::Released)),
            other => return drop(self.press.replace(other)),
        }
        self.show_pressed(None);
    }

    /// Runs when a press turns into a pan or a pinch.
    fn abandon(&self) {
        match self.press.replace(Press::Consumed) {
            Press::Held { square, .. } => self.on_input.emit(Input::Hold(square, Hold::Abandoned)),
            Press::Finger { .. } | Press::Mouse { .. } => {}
            _ => return,
        }
        self.show_pressed(None);
    }

    fn show_pressed(&self, square: Option<Point>) {
        if self.is_tiled {
            self.on_input.emit(Input::Press(square));
        }
    }

    /// Uses mouse events, since pointer events do not report a second button.
    fn mouse_down(&self, event: &MouseEvent) {
        let is_chord = event.button() == MIDDLE_BUTTON || event.buttons() & BOTH_BUTTONS == BOTH_BUTTONS;
        // After a touch, the browser also sends a mouse's events.
        let is_mouse = is_chord || matches!(*self.press.borrow(), Press::None);
        let Some(square) = square_of(event).filter(|_| self.is_tiled && is_mouse) else { return };
        // Ctrl and the only button is a right click on a Mac.
        if !is_chord && (event.button() == RIGHT_BUTTON || (event.button() == LEFT_BUTTON && event.ctrl_key())) {
            self.press.replace(Press::Consumed);
            self.on_input.emit(Input::RightClick(square));
        } else if !is_chord && event.button() == LEFT_BUTTON && self.controls.opens_on_press {
            self.press.replace(Press::Consumed);
            self.on_input.emit(Input::Click(square));
        } else if is_chord || event.button() == LEFT_BUTTON {
            self.press.replace(Press::Mouse { is_chord });
            self.show_pressed(Some(square));
        }
        if event.button() == MIDDLE_BUTTON {
            // The middle button would start scrolling.
            event.prevent_default();
        }
    }

    fn mouse_moves_to(&self, square: Option<Point>) {
        if matches!(*self.press.borrow(), Press::Mouse { .. }) {
            self.show_pressed(square);
        }
    }

    fn mouse_up(&self, event: &MouseEvent) {
        let Press::Mouse { is_chord } = *self.press.borrow() else { return };
        self.press.replace(Press::Consumed);
        self.on_input.emit(match square_of(event) {
            Some(square) if is_chord => Input::Chord(square),
            Some(square) => Input::Click(square),
            None => Input::Press(None),
        });
    }
}
