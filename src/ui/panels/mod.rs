//! The panels that every mode has, and the places that a mode fills with its own.

mod cards;
mod controls;
mod file_notice;
mod header;
mod menu;
mod notices;
mod prompt;
mod stones;
mod timers;

pub use cards::Advice;
pub use cards::Banner;
pub use cards::ResultCard;
pub use controls::Controls;
pub use header::Header;
pub use notices::faults;
pub use notices::notices;
pub use prompt::PromptCard;
pub use stones::Stepper;
pub use stones::hint_text;
pub use stones::tap_again;
pub use timers::Timers;
