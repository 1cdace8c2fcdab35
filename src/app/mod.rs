//! The shell of the page: its state, and the pure reducer that takes it from one action to the next.
//!
//! Nothing here saves, waits or searches. What the workers and the store should be doing is read off the state, with
//! [`App::job`] and [`library::Library::request`], and their answers come back as [`EffectEvent`]s.
//!
//! The shell knows modes only through the traits [`Mode`] and [`ModeFactory`].

mod action;
pub mod board_view;
mod dialog;
mod dispatch;
pub mod files;
mod frames;
mod game_kind;
mod input;
pub mod library;
mod loading;
mod mode;
mod mode_factory;
pub mod move_list;
pub mod notices;
mod pending;
pub mod printout;
pub mod prompt;
mod reducer;
mod route;
mod state;
pub mod stones;
#[cfg(test)]
mod tests;
pub mod tracked_game;

pub use action::{Action, EffectEvent, Message, NewGame, ShareOutcome, Transport};
pub use dialog::{Dialog, ModeSheet, ShareTab};
pub use dispatch::Dispatch;
pub use game_kind::GameKind;
pub use input::{Hold, Input};
pub use mode::{Context, EmbedView, Lane, Mode, ModeAction, ModeView, Panels, SharedState, Switch};
pub use mode_factory::{HomeSections, LinkedGame, ModeEffects, ModeFactory};
pub use pending::Pending;
pub use route::{Destination, HistoryUpdate};
pub use state::App;
