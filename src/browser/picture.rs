//! Paints diagrams on a canvas, and saves them as a PNG or an animated GIF.

use super::downloads::{download_blob, download_from_worker};
use crate::{
    app::Dispatch,
    diagram::{Diagram, Primitive, SQUARE},
    worker::{Animation, Job},
};
use gloo::{timers::future::TimeoutFuture, utils::document};
use std::f64::consts::TAU;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement};

pub fn download_png(name: String, diagram: &Diagram) -> Option<()> {
    let canvas = Canvas::new(diagram, (1360 * SQUARE / diagram.width.max(diagram.height)).clamp(24, 96))?;
    canvas.paint(diagram).ok()?;
    let save = Closure::once_into_js(move |blob: Option<Blob>| {
        if let Some(blob) = blob {
            download_blob(&name, blob.into());
        }
    });
    canvas.element.to_blob(save.unchecked_ref()).ok()
}

/// The frames must be of one size. The page stays usable between them.
pub async fn download_gif(name: String, frames: impl Iterator<Item = Diagram>, dispatch: &Dispatch) -> Option<()> {
    let mut frames = frames.peekable();
    let first = frames.peek()?;
    let canvas = Canvas::new(first, (612 * SQUARE / first.width.max(first.height)).clamp(8, 80))?;
    let (width, height) = (canvas.element.width(), canvas.element.height());
    let (mut animation, mut previous) = (Animation::new(width as u16, height as u16), Vec::new());
    for diagram in frames {
        canvas.paint(&diagram).ok()?;
        let pixels = canvas.context.get_image_data(0.0, 0.0, width.into(), height.into()).ok()?.data().0;
        animation.push(&previous, &pixels);
        previous = pixels;
        TimeoutFuture::new(0).await;
    }
    download_from_worker(&name, Job::WriteGif(animation), dispatch).await;
    Some(())
}

struct Canvas {
    element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
}

impl Canvas {
    /// `square` is a square's side in pixels.
    fn new(diagram: &Diagram, square: i32) -> Option<Self> {
        let element: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
        element.set_width((diagram.width / SQUARE * square).unsigned_abs());
        element.set_height((diagram.height / SQUARE * square).unsigned_abs());
        // A canvas that moves from the GPU to the processor halfway would smooth its edges differently.
        let options = js_sys::JSON::parse(r#"{"willReadFrequently":true}"#).ok()?;
        let context: CanvasRenderingContext2d =
            element.get_context_with_context_options("2d", &options).ok()??.unchecked_into();
        let scale = f64::from(square) / f64::from(SQUARE);
        context.scale(scale, scale).ok()?;
        context.set_line_cap("round");
        context.set_line_join("round");
        context.set_text_align("center");
        Some(Self { element, context })
    }

    fn paint(&self, diagram: &Diagram) -> Result<(), JsValue> {
        self.context.set_fill_style_str(diagram.palette.background);
        self.context.fill_rect(0.0, 0.0, diagram.width.into(), diagram.height.into());
        diagram.primitives.iter().try_for_each(|(colour, primitive)| {
            self.context.set_fill_style_str(colour);
            self.context.set_stroke_style_str(colour);
            paint(&self.context, primitive)
        })
    }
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
