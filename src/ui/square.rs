//! One square. It has no state: it shows its face, and reports a click with its own address.

use super::renders;
use crate::{grid::Point, scene::Face};
use yew::prelude::*;

/// Yew renders a component again only when its props differ, so these are small and quick to compare.
#[derive(Properties, PartialEq)]
pub struct SquareProps {
    pub point: Point,
    pub face: Face,
    pub is_tab_stop: bool,
    /// The same callback for every square.
    pub on_click: Callback<(Point, MouseEvent)>,
}

#[component]
pub fn Square(&SquareProps { point, face, is_tab_stop, ref on_click }: &SquareProps) -> Html {
    renders::count_square();
    html! {
        <div
            role="gridcell"
            class={face.class()}
            data-square={point.to_string()}
            aria-label={face.label(point)}
            tabindex={if is_tab_stop { "0" } else { "-1" }}
            onclick={on_click.reform(move |event| (point, event))}
        >
            { face.text() }
        </div>
    }
}
