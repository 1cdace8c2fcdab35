//! A QR code as a picture.

use crate::qr_code::QrCode;
use yew::prelude::*;

pub fn qr_image(code: &QrCode, label: String) -> Html {
    /// The white border that a scanner needs, in modules.
    const MARGIN: usize = 4;
    let dark = code.is_dark.iter().enumerate().filter(|&(_, &is_dark)| is_dark);
    let path: String =
        dark.map(|(at, _)| format!("M{} {}h1v1h-1z", MARGIN + at % code.width, MARGIN + at / code.width)).collect();
    let side = code.width + 2 * MARGIN;
    html! {
        <svg class="code" viewBox={format!("0 0 {side} {side}")} shape-rendering="crispEdges" role="img" aria-label={label}>
            <rect width="100%" height="100%" rx="1.5" fill="#fff" />
            <path d={path} fill="#000" />
        </svg>
    }
}
