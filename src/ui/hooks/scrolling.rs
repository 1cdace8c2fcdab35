//! Keeps in view what the player should see.

use crate::browser::{PAINT_MILLISECONDS, element, is_embedded};
use gloo::timers::callback::Timeout;
use takeback_rules::grid::Point;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{DomRect, Element, ResizeObserver, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

/// Scrolls a list, and nothing around it, to one of its items, whenever `cause` or the list's size changes.
#[hook]
pub fn use_keep_in_view<T: PartialEq + 'static>(list: &'static str, item: &'static str, cause: T) {
    use_effect_with(cause, move |_| {
        // Measuring forces a layout, so it waits until the move is painted.
        let scrolling = Timeout::new(PAINT_MILLISECONDS, move || {
            scroll_to(list, item);
        });
        move || drop(scrolling)
    });
    use_effect_with((), move |()| {
        let on_resize = Closure::<dyn FnMut()>::new(move || {
            scroll_to(list, item);
        });
        let watch = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok().zip(element(list));
        let observer = watch.map(|(observer, list)| {
            observer.observe(&list);
            observer
        });
        move || {
            if let Some(observer) = observer {
                observer.disconnect();
            }
            drop(on_resize);
        }
    });
}

/// Scrolls a zoomed board to the squares that the coach points at, whenever those change.
#[hook]
pub fn use_keep_squares_in_view(squares: Vec<Point>) {
    use_effect_with(squares, |squares| {
        let squares = squares.clone();
        // The first square is the most important, so it is scrolled to last.
        let scroll = move || {
            for square in squares.iter().rev() {
                scroll_to(".viewport", &format!("[data-square={square}]"));
            }
        };
        let scrolling = Timeout::new(PAINT_MILLISECONDS, scroll);
        move || drop(scrolling)
    });
}

/// Centres a zoomed board on the first of some squares, unless one is in sight. A click near the edge must not move it.
#[hook]
pub fn use_reveal_squares(squares: Vec<Point>) {
    use_effect_with(squares, |squares| {
        let squares = squares.clone();
        let scrolling = (!squares.is_empty()).then(|| Timeout::new(PAINT_MILLISECONDS, move || _ = reveal(&squares)));
        move || drop(scrolling)
    });
}

fn reveal(squares: &[Point]) -> Option<()> {
    let viewport = element(".viewport")?;
    let frame = viewport.get_bounding_client_rect();
    let place = |square| Some(element(&format!("[data-square={square}]"))?.get_bounding_client_rect());
    let places: Vec<DomRect> = squares.iter().filter_map(place).collect();
    let is_in_sight = |item: &DomRect| {
        item.right() > frame.left()
            && item.left() < frame.right()
            && item.bottom() > frame.top()
            && item.top() < frame.bottom()
    };
    let first = places.first().filter(|_| !places.iter().any(is_in_sight))?;
    viewport.scroll_by_with_x_and_y(
        first.x() - frame.x() - frame.width() / 2.0,
        first.y() - frame.y() - frame.height() / 2.0,
    );
    Some(())
}

fn scroll_to(list: &str, item: &str) -> Option<()> {
    const MARGIN: f64 = 24.0;
    let list = element(list)?;
    let item = list.query_selector(item).ok()??.get_bounding_client_rect();
    let frame = list.get_bounding_client_rect();
    let overshoot = |before: f64, after: f64| (after + MARGIN).max(0.0).min(before - MARGIN);
    list.scroll_by_with_x_and_y(
        overshoot(item.left() - frame.left(), item.right() - frame.right()),
        overshoot(item.top() - frame.top(), item.bottom() - frame.bottom()),
    );
    Some(())
}

/// A ref for an element that is scrolled into view whenever `cause` changes.
#[hook]
pub fn use_scroll_into_view<T: PartialEq + 'static>(cause: T) -> NodeRef {
    let node = use_node_ref();
    let target = node.clone();
    use_effect_with(cause, move |_| {
        // An empty element would scroll another's message out of view, and an embed would scroll its host page.
        if let Some(element) = target.cast::<Element>().filter(|element| element.client_height() > 0 && !is_embedded())
        {
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Nearest);
            element.scroll_into_view_with_scroll_into_view_options(&options);
        }
    });
    node
}
