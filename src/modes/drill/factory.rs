//! A drill has no link. It starts from a game, and a reload returns to it.

use super::DrillMode;
use crate::{
    app::{Mode, ModeFactory},
    store::ModeState,
};
use takeback_records::book::Deck;

/// The bookmark's key for the side that is being drilled.
pub const SIDE_KEY: &str = "drill";

pub struct Factory;

impl ModeFactory for Factory {
    fn resume(&self, restored: &dyn Mode, state: &ModeState, now: u64) -> Option<Box<dyn Mode>> {
        let side = state.get(SIDE_KEY)?.as_str()?.parse().ok()?;
        Some(Box::new(DrillMode::new(restored.downcast_ref()?, Deck { side, now })))
    }
}
