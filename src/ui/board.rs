//! A grid of squares, as `Board` is in React's tutorial. It knows no rules: it draws the [`BoardView`] in its props,
//! and reports what the player does through `on_input`.

use super::{
    gestures::use_gestures,
    hooks::{use_keep_squares_in_view, use_media_query, use_reveal_squares},
    square::Square,
    viewport::{Viewport, WinningLines, use_ripple},
};
use crate::app::board_view::is_club_size;
use crate::{
    app::{
        Input,
        board_view::{BoardView, SquareView, Surface},
    },
    browser::{element, focus},
    store::MinesControls,
};
use takeback_rules::{grid::Point, symmetry::Symmetry};
use yew::prelude::*;

/// The most squares that fit across a phone's screen.
const MAX_ACROSS: u8 = 16;
/// The symmetry that the CSS applies to a board that stands upright.
const UPRIGHT: Symmetry = Symmetry::MirrorAntidiagonal;

#[derive(Properties, PartialEq)]
pub struct BoardProps {
    pub view: BoardView,
    /// Whether a casual board has coordinates too. A club's board always has, and so has one with gravity.
    #[prop_or_default]
    pub wants_axes: bool,
    /// The player's settings for Minesweeper's mouse and touch controls.
    #[prop_or_default]
    pub mines_controls: MinesControls,
    pub on_input: Callback<Input>,
}

#[component]
pub fn Board(BoardProps { view, wants_axes, mines_controls, on_input }: &BoardProps) -> Html {
    let BoardView { size, surface, next, has_gravity, orientation, crop, .. } = *view;
    // A wide minefield stands upright on an upright screen. Its squares keep their names.
    let is_upright = use_media_query("(orientation: portrait)")
        && surface == Surface::Tiles
        && size.width > size.height.max(MAX_ACROSS);
    let on_screen = if is_upright { UPRIGHT } else { orientation };

    let has_axes = *wants_axes || view.needs_axes || has_gravity || (surface != Surface::Tiles && is_club_size(size));
    // A roving tabindex: Tab stops at one square only, the one that last had the focus.
    let focused = use_state_eq(|| None::<Point>);
    let tab_stop = focused.filter(|&point| crop.contains(point)).unwrap_or(crop.centre());
    // Callbacks compare by pointer, so the hook memoises its click handler.
    let gestures = use_gestures(crop, surface, on_screen, *mines_controls, on_input.clone(), focused.setter());

    // Another crop may take away the square that had the focus.
    let had_focus = focused.is_some();
    use_effect_with(crop, move |_| {
        if had_focus && element(":focus").is_none() {
            focus("[data-square][tabindex='0']");
        }
    });
    use_ripple(view.ripple.clone());
    use_reveal_squares(view.played_near.clone());
    use_keep_squares_in_view(view.pointed_at());
    let has_a_mouse = use_media_query("(pointer: fine)");
    let square_pixels = mines_controls.square_pixels.filter(|_| has_a_mouse && surface == Surface::Tiles);

    // The player can turn and mirror the board, so a place on screen is mapped back to its square.
    let shown_size = orientation.size(size);
    let part = crop.oriented(orientation, size);
    let square_at = |x, y| {
        let point = orientation.inverse().apply(Point { x, y }, shown_size);
        (point, view.squares[size.index(point)])
    };
    html! {
        <Viewport {has_axes} {size} {part} {surface} {next} {has_gravity} {is_upright} {orientation} {square_pixels}>
            <div role="grid" aria-label={t!("board")} ref={&gestures.grid}>
                for y in (part.low.y..=part.high.y).rev() {
                    <GridRow
                        key={y}
                        squares={(part.low.x..=part.high.x).map(|x| square_at(x, y)).collect::<Vec<_>>()}
                        tab_stop={(orientation.apply(tab_stop, size).y == y).then_some(tab_stop)}
                        on_click={&gestures.on_click}
                    />
                }
            </div>
            if !view.winning_lines.is_empty() {
                <WinningLines {size} {part} {orientation} lines={view.winning_lines.clone()} />
            }
        </Viewport>
    }
}

#[derive(Properties, PartialEq)]
struct GridRowProps {
    squares: Vec<(Point, SquareView)>,
    /// `None` in every row but one, so that moving the focus renders two rows at most.
    tab_stop: Option<Point>,
    on_click: Callback<(Point, MouseEvent)>,
}

/// A row is a component, so that a move skips the render of every row that it does not change.
#[component]
fn GridRow(GridRowProps { squares, tab_stop, on_click }: &GridRowProps) -> Html {
    html! {
        <div role="row">
            for &(point, view) in squares {
                <Square {point} {view} is_tab_stop={*tab_stop == Some(point)} {on_click} />
            }
        </div>
    }
}
