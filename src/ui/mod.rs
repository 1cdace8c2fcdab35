//! The components that every mode shares: `Game` → `Board` → `Square`, the history, the panels and the sheets.

pub mod board;
pub mod controls;
mod dropper;
pub mod embed;
pub mod game;
mod gestures;
mod history;
mod home;
pub mod hooks;
pub mod level;
pub mod panels;
pub mod printout;
pub mod renders;
pub mod sheets;
pub mod square;
mod viewport;
