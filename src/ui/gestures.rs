//! Turns what mice, fingers and keys do on the grid into actions.

use super::{Dispatch, browser::focus_square};
use crate::{
    game::MinesMove,
    grid::{Point, Size},
    scene::Content,
    session::Action,
};
use gloo::timers::callback::Timeout;
use std::{cell::RefCell, rc::Rc};
use web_sys::Element;
use yew::prelude::*;

/// A finger covers more than a square this many pixels wide.
const SMALL_SQUARE: i32 = 30;
const LONG_PRESS_MILLISECONDS: u32 = 350;
/// A finger that moves further than this many pixels is panning. Browsers draw the line at about 15.
const WOBBLE: i32 = 14;

const LEFT: i16 = 0;
const MIDDLE: i16 = 1;
const RIGHT: i16 = 2;
const BOTH_BUTTONS: u16 = 3;

/// What the board is made of. `next` is the piece that a click would place, for the preview.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Surface {
    Paper { next: Option<Content> },
    Wood { next: Option<Content> },
    Minefield,
}

impl Surface {
    pub fn is_minefield(self) -> bool {
        self == Self::Minefield
    }
}

/// What is in progress between a press and its release.
#[derive(Default)]
struct Press {
    by_touch: bool,
    square: Option<Point>,
    is_chord: bool,
    /// The press has had its effect, or has turned into a pan, so the click that follows must do nothing.
    is_spent: bool,
    began_at: (i32, i32),
    long_press: Option<Timeout>,
}

#[derive(Clone)]
struct Hand {
    size: Size,
    is_minefield: bool,
    dispatch: Dispatch,
    set_focused: UseStateSetter<Option<Point>>,
    press: Rc<RefCell<Press>>,
}

pub struct Gestures {
    hand: Hand,
    pub on_click: Callback<(Point, MouseEvent)>,
}

fn square_of(event: &Event) -> Option<Point> {
    event.target_dyn_into::<Element>()?.get_attribute("data-square")?.parse().ok()
}

impl Gestures {
    pub fn new(size: Size, surface: Surface, dispatch: &Dispatch, set_focused: UseStateSetter<Option<Point>>) -> Self {
        let hand = Hand {
            size,
            is_minefield: surface.is_minefield(),
            dispatch: dispatch.clone(),
            set_focused,
            press: Rc::default(),
        };
        Self { on_click: hand.on(Hand::click), hand }
    }

    /// The grid's element. It listens for all its squares, to everything but their clicks.
    pub fn grid(&self, rows: Html) -> Html {
        let hand = &self.hand;
        html! {
            <div
                role="grid"
                aria-label="Board"
                onkeydown={hand.on(Hand::key)}
                onfocusin={hand.on(|hand, event: FocusEvent| hand.set_focused.set(square_of(&event)))}
                onpointerdown={hand.on(Hand::pointer_down)}
                onpointermove={hand.on(Hand::pointer_move)}
                onpointerup={hand.on(|hand, event: PointerEvent| hand.lift_finger(&event))}
                onpointercancel={hand.on(|hand, event: PointerEvent| hand.lift_finger(&event))}
                onmousedown={hand.on(Hand::mouse_down)}
                onmouseup={hand.on(Hand::mouse_up)}
                onmouseout={hand.on(|hand, _: MouseEvent| hand.let_go())}
                oncontextmenu={hand.on(|hand, event: MouseEvent| if hand.is_minefield { event.prevent_default() })}
            >
                { rows }
            </div>
        }
    }
}

