//! The row above a board with gravity, where the next disc waits over the column that is pointed at.

use super::{
    hooks::{listen, use_listeners},
    square::piece_class,
};
use crate::{app::board_view::Piece, browser::closest};
use gloo::utils::window;
use takeback_rules::{
    grid::{Point, Size},
    symmetry::Symmetry,
};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct DropperProps {
    pub size: Size,
    pub orientation: Symmetry,
    pub next: Option<Piece>,
}

/// The pointed column is this component's own state, so that moving the mouse renders no square.
#[component]
pub fn Dropper(&DropperProps { size, orientation, next }: &DropperProps) -> Html {
    let pointed = use_state_eq(|| None::<Point>);
    use_listeners(|| {
        ["pointerover", "focusin"].map(|kind| {
            let pointed = pointed.setter();
            listen(&window(), kind, move |event: &Event| {
                let square = closest(event, "[data-square]").and_then(|square| square.get_attribute("data-square"));
                pointed.set(square.and_then(|name| name.parse().ok()));
            })
        })
    });
    let column = pointed.filter(|&point| size.contains(point)).map(|point| orientation.apply(point, size).x);
    html! {
        <div class="dropper" aria-hidden="true">
            for x in 0..size.width {
                <span class={classes!("piece", next.filter(|_| column == Some(x)).map(piece_class))} />
            }
        </div>
    }
}
