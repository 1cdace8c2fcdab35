//! A grid of squares. It knows no rules: it draws the faces that it is given.

use super::{
    Dispatch,
    gestures::{Gestures, Surface},
    square::Square,
    viewport::Viewport,
};
use crate::{
    grid::{Point, Size},
    scene::Face,
};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct BoardProps {
    pub size: Size,
    /// In reading order.
    pub faces: Rc<[Face]>,
    pub surface: Surface,
    pub dispatch: Dispatch,
}

#[component]
pub fn Board(BoardProps { size, faces, surface, dispatch }: &BoardProps) -> Html {
    // The board is one tab stop, which follows the focus from square to square.
    let focused = use_state_eq(|| None::<Point>);
    let tab_stop = focused.filter(|&point| size.contains(point)).unwrap_or(size.centre());
    // Callbacks compare by pointer, so these are made once and not at each render.
    let gestures =
        use_memo((*size, surface.is_minefield()), |_| Gestures::new(*size, *surface, dispatch, focused.setter()));

    let rows = (0..size.height).rev().zip(faces.chunks(size.width.into())).map(|(y, faces)| {
        let tab_stop = (tab_stop.y == y).then_some(tab_stop.x);
        html! { <Row key={y} {y} faces={faces.to_vec()} {tab_stop} on_click={&gestures.on_click} /> }
    });
    html! {
        <Viewport size={*size} surface={*surface}>
            { gestures.grid(rows.collect()) }
        </Viewport>
    }
}

#[derive(Properties, PartialEq)]
struct RowProps {
    y: u8,
    faces: Vec<Face>,
    tab_stop: Option<u8>,
    on_click: Callback<(Point, MouseEvent)>,
}

/// A component of its own, so that a move skips every row that it does not touch.
#[component]
fn Row(RowProps { y, faces, tab_stop, on_click }: &RowProps) -> Html {
    html! {
        <div role="row">
            for (x, &face) in (0..).zip(faces) {
                <Square point={Point { x, y: *y }} {face} is_tab_stop={*tab_stop == Some(x)} {on_click} />
            }
        </div>
    }
}