impl Hand {
    fn on<E: 'static>(&self, handle: fn(&Self, E)) -> Callback<E> {
        let hand = self.clone();
        Callback::from(move |event| handle(&hand, event))
    }

    fn click(&self, (point, event): (Point, MouseEvent)) {
        // A script's or a screen reader's click has no press before it.
        let (was_pressed, Press { by_touch, is_spent, .. }) = (event.detail() > 0, &*self.press.borrow());
        let is_small = || event.target_dyn_into::<Element>().is_some_and(|square| square.client_width() < SMALL_SQUARE);
        if was_pressed && *by_touch && !self.is_minefield && is_small() {
            self.dispatch.emit(Action::Tap(point));
        } else if !(was_pressed && *is_spent) {
            self.dispatch.emit(Action::Click(point));
        }
    }

    fn key(&self, event: KeyboardEvent) {
        let Some(from) = square_of(&event).filter(|_| !event.alt_key() && !event.meta_key()) else { return };
        let (right, top) = (self.size.width - 1, self.size.height - 1);
        let go = |x: u8, y: u8| focus_square(Point { x: x.min(right), y: y.min(top) });
        match (event.key().as_str(), event.ctrl_key()) {
            ("ArrowLeft", _) => go(from.x.saturating_sub(1), from.y),
            ("ArrowRight", _) => go(from.x + 1, from.y),
            ("ArrowDown", _) => go(from.x, from.y.saturating_sub(1)),
            ("ArrowUp", _) => go(from.x, from.y + 1),
            ("Home", to_corner) => go(0, if to_corner { top } else { from.y }),
            ("End", to_corner) => go(right, if to_corner { 0 } else { from.y }),
            ("PageUp", false) => go(from.x, top),
            ("PageDown", false) => go(from.x, 0),
            ("Enter" | " ", false) => self.dispatch.emit(Action::Click(from)),
            ("f" | "F", false) => self.dispatch.emit(Action::Sweep(MinesMove::Flag, from)),
            _ => return,
        }
        event.prevent_default();
    }

    fn pointer_down(&self, event: PointerEvent) {
        let by_touch = event.pointer_type() != "mouse";
        // A second finger means a pinch.
        let mut press = Press {
            by_touch,
            is_spent: !event.is_primary(),
            began_at: (event.client_x(), event.client_y()),
            ..Press::default()
        };
        press.square = square_of(&event).filter(|_| by_touch && self.is_minefield && !press.is_spent);
        press.long_press = press.square.map(|square| {
            let hand = self.clone();
            Timeout::new(LONG_PRESS_MILLISECONDS, move || {
                hand.press.borrow_mut().is_spent = true;
                hand.dispatch.emit(Action::Hold(square));
            })
        });
        self.dispatch.emit(Action::Press(press.square));
        self.press.replace(press);
    }

    fn pointer_move(&self, event: PointerEvent) {
        let (x, y) = self.press.borrow().began_at;
        if (event.client_x() - x).abs().max((event.client_y() - y).abs()) > WOBBLE && event.pointer_type() != "mouse" {
            // The browser may still take it for a tap, and open the square that was to be flagged.
            self.press.borrow_mut().is_spent |= self.is_minefield;
            self.let_go();
        }
    }

    fn lift_finger(&self, event: &PointerEvent) {
        if event.pointer_type() != "mouse" {
            self.let_go();
        }
    }

    fn let_go(&self) {
        let mut press = self.press.borrow_mut();
        (press.long_press, press.is_chord) = (None, false);
        if press.square.take().is_some() {
            self.dispatch.emit(Action::Press(None));
        }
    }

    /// Mouse events, since pointer events tell nothing of a second button.
    fn mouse_down(&self, event: MouseEvent) {
        let mut press = self.press.borrow_mut();
        let Some(square) = square_of(&event).filter(|_| self.is_minefield && !press.by_touch) else { return };
        press.is_chord = event.button() == MIDDLE || event.buttons() & BOTH_BUTTONS == BOTH_BUTTONS;
        // Ctrl and the only button is a right click on a Mac.
        let flags = !press.is_chord && (event.button() == RIGHT || (event.button() == LEFT && event.ctrl_key()));
        press.is_spent = press.is_chord || flags;
        if flags {
            self.dispatch.emit(Action::Sweep(MinesMove::Flag, square));
        } else {
            press.square = Some(square);
            self.dispatch.emit(Action::Press(press.square));
        }
        if event.button() == MIDDLE {
            // It would start scrolling.
            event.prevent_default();
        }
    }

    fn mouse_up(&self, event: MouseEvent) {
        let chord = square_of(&event).filter(|_| self.press.borrow().is_chord);
        self.let_go();
        chord.into_iter().for_each(|square| self.dispatch.emit(Action::Sweep(MinesMove::Chord, square)));
    }
}
