//! The plain controls that panels and sheets are made of.

mod button;
mod fields;
mod qr_image;
mod share;
mod tile;

pub(crate) use button::{Button, Icon, OnPress, button_actions};
pub use fields::{Checkbox, Choice, TextBox, on_submit, select};
pub use qr_image::qr_image;
pub use share::ShareText;
pub use tile::Tile;
