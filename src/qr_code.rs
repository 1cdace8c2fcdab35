//! A QR code. Only the workers make one, so the page does not link the encoder.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct QrCode {
    pub width: usize,
    /// The modules, in reading order.
    pub is_dark: Vec<bool>,
}

impl QrCode {
    /// An address too long for a code gives an empty one.
    pub fn of(address: &str) -> Self {
        let read = |code: qrcode::QrCode| Self {
            width: code.width(),
            is_dark: code.to_colors().into_iter().map(|color| color == qrcode::Color::Dark).collect(),
        };
        qrcode::QrCode::with_error_correction_level(address, qrcode::EcLevel::L).map(read).unwrap_or_default()
    }
}
