//! A grid of squares. It knows no rules: it draws the faces that it is given.

use super::{
    gestures::use_gestures,
    hooks::use_media_query,
    square::Square,
    viewport::{Strikes, Viewport, use_ripple},
};
use crate::{
    app::{
        Input,
        board_view::{BoardView, SquareView, Surface},
    },
    store::MinesControls,
};
use takeback_rules::{grid::Point, symmetry::Symmetry};
use yew::prelude::*;

/// A phone has room for this many squares across.
const MAX_ACROSS: u8 = 16;
/// What the styles do to a board that stands upright.
const UPRIGHT: Symmetry = Symmetry::MirrorAntidiagonal;

#[derive(Properties, PartialEq)]
pub struct BoardProps {
    pub view: BoardView,
    #[prop_or_default]
    pub controls: MinesControls,
    pub on_input: Callback<Input>,
}

#[component]
pub fn Board(BoardProps { view, controls, on_input }: &BoardProps) -> Html {
    let BoardView { size, surface, next, orientation, .. } = *view;
    // A wide minefield stands upright on an upright screen. Its squares keep their names.
    let is_upright = use_media_query("(orientation: portrait)")
        && surface == Surface::Tiles
        && size.width > size.height.max(MAX_ACROSS);
    // The board is one tab stop, which follows the focus from square to square.
    let focused = use_state_eq(|| None::<Point>);
    let tab_stop = focused.filter(|&point| size.contains(point)).unwrap_or(size.centre());
    // Callbacks compare by pointer, so these are made once and not at each render.
    let gestures = use_gestures(
        size,
        surface,
        if is_upright { UPRIGHT } else { orientation },
        *controls,
        on_input.clone(),
        focused.setter(),
    );
    use_ripple(view.ripple.clone());
    let has_a_mouse = use_media_query("(pointer: fine)");
    let square_pixels = controls.square_pixels.filter(|_| has_a_mouse && surface == Surface::Tiles);

    let seen = orientation.size(size);
    let square_at = |x, y| {
        let point = orientation.inverse().apply(Point { x, y }, seen);
        (point, view.squares[size.index(point)])
    };
    html! {
        <Viewport {size} {surface} {next} {is_upright} {orientation} {square_pixels}>
            <div role="grid" aria-label={t!("board")} ref={&gestures.grid}>
                for y in (0..seen.height).rev() {
                    <GridRow
                        key={y}
                        squares={(0..seen.width).map(|x| square_at(x, y)).collect::<Vec<_>>()}
                        tab_stop={(orientation.apply(tab_stop, size).y == y).then_some(tab_stop)}
                        on_click={&gestures.on_click}
                    />
                }
            </div>
            if !view.strikes.is_empty() {
                <Strikes {size} {orientation} lines={view.strikes.clone()} />
            }
        </Viewport>
    }
}

#[derive(Properties, PartialEq)]
struct GridRowProps {
    squares: Vec<(Point, SquareView)>,
    tab_stop: Option<Point>,
    on_click: Callback<(Point, MouseEvent)>,
}

/// A component of its own, so that a move skips every row that it does not touch.
#[component]
fn GridRow(GridRowProps { squares, tab_stop, on_click }: &GridRowProps) -> Html {
    html! {
        <div role="row">
            for &(point, face) in squares {
                <Square {point} {face} is_tab_stop={*tab_stop == Some(point)} {on_click} />
            }
        </div>
    }
}
