//! The way into the position editor from a link.

use crate::app::{Context, LinkedGame, Mode, ModeKind, NewGame, ModeEffects, Dialog, notices::Alert};
use crate::store::{Cursor, ModeState, Query, SavedGame, Settings};
use fastrand::Rng;
use takeback_records::link::{Fragment, Link, LinkError};
use yew::prelude::*;
use crate::ui::controls::Button;
use super::SetupMode;

pub struct Kind;

impl ModeKind for Kind {
fn routes(&self) -> &'static [&'static str] { &["setup"] }

fn open_link(&self, link: &Fragment, _game: LinkedGame, context: &mut Context) -> Result<Box<dyn Mode>, Alert> {
let Link::Setup { options, setup } = Link::read(link)? else { return Err(link.unknown_route().into()) };
Ok(Box::new(SetupMode::from_link(options, &setup, context)))
}
}
