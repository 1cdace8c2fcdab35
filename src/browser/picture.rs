//! Paints a diagram on a canvas, and saves that as a PNG.

use super::files::download_blob;
use crate::diagram::{Diagram, Figure, SQUARE};
use gloo::utils::document;
use std::f64::consts::TAU;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement};

/// In pixels, as far as the squares stay between 24 and 96.
const LONGER_SIDE: i32 = 1360;

pub fn download_png(diagram: &Diagram) -> Option<()> {
    let square = (LONGER_SIDE * SQUARE / diagram.width.max(diagram.height)).clamp(24, 96);
    let scale = f64::from(square) / f64::from(SQUARE);
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width((diagram.width / SQUARE * square).unsigned_abs());
    canvas.set_height((diagram.height / SQUARE * square).unsigned_abs());
    let pen: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    pen.scale(scale, scale).ok()?;
    pen.set_line_cap("round");
    pen.set_line_join("round");
    pen.set_text_align("center");
    pen.set_fill_style_str(diagram.ground);
    pen.fill_rect(0.0, 0.0, diagram.width.into(), diagram.height.into());
    for (colour, figure) in &diagram.figures {
        pen.set_fill_style_str(colour);
        pen.set_stroke_style_str(colour);
        paint(&pen, figure).ok()?;
    }
    let save = Closure::once_into_js(|blob: Option<Blob>| {
        if let Some(blob) = blob {
            download_blob("takeback.png", blob.into());
        }
    });
    canvas.to_blob(save.unchecked_ref()).ok()
}

fn paint(pen: &CanvasRenderingContext2d, figure: &Figure) -> Result<(), JsValue> {
    pen.begin_path();
    match *figure {
        Figure::Tile { centre: (x, y), side } => {
            pen.fill_rect((x - side / 2).into(), (y - side / 2).into(), side.into(), side.into());
        }
        Figure::Disc { centre: (x, y), radius } => {
            pen.arc(x.into(), y.into(), radius.into(), 0.0, TAU)?;
            pen.fill();
        }
        Figure::Ring { centre: (x, y), radius, width } => {
            pen.arc(x.into(), y.into(), radius.into(), 0.0, TAU)?;
            pen.set_line_width(width.into());
            pen.stroke();
        }
        Figure::Line { ref through, width } => {
            for &(x, y) in through {
                pen.line_to(x.into(), y.into());
            }
            pen.set_line_width(width.into());
            pen.stroke();
        }
        Figure::Text { foot: (x, y), ref text, size } => {
            pen.set_font(&format!("600 {size}px sans-serif"));
            pen.fill_text(text, x.into(), y.into())?;
        }
    }
    Ok(())
}
