//! Zooms the board with a pinch, or with Ctrl and the wheel.

use super::listen;
use crate::browser::set_variable;
use std::{cell::Cell, rc::Rc};
use web_sys::{DomRect, HtmlElement, TouchEvent};
use yew::prelude::*;

const MIN_SQUARE_PIXELS: u32 = 10;
const MAX_SQUARE_PIXELS: u32 = 96;
const WHEEL_STEP: f64 = 1.08;

/// The point that stays under the fingers, as fractions of the board's width and height, and a square's width.
///
/// These are measured once, when the pinch begins. Measured at each step, they would drift with every rounding.
#[derive(Clone, Copy)]
struct ZoomAnchor {
    across: f64,
    down: f64,
    square: f64,
}

fn measure(frame: &HtmlElement, selector: &str) -> Option<DomRect> {
    Some(frame.query_selector(selector).ok()??.get_bounding_client_rect())
}

impl ZoomAnchor {
    fn at(frame: &HtmlElement, (x, y): (f64, f64)) -> Option<Self> {
        let grid = measure(frame, "[role=grid]")?;
        let square = measure(frame, "[data-square]")?.width();
        Some(Self { across: (x - grid.left()) / grid.width(), down: (y - grid.top()) / grid.height(), square })
    }

    /// Scales the squares, and scrolls the held spot to `(x, y)`.
    fn zoom(self, frame: &HtmlElement, scale: f64, (x, y): (f64, f64)) -> Option<()> {
        let before = self.square.round() as u32;
        let square =
            ((self.square * scale).round() as u32).clamp(MIN_SQUARE_PIXELS.min(before), MAX_SQUARE_PIXELS.max(before));
        set_variable(frame, "--zoomed", &format!("{square}px"));
        let grid = measure(frame, "[role=grid]")?;
        frame.scroll_by_with_x_and_y(
            grid.left() + self.across * grid.width() - x,
            grid.top() + self.down * grid.height() - y,
        );
        Some(())
    }
}

/// How far apart two fingers are, and the point between them.
fn fingers(event: &TouchEvent) -> Option<(f64, (f64, f64))> {
    let finger = |at| event.touches().get(at).map(|touch| (f64::from(touch.client_x()), f64::from(touch.client_y())));
    let ((ax, ay), (bx, by)) = finger(0).zip(finger(1))?;
    Some(((ax - bx).hypot(ay - by).max(1.0), (ax.midpoint(bx), ay.midpoint(by))))
}

#[hook]
pub fn use_zoom(frame: NodeRef) {
    use_effect_with(frame, |frame| {
        let listeners = frame.cast::<HtmlElement>().map(|frame| {
            let pinch = Rc::new(Cell::new(None));
            let on_touch = |kind| {
                let (frame, pinch) = (frame.clone(), pinch.clone());
                listen(&frame.clone(), kind, move |event: &TouchEvent| on_pinch(&frame, &pinch, event))
            };
            let wheeled = frame.clone();
            let on_wheel = listen(&frame, "wheel", move |event| {
                zoom_by_wheel(&wheeled, event);
            });
            [on_touch("touchstart"), on_touch("touchmove"), on_touch("touchend"), on_wheel]
        });
        move || drop(listeners)
    });
}

fn on_pinch(frame: &HtmlElement, pinch: &Cell<Option<(ZoomAnchor, f64)>>, event: &TouchEvent) {
    let Some((spread, centre)) = fingers(event) else { return pinch.set(None) };
    match pinch.get() {
        Some((anchor, first_spread)) => {
            anchor.zoom(frame, spread / first_spread, centre);
        }
        None => pinch.set(ZoomAnchor::at(frame, centre).map(|anchor| (anchor, spread))),
    }
    if event.cancelable() {
        event.prevent_default();
    }
}

/// A trackpad's pinch comes as the wheel with Ctrl.
fn zoom_by_wheel(frame: &HtmlElement, event: &WheelEvent) -> Option<()> {
    let pointer = event.ctrl_key().then(|| (f64::from(event.client_x()), f64::from(event.client_y())))?;
    event.prevent_default();
    ZoomAnchor::at(frame, pointer)?.zoom(
        frame,
        if event.delta_y() < 0.0 { WHEEL_STEP } else { WHEEL_STEP.recip() },
        pointer,
    )
}
