//! The frame around the grid: its axes, and what is drawn across squares.

use super::{dropper::Dropper, hooks::use_zoom, square::piece_class};
use crate::{
    app::board_view::{Piece, Ripple, Surface},
    browser::{element, set_variable},
    i18n::axis_labels::AxisLabels,
};
use std::rc::Rc;
use takeback_coach::Crop;
use takeback_rules::{
    grid::{Point, Size},
    symmetry::Symmetry,
};
use web_sys::HtmlElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ViewportProps {
    pub size: Size,
    /// The places on screen that are drawn, of those that the whole board would have.
    pub part: Crop,
    pub surface: Surface,
    /// The piece that shows under the pointer.
    pub next: Option<Piece>,
    pub has_gravity: bool,
    pub has_axes: bool,
    pub is_upright: bool,
    pub orientation: Symmetry,
    /// With `None`, the board fits its frame.
    pub square_pixels: Option<u8>,
    pub children: Html,
}

#[component]
pub fn Viewport(props: &ViewportProps) -> Html {
    let &ViewportProps {
        size,
        part,
        surface,
        next,
        has_gravity,
        has_axes,
        is_upright,
        orientation,
        square_pixels,
        ref children,
    } = props;
    let frame = use_node_ref();
    let shown_size = if is_upright { Size::new(size.height, size.width) } else { part.size() };
    use_effect_with((frame.clone(), shown_size, square_pixels), |(frame, shown_size, square_pixels)| {
        if let Some(frame) = frame.cast::<HtmlElement>() {
            set_variable(&frame, "--across", &shown_size.width.to_string());
            set_variable(&frame, "--down", &shown_size.height.to_string());
            set_variable(&frame, "--zoomed", &square_pixels.map(|pixels| format!("{pixels}px")).unwrap_or_default());
        }
    });
    use_zoom(frame.clone());

    let material = match surface {
        Surface::Paper => "paper",
        Surface::Wood => "wood",
        Surface::Rack => "rack",
        Surface::Tiles => "tiles",
    };
    let whole = Crop::whole(orientation.size(size));
    let shape = [
        (part != whole, "cropped"),
        (part.low.x > whole.low.x, "cut-left"),
        (part.high.x < whole.high.x, "cut-right"),
        (part.low.y > whole.low.y, "cut-bottom"),
        (part.high.y < whole.high.y, "cut-top"),
        (has_gravity, "gravity"),
        (!has_axes, "bare"),
        (is_upright, "upright"),
        (orientation.swaps_axes(), "turned"),
        (shown_size.height > shown_size.width, "tall"),
        (shown_size.width > shown_size.height, "wide"),
    ];
    let shape = shape.into_iter().filter_map(|(applies, class)| applies.then_some(class));
    html! {
        <div
            class={classes!("viewport", material, shape.collect::<Classes>())}
            data-next={next.map(piece_class)}
            ref={frame}
        >
            <div class="board">
                if has_axes {
                    <Axes {size} {part} {orientation} />
                }
                { children.clone() }
                if has_gravity {
                    <Dropper {size} {orientation} {next} />
                }
            </div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct AxesProps {
    size: Size,
    part: Crop,
    orientation: Symmetry,
}

/// The coordinates along the edges. They are hidden from screen readers, since each square says its own name.
#[component]
fn Axes(&AxesProps { size, part, orientation }: &AxesProps) -> Html {
    let AxisLabels { bottom, left } = AxisLabels::of(size, orientation, part);
    let (letters, numbers) = if orientation.swaps_axes() { (left, bottom) } else { (bottom, left) };
    html! {
        <>
            <div class="letters" aria-hidden="true">
                for letter in letters { <span>{ letter }</span> }
            </div>
            <div class="numbers" aria-hidden="true">
                for number in numbers { <span>{ number }</span> }
            </div>
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct WinningLinesProps {
    pub size: Size,
    pub part: Crop,
    pub orientation: Symmetry,
    pub lines: Vec<(Point, Point)>,
}

/// A line through each winning run.
#[component]
pub fn WinningLines(&WinningLinesProps { size, part, orientation, ref lines }: &WinningLinesProps) -> Html {
    let shown_size = part.size();
    let centre = |square| {
        let place = orientation.apply(square, size);
        format!("{}.5 {}.5", place.x - part.low.x, part.high.y - place.y)
    };
    html! {
        <svg class="strikes" viewBox={format!("0 0 {} {}", shown_size.width, shown_size.height)} aria-hidden="true">
            for &(from, to) in lines {
                <path d={format!("M{}L{}", centre(from), centre(to))} pathLength="1" />
            }
        </svg>
    }
}

/// Tells each uncovered square how far it is from the click, which delays its animation.
/// As part of a `SquareView`, the distance would make the next move render all those squares again.
#[hook]
pub fn use_ripple(ripple: Option<Rc<Ripple>>) {
    use_effect_with(ripple, |ripple| {
        let delayed = ripple.as_deref().map(delay_squares).unwrap_or_default();
        // The next move ends the animation.
        move || {
            for square in delayed {
                square.remove_attribute("style").ok();
            }
        }
    });
}

fn delay_squares(Ripple { from, squares }: &Ripple) -> Vec<HtmlElement> {
    let delay = |point: &Point| {
        let square = element(&format!("[data-square={point}]"))?;
        let distance = point.x.abs_diff(from.x).max(point.y.abs_diff(from.y));
        set_variable(&square, "--wave", &distance.to_string());
        Some(square)
    };
    squares.iter().filter_map(delay).collect()
}
