//! A drill has no link. It starts from a game, and a reload returns to it.

use crate::app::{Context, LinkedGame, Mode, ModeKind, NewGame, ModeEffects, Dialog, notices::Alert};
use crate::store::{Cursor, ModeState, Query, SavedGame, Settings};
use fastrand::Rng;
use takeback_records::link::{Fragment, Link, LinkError};
use yew::prelude::*;
use crate::ui::controls::Button;
use super::DrillMode;
use takeback_records::book::Deck;

/// The bookmark's key for the side that is being drilled.
pub const SIDE_KEY: &str = "drill";

pub struct Kind;

impl ModeKind for Kind {
fn resume(&self, restored: &dyn Mode, state: &ModeState, now: u64) -> Option<Box<dyn Mode>> {
let side = state.get(SIDE_KEY)?.as_str()?.parse().ok()?;
Some(Box::new(DrillMode::new(restored.downcast_ref()?, Deck { side, now })))
}
}
