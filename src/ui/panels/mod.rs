//! The panels that every mode has, and the places that a mode fills with its own.

mod cards;
mod controls;
mod duty;
mod file_notice;
mod header;
mod menu;
mod notices;
mod stones;
mod timers;

pub(crate) use cards::{Advice, Banner, ResultCard};
pub(crate) use controls::Controls;
pub(crate) use duty::DutyCard;
pub(crate) use header::Header;
pub(crate) use notices::{faults, notices};
pub(crate) use stones::{Stepper, hint_text, tap_again};
pub(crate) use timers::Timers;
use yew::Html;

/// What a mode shows around the board.
#[derive(Default)]
pub(crate) struct Panels {
    /// Above the board: who is playing, and the status.
    pub players: Html,
    /// What is said of the position: the aim, a hint, a review, the result.
    pub coach: Html,
    /// Always on screen, so few.
    pub main_buttons: Html,
    /// On a phone, behind "More".
    pub tools: Html,
    /// Its part of the Settings sheet.
    pub settings: Html,
    /// A sheet of its own, while one is open.
    pub sheet: Html,
}
