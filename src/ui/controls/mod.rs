//! The plain controls that panels and sheets are made of.

mod button;
mod fields;

pub(crate) use button::Button;
pub(crate) use button::Icon;
pub(crate) use button::OnPress;
pub(crate) use button::button_actions;
pub use fields::Checkbox;
pub use fields::Choice;
pub use fields::TextBox;
pub use fields::on_submit;
pub use fields::select;
