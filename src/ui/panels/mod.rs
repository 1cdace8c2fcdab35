//! The panels that every mode has, and the places that a mode fills with its own.

mod cards;
mod encoding;
mod file_notice;
mod header;
mod move_box;
mod notices;
mod prompt;
mod search_filter;
mod stones;
mod timers;
mod toolbar;

pub use cards::{Advice, Banner, ResultCard};
pub use encoding::EncodingChoice;
pub use header::Header;
pub use move_box::MOVE_BOX;
pub use notices::{errors, notices};
pub use prompt::PromptCard;
pub use search_filter::{SearchFilter, edit_search};
pub use stones::{Stepper, hint_text, tap_again};
pub use timers::Timers;
pub use toolbar::Toolbar;
