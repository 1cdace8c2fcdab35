//! What is chosen before a game: the players, the clock, the look and the presets.

mod presets;
mod row_options;
mod seats;
mod time_control;

pub use presets::{MINES_PRESETS, ROW_PRESETS, mines_preset, row_preset};
pub use row_options::{Look, RowOptions, Starts};
pub use seats::{BySeat, Player, Seat};
pub use time_control::{NotAClock, TimeControl};
