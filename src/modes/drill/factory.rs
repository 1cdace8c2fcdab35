//! A drill has no link. It starts from a game, and a reload returns to it.

use super::DrillMode;
use crate::{
    app::{Mode, ModeFactory},
    store::ModeState,
};

pub struct Factory;

impl ModeFactory for Factory {
    fn resume(&self, restored: &dyn Mode, state: &ModeState, now: u64) -> Option<Box<dyn Mode>> {
        Some(Box::new(DrillMode::from_bookmark(restored.downcast_ref()?, state, now)?))
    }
}
