//! Paints a diagram on a canvas, and saves that as a PNG.

use super::downloads::download_blob;
use crate::diagram::{Diagram, Primitive, SQUARE};
use gloo::utils::document;
use std::f64::consts::TAU;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement};

/// The picture's longer side in pixels, unless that would make the squares smaller than 24 or larger than 96.
const LONGER_SIDE: i32 = 1360;

pub fn download_png(name: String, diagram: &Diagram) -> Option<()> {
    let square = (LONGER_SIDE * SQUARE / diagram.width.max(diagram.height)).clamp(24, 96);
    let scale = f64::from(square) / f64::from(SQUARE);
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width((diagram.width / SQUARE * square).unsigned_abs());
    canvas.set_height((diagram.height / SQUARE * square).unsigned_abs());
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context.scale(scale, scale).ok()?;
    context.set_line_cap("round");
    context.set_line_join("round");
    context.set_text_align("center");
    context.set_fill_style_str(diagram.background);
    context.fill_rect(0.0, 0.0, diagram.width.into(), diagram.height.into());
    for (colour, primitive) in &diagram.primitives {
        context.set_fill_style_str(colour);
        context.set_stroke_style_str(colour);
        paint(&context, primitive).ok()?;
    }
    let save = Closure::once_into_js(move |blob: Option<Blob>| {
        if let Some(blob) = blob {
            download_blob(&name, blob.into());
        }
    });
    canvas.to_blob(save.unchecked_ref()).ok()
}

fn paint(context: &CanvasRenderingContext2d, primitive: &Primitive) -> Result<(), JsValue> {
    context.begin_path();
    match *primitive {
        Primitive::Tile { centre: (x, y), side } => {
            context.fill_rect((x - side / 2).into(), (y - side / 2).into(), side.into(), side.into());
        }
        Primitive::Disc { centre: (x, y), radius } => {
            context.arc(x.into(), y.into(), radius.into(), 0.0, TAU)?;
            context.fill();
        }
        Primitive::Ring { centre: (x, y), radius, width } => {
            context.arc(x.into(), y.into(), radius.into(), 0.0, TAU)?;
            context.set_line_width(width.into());
            context.stroke();
        }
        Primitive::Line { ref points, width } => {
            for &(x, y) in points {
                context.line_to(x.into(), y.into());
            }
            context.set_line_width(width.into());
            context.stroke();
        }
        Primitive::Text { anchor: (x, y), ref text, size } => {
            context.set_font(&format!("600 {size}px sans-serif"));
            context.fill_text(text, x.into(), y.into())?;
        }
    }
    Ok(())
}
