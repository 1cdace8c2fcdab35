//! The way into the position editor from a link.

use super::SetupMode;
use crate::app::{Context, LinkedGame, Mode, ModeFactory, notices::Alert};
use takeback_records::link::{Fragment, Link};

pub struct Factory;

impl ModeFactory for Factory {
    fn routes(&self) -> &'static [&'static str] {
        &["setup"]
    }

    fn open_link(&self, link: &Fragment, _game: LinkedGame, context: &mut Context) -> Result<Box<dyn Mode>, Alert> {
        let Link::Setup { options, setup } = Link::read(link)? else { return Err(link.unknown_route().into()) };
        Ok(Box::new(SetupMode::from_link(options, &setup, context)))
    }
}
