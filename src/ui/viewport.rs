//! The frame around the grid: its axes, and the panning and zooming of a board that does not fit.

use super::gestures::Surface;
use crate::grid::{Size, column_name};
use gloo::events::{EventListener, EventListenerOptions};
use std::{cell::Cell, rc::Rc};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, TouchEvent};
use yew::prelude::*;

const SQUARE_PIXELS: (f64, f64) = (10.0, 64.0);

/// The fingers' distance and the squares' width when a pinch began.
type Pinch = Cell<Option<(f64, f64)>>;

#[derive(Properties, PartialEq)]
pub struct ViewportProps {
    pub size: Size,
    pub surface: Surface,
    pub children: Html,
}

#[component]
pub fn Viewport(ViewportProps { size, surface, children }: &ViewportProps) -> Html {
    let frame = use_node_ref();
    let axes = use_memo(*size, |&size| axes(size));
    use_effect_with((frame.clone(), *size), |(frame, size)| {
        let listeners = frame.cast::<HtmlElement>().map(|frame| prepare(&frame, *size));
        move || drop(listeners)
    });
    let (material, next) = match *surface {
        Surface::Paper { next } => ("paper", next),
        Surface::Wood { next } => ("wood", next),
        Surface::Minefield => ("minefield", None),
    };
    let class = ["viewport ", material, if size.area() <= 25 { " tiny" } else { "" }].concat();
    html! {
        <div {class} data-next={next.map(|piece| piece.word())} ref={frame}>
            <div class="board">
                { Html::clone(&axes) }
                { children.clone() }
            </div>
        </div>
    }
}

/// Hidden from screen readers, since each square says its own name.
fn axes(size: Size) -> Html {
    let axis = |class: &'static str, names: Vec<String>| {
        html! { <div {class} aria-hidden="true">for name in names { <span>{ name }</span> }</div> }
    };
    let (columns, rows) = ((0..size.width).map(column_name), (1..=size.height).rev().map(|row| row.to_string()));
    [axis("columns", columns.collect()), axis("rows", rows.collect())].into_iter().collect()
}

/// The Content-Security-Policy forbids `style` attributes, but not this.
fn set_variable(frame: &HtmlElement, name: &str, value: &str) {
    let _ = frame.style().set_property(name, value);
}

/// Tells the style sheet the board's size, and listens for zooming.
fn prepare(frame: &HtmlElement, size: Size) -> [EventListener; 3] {
    set_variable(frame, "--columns", &size.width.to_string());
    set_variable(frame, "--rows", &size.height.to_string());
    set_variable(frame, "--zoomed", "");
    let pinch = Rc::new(Pinch::default());
    let listen = |kind: &'static str, handle: fn(&HtmlElement, &Event, &Pinch) -> Option<()>| {
        let (target, pinch) = (frame.clone(), pinch.clone());
        EventListener::new_with_options(frame, kind, EventListenerOptions::enable_prevent_default(), move |event| {
            if handle(&target, event, &pinch).is_some() && event.cancelable() {
                event.prevent_default();
            }
        })
    };
    [
        listen("touchstart", |frame, event, pinch| {
            pinch.set(fingers(event).and_then(|(spread, _)| Some((spread, square_width(frame)?))));
            pinch.get().map(|_| ())
        }),
        listen("touchmove", |frame, event, pinch| {
            let ((spread, centre), (first_spread, first_width)) = (fingers(event)?, pinch.get()?);
            zoom(frame, first_width * spread / first_spread, centre)
        }),
        // A trackpad's pinch comes as the wheel with Ctrl.
        listen("wheel", |frame, event, _| {
            let wheel = event.dyn_ref::<WheelEvent>().filter(|wheel| wheel.ctrl_key())?;
            let step = if wheel.delta_y() < 0.0 { 2.0 } else { -2.0 };
            zoom(frame, square_width(frame)? + step, (wheel.client_x(), wheel.client_y()))
        }),
    ]
}

/// How far apart two fingers are, and the point between them.
fn fingers(event: &Event) -> Option<(f64, (i32, i32))> {
    let touches = event.unchecked_ref::<TouchEvent>().touches();
    let [(ax, ay), (bx, by)] = [touches.get(0)?, touches.get(1)?].map(|touch| (touch.client_x(), touch.client_y()));
    Some((f64::from((ax - bx).pow(2) + (ay - by).pow(2)).sqrt().max(1.0), ((ax + bx) / 2, (ay + by) / 2)))
}

fn square_width(frame: &Element) -> Option<f64> {
    Some(frame.query_selector("[data-square]").ok()??.get_bounding_client_rect().width())
}

/// Resizes the squares, keeping in place the spot under `(x, y)`.
fn zoom(frame: &HtmlElement, width: f64, (x, y): (i32, i32)) -> Option<()> {
    let (before, after) = (square_width(frame)?, width.max(SQUARE_PIXELS.0).min(SQUARE_PIXELS.1) as u32);
    let (corner, scrolled) = (frame.get_bounding_client_rect(), (frame.scroll_left(), frame.scroll_top()));
    set_variable(frame, "--zoomed", &format!("{after}px"));
    let anchored =
        |scrolled: i32, offset: f64| ((f64::from(scrolled) + offset) * f64::from(after) / before - offset) as i32;
    frame.set_scroll_left(anchored(scrolled.0, f64::from(x) - corner.left()));
    frame.set_scroll_top(anchored(scrolled.1, f64::from(y) - corner.top()));
    Some(())
}
